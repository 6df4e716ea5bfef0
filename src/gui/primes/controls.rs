//! Playing by keyboard, and skipping a sequence.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::CursorIcon;

use super::hand::{Handling, hand_is_live};
use super::pace::Pace;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Kit, commands};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Screen};
use crate::rules::tiles::{Hand, Tile};

pub fn plugin(app: &mut App) {
    let at_table = in_state(Screen::Primes)
        .and_then(in_state(Overlay::None))
        .and_then(not(in_state(Activity::Review)));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (read_digits, show_cursor).run_if(hand_is_live),
            read_arrows.run_if(in_state(Phase::Turns)),
            skip_sequence,
        )
            .chain()
            .in_set(Pane::Bar)
            .after(super::bar::Buttons)
            .run_if(at_table),
    );
}

fn read_digits(mut kit: Kit, mut pace: ResMut<Pace>) {
    let ui = kit.ui("digits");
    while let Some(value) = commands::take_digit(&ui) {
        pace.play(value);
    }
}

fn read_arrows(mut kit: Kit, table: Table, mut handling: ResMut<Handling>, mut pace: ResMut<Pace>) {
    let ui = kit.ui("arrows");
    let hand = table.hand(table.viewer());
    while let Some((across, down)) = commands::take_arrow(&ui) {
        handling.selected = neighbour(hand, handling.selected, across + down > 0);
    }
    if commands::take_confirm(&ui) {
        match handling.selected {
            Some(tile) => pace.play(tile.value()),
            None => handling.selected = hand.tiles().next(),
        }
    }
}

fn show_cursor(mut kit: Kit, handling: Res<Handling>) {
    let icon = match (handling.grip, handling.hovered) {
        (Some(_), _) => CursorIcon::Grabbing,
        (None, Some(_)) => CursorIcon::Grab,
        (None, None) => return,
    };
    kit.ui("cursor").ctx().set_cursor_icon(icon);
}

/// The next tile along, wrapping round.
fn neighbour(hand: Hand, from: Option<Tile>, right: bool) -> Option<Tile> {
    let mut tiles: Vec<Tile> = hand.tiles().collect();
    if !right {
        tiles.reverse();
    }
    let next = tiles
        .iter()
        .position(|&tile| Some(tile) == from)
        .map_or(0, |index| index + 1);
    tiles.get(next).or(tiles.first()).copied()
}

fn skip_sequence(mut kit: Kit, phase: Res<State<Phase>>, mut pace: ResMut<Pace>) {
    let is_playing = matches!(**phase, Phase::Opening | Phase::Summary) && !pace.is_done();
    if is_playing && commands::skipped(&kit.ui("skip")) {
        pace.skip();
    }
}
