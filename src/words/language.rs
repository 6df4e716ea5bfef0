//! The languages, and which of them is in use.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

use super::{and, say, worded};

#[derive(rust_embed::Embed)]
#[folder = "assets/words"]
struct Files;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English with every letter accented, and a third longer. It shows up text that cannot be
    /// translated, and text that has no room to grow.
    Pseudo,
}

/// A tag that names none of the languages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownLanguage;

worded!(UnknownLanguage, |_error| {
    let tags = and(Language::ALL.map(Language::tag));
    say!("usage-unknown-language", tags)
});

#[cfg(not(test))]
static CURRENT: std::sync::Mutex<Language> = std::sync::Mutex::new(Language::English);

// Tests share a process, so there each thread has a language of its own.
#[cfg(test)]
thread_local!(static CURRENT: std::cell::Cell<Language> = Default::default());

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Pseudo];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    /// English, unless another has been chosen. A program that uses the library never chooses.
    pub fn current() -> Self {
        #[cfg(not(test))]
        return CURRENT.lock().map_or(Self::English, |current| *current);
        #[cfg(test)]
        CURRENT.get()
    }

    pub fn choose(self) {
        #[cfg(not(test))]
        if let Ok(mut current) = CURRENT.lock() {
            *current = self;
        }
        #[cfg(test)]
        CURRENT.set(self);
    }

    pub fn messages(self) -> &'static FluentLanguageLoader {
        static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(load_english);
        static PSEUDO: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
            let messages = load_english();
            messages.with_bundles_mut(|bundle| bundle.set_transform(Some(accent)));
            messages
        });
        match self {
            Self::English => &ENGLISH,
            Self::Pseudo => &PSEUDO,
        }
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        Self::ALL
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(text.trim()))
            .ok_or(UnknownLanguage)
    }
}

fn load_english() -> FluentLanguageLoader {
    let messages = fluent_language_loader!();
    messages
        .load_fallback_language(&Files)
        .expect("the English words are embedded");
    // Otherwise marks of direction surround every argument, and reach the terminal.
    messages.set_use_isolating(false);
    messages
}

/// Gives each letter a look-alike that our typefaces have, and doubles the vowels and the h.
fn accent(text: &str) -> Cow<'_, str> {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ACCENTED: &str = "áвçđéƒĝĥíĵķĺмñóþφřšţúνŵχýžÁßÇĐÉΓĜĤÍĴĶĹМÑÓÞΦŘŠŢÚЏŴЖÝŽ";
    let look_alike = |letter| ACCENTED.chars().nth(PLAIN.find(letter)?);
    text.chars()
        .flat_map(|letter| {
            let times = if "aeiouyh".contains(letter) { 2 } else { 1 };
            std::iter::repeat_n(look_alike(letter).unwrap_or(letter), times)
        })
        .collect()
}
