//! Says, once, that the browser has not promised to keep the player's games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::Errand;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{Button, Dialog, Kit, theme};

const WARNING: &str = "This browser may erase your games when it is short of room, and Safari does so after 7 days \
                       without a visit. Export saves them all as one file, and Import brings them back. Both are in \
                       Settings.";

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        warn.in_set(Pane::Sheet).run_if(in_state(Sheet::Erasure)),
    );
}

fn warn(mut kit: Kit, mut sheet: ResMut<NextState<Sheet>>, mut errands: MessageWriter<Errand>) {
    let buttons = vec![
        Button::new("Not now").key(Key::Escape).primary(),
        Button::new("Export").key(Key::E),
    ];
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons,
    }
    .show(&mut kit.sheet_ui("erasure"), |ui| {
        ui.label(theme::title("Keep a copy of your games", 30.0));
        ui.label(WARNING);
    });
    if let Some(index) = pressed {
        errands.write_batch((index == 1).then_some(Errand::Export));
        sheet.set(Sheet::None);
    }
}
