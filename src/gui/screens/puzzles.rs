//! The list of puzzles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, vec2};

use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GAP, TOUCH};
use crate::gui::kit::{self, Button, Dialog, Kit};
use crate::play::{Lobby, Puzzles, Request, Screen};
use crate::rules::primes::Target;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_puzzles
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Puzzles)),
    );
}

fn show_puzzles(mut kit: Kit, puzzles: Res<Puzzles>, lobby: Res<Lobby>) {
    let solved = puzzles.solved(&lobby.progress);
    let next = solved.iter().position(|solved| !solved).unwrap_or_default();
    let buttons = vec![
        Button::new("Back").key(Key::Escape),
        Button::new(format!("Play puzzle {}", next + 1)).primary(),
    ];
    let (window, mut request) = (kit.viewport.rect, None);
    let pressed = Dialog {
        bounds: window,
        width: 800.0,
        buttons,
    }
    .show(&mut kit.ui("puzzles"), |ui| {
        // One height for every target, so that the stepper stays under the pointer.
        ui.set_min_height(kit::page_height(window, 500.0));
        ui.label(theme::title("Puzzles", 30.0));
        ui.label(theme::note(Puzzles::RULE));
        let tally = format!(
            "{} of {} solved",
            solved.iter().filter(|solved| **solved).count(),
            solved.len()
        );
        let target = kit::stepper(ui, "Target", &tally, puzzles.target.get(), Target::RANGE);
        request = Target::try_from(i64::from(target))
            .ok()
            .filter(|&target| target != puzzles.target)
            .map(Request::Puzzles);

        let across = ((ui.available_width() + GAP) / (52.0 + GAP)) as usize;
        let step = (ui.available_width() + GAP) / across as f32;
        for (row, marks) in solved.chunks(across).enumerate() {
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
            let buttons = marks.iter().enumerate().map(|(column, &solved)| {
                Button::new(format!(
                    "{}{}",
                    if solved { "✓" } else { "" },
                    row * across + column + 1
                ))
                .selected(solved)
            });
            let strip = strip.with_max_x(strip.left() + step * marks.len() as f32 - GAP);
            if let Some(column) = Button::across(ui, strip, buttons) {
                request = Some(Request::Puzzle(row * across + column));
            }
        }
    });
    if let Some(request) = pressed
        .map(|index| {
            if index == 0 {
                Request::Leave
            } else {
                Request::Puzzle(next)
            }
        })
        .or(request)
    {
        kit.request(request);
    }
}
