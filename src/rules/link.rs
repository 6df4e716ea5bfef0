//! A record on its way to someone else: as a file, or as the end of a web address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::text::{Flaw, MAX_BYTES};
use super::{Kind, Record, RecordError};

const MARKER: &str = "#game=";

impl Kind {
    /// What follows the page's address in a link to the day's game of a daily. It holds no record.
    pub(crate) fn to_link(self) -> String {
        format!("{MARKER}{}", self.file_stem())
    }
}

impl Record {
    /// Eight digits that are the same for the same record.
    pub(crate) fn fingerprint(&self) -> String {
        let hash = self.to_json().bytes().fold(0u32, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        format!("{hash:08x}")
    }

    /// A name for its file, made of nothing that a player wrote.
    pub(crate) fn file_name(&self) -> String {
        format!("{}-{}.json", self.kind().file_stem(), self.fingerprint())
    }

    /// What follows the page's address in a link to this game. No browser sends it to a server.
    pub(crate) fn to_link(&self) -> String {
        format!(
            "{MARKER}{}",
            URL_SAFE_NO_PAD.encode(self.to_json().trim_end())
        )
    }

    /// Reads the record in a link. Nothing if `address` is no such link.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn from_link(address: &str) -> Option<Result<Self, RecordError>> {
        let bytes = Self::bytes_in_link(address)?;
        Some(bytes.and_then(|bytes| Self::from_bytes(&bytes)))
    }

    /// The file that a link holds. Nothing if `address` is no such link.
    pub(crate) fn bytes_in_link(address: &str) -> Option<Result<Vec<u8>, RecordError>> {
        // A link copied from a message may bring along whatever followed it.
        let is_base64 =
            |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let encoded = address
            .split_once(MARKER)?
            .1
            .trim()
            .split(|letter| !is_base64(letter))
            .next()?;
        if encoded.len() > MAX_BYTES.div_ceil(3) * 4 {
            return Some(Err(RecordError::TooLarge));
        }
        let damaged = |_| RecordError::from(Flaw::Damaged);
        Some(URL_SAFE_NO_PAD.decode(encoded).map_err(damaged))
    }
}
