use super::*;
use crate::gui::kit::share_floor;
use crate::gui::kit::theme::TOUCH;
use crate::rules::sea::{BoatsMode, Fleet, RuleSet};

const GAMES: [Rules; 4] = [
    RuleSet::Salvo.rules(),
    Rules::battle(Fleet::WARDROOM, false),
    Rules::CHALLENGE,
    Rules::boats(BoatsMode::Expert),
];

fn viewports() -> impl Iterator<Item = Viewport> {
    let heights = |width| (360..1500).step_by(40).map(move |height| (width, height));
    let sizes = (360..1500).step_by(20).flat_map(heights);
    sizes.map(|(width, height)| Viewport::new(width as f32, height as f32, 1.0))
}

fn boards(layout: &ChartLayout) -> impl Iterator<Item = Board> {
    std::iter::once(layout.target).chain(layout.own)
}

fn parts(layout: &ChartLayout) -> Vec<Rect> {
    let mut parts: Vec<_> = boards(layout).map(Board::frame).collect();
    parts.extend(boards(layout).filter_map(|board| layout.title_of(board)));
    parts.extend(
        [layout.par, layout.result, layout.spare]
            .into_iter()
            .flatten(),
    );
    parts.extend(layout.fleets().into_iter().flatten());
    if let Some(it) = layout.panels {
        parts.extend([it.status, it.buttons, it.speech]);
        let optional = [it.player, it.opponent, it.last_shot, it.salvo, it.signpost];
        parts.extend(optional.into_iter().flatten());
        parts.extend([it.tally, it.powers, it.fire].into_iter().flatten());
    }
    parts
}

fn assert_fits(layout: &ChartLayout, room: Rect) {
    let parts = parts(layout);
    for (index, &part) in parts.iter().enumerate() {
        let is_clear = parts[..index].iter().all(|other| !other.intersects(part));
        let is_whole = room.contains_rect(part) && part.size().min_elem() > 20.0;
        assert!(is_clear && is_whole, "part {index} of {parts:?} in {room}");
    }
    for board in boards(layout) {
        assert!(board.cell() >= 12.0, "no room for labels in {room}");
    }
}

#[test]
fn nothing_is_clipped_or_overlaps_at_any_size() {
    for viewport in viewports() {
        for rules in GAMES {
            let layout = ChartLayout::new(&viewport, rules);
            assert_fits(&layout, viewport.rect);
            let panels = layout.panels.unwrap();
            let pressed = [Some(panels.buttons), panels.powers, panels.fire];
            assert!(pressed.iter().flatten().all(|it| it.height() > TOUCH - 0.1));
            assert_fits(&review::lay_out(&viewport, rules), share_floor(&viewport).0);
        }
    }
}

#[test]
fn the_boards_of_two_people_fit_side_by_side_in_any_wide_window() {
    for viewport in viewports().filter(|viewport| viewport.shape == Shape::Wide) {
        for set in [RuleSet::Wardroom, RuleSet::Salvo] {
            let layout = facing::lay_out(viewport.rect, set.rules(), Seat::One);
            assert_fits(&layout, viewport.rect);
        }
    }
}

#[test]
fn every_board_stays_in_sight_under_the_result() {
    for viewport in viewports() {
        for rules in GAMES {
            let layout = over::lay_out(&viewport, rules);
            assert_fits(&layout, viewport.rect);
            assert_eq!(layout.own.is_some(), rules.two_fleets);
            assert!(layout.result.unwrap().size().min_elem() >= 300.0);
        }
    }
}
