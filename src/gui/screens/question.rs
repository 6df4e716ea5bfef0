//! Puts the game's question, before a step that cannot be taken back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use crate::gui::frame::Pane;
use crate::gui::kit::{Button, Dialog, Kit, theme};
use crate::play::{Question, Request};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        ask.in_set(Pane::Question)
            .run_if(resource_exists::<Question>),
    );
}

fn ask(mut kit: Kit, question: Res<Question>) {
    let (no, yes) = (
        Button::new(question.no).key(Key::Escape),
        Button::new(question.yes),
    );
    let buttons = if question.loses_game {
        vec![no.primary(), yes.key(Key::Y)]
    } else {
        vec![no, yes.primary()]
    };
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons,
    };
    let pressed = dialog.show(&mut kit.question_ui("question"), |ui| {
        ui.label(theme::title(&question.heading, 30.0));
        ui.label(&question.text);
    });
    if let Some(index) = pressed {
        kit.request(Request::Answer(index == 1));
    }
}
