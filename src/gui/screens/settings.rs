//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{Errand, Wanted};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, theme};
use crate::play::Storage;
use crate::store::Settings;
use crate::words::say;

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
    mut storage: ResMut<Storage>,
    mut errands: MessageWriter<Errand>,
    mut sheet: ResMut<NextState<Sheet>>,
    mut cues: MessageWriter<Cue>,
) {
    let mut chosen = **preferences;
    let about = Button::new(say!("settings-about"), Sheet::About).on(Command::About);
    let done = Button::new(say!("done"), Sheet::None).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![about, done.primary()],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("settings"), |ui| {
        ui.label(theme::title(say!("settings"), 30.0));
        show_sound(ui, &mut chosen);
        show_motion(ui, &mut chosen, preferences.is_still());
        show_look(ui, &mut chosen);
        errands.write_batch(show_transfer(ui));
    });
    if chosen != **preferences {
        if (chosen.volume, chosen.muted) != (preferences.volume, preferences.muted) {
            cues.write(Cue::Tally);
        }
        **preferences = chosen;
        storage.save_settings(&chosen);
    }
    if let Some(next) = pressed {
        sheet.set(next);
    }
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
