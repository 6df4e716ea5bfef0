//! The room that a player asks to join.

use std::str::FromStr;

use super::Failure;
use crate::protocol::{BadAddress, Code, RoomLink};
use crate::store::Store;

pub enum Destination {
    Link(RoomLink),
    Code(Code),
}

impl FromStr for Destination {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        match typed.contains(['/', '.', ':', '#']) {
            true => typed.trim().parse().map(Self::Link),
            false => typed.parse().map(Self::Code),
        }
    }
}

/// A code alone is for the server that the player has named.
pub fn link(typed: &str, store: Option<&mut Store>) -> Result<RoomLink, Failure> {
    let bad_link = |fault| Failure::BadLink(typed.into(), fault);
    match typed.parse().map_err(bad_link)? {
        Destination::Link(link) => Ok(link),
        Destination::Code(code) => {
            let server = store.and_then(|store| store.load_profile().server);
            Ok(server.ok_or(Failure::NoServer(code))?.room(code))
        }
    }
}
