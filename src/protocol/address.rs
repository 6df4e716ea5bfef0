//! Where a room is: its server, its code, and the link that is both.

use std::fmt;
use std::str::FromStr;

use http::Uri;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::rules::text::written_as_text;

/// In bytes. A link this long still makes a QR code that a phone can read.
const LONGEST_ADDRESS: usize = 200;
const ROOMS: &str = "/room/";

/// Why text is no code, server or link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    NoCode,
    NoServer,
    NotHttp,
    NoLink,
    TooLong { most: usize },
}

/// A room's name: six capital letters, read in any case and with any spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; Code::LENGTH]);

impl Code {
    pub const LENGTH: usize = 6;
    /// With no vowel, a code that is drawn spells no word, and has no I or O to take for a digit.
    const DRAWN_FROM: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub fn draw(rng: &mut impl Rng) -> Self {
        let letters = Self::DRAWN_FROM;
        Self(std::array::from_fn(|_| {
            letters[rng.random_range(0..letters.len())]
        }))
    }

    pub fn letters(self) -> [char; Self::LENGTH] {
        self.0.map(char::from)
    }
}

impl FromStr for Code {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.replace(char::is_whitespace, "").to_ascii_uppercase();
        let letters = text.as_bytes().try_into().ok();
        letters
            .filter(|letters: &[u8; Self::LENGTH]| letters.iter().all(u8::is_ascii_uppercase))
            .map(Self)
            .ok_or(BadAddress::NoCode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.letters()))
    }
}

/// The address of a server, such as `https://example.org/wardroom`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Server {
    is_secure: bool,
    host: String,
    port: Option<u16>,
    /// With no slash at its end.
    path: String,
}

impl Server {
    /// The server that a player has typed. A room's link stands for its server, and a blank for none.
    pub fn named_by(typed: &str) -> Result<Option<Self>, BadAddress> {
        match typed.parse::<RoomLink>() {
            _ if typed.trim().is_empty() => Ok(None),
            Ok(link) => Ok(Some(link.server)),
            Err(_) => typed.parse().map(Some),
        }
    }

    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub fn port(&self) -> u16 {
        self.port.unwrap_or(if self.is_secure { 443 } else { 80 })
    }

    /// The same port of this machine.
    pub fn on_loopback(&self) -> Self {
        Self {
            host: "127.0.0.1".into(),
            ..self.clone()
        }
    }

    pub fn room(self, code: Code) -> RoomLink {
        RoomLink { server: self, code }
    }
}

/// With no scheme, an address with a port is taken for `http`, and any other for `https`. A bare
/// word is more likely a slip than a host.
impl FromStr for Server {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim();
        if text.len() > LONGEST_ADDRESS {
            let most = LONGEST_ADDRESS;
            return Err(BadAddress::TooLong { most });
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri = Uri::try_from(format!("http://{rest}")).map_err(|_| BadAddress::NoServer)?;
        let host = uri.host().unwrap_or_default().to_ascii_lowercase();
        let port = uri.port_u16();
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "" if port.is_none() && !host.contains('.') => return Err(BadAddress::NoServer),
            "" => port.is_none(),
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(BadAddress::NotHttp),
        };
        // A user's name could pass for the host, and the parser passes over a port that is too large.
        let plain = port.map_or(host.clone(), |port| format!("{host}:{port}"));
        let is_plain = uri.authority().is_some_and(|written| *written == plain);
        if host.is_empty() || !is_plain || !rest.is_ascii() {
            return Err(BadAddress::NoServer);
        }
        Ok(Self {
            is_secure,
            host,
            port,
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.host)?;
        if let Some(port) = self.port {
            write!(f, ":{port}")?;
        }
        f.write_str(&self.path)
    }
}

/// The link to share, which is also the address of the room's WebSocket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomLink {
    pub server: Server,
    pub code: Code,
}

impl RoomLink {
    /// The link with `ws` in place of `http`.
    pub fn socket_address(&self) -> String {
        self.to_string().replacen("http", "ws", 1)
    }
}

/// It also reads the address of the page that a link leads to, which ends in `#room=CODE`.
impl FromStr for RoomLink {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        if let Some((page, code)) = text.split_once("#room=") {
            return Ok(page.parse::<Server>()?.room(code.parse()?));
        }
        if text.parse::<Code>().is_ok() {
            return Err(BadAddress::NoLink);
        }
        let mut server: Server = text.parse()?;
        let start = server.path.to_ascii_lowercase().rfind(ROOMS);
        let room = server.path.split_off(start.ok_or(BadAddress::NoLink)?);
        Ok(server.room(room[ROOMS.len()..].parse()?))
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{ROOMS}{}", self.server, self.code)
    }
}

written_as_text!(BadAddress: Code, Server, RoomLink);
