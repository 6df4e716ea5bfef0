//! Puts the game's question, before a step that cannot be taken back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::Pane;
use crate::gui::kit::{self, Button, Command, Dialog, Kit};
use crate::play::{ChosenSeed, Question, Saves};
use crate::present::question::QuestionText;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        ask.in_set(Pane::Question)
            .run_if(resource_exists::<Question>),
    );
}

fn ask(mut kit: Kit, question: Res<Question>, saves: Res<Saves>, seed: Res<ChosenSeed>) {
    let question = QuestionText::of(&question, &saves, &seed);
    let no = Button::offer(question.no).on(Command::Back);
    let yes = Button::offer(question.yes);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: if question.loses_game {
            vec![no.primary(), yes.on(Command::Yes)]
        } else {
            vec![no, yes.primary()]
        },
    };
    let answer = dialog.show(&mut kit.question_ui("question"), |ui| {
        kit::title(ui, &question.heading);
        kit::label(ui, &question.text);
    });
    if let Some(answer) = answer {
        kit.request(answer);
    }
}
