//! The pause menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, vec2};

use crate::gui::frame::{Overlay, Pane, Sheet};
use crate::gui::kit::{Button, Dialog, Kit, theme};
use crate::play::{Match, Request, Retry, Storage};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), |mut storage: ResMut<Storage>| {
        storage.retry()
    });
    app.add_systems(
        EguiPrimaryContextPass,
        show_pause
            .in_set(Pane::Overlay)
            .run_if(in_state(Overlay::Pause).and_then(in_state(Sheet::None))),
    );
}

fn show_pause(
    mut kit: Kit,
    (storage, game, retry): (Res<Storage>, Res<Match>, Option<Res<Retry>>),
    mut overlay: ResMut<NextState<Overlay>>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    Dialog {
        bounds: kit.viewport.rect,
        width: 400.0,
        buttons: Vec::new(),
    }
    .show(&mut kit.ui("pause"), |ui| {
        ui.label(theme::title("Paused", 34.0));
        ui.label(theme::note(match storage.is_saved(&game.record) {
            true => "Your game is saved. Continue it from the menu.",
            false => "Saving does not work here, so this game lasts only until you exit.",
        }));
        ui.add_space(6.0);
        if Button::new("Resume").key(Key::Escape).primary().row(ui) {
            overlay.set(Overlay::None);
        }
        if retry.is_some() && Button::new("Back to the review").key(Key::R).row(ui) {
            overlay.set(Overlay::None);
            kit.request(Request::Close);
        }
        if Button::new("How to play").key(Key::H).row(ui) {
            overlay.set(Overlay::Help);
        }
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH + 4.0));
        if let Some(index) = Button::across(
            ui,
            row,
            [
                Button::new("Settings").key(Key::S),
                Button::new("Keys").key(Key::Questionmark),
            ],
        ) {
            sheet.set([Sheet::Settings, Sheet::Keys][index]);
        }
        if Button::new("Main menu").key(Key::M).row(ui) {
            kit.request(Request::Leave);
        }
    });
}
