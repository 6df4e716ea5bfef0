//! The list of languages, each under its own name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::Errand;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::TOUCH;
use crate::gui::kit::{self, Button, Command, Dialog, Kit, Letters};
use crate::words::{Language, say};

const COLUMNS: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_languages
            .in_set(Pane::Sheet)
            .run_if(in_state(Sheet::Languages)),
    );
}

fn show_languages(
    mut kit: Kit,
    preferences: Res<Preferences>,
    mut letters: ResMut<Letters>,
    mut errands: MessageWriter<Errand>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let is_automatic = preferences.chosen_language().is_none();
    let automatic = Button::new(say!("settings-language-automatic"), None).selected(is_automatic);
    let mut choices = vec![automatic];
    for language in Language::ALL {
        let name = match letters.ask_for(language.name()) {
            true => language.name(),
            false => language.name_in_latin_letters(),
        };
        let is_chosen = !is_automatic && language == Language::current();
        choices.push(Button::new(name, Some(language)).selected(is_chosen));
    }

    let back = Button::new(say!("back"), Sheet::Settings).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![back.primary()],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("languages"), |ui| {
        kit::title(ui, &say!("settings-language"));
        for row in choices.chunks(COLUMNS) {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
            let choice = Button::across(ui, place, row.to_vec());
            errands.write_batch(choice.map(Errand::Speak));
        }
    });
    if let Some(next) = pressed {
        sheet.set(next);
    }
}
