//! The bar's buttons, and playing by keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::CursorIcon;

use super::hand::Handling;
use super::pace::Pace;
use super::study::Study;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Bar, Button, Command, Kit, commands};
use crate::play::primes::{Phase, Table, play};
use crate::play::{Activity, Match, Request, Screen};
use crate::present::lesson::LessonBar;
use crate::present::primes::{TableBar, instead_of_menu, title};
use crate::rules::tiles::{Hand, Tile};
use crate::words::say;

enum BarAction {
    Ask(Request),
    Pause,
}

pub fn plugin(app: &mut App) {
    let at_table = (read_keys.run_if(in_state(Phase::Turns)), skip_sequence)
        .chain()
        .run_if(in_state(Overlay::None));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_bar.run_if(not(in_state(Activity::Lesson))),
            show_lesson_bar,
            at_table,
        )
            .chain()
            .in_set(Pane::Bar)
            .run_if(in_state(Screen::Primes).and_then(not(in_state(Activity::Review)))),
    );
}

fn show_bar(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    phase: Res<State<Phase>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
    mut handling: ResMut<Handling>,
) {
    let mut ui = kit.game_ui("bar");
    if handling.grip.is_some() && commands::take(&ui, Command::Back) {
        handling.let_go();
    }
    let content = TableBar::of(&game, &table.rounds, **phase, table.viewer());
    let menu = instead_of_menu(&game, **phase).map_or(BarAction::Pause, BarAction::Ask);
    let buttons = vec![
        Button::new(content.hint.label, BarAction::Ask(content.hint.request))
            .on(Command::Hint)
            .enabled(content.may_hint),
        Button::new(content.undo.label, BarAction::Ask(content.undo.request))
            .on(Command::Undo)
            .enabled(content.may_undo),
        Button::new(say!("menu"), menu).on(Command::Pause),
    ];
    let bar = Bar {
        title: &title(),
        status: &content.status,
        detail: &content.detail,
    };
    match bar.show(&mut ui, &kit.viewport, buttons) {
        Some(BarAction::Ask(request)) => kit.request(request),
        Some(BarAction::Pause) => next_overlay.set(Overlay::Pause),
        None => {}
    }
}

fn show_lesson_bar(mut kit: Kit, table: Table, study: Study, phase: Res<State<Phase>>) {
    let Some(lesson) = study.lesson() else {
        return;
    };
    let content = LessonBar::of(lesson, table.target(), **phase);
    let next = Button::offer(content.next).on(Command::Confirm);
    let buttons = vec![
        if content.may_go_on {
            next.primary()
        } else {
            next.enabled(false)
        },
        Button::offer(content.leave).on(Command::Back),
    ];
    let bar = Bar {
        title: &title(),
        status: &content.status,
        detail: &content.detail,
    };
    if let Some(request) = bar.show(&mut kit.game_ui("bar"), &kit.viewport, buttons) {
        kit.request(request);
    }
}

fn read_keys(mut kit: Kit, table: Table, mut handling: ResMut<Handling>) {
    let ui = kit.ui("keys");
    let viewer = table.viewer();
    let hand = table.hand(viewer);
    while let Some(value) = commands::take_digit(&ui) {
        kit.request(play(viewer, value));
    }
    while let Some((across, down)) = commands::take_arrow(&ui) {
        handling.selected = neighbour(hand, handling.selected, across + down > 0);
    }
    if commands::take_confirm(&ui) {
        match handling.selected {
            Some(tile) => kit.request(play(viewer, tile.value())),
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
    let is_playing = matches!(**phase, Phase::Opening | Phase::Summary) && !pace.is_done();
    if is_playing && commands::skipped(&kit.ui("skip")) {
        pace.skip();
    }
}
