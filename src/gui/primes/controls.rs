//! Playing by keyboard, and skipping a sequence.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::CursorIcon;

use super::board::Board;
use super::hand::{Handling, hand_is_live};
use super::inspection::Inspection;
use super::pace::Pace;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Kit, commands};
use crate::play::primes::{Phase, Place};
use crate::play::{Activity, Screen};
use crate::rules::Seat;
use crate::rules::tiles::Tile;

type Card = (Seat, Tile);

pub fn plugin(app: &mut App) {
    let at_table = in_state(Screen::Primes)
        .and_then(in_state(Overlay::None))
        .and_then(not(in_state(Activity::Review)));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (read_digits, show_cursor).run_if(hand_is_live),
            read_arrows.run_if(in_state(Phase::Turns).and_then(hand_is_live)),
            skip_sequence,
        )
            .chain()
            .in_set(Pane::Bar)
            .after(super::bar::Buttons)
            .run_if(at_table),
    );
}

/// While an 11 or a 13 is in hand, a 1 only lifts a card, and waits for another digit or Enter.
fn read_digits(
    mut kit: Kit,
    board: Res<Board>,
    mut handling: ResMut<Handling>,
    mut pace: ResMut<Pace>,
) {
    let ui = kit.ui("digits");
    let hand = board.hand(board.handled());
    let has_two_digits = |tile: &Tile| tile.value() >= 10;
    while let Some(digit) = commands::take_digit(&ui) {
        if handling.is_typing {
            handling.select(None);
            pace.play(10 + digit);
        } else if let Some(long) = hand.tiles().find(has_two_digits).filter(|_| digit == 1) {
            handling.selected = hand.with_value(1).or(Some(long));
            handling.is_typing = true;
        } else {
            pace.play(digit);
        }
    }
}

fn read_arrows(
    mut kit: Kit,
    board: Res<Board>,
    mut handling: ResMut<Handling>,
    mut inspection: ResMut<Inspection>,
    mut pace: ResMut<Pace>,
) {
    let ui = kit.ui("arrows");
    let seat = board.handled();
    while let Some(arrow) = commands::take_arrow(&ui) {
        let lifted = handling.selected.map(|tile| (seat, tile));
        inspection.0 = neighbour(&board, inspection.0.or(lifted), arrow);
        let is_held = |&mut (owner, tile): &mut Card| {
            owner == seat && board.place(owner, tile) == Place::InHand
        };
        if let Some((_, tile)) = inspection.0.take_if(is_held) {
            handling.select(Some(tile));
        }
    }
    if commands::take_confirm(&ui) {
        let is_looking_elsewhere = inspection.0.take().is_some();
        handling.is_typing = false;
        match handling.selected {
            Some(_) if is_looking_elsewhere => {}
            Some(tile) => pace.play(tile.value()),
            None => handling.select(board.hand(seat).tiles().next()),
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

/// The card that an arrow leads to, wrapping round. Where cards have marks to explain, Up and Down
/// reach the played row and the other hand.
fn neighbour(board: &Board, from: Option<Card>, (across, down): (i32, i32)) -> Option<Card> {
    let hand = |seat| Vec::from_iter(board.hand(seat).tiles().map(|tile| (seat, tile)));
    let played = board.row().iter().map(|laid| (laid.seat, laid.tile));
    let mut rows = vec![hand(board.near.other()), played.collect(), hand(board.near)];
    rows.retain(|row| !row.is_empty());
    let found = rows
        .iter()
        .enumerate()
        .find_map(|(row, cards)| Some((row, cards.iter().position(|&card| Some(card) == from)?)));
    let Some((row, column)) = found else {
        let own = hand(board.handled());
        return if across + down > 0 {
            own.first()
        } else {
            own.last()
        }
        .copied();
    };
    let wrap = |index: usize, step: i32, count: usize| {
        (index as i32 + step).rem_euclid(count as i32) as usize
    };
    if down != 0 && board.has_sums() {
        let cards = &rows[wrap(row, down, rows.len())];
        return cards.get(column).or(cards.last()).copied();
    }
    Some(rows[row][wrap(column, across + down, rows[row].len())])
}

fn skip_sequence(mut kit: Kit, phase: Res<State<Phase>>, mut pace: ResMut<Pace>) {
    let is_playing = matches!(**phase, Phase::Opening | Phase::Summary) && !pace.is_done();
    if is_playing && commands::skipped(&kit.ui("skip")) {
        pace.skip();
    }
}
