//! What Exit shows in a browser, where the game cannot close its own tab.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::Pane;
use crate::gui::kit::{self, Button, Dialog, Kit};
use crate::play::{Request, Screen, Storage};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_farewell
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Farewell)),
    );
}

fn show_farewell(mut kit: Kit, storage: Res<Storage>) {
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 460.0,
        buttons: vec![Button::new(say!("web-farewell-back"), Request::Leave).primary()],
    };
    let pressed = dialog.show_undimmed(&mut kit.ui("farewell"), |ui| {
        kit::title(ui, &say!("web-farewell-title"));
        kit::label(
            ui,
            if storage.is_working() {
                say!("web-farewell-saved")
            } else {
                say!("web-farewell-unsaved")
            },
        );
        None
    });
    if let Some(request) = pressed {
        kit.request(request);
    }
}
