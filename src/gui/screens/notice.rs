//! Notices, which wait to be read.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::{Notices, Pane};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, commands};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notice.in_set(Pane::Notice));
}

fn show_notice(mut kit_and_notices: ParamSet<(Kit, ResMut<Notices>)>) {
    let Some(text) = kit_and_notices.p1().front().cloned() else {
        return;
    };
    let mut kit = kit_and_notices.p0();
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![Button::new(say!("notice-dismiss"), ()).primary()],
    };
    let mut ui = kit.top_ui("notice");
    let pressed = dialog.show(&mut ui, |ui| {
        kit::title(ui, &say!("notice-title"));
        kit::label(ui, text);
    });
    if pressed.is_some() || commands::take(&ui, Command::Back) {
        kit_and_notices.p1().dismiss();
    }
}
