use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::text::is_control;

/// A player's name: 3 to 10 characters as a reader counts them, with no control characters.
///
/// Two names that differ only in case are equal.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    Length(usize),
    Huge,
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

    /// What all the spellings of one player's name have in common.
    pub fn key(text: &str) -> String {
        // Lower case first: capital ẞ becomes SS only by way of ß.
        text.trim().to_lowercase().to_uppercase().nfc().collect()
    }

    /// Reads a record's name, which is optional, so that a bad one never costs the game.
    pub fn if_valid<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Self>, D::Error> {
        Ok(Self::deserialize(serde_json::Value::deserialize(source)?).ok())
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        Self::key(&self.0) == Self::key(&other.0)
    }
}

/// The blank Braille cell, and Unicode's default ignorable characters, which are drawn as nothing.
fn is_blank(letter: char) -> bool {
    matches!(
        letter,
        '\u{2800}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{3164}' | '\u{ffa0}'
    ) || matches!(letter, '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(letter, '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}')
        || matches!(letter, '\u{e0000}'..='\u{e0fff}')
}

/// Reads a name as it is registered.
impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::try_from(text.to_owned())?;
        let has_blank = name
            .0
            .graphemes(true)
            .any(|character| character.chars().all(is_blank));
        if has_blank {
            Err(NameError::Control)
        } else {
            Ok(name)
        }
    }
}

/// Reads a stored name. It may be blank, since format 1 allowed that.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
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
        for good in [
            "Ann",
            "Bartolomeo",
            "  Ann  ",
            "Zoë",
            "李小龙",
            "Jose\u{301}phines",
            "🇳🇴👩‍👩‍👧👍🏽",
            "../x",
            "=1+1",
        ] {
            assert!(good.parse::<Name>().is_ok(), "{good}");
        }
        for (bad, count) in [
            ("", 0),
            ("   ", 0),
            ("Al", 2),
            (" Al ", 2),
            ("e\u{301}e\u{301}", 2),
            ("Bartholomew", 11),
        ] {
            assert_eq!(bad.parse::<Name>(), Err(NameError::Length(count)), "{bad}");
        }
    }

    #[test]
    fn control_characters_and_floods_are_refused() {
        for bad in [
            "A\tnn",
            "An\nn",
            "Ann\u{1b}[0m",
            "An\u{202e}n",
            "\u{200b}\u{200b}\u{200b}",
        ] {
            assert_eq!(bad.parse::<Name>(), Err(NameError::Control), "{bad:?}");
        }
        assert_eq!(
            format!("Ann{}", "\u{301}".repeat(500)).parse::<Name>(),
            Err(NameError::Huge)
        );
    }

    #[test]
    fn a_name_with_nothing_to_see_is_refused_but_still_opens_if_it_was_stored() {
        for blank in ["\u{3164}", "\u{2800}", "\u{ffa0}", "\u{ad}"].map(|letter| letter.repeat(3)) {
            assert_eq!(blank.parse::<Name>(), Err(NameError::Control), "{blank:?}");
            assert_eq!(
                serde_json::from_value::<Name>(blank.clone().into())
                    .unwrap()
                    .to_string(),
                blank
            );
        }
        assert_eq!("A\u{3164}\u{3164}".parse::<Name>(), Err(NameError::Control));
    }

    #[test]
    fn case_makes_no_other_player_in_any_alphabet() {
        let name = |text: &str| text.parse::<Name>().unwrap();
        for [one, other] in [
            ["Ann", "ann"],
            ["ИВАН", "иван"],
            ["ΝΙΚΟΣ", "νικος"],
            ["Strauß", "STRAUSS"],
            ["IŞIK", "ışık"],
        ] {
            assert_eq!(name(one), name(other));
        }
        assert_ne!(name("Zoë"), name("Zoe"));
    }

    #[test]
    fn both_spellings_of_an_accent_are_one_name() {
        assert_eq!("Jose\u{301}".parse::<Name>(), "José".parse());
    }
}
