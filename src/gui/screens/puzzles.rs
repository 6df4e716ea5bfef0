//! The list of puzzles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GAP, TOUCH};
use crate::gui::kit::{self, Button, Command, Dialog, Kit};
use crate::play::{CurrentPlayer, Puzzles, Request, Screen};
use crate::present::puzzles::{Listed, PuzzleList};
use crate::rules::tiles::Target;
use crate::words::say;

/// The least width of a puzzle's button.
const BUTTON_WIDTH: f32 = 52.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_puzzles
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Puzzles)),
    );
}

fn show_puzzles(mut kit: Kit, puzzles: Res<Puzzles>, player: Res<CurrentPlayer>) {
    let list = PuzzleList::of(&puzzles, &player);
    let next = list.next();
    let window = kit.viewport.rect;
    let dialog = Dialog {
        bounds: window,
        width: 800.0,
        buttons: vec![
            Button::new(say!("back"), Request::Leave).on(Command::Back),
            Button::new(say!("puzzles-play", number = next.number()), next.request()).primary(),
        ],
    };
    let request = dialog.show_with_actions(&mut kit.ui("puzzles"), |ui| {
        // One height for every target, so that the stepper stays under the pointer.
        ui.set_min_height(kit::page_height(window, 500.0));
        ui.label(theme::title(say!("puzzles-title"), 30.0));
        ui.label(theme::note(&list.rule));
        let retargeted = show_target(ui, &list);
        show_grid(ui, &list.puzzles).or(retargeted)
    });
    if let Some(request) = request {
        kit.request(request);
    }
}

fn show_target(ui: &mut Ui, list: &PuzzleList) -> Option<Request> {
    let label = say!("setup-target");
    let value = kit::stepper(ui, &label, &list.tally(), list.target.get(), Target::RANGE);
    let target = Target::checked(value.into()).ok()?;
    (target != list.target).then_some(Request::Puzzles(target))
}

fn show_grid(ui: &mut Ui, puzzles: &[Listed]) -> Option<Request> {
    let per_row = ((ui.available_width() + GAP) / (BUTTON_WIDTH + GAP)) as usize;
    let step = (ui.available_width() + GAP) / per_row as f32;
    let mut request = None;
    for row in puzzles.chunks(per_row) {
        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let strip = strip.with_max_x(strip.left() + step * row.len() as f32 - GAP);
        request = Button::across(ui, strip, row.iter().map(button)).or(request);
    }
    request
}

fn button(puzzle: &Listed) -> Button<Request> {
    let tick = if puzzle.is_solved { "✓" } else { "" };
    Button::new(format!("{tick}{}", puzzle.number()), puzzle.request()).selected(puzzle.is_solved)
}
