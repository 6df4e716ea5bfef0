//! The field in which a name is typed, and the note under it.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::text_field::{Field, FieldKind};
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
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        label: &str,
        suggestion: Option<&str>,
        warning: &mut Warning,
    ) -> bool {
        let before = self.text.clone();
        let field = Field {
            kind: FieldKind::Name,
            label,
            suggestion: suggestion.unwrap_or_default(),
        };
        let is_entered = field.show(ui, rect, &mut self.text, &mut self.wants_focus);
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
