//! Each language's messages, which are read when they are first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::{I18nAssets, LanguageLoader};

use super::Language;
use super::numbers::group_digits;

macro_rules! file_of {
    ($tag:literal) => {
        include_str!(concat!("../../assets/words/", $tag, "/wardroom.ftl"))
    };
}

const ENGLISH: &str = file_of!("en");

/// The pseudo-language is the last.
const COUNT: usize = Language::Pseudo as usize + 1;
static MESSAGES: [OnceLock<FluentLanguageLoader>; COUNT] = [const { OnceLock::new() }; COUNT];
static FETCHED: [OnceLock<String>; COUNT] = [const { OnceLock::new() }; COUNT];

impl Language {
    /// Its Fluent file, if the program holds it. A web page fetches all but English.
    pub fn embedded(self) -> Option<&'static str> {
        match self {
            Self::English | Self::Pseudo => Some(ENGLISH),
            _ if cfg!(target_family = "wasm") => None,
            Self::German => Some(file_of!("de")),
            Self::Spanish => Some(file_of!("es")),
            Self::French => Some(file_of!("fr")),
            Self::Portuguese => Some(file_of!("pt-BR")),
            Self::Russian => Some(file_of!("ru")),
            Self::Chinese => Some(file_of!("zh-Hans")),
        }
    }

    /// Its Fluent file, or the English one until it has been fetched.
    pub fn file(self) -> &'static str {
        let fetched = FETCHED[self as usize].get().map(String::as_str);
        self.embedded().or(fetched).unwrap_or(ENGLISH)
    }

    /// Takes its messages from `file`, unless it has them already.
    pub fn learn(self, file: &str) -> &'static FluentLanguageLoader {
        if self.embedded().is_none() {
            FETCHED[self as usize].get_or_init(|| file.to_owned());
        }
        MESSAGES[self as usize].get_or_init(|| self.read(file))
    }

    /// English stands in for a language that has not been fetched.
    pub fn messages(self) -> &'static FluentLanguageLoader {
        match (MESSAGES[self as usize].get(), self.embedded()) {
            (Some(messages), _) => messages,
            (None, Some(file)) => self.learn(file),
            (None, None) => Self::English.messages(),
        }
    }

    fn read(self, file: &str) -> FluentLanguageLoader {
        let messages = fluent_language_loader!();
        let tag = self.tag().parse().expect("our tags are well formed");
        messages
            .load_languages(&Files { translation: file }, &[tag])
            .expect("English is embedded");
        // Otherwise marks of direction surround every argument, and reach the terminal.
        messages.set_use_isolating(false);
        messages.with_bundles_mut(|bundle| {
            bundle.set_formatter(Some(|value, _| group_digits(value)));
            bundle.set_transform((self == Self::Pseudo).then_some(accent));
        });
        messages
    }
}

/// One language's file, and English for any message that it lacks.
struct Files<'a> {
    translation: &'a str,
}

impl I18nAssets for Files<'_> {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let is_english = path.starts_with("en/");
        let file = if is_english {
            ENGLISH
        } else {
            self.translation
        };
        vec![file.as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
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
