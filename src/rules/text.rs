//! Reads text however an editor saved it.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::sea::BadNotation;

/// Why a stored document could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is over the size limit.
    TooLarge,
    /// A later release wrote it.
    Newer(u64),
    /// It is not what it should be, for the reason given.
    Malformed(String),
}

/// What is wrong with a document.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    Empty,
    Damaged,
    IsExport,
    NoSuchSeat,
    SoloInFormat2,
    LaunchInFormat1,
    /// Each `detail` is in the JSON library's own words.
    CutShort {
        detail: String,
    },
    NotJson {
        detail: String,
    },
    BadField {
        path: Option<String>,
        detail: String,
    },
    MissingField(&'static str),
    NoFormat {
        expected: u64,
    },
    BadMove {
        number: usize,
        cause: BadNotation,
    },
}

impl ReadError {
    /// The released variant holds its cause as text, so this is where a cause is put into words.
    pub(crate) fn malformed(cause: impl Display) -> Self {
        Self::Malformed(excerpt(&cause.to_string()))
    }
}

impl From<Flaw> for ReadError {
    fn from(flaw: Flaw) -> Self {
        Self::malformed(flaw)
    }
}

/// A kind of JSON document. Each has a version of its own, so that it can change alone.
pub trait Document: Serialize + DeserializeOwned {
    /// The newest version. This release reads every one up to that.
    const FORMAT: u64;

    /// The version that it is written in. An older release can read what an older version holds.
    fn format(&self) -> u64 {
        Self::FORMAT
    }
}

/// The largest document that is read.
pub const MAX_BYTES: usize = 1 << 20;
/// The longest text from a file that a message repeats, in characters.
const LONGEST_EXCERPT: usize = 200;

/// The fields whose case matters.
const VERBATIM: [&str; 7] = ["name", "friend", "date", "text", "link", "server", "token"];

/// Decodes UTF-8, or what a byte order mark names. A bad byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The encoding of a format 1 file with no byte order mark. That format was released taking
/// UTF-16 too.
pub fn format_1_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// Text from a file, made safe to show: control characters are escaped, and a long middle is cut.
pub fn excerpt(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    if letters.len() > LONGEST_EXCERPT {
        letters.splice(
            LONGEST_EXCERPT / 3..letters.len() - LONGEST_EXCERPT * 2 / 3,
            ['…'],
        );
    }
    let shown = |letter: char| match is_control(letter) {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    letters.into_iter().map(shown).collect()
}

/// Control codes, and the characters that break a line, reorder text or take no room.
pub fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Reads a JSON object with a `format` field. Case and outer spaces do not matter in its keys, or
/// in any value but a player's own text.
pub fn read_document<T: Document>(bytes: &[u8]) -> Result<T, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    read_text(&format_1_encoding(bytes).decode(bytes).0)
}

/// As [`read_document`], for text of any length.
pub fn read_text<T: Document>(text: &str) -> Result<T, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Flaw::Empty.into());
    }
    let value = tidy(serde_json::from_str(text).map_err(flaw_of_syntax)?);
    match value.get("format").and_then(Value::as_u64) {
        Some(newer) if newer > T::FORMAT => Err(ReadError::Newer(newer)),
        Some(1..) => Ok(read_fields(&value)?),
        _ => Err(Flaw::NoFormat {
            expected: T::FORMAT,
        }
        .into()),
    }
}

fn flaw_of_syntax(error: serde_json::Error) -> Flaw {
    let detail = error.to_string();
    if error.is_eof() {
        Flaw::CutShort { detail }
    } else {
        Flaw::NotJson { detail }
    }
}

/// Reads the fields that `T` knows. An error names the field that is wrong.
pub fn read_fields<T: DeserializeOwned>(object: &Value) -> Result<T, Flaw> {
    serde_path_to_error::deserialize(object).map_err(|error| {
        let is_within = error.path().iter().len() > 0;
        Flaw::BadField {
            path: is_within.then(|| error.path().to_string()),
            detail: error.inner().to_string(),
        }
    })
}

fn tidy(value: Value) -> Value {
    let plain = |text: &str| text.trim().to_lowercase();
    match value {
        Value::String(text) => plain(&text).into(),
        // Some programs write every number with a point.
        Value::Number(number) => {
            match number
                .as_f64()
                .filter(|real| number.is_f64() && f64::from(*real as i32) == *real)
            {
                Some(whole) => (whole as i32).into(),
                None => number.into(),
            }
        }
        Value::Array(items) => items.into_iter().map(tidy).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(key, value)| match plain(&key) {
                key if VERBATIM.contains(&key.as_str()) => (key, value),
                key => (key, tidy(value)),
            })
            .collect(),
        other => other,
    }
}

/// Writes `body`'s fields as a JSON object that begins with the format version.
pub fn write_document<T: Document>(body: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u64,
        #[serde(flatten)]
        body: T,
    }
    serde_json::to_string(&Versioned {
        format: body.format(),
        body,
    })
    .expect("documents have only string keys")
        + "\n"
}

/// Lets serde write these types by their `Display`, and read them by their `FromStr`.
macro_rules! written_as_text {
    ($error:ty: $($type:ty),*) => {$(
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = $error;

            fn try_from(text: String) -> Result<Self, $error> {
                text.parse()
            }
        }
    )*};
}

pub(crate) use written_as_text;
