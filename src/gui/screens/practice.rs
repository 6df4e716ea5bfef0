//! Asks before a hint or an undo makes a game practice.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::Overlay;
use crate::gui::Pane;
use crate::gui::kit::{Button, Dialog, Kit, theme};
use crate::play::{Lobby, Request};

pub fn plugin(app: &mut App) {
    let asking = in_state(Overlay::Hint).or_else(in_state(Overlay::Undo));
    app.add_systems(EguiPrimaryContextPass, ask.in_set(Pane::Overlay).run_if(asking));
}

fn ask(mut kit: Kit, asking: Res<State<Overlay>>, mut overlay: ResMut<NextState<Overlay>>) {
    let (question, answer, request) = match **asking {
        Overlay::Hint => ("Take a hint?", "Take the hint", Request::Hint),
        _ => ("Take your tile back?", "Take it back", Request::Undo),
    };
    let buttons = vec![Button::new("Play on").key(Key::Escape), Button::new(answer).primary()];
    let pressed = Dialog { bounds: kit.viewport.rect, width: 500.0, buttons }.show(&mut kit.ui("practice"), |ui| {
        ui.label(theme::title(question, 30.0));
        ui.label(Lobby::PRACTICE_RULE);
    });
    if pressed.is_some() {
        overlay.set(Overlay::None);
    }
    if pressed == Some(1) {
        kit.request(request);
    }
}
