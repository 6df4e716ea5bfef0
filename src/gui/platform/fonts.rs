//! Borrows a font from the system for Chinese, or for a name with letters that ours lack.

use bevy::prelude::*;
use fontdb::{Database, FaceInfo, Style, Weight};

use crate::gui::art::Typeface;
use crate::gui::kit::{FindFonts, Letters};

/// Chinese, Japanese and Korean fonts share letters, and shape them differently. These are the
/// simplified Chinese ones of Linux, Windows and macOS.
const CHINESE_FAMILIES: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
];

/// They are listed only when first needed, which most players never cause.
#[derive(Resource, Default)]
pub struct SystemFonts(pub Option<Database>);

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemFonts>()
        .add_systems(PostUpdate, borrow_fonts.in_set(FindFonts));
}

pub fn borrow_fonts(mut letters: ResMut<Letters>, mut fonts: ResMut<SystemFonts>) {
    for letter in letters.take_missing() {
        if !letters.have(letter)
            && let Some(typeface) = fonts.typeface_with(letter)
        {
            letters.borrow(typeface);
        }
    }
}

impl SystemFonts {
    fn typeface_with(&mut self, letter: char) -> Option<Typeface<'static>> {
        let system = self.0.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_key(|face| unfitness(face));
        let has_letter = |file: &[u8], index| Typeface { file, index }.glyph(letter).is_some();
        let found = faces
            .iter()
            .map(|face| face.id)
            .find(|&id| system.with_face_data(id, has_letter) == Some(true))?;
        // Mapped and not read, because a Chinese font is 20 MB, of which little is used.
        // SAFETY: an installed font is replaced by a new file, and never written in place.
        let (file, index) = unsafe { system.make_shared_face_data(found) }?;
        let file = (**Box::leak(Box::new(file))).as_ref();
        Some(Typeface { file, index })
    }
}

/// The fittest is upright, of the usual weight, and for simplified Chinese.
fn unfitness(face: &FaceInfo) -> impl Ord {
    let mut families = face.families.iter();
    let is_chinese = families.any(|(family, _)| CHINESE_FAMILIES.contains(&family.as_str()));
    (
        face.style != Style::Normal,
        !is_chinese,
        face.weight.0.abs_diff(Weight::NORMAL.0),
    )
}
