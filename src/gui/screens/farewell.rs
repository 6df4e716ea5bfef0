//! What Exit shows in a browser, where the game cannot close its own tab.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::Pane;
use crate::gui::kit::{Button, Dialog, Kit, theme};
use crate::play::{Request, Screen, Storage};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_farewell
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Farewell)),
    );
}

fn show_farewell(mut kit: Kit, storage: Res<Storage>) {
    let buttons = vec![Button::new("Back to the wardroom").primary()];
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 460.0,
        buttons,
    }
    .show(&mut kit.ui("farewell"), |ui| {
        ui.label(theme::title("Fair winds!", 40.0));
        ui.label(match storage.is_working() {
            true => "Everything is saved. You can close this tab.",
            false => "Saving does not work here, so closing this tab ends any game in progress.",
        });
    });
    if pressed.is_some() {
        kit.request(Request::Leave);
    }
}
