//! Borrows a font from the system when a name has letters that ours lack.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use fontdb::{Database, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::gui::art::{SANS, SERIF};
use crate::gui::frame::rest::FrameClock;
use crate::gui::kit::theme::{sans, serif};

#[derive(Default)]
struct Borrowed {
    /// Every letter looked for so far, found or not.
    letters: BTreeSet<char>,
    faces: Vec<fontdb::ID>,
    /// Listed only when first needed, which most players never cause.
    system: Option<Database>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        borrow_fonts
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Fonts of coloured pictures have no outlines, and egui cannot draw them.
fn draws(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index).is_ok_and(|font| {
        font.charmap()
            .map(letter)
            .is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

fn borrow_fonts(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut clock: ResMut<FrameClock>,
    mut borrowed: Local<Borrowed>,
) {
    let (mut context, output) = egui.into_inner();
    let Borrowed {
        letters,
        faces,
        system,
    } = &mut *borrowed;
    let texts = output
        .0
        .iter()
        .flat_map(|output| &output.shapes)
        .filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
    let fresh = texts
        .flat_map(str::chars)
        .filter(|&letter| !letter.is_ascii() && letters.insert(letter));
    for letter in fresh.filter(|&letter| !draws(SANS, 0, letter) && !draws(SERIF, 0, letter)) {
        let system = system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let has_letter = |face: &&fontdb::FaceInfo| {
            system.with_face_data(face.id, |font, index| draws(font, index, letter)) == Some(true)
        };
        let plainness = |face: &&fontdb::FaceInfo| {
            (
                !faces.contains(&face.id),
                face.style != Style::Normal,
                face.weight.0.abs_diff(Weight::NORMAL.0),
            )
        };
        let Some(face) = system
            .faces()
            .filter(has_letter)
            .min_by_key(plainness)
            .filter(|face| !faces.contains(&face.id))
        else {
            continue;
        };
        let Some(data) = system.with_face_data(face.id, |font, index| FontData {
            index,
            ..FontData::from_owned(font.into())
        }) else {
            continue;
        };
        let families = [sans(0.0), serif(0.0)].map(|font| InsertFontFamily {
            family: font.family,
            priority: FontPriority::Lowest,
        });
        context.get_mut().add_font(FontInsert::new(
            &face.post_script_name,
            data,
            families.into(),
        ));
        faces.push(face.id);
        clock.tick();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_own_typefaces_have_latin_greek_and_cyrillic() {
        for letter in ('À'..='ž')
            .chain('α'..='ω')
            .chain('Ѐ'..='џ')
            .chain("ΆΩάώґșțệ".chars())
        {
            assert!(
                draws(SANS, 0, letter) || draws(SERIF, 0, letter),
                "{letter}"
            );
        }
        assert!(!draws(SANS, 0, '李'));
    }
}
