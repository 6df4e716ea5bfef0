//! The field in which a name is typed, and the note under it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

#[cfg(target_family = "wasm")]
use super::web_field::edit;
use crate::gui::frame::Warning;
use crate::present::menu::{name_meant, name_rule};
use crate::rules::Name;
use crate::words::{self, say};

#[derive(Resource)]
pub struct NameField {
    pub text: String,
    /// It takes the focus when it is next shown.
    pub wants_focus: bool,
}

/// What is said under the field.
pub struct Note {
    pub words: String,
    pub is_fault: bool,
}

pub fn clear(mut commands: Commands) {
    commands.insert_resource(NameField {
        text: String::new(),
        wants_focus: true,
    });
}

impl NameField {
    /// Says whether Enter was pressed in it. Typing ends any `warning`.
    pub fn show(&mut self, ui: &mut Ui, suggestion: Option<&str>, warning: &mut Warning) -> bool {
        let before = self.text.clone();
        let focus = ui.is_enabled() && std::mem::take(&mut self.wants_focus);
        let is_entered = edit(ui, &mut self.text, suggestion.unwrap_or_default(), focus);
        if self.text != before {
            warning.0 = None;
        }
        is_entered
    }

    /// The name that it stands for.
    pub fn name<'a>(&'a self, suggestion: Option<&'a str>) -> &'a str {
        name_meant(&self.text, suggestion)
    }

    pub fn note(&self, suggestion: Option<&str>, warning: &Warning) -> Note {
        let count = Name::count(&self.text);
        let words = match (&warning.0, suggestion) {
            (Some(warning), _) => warning.clone(),
            _ if !self.text.is_empty() => {
                words::sentences([name_rule(), say!("register-typed", count)])
            }
            (_, Some(_)) => say!("register-keep-or-type"),
            (_, None) => name_rule(),
        };
        let is_fault = warning.0.is_some() || count > *Name::LENGTH.end();
        Note { words, is_fault }
    }
}

/// Edits `text`, which shows `suggestion` while it is empty, and says whether Enter was pressed in it.
#[cfg(not(target_family = "wasm"))]
fn edit(ui: &mut Ui, text: &mut String, suggestion: &str, focus: bool) -> bool {
    use bevy_egui::egui::{self, RichText};

    use crate::gui::kit::theme::{self, GOLD, serif};
    use crate::gui::kit::{Command, Plate, commands};

    let ink = Plate::Paper.ink(ui);
    let is_suggesting = text.is_empty() && !suggestion.is_empty();
    // A suggestion looks selected, since typing replaces it.
    let hint = RichText::new(suggestion)
        .font(serif(28.0))
        .background_color(GOLD);
    let field = egui::TextEdit::singleline(text)
        .font(serif(28.0))
        .text_color(ink)
        .background_color(theme::IVORY)
        .hint_text(hint)
        .horizontal_align(egui::Align::Center)
        .margin(egui::Margin::symmetric(12, 10))
        .desired_width(f32::INFINITY)
        .char_limit(Name::MAX_BYTES + 1);
    let on_paper = |ui: &mut Ui| {
        let visuals = ui.visuals_mut();
        visuals.weak_text_color = Some(ink);
        visuals.selection.bg_fill = GOLD;
        visuals.selection.stroke.color = ink;
        visuals.text_cursor.stroke = if is_suggesting {
            egui::Stroke::NONE
        } else {
            egui::Stroke::new(2.0, ink)
        };
        ui.add(field)
    };
    let field = ui.scope(on_paper).inner;
    if focus {
        field.request_focus();
    }
    field.lost_focus() && commands::take(ui, Command::Confirm)
}
