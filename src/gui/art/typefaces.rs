//! Our two typefaces, and those borrowed for the letters that they lack.

use std::sync::{PoisonError, RwLock};

use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Libertinus Serif Semibold, for numerals and titles.
pub const SERIF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/serif.otf"));
/// Inter Medium, for text.
pub const SANS: &[u8] = ttf_inter::REGULAR;

/// Pictures are drawn on other threads, with no `World` to hand.
static BORROWED: RwLock<Vec<Typeface<'static>>> = RwLock::new(Vec::new());

#[derive(Clone, Copy)]
pub struct Typeface<'a> {
    pub file: &'a [u8],
    /// A file may hold several.
    pub index: u32,
}

impl<'a> Typeface<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, index: 0 }
    }

    /// Fonts of coloured pictures have no outlines, and we cannot draw them.
    pub fn glyph(self, letter: char) -> Option<(FontRef<'a>, GlyphId)> {
        let font = FontRef::from_index(self.file, self.index).ok()?;
        let glyph = font.charmap().map(letter)?;
        font.outline_glyphs().get(glyph)?;
        Some((font, glyph))
    }
}

impl Typeface<'static> {
    /// Lets pictures use it from now on.
    pub fn lend(self) {
        let mut borrowed = BORROWED.write().unwrap_or_else(PoisonError::into_inner);
        borrowed.push(self);
    }

    /// The glyph for `letter` in this typeface, or else in the first other that has one.
    pub(super) fn glyph_or_stand_in(self, letter: char) -> Option<(FontRef<'static>, GlyphId)> {
        let borrowed = BORROWED.read().unwrap_or_else(PoisonError::into_inner);
        let ours = [self, Self::new(SANS), Self::new(SERIF)];
        let mut all = ours.iter().chain(borrowed.iter());
        all.find_map(|typeface| typeface.glyph(letter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_own_typefaces_have_latin_greek_and_cyrillic() {
        let have = |letter| [SANS, SERIF].map(|file| Typeface::new(file).glyph(letter).is_some());
        let letters = ('À'..='ž').chain('α'..='ω').chain('Ѐ'..='џ');
        for letter in letters.chain("ΆΩάώґșțệ".chars()) {
            assert!(have(letter).contains(&true), "{letter}");
        }
        assert_eq!(have('李'), [false; 2]);
    }
}
