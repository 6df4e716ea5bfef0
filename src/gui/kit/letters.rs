//! Notices letters that our typefaces lack. `platform` finds a font for them.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};

use super::theme::{sans, serif};
use crate::gui::art::{SANS, SERIF, Typeface};
use crate::gui::frame::rest::FrameClock;

#[derive(Resource, Default)]
pub struct Letters {
    /// Every letter asked for so far, found or not.
    asked: BTreeSet<char>,
    /// Those that the platform has yet to look for.
    missing: Vec<char>,
    borrowed: Vec<Typeface<'static>>,
    /// How many of those egui has been given.
    installed: usize,
}

impl Letters {
    /// Whether all of `text` can be drawn. If not, a font is looked for.
    pub fn ask_for(&mut self, text: &str) -> bool {
        text.chars().for_each(|letter| self.note(letter));
        text.chars().all(|letter| self.have(letter))
    }

    pub fn have(&self, letter: char) -> bool {
        let ours = [SANS, SERIF].map(Typeface::new);
        let mut all = ours.iter().chain(&self.borrowed);
        letter.is_ascii() || all.any(|typeface| typeface.glyph(letter).is_some())
    }

    fn note(&mut self, letter: char) {
        if !letter.is_ascii() && self.asked.insert(letter) && !self.have(letter) {
            self.missing.push(letter);
        }
    }

    pub fn take_missing(&mut self) -> Vec<char> {
        std::mem::take(&mut self.missing)
    }

    /// Egui and the pictures use it for any letter that the typefaces before it lack.
    pub fn borrow(&mut self, typeface: Typeface<'static>) {
        typeface.lend();
        self.borrowed.push(typeface);
    }
}

/// Where a platform looks for the missing letters.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FindFonts;

pub fn plugin(app: &mut App) {
    let watch = watch
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput)
        .before(FindFonts);
    app.init_resource::<Letters>().add_systems(
        PostUpdate,
        (install.before(EguiPostUpdateSet::EndPass), watch),
    );
}

fn watch(
    output: Single<&EguiFullOutput>,
    mut letters: ResMut<Letters>,
    mut clock: ResMut<FrameClock>,
) {
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &clipped.shape {
            text.galley.chars().for_each(|letter| letters.note(letter));
        }
    }
    if !letters.missing.is_empty() {
        clock.tick();
    }
}

fn install(
    mut context: Single<&mut EguiContext>,
    mut letters: ResMut<Letters>,
    mut clock: ResMut<FrameClock>,
) {
    while let Some(&Typeface { file, index }) = letters.borrowed.get(letters.installed) {
        let data = FontData {
            index,
            ..FontData::from_static(file)
        };
        let families = [sans(0.0), serif(0.0)].map(|font| InsertFontFamily {
            family: font.family,
            priority: FontPriority::Lowest,
        });
        let name = format!("borrowed {}", letters.installed);
        let font = FontInsert::new(&name, data, families.into());
        context.get_mut().add_font(font);
        letters.installed += 1;
        clock.tick();
    }
}
