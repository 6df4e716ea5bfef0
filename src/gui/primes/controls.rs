//! The bar's buttons, and playing by keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{CursorIcon, Key};

use super::hand::Handling;
use super::pace::Pace;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Bar, Button, Kit, keys};
use crate::play::primes::{Phase, Table, play, wording};
use crate::play::{Lesson, Match, Request, Review, Screen};
use crate::rules::Side;
use crate::rules::primes::{Hand, Tile};

pub fn plugin(app: &mut App) {
    let lesson = resource_exists::<Lesson>;
    let at_table = (read_keys.run_if(in_state(Phase::Turns)), skip_sequence)
        .chain()
        .run_if(in_state(Overlay::None));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_bar.run_if(not(lesson)),
            show_lesson_bar.run_if(lesson),
            at_table,
        )
            .chain()
            .in_set(Pane::Bar)
            .run_if(in_state(Screen::Primes).and_then(not(resource_exists::<Review>))),
    );
}

fn show_bar(
    mut kit: Kit,
    table: Table,
    (game, phase): (Res<Match>, Res<State<Phase>>),
    mut next_overlay: ResMut<NextState<Overlay>>,
    mut handling: ResMut<Handling>,
) {
    let mut ui = kit.game_ui("bar");
    if handling.grip.is_some() && keys::take(&ui, Key::Escape) {
        handling.let_go();
    }
    let status = wording::round_of(table.rounds.starters.len(), table.rounds.setup);
    let buttons = vec![
        Button::new("Hint")
            .key(Key::H)
            .enabled(*phase == Phase::Turns),
        Button::new("Undo")
            .key(Key::U)
            .enabled(game.undone().is_ok()),
        Button::new("Menu").key(Key::Escape),
    ];
    let detail = format!(
        "{}{}",
        game.record.level,
        if game.record.is_practice() {
            ", practice"
        } else {
            ""
        }
    );
    let bar = Bar {
        title: wording::TITLE,
        status: &status,
        detail: &detail,
    };
    match bar.show(&mut ui, &kit.viewport, buttons) {
        Some(0) => kit.request(Request::Hint),
        Some(1) => kit.request(Request::Undo),
        // A finished game has nothing to pause, and its result comes before the menu.
        Some(_) if *phase == Phase::GameOver => kit.request(Request::Leave),
        Some(_) if game.finished => kit.request(Request::Ready),
        Some(_) => next_overlay.set(Overlay::Pause),
        None => {}
    }
}

fn show_lesson_bar(mut kit: Kit, table: Table, lesson: Res<Lesson>, phase: Res<State<Phase>>) {
    let next = Button::new("Next").key(Key::Enter);
    let next = if lesson.is_waiting() && *phase != Phase::Summary {
        next.primary()
    } else {
        next.enabled(false)
    };
    let bar = Bar {
        title: wording::TITLE,
        status: &lesson.title(),
        detail: &format!("Target {}", table.target()),
    };
    match bar.show(
        &mut kit.game_ui("bar"),
        &kit.viewport,
        vec![next, Button::new("Leave").key(Key::Escape)],
    ) {
        Some(0) => kit.request(Request::Ready),
        Some(_) if lesson.puzzle.is_some() => kit.request(Request::Puzzles(table.target())),
        Some(_) => kit.request(Request::Leave),
        None => {}
    }
}

fn read_keys(mut kit: Kit, table: Table, mut handling: ResMut<Handling>) {
    let ui = kit.ui("keys");
    let hand = table.hand(Side::Player);
    while let Some(value) = keys::take_with(&ui, keys::digit) {
        kit.request(play(Side::Player, value));
    }
    while let Some((across, down)) = keys::take_arrow(&ui) {
        handling.selected = neighbour(hand, handling.selected, across + down > 0);
    }
    if keys::take_confirm(&ui) {
        match handling.selected {
            Some(tile) => kit.request(play(Side::Player, tile.value())),
            None => handling.selected = hand.tiles().next(),
        }
    }
    if handling.grip.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    } else if handling.hovered.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::Grab);
    }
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
    if matches!(**phase, Phase::Opening | Phase::Summary)
        && !pace.is_done()
        && keys::skipped(&kit.ui("skip"))
    {
        pace.skip();
    }
}
