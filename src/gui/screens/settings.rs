//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{Errand, Wanted};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Command, Dialog, Kit};
use crate::play::{CurrentPlayer, Storage};
use crate::protocol::Server;
use crate::store::Settings;
use crate::words::{Language, say};

const COLUMN_GAP: f32 = 24.0;
const SPEEDS: [u32; 5] = [50, 75, 100, 150, 300];
const SIZES: [u32; 4] = [80, 100, 120, 150];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_settings
            .in_set(Pane::Sheet)
            .run_if(in_state(Sheet::Settings)),
    );
}

fn show_settings(
    mut kit: Kit,
    mut preferences: ResMut<Preferences>,
    player: Res<CurrentPlayer>,
    mut storage: ResMut<Storage>,
    mut errands: MessageWriter<Errand>,
    mut sheet: ResMut<NextState<Sheet>>,
    mut cues: MessageWriter<Cue>,
) {
    let mut chosen = Settings::clone(&preferences);
    let has_two_columns = kit.viewport.shape != Shape::Tall;
    let height = kit.viewport.rect.height();
    let has_headings = height >= if has_two_columns { 600.0 } else { 900.0 };
    let about = Button::new(say!("settings-about"), Sheet::About).on(Command::About);
    let done = Button::new(say!("done"), Sheet::None).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: if has_two_columns { 820.0 } else { 480.0 },
        buttons: vec![about, done.primary()],
    };
    let pressed = dialog.show_with_actions(&mut kit.sheet_ui("settings"), |ui| {
        kit::title(ui, &say!("settings"));
        let is_still = preferences.is_still();
        let heading = |ui: &mut Ui, text: String| {
            if has_headings {
                kit::heading(ui, &text);
            }
        };
        ui.spacing_mut().item_spacing.x = COLUMN_GAP;
        ui.columns(if has_two_columns { 2 } else { 1 }, |columns| {
            let languages = show_language(&mut columns[0]);
            heading(&mut columns[0], say!("settings-sound"));
            show_sound(&mut columns[0], &mut chosen);
            heading(&mut columns[0], say!("settings-motion"));
            show_motion(&mut columns[0], &mut chosen, is_still);
            let last = &mut columns[usize::from(has_two_columns)];
            heading(last, say!("settings-display"));
            show_look(last, &mut chosen);
            heading(last, say!("settings-backup"));
            errands.write_batch(show_transfer(last));
            heading(last, say!("settings-online"));
            show_server(last, player.profile.server.as_ref()).or(languages)
        })
    });
    if chosen != **preferences {
        if (chosen.volume, chosen.muted) != (preferences.volume, preferences.muted) {
            cues.write(Cue::Coin);
        }
        storage.save_settings(&chosen);
        **preferences = chosen;
    }
    if let Some(next) = pressed {
        sheet.set(next);
    }
}

/// It comes first, and names its language, so that a player who cannot read the rest finds it.
fn show_language(ui: &mut Ui) -> Option<Sheet> {
    let label = say!("settings-language");
    let control = kit::labelled(ui, &label, &say!("settings-language-note"));
    let value = Language::current().name();
    Button::new(value, Sheet::Languages)
        .spoken(say!("field-named", label, value))
        .on(Command::Languages)
        .show_key(false)
        .at(ui, control)
}

fn show_sound(ui: &mut Ui, settings: &mut Settings) {
    let label = say!("settings-volume");
    let note = say!("settings-volume-note");
    settings.volume = kit::stepper(ui, &label, &note, settings.volume as i32, 1..=10) as u32;

    let label = say!("settings-mute");
    let note = say!("settings-mute-note");
    kit::switch(ui, &label, &note, &mut settings.muted);
}

fn show_motion(ui: &mut Ui, settings: &mut Settings, is_still: bool) {
    let label = say!("settings-speed");
    let note = say!("settings-speed-note");
    kit::ladder(ui, &label, &note, &mut settings.speed, &SPEEDS);

    // It follows the system until the player moves the switch.
    let label = say!("settings-reduced-motion");
    let note = say!("settings-reduced-motion-note");
    let mut is_reduced = is_still;
    kit::switch(ui, &label, &note, &mut is_reduced);
    if is_reduced != is_still {
        settings.reduced_motion = Some(is_reduced);
    }
}

fn show_look(ui: &mut Ui, settings: &mut Settings) {
    let label = say!("settings-size");
    let note = say!("settings-size-note");
    kit::ladder(ui, &label, &note, &mut settings.size, &SIZES);

    let label = say!("settings-high-contrast");
    let note = say!("settings-high-contrast-note");
    kit::switch(ui, &label, &note, &mut settings.high_contrast);
}

fn show_transfer(ui: &mut Ui) -> Option<Errand> {
    let control = kit::labelled(ui, &say!("settings-games"), &say!("settings-games-note"));
    let buttons = [
        Button::new(say!("settings-export"), Errand::Export).on(Command::Export),
        Button::new(say!("settings-import"), Errand::Pick(Wanted::Export)).on(Command::Import),
    ];
    Button::across(ui, control, buttons.map(|button| button.show_key(false)))
}

fn show_server(ui: &mut Ui, named: Option<&Server>) -> Option<Sheet> {
    let note = named.map_or_else(|| say!("settings-no-server"), Server::to_string);
    let control = kit::labelled(ui, &say!("settings-server"), &note);
    let label = match named {
        Some(_) => say!("server-change"),
        None => say!("server-name"),
    };
    Button::new(label, Sheet::Server).at(ui, control)
}
