//! The languages, and which of them is in use.

use std::cell::Cell;
use std::str::FromStr;
use std::sync::Mutex;

use super::{and, say, worded};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    #[default]
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
    Chinese,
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

static OF_PROCESS: Mutex<Language> = Mutex::new(Language::English);

thread_local! {
    /// It goes before the process's.
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// Those that a player is offered.
    pub const ALL: [Self; 7] = [
        Self::English,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Portuguese,
        Self::Russian,
        Self::Chinese,
    ];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Portuguese => "pt-BR",
            Self::Russian => "ru",
            Self::Chinese => "zh-Hans",
            Self::Pseudo => "en-XA",
        }
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Portuguese => "Português (Brasil)",
            Self::Russian => "Русский",
            Self::Chinese => "简体中文",
            Self::Pseudo => "Éñĝĺíšĥ",
        }
    }

    /// For where there is no font for its own name.
    pub fn name_in_latin_letters(self) -> &'static str {
        match self {
            Self::Chinese => "Chinese",
            _ => self.name(),
        }
    }

    /// The first of `tags` that we have, or else English. `C` asks a Unix program for English.
    pub fn first_of(tags: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let read = |tag: &str| match tag {
            "C" | "POSIX" => Some(Self::English),
            _ => tag.parse().ok(),
        };
        let known = tags.into_iter().find_map(|tag| read(tag.as_ref()));
        known.unwrap_or_default()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// English, unless another has been chosen. A program that uses the library never chooses.
    pub fn current() -> Self {
        let of_process = || OF_PROCESS.lock().map_or(Self::English, |chosen| *chosen);
        OF_THREAD.get().unwrap_or_else(of_process)
    }

    /// Tests share a process, so there a thread chooses for itself alone.
    pub fn choose(self) {
        if cfg!(test) {
            OF_THREAD.set(Some(self));
        } else if let Ok(mut chosen) = OF_PROCESS.lock() {
            *chosen = self;
        }
    }

    /// Makes words in this language, whichever is in use.
    pub fn speaking<T>(self, make_words: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let words = make_words();
        OF_THREAD.set(before);
        words
    }
}

/// A region or script that we lack, as in `de-AT` or `pt_PT.UTF-8`, gives the language that we have.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let tag = text.trim().replace('_', "-");
        if tag.eq_ignore_ascii_case(Self::Pseudo.tag()) {
            return Ok(Self::Pseudo);
        }
        Self::ALL
            .into_iter()
            .find(|language| first_part(language.tag()).eq_ignore_ascii_case(first_part(&tag)))
            .ok_or(UnknownLanguage)
    }
}

fn first_part(tag: &str) -> &str {
    tag.split(['-', '.']).next().unwrap_or_default()
}
