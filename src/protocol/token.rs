use std::fmt;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use serde::{Deserialize, Serialize};

/// The secret that holds a seat. It has no `Display`, and `Debug` hides it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    /// 128 random bits from the system.
    pub fn draw() -> Result<Self, SysError> {
        let mut bits = [0; 16];
        SysRng.try_fill_bytes(&mut bits)?;
        Ok(Self(hex::encode(bits)))
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
