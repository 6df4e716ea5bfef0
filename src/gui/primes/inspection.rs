//! A card that cannot be lifted explains itself when it is pointed at, touched or reached by keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, pos2, vec2};

use super::art::CARD;
use super::aside;
use super::board::Board;
use super::hand::Cards;
use crate::gui::frame::{Pane, Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::gui::kit::theme::{BRASS, GAP};
use crate::gui::kit::{Kit, Plate, paint};
use crate::play::primes::{Phase, Place};
use crate::play::{Announcement, Screen};
use crate::rules::Seat;
use crate::rules::tiles::Tile;
use crate::words::{marks, say};

const WIDTH: f32 = 300.0;
const TAIL: f32 = 9.0;

#[derive(Resource, Default)]
pub struct Inspection(pub Option<(Seat, Tile)>);

pub fn plugin(app: &mut App) {
    let has_marks = |board: Res<Board>| board.has_sums();
    let live = || {
        in_state(Screen::Primes)
            .and_then(has_marks)
            .and_then(unobstructed)
    };
    let forget = |mut inspection: ResMut<Inspection>| inspection.0 = None;
    app.init_resource::<Inspection>()
        .add_systems(
            Update,
            (
                follow_pointer.run_if(live()).in_set(Step::Input),
                forget
                    .run_if(on_message::<Announcement>.or_else(not(live())))
                    .in_set(Step::React),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_callout
                .after(Pane::Bar)
                .before(Pane::Overlay)
                .run_if(live()),
        );
}

/// What a card says of itself.
fn explanation(tile: Tile) -> String {
    match tile.mark() {
        Some(mark) => marks::explanation(mark),
        None => say!("table-no-mark", points = tile.points()),
    }
}

fn follow_pointer(
    gestures: Res<Gestures>,
    cards: Cards,
    phase: Res<State<Phase>>,
    board: Res<Board>,
    mut inspection: ResMut<Inspection>,
) {
    let is_in_play = matches!(**phase, Phase::Opening | Phase::Turns);
    for &(gesture, at) in &gestures.list {
        if matches!(gesture, Gesture::Hover | Gesture::Press) {
            let card = cards.at(at, &board);
            let still = card.filter(|card| !(is_in_play && card.is_handled));
            inspection.0 = still.map(|card| (card.seat, card.tile));
        }
    }
}

fn show_callout(mut kit: Kit, inspection: Res<Inspection>, cards: Cards, board: Res<Board>) {
    let Some((seat, tile)) = inspection.0 else {
        return;
    };
    let Some(pose) = cards.pose(seat, tile).filter(|pose| pose.is_face_up()) else {
        return;
    };
    let ui = kit.ui("callout");
    let mut card = Rect::from_center_size(pose.at, CARD * pose.scale);
    if board.place(seat, tile) != Place::InHand {
        card.max.y += GAP;
    }
    paint_callout(&ui, card, tile);
}

/// It stands above the card, clear of a finger, unless there is no room.
fn paint_callout(ui: &Ui, card: Rect, tile: Tile) {
    let window = ui.max_rect().shrink(GAP);
    let text = explanation(tile);
    let size = aside::size_of(ui, tile.mark(), &text, WIDTH);
    let is_above = card.top() - TAIL - size.y >= window.top();
    let (tip, away) = if is_above {
        (card.center_top(), -1.0)
    } else {
        (card.center_bottom(), 1.0)
    };
    let centre = pos2(
        window.x_range().shrink(size.x / 2.0).clamp(tip.x),
        tip.y + away * (TAIL + size.y / 2.0),
    );
    let rect = Rect::from_center_size(centre, size);
    aside::paint_note(ui, rect, Plate::Leather, tile.mark(), &text);
    let base = tip + vec2(0.0, away * (TAIL + 1.5));
    let across = vec2(TAIL, 0.0);
    paint::polygon(ui, &[base - across, tip, base + across], None, BRASS);
}
