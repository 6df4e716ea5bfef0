use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A player's name: 3 to 10 characters as a reader counts them, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name has 3 to 10 characters; that one has {0}.")]
    Length(usize),
    #[error("A name has 3 to 10 characters; that one is far too long.")]
    Huge,
    #[error("A name has 3 to 10 characters, and no control or invisible ones.")]
    Control,
}

impl Name {
    pub const LENGTH: RangeInclusive<usize> = 3..=10;
    /// Room for ten of the longest emoji, but not for endless stacks of accents.
    pub const MAX_BYTES: usize = 400;

    /// How many characters a reader sees in `text`, after trimming.
    pub fn count(text: &str) -> usize {
        text.trim().graphemes(true).count()
    }
}

/// Control codes, and the characters that break a line, reorder text or take no room.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.len() > Self::MAX_BYTES {
            return Err(NameError::Huge);
        }
        if text.chars().any(is_control) {
            return Err(NameError::Control);
        }
        match Self::count(text) {
            // Composed, so that the two ways to type "é" are one player.
            count if Self::LENGTH.contains(&count) => Ok(Self(text.nfc().collect())),
            count => Err(NameError::Length(count)),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_as_a_reader_counts_it() {
        for good in ["Ann", "Bartolomeo", "  Ann  ", "Zoë", "李小龙", "Jose\u{301}phines", "🇳🇴👩‍👩‍👧👍🏽", "../x", "=1+1"]
        {
            assert!(good.parse::<Name>().is_ok(), "{good}");
        }
        for (bad, count) in [("", 0), ("   ", 0), ("Al", 2), (" Al ", 2), ("e\u{301}e\u{301}", 2), ("Bartholomew", 11)]
        {
            assert_eq!(bad.parse::<Name>(), Err(NameError::Length(count)), "{bad}");
        }
    }

    #[test]
    fn control_characters_and_floods_are_refused() {
        for bad in ["A\tnn", "An\nn", "Ann\u{1b}[0m", "An\u{202e}n", "\u{200b}\u{200b}\u{200b}"] {
            assert_eq!(bad.parse::<Name>(), Err(NameError::Control), "{bad:?}");
        }
        assert_eq!(format!("Ann{}", "\u{301}".repeat(500)).parse::<Name>(), Err(NameError::Huge));
    }

    #[test]
    fn both_spellings_of_an_accent_are_one_name() {
        assert_eq!("Jose\u{301}".parse::<Name>(), "José".parse());
    }
}
