//! The settings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Ui};

use super::{Errand, Wanted};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Dialog, Kit, theme};
use crate::play::Storage;
use crate::store::Settings;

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
    let (mut chosen, still) = (**preferences, preferences.is_still());
    let buttons = vec![
        Button::new("About").key(Key::A),
        Button::new("Done").key(Key::Escape).primary(),
    ];
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons,
    }
    .show(&mut kit.sheet_ui("settings"), |ui| {
        ui.label(theme::title("Settings", 30.0));
        show_fields(ui, &mut chosen, still);
        errands.write_batch(show_transfer(ui));
    });
    if chosen != **preferences {
        if (chosen.volume, chosen.muted) != (preferences.volume, preferences.muted) {
            cues.write(Cue::Tally);
        }
        **preferences = chosen;
        storage.save_settings(&chosen);
    }
    if let Some(index) = pressed {
        sheet.set(if index == 0 {
            Sheet::About
        } else {
            Sheet::None
        });
    }
}

fn show_fields(ui: &mut Ui, settings: &mut Settings, still: bool) {
    settings.volume =
        kit::stepper(ui, "Volume", "From 1 to 10", settings.volume as i32, 1..=10) as u32;
    kit::switch(ui, "Mute", "No sound at all", &mut settings.muted);
    kit::ladder(
        ui,
        "Animation speed",
        "In percent",
        &mut settings.speed,
        &SPEEDS,
    );
    let mut reduced = still;
    kit::switch(
        ui,
        "Reduced motion",
        "Nothing flies or shakes",
        &mut reduced,
    );
    if reduced != still {
        settings.reduced_motion = Some(reduced);
    }
    kit::ladder(
        ui,
        "Interface size",
        "In percent, as far as it fits",
        &mut settings.size,
        &SIZES,
    );
    kit::switch(
        ui,
        "High contrast",
        "White on black",
        &mut settings.high_contrast,
    );
}

fn show_transfer(ui: &mut Ui) -> Option<Errand> {
    let control = kit::labelled(ui, "Your games", "All in one file");
    let buttons = [
        Button::new("Export").key(Key::E),
        Button::new("Import").key(Key::I),
    ];
    let pressed = Button::across(ui, control, buttons.map(|button| button.show_key(false)))?;
    Some(if pressed == 0 {
        Errand::Export
    } else {
        Errand::Pick(Wanted::Export)
    })
}
