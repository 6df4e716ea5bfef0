//! Says, once, that the browser has not promised to keep the player's games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Errand;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Command, Dialog, Kit};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        warn.in_set(Pane::Sheet).run_if(in_state(Sheet::Erasure)),
    );
}

fn warn(mut kit: Kit, mut sheet: ResMut<NextState<Sheet>>, mut errands: MessageWriter<Errand>) {
    let not_now = Button::new(say!("web-erasure-not-now"), None).on(Command::Back);
    let export = Button::new(say!("settings-export"), Some(Errand::Export)).on(Command::Export);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![not_now.primary(), export],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("erasure"), |ui| {
        kit::title(ui, &say!("web-erasure-title"));
        kit::label(ui, say!("web-erasure-warning"));
    });
    if let Some(errand) = pressed {
        errands.write_batch(errand);
        sheet.set(Sheet::None);
    }
}
