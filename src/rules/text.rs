//! Reads text however an editor saved it.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why a stored document could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is over the size limit.
    #[error("it is larger than the limit of 1 MiB")]
    TooLarge,
    /// A later release wrote it.
    #[error("it is in format {0}, from a newer version of Wardroom")]
    Newer(u64),
    /// It is not what it should be, for the reason given.
    #[error("{0}")]
    Malformed(String),
}

/// The largest document that is read.
pub const MAX_BYTES: usize = 1 << 20;
/// The version of the formats that this release writes.
pub const FORMAT: u64 = 1;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or failing that Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(char::from).collect(),
        },
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

/// Reads a JSON object with a `format` field. Case and outer spaces do not matter in its keys, or
/// in any value but a name.
pub fn read_document<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ReadError> {
    let malformed = |cause: &str| ReadError::Malformed(cause.to_owned());
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(malformed("it is empty"));
    }
    let value = serde_json::from_str(&text).map(tidy).map_err(|error| match error.is_eof() {
        true => malformed(&format!("it is cut short ({error})")),
        false => malformed(&format!("it is not valid JSON ({error})")),
    })?;
    match value.get("format").and_then(Value::as_u64) {
        Some(FORMAT) => serde_json::from_value(value).map_err(|error| malformed(&error.to_string())),
        Some(newer) if newer > FORMAT => Err(ReadError::Newer(newer)),
        _ => Err(malformed("it is not a JSON object with \"format\": 1")),
    }
}

fn tidy(value: Value) -> Value {
    let plain = |text: &str| text.trim().to_lowercase();
    match value {
        Value::String(text) => plain(&text).into(),
        // Some programs write every number with a point.
        Value::Number(number) => {
            match number.as_f64().filter(|real| number.is_f64() && f64::from(*real as i32) == *real) {
                Some(whole) => (whole as i32).into(),
                None => number.into(),
            }
        }
        Value::Array(items) => items.into_iter().map(tidy).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(key, value)| match plain(&key) {
                key if matches!(key.as_str(), "name" | "date") => (key, value),
                key => (key, tidy(value)),
            })
            .collect(),
        other => other,
    }
}

/// Writes `body`'s fields as a JSON object that begins with the format version.
pub fn write_document(body: &impl serde::Serialize) -> String {
    #[derive(serde::Serialize)]
    struct Document<T> {
        format: u64,
        #[serde(flatten)]
        body: T,
    }
    serde_json::to_string(&Document { format: FORMAT, body }).expect("documents have only string keys") + "\n"
}
