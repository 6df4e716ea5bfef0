use bevy::utils::default;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Rect, Vec2};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestCaseResult};

use super::{CARD, Extras, GAUGE, Row, TAG_HEIGHT, TableLayout, low, reviewed};
use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::share_floor;
use crate::gui::primes::art::Print;

fn bounds(pose: Pose, size: Vec2) -> Rect {
    Rect::from_center_size(default(), size * pose.scale)
        .rotate_bb(Rot2::from_angle(pose.angle))
        .translate(pose.at.to_vec2())
}

/// All that a hand of any size covers.
fn reach(row: Row) -> Rect {
    (1..=5)
        .flat_map(|count| (0..count).map(move |index| bounds(row.pose(index, count), CARD)))
        .fold(Rect::NOTHING, Rect::union)
}

fn pieces(layout: &TableLayout) -> Vec<Rect> {
    let tray = layout.tray;
    vec![
        layout.plaques.near,
        layout.plaques.far,
        reach(layout.hands.near),
        reach(layout.hands.far),
        tray.with_max_y(tray.bottom() + TAG_HEIGHT / 2.0),
        bounds(layout.gauge, Vec2::splat(GAUGE)),
        layout.laying.unwrap_or(layout.track),
    ]
}

fn lie_apart(parts: &[Rect], room: Rect) -> TestCaseResult {
    for (index, part) in parts.iter().enumerate() {
        prop_assert!(room.contains_rect(*part), "part {index} is clipped");
        let overlaps = |other: &Rect| other.shrink(1.0).intersects(*part);
        prop_assert_eq!(
            parts[..index].iter().position(overlaps),
            None,
            "part {}",
            index
        );
    }
    Ok(())
}

fn viewports() -> impl Strategy<Value = (f32, f32)> {
    (360..1400u16, 360..1400u16, 1..4u16)
        .prop_map(|(width, height, factor)| (f32::from(width * factor), f32::from(height * factor)))
}

fn extras() -> impl Strategy<Value = Extras> {
    (0..5).prop_map(|way| Extras {
        has_laying: (1..4).contains(&way),
        has_habit: way == 2,
        is_on_one_screen: way > 2,
    })
}

#[test]
fn the_gauge_keeps_its_figures_on_a_usual_phone() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let layout = TableLayout::new(&Viewport::new(width, height, 1.0), default());
        assert_eq!(Print::at(layout.gauge.scale), Print::Large);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        cases: 2000,
        failure_persistence: None,
        ..default()
    })]

    #[test]
    fn nothing_is_clipped_or_overlaps_in_play((width, height) in viewports(), extras in extras()) {
        let viewport = Viewport::new(width, height, 1.0);
        let layout = TableLayout::new(&viewport, extras);
        let mut parts = pieces(&layout);
        parts.extend([layout.speech, layout.preview, layout.title, layout.buttons]);
        parts.extend(layout.prompt.into_iter().chain(layout.ribbon).chain(layout.habit));
        lie_apart(&parts, viewport.rect)?;
    }

    #[test]
    fn the_tally_leaves_the_played_cards_the_nameplates_and_the_buttons_in_sight(
        (width, height) in viewports(),
    ) {
        let viewport = Viewport::new(width, height, 1.0);
        let mut layout = TableLayout::new(&viewport, default());
        if viewport.shape == Shape::Low {
            low::make_room_for_tally(&mut layout);
        }
        let TableLayout { plaques, tray, buttons, tally, .. } = layout;
        lie_apart(&[plaques.near, plaques.far, tray, buttons, tally], viewport.rect)?;
    }

    #[test]
    fn the_result_lies_on_the_felt((width, height) in viewports()) {
        let layout = TableLayout::new(&Viewport::new(width, height, 1.0), default());
        prop_assert!(layout.felt.contains_rect(layout.result));
    }

    #[test]
    fn a_review_keeps_to_its_share_of_the_floor((width, height) in viewports()) {
        let (floor, _) = share_floor(&Viewport::new(width, height, 1.0));
        lie_apart(&pieces(&reviewed::lay_out(floor, floor)), floor)?;
    }

    #[test]
    fn the_tray_holds_a_whole_round_with_every_numeral_in_sight((width, height) in viewports()) {
        let layout = TableLayout::new(&Viewport::new(width, height, 1.0), default());
        let [first, second, last] = [0, 1, 9].map(|order| layout.place(order, 10));
        prop_assert!(layout.tray.contains_rect(bounds(last, CARD)));
        prop_assert!(second.at.x - first.at.x >= 0.4 * CARD.x * last.scale);
    }
}
