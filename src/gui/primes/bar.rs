//! The buttons at the table's edge.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::board::Board;
use super::felt::Cloth;
use super::hand::Handling;
use super::layout::TableLayout;
use super::study::Study;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Overlay, Pane, Sheet};
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Button, Command, Kit, commands};
use crate::gui::online::signal_button;
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Match, Request, Screen};
use crate::present::lesson::LessonBar;
use crate::present::primes::{TableBar, instead_of_menu};
use crate::present::{Offer, Party};
use crate::words::say;

/// The systems that show the buttons, which have the first claim on a key.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Buttons;

enum BarAction {
    Ask(Request),
    Signal,
    Pause,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_bar.run_if(not(in_state(Activity::Lesson))),
            show_lesson_bar,
        )
            .in_set(Buttons)
            .in_set(Pane::Bar)
            .run_if(in_state(Screen::Primes).and_then(not(in_state(Activity::Review)))),
    );
}

pub fn show_bar(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    cloth: Cloth,
    (mut next_overlay, mut next_sheet): (ResMut<NextState<Overlay>>, ResMut<NextState<Sheet>>),
    mut handling: ResMut<Handling>,
    board: Res<Board>,
) {
    let mut ui = kit.game_ui("bar");
    if handling.grip.is_some() && commands::take(&ui, Command::Back) {
        handling.let_go();
    }
    if handling.is_typing && commands::take(&ui, Command::Back) {
        handling.select(None);
    }
    let content = TableBar::of(&game, &table.rounds, cloth.phase(), table.viewer());
    let shape = kit.viewport.shape;

    let instead = instead_of_menu(&game, cloth.phase());
    if cloth.phase() == Phase::GameOver {
        // The result has its own buttons, so only the key is left.
        if let Some(request) = instead.filter(|_| commands::take(&ui, Command::Pause)) {
            kit.request(request);
        }
        return;
    }
    if board.is_laid_out() {
        return;
    }
    let ask = |offer: Offer| Button::new(offer.label, BarAction::Ask(offer.request));
    let hint = content.hint.map(|hint| ask(hint).enabled(content.may_hint));
    let undo = content.undo.map(|undo| ask(undo).enabled(content.may_undo));
    let menu = Button::new(
        say!("menu"),
        instead.map_or(BarAction::Pause, BarAction::Ask),
    );
    let buttons = [
        hint.map(|hint| hint.on(Command::Hint)),
        undo.map(|undo| undo.on(Command::Undo)),
        (board.party == Party::Online).then(|| signal_button(BarAction::Signal)),
        Some(menu.on(Command::Pause)),
    ];
    let buttons = buttons.into_iter().flatten();
    let buttons = buttons.map(|button| button.show_key(shape == Shape::Wide));
    let mut area = cloth.layout.buttons;
    let pressed = if is_column(area) {
        if board.party != Party::Alone {
            let [upper, lower] = halves(&cloth.layout);
            area = upper.union(lower);
        }
        Button::down(&mut ui, area, buttons)
    } else {
        Button::across(&mut ui, area, buttons)
    };
    match pressed {
        Some(BarAction::Ask(request)) => kit.request(request),
        Some(BarAction::Signal) => next_sheet.set(Sheet::Signals),
        Some(BarAction::Pause) => next_overlay.set(Overlay::Pause),
        None => {}
    }
}

pub fn show_lesson_bar(mut kit: Kit, study: Study, cloth: Cloth, board: Res<Board>) {
    let Some(lesson) = study.lesson() else {
        return;
    };
    let mut ui = kit.game_ui("bar");
    let content = LessonBar::of(lesson, cloth.phase());
    let shape = kit.viewport.shape;

    if board.is_laid_out() {
        return;
    }
    let [next_place, leave_place] = halves(&cloth.layout);
    let leave = Button::offer(content.leave).on(Command::Back);
    let next = Button::offer(content.next).primary();
    let shown = [(leave, leave_place)]
        .into_iter()
        .chain(content.may_go_on.then_some((next, next_place)));
    for (button, place) in shown {
        if let Some(request) = button.show_key(shape == Shape::Wide).at(&mut ui, place) {
            kit.request(request);
        }
    }
}

fn is_column(area: Rect) -> bool {
    area.height() > area.width()
}

/// The places of two buttons, where there are usually three.
pub fn halves(layout: &TableLayout) -> [Rect; 2] {
    let area = layout.buttons;
    let (size, step) = if is_column(area) {
        let height = (area.height() - 2.0 * GAP) / 3.0;
        (vec2(area.width(), height), vec2(0.0, height + GAP))
    } else {
        let width = (area.width() - GAP) / 2.0;
        (vec2(width, area.height()), vec2(width + GAP, 0.0))
    };
    let last = Align2::RIGHT_BOTTOM.align_size_within_rect(size, area);
    [last.translate(-step), last]
}
