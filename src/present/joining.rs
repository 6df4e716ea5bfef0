//! What a code or a link comes to, as it is being typed.

use crate::protocol::{BadAddress, Code, RoomLink, Server};
use crate::words::{self, say};

pub struct Joining {
    /// In capitals, while the text is a code or the start of one.
    pub letters: Option<Vec<char>>,
    /// The room, once that is known.
    pub link: Option<RoomLink>,
    /// Where joining will connect, or what is still wanted.
    pub note: String,
    pub is_fault: bool,
}

impl Joining {
    /// A code alone is looked for on `server`.
    pub fn of(typed: &str, server: Option<&Server>) -> Self {
        let letters = letters_of(typed);
        let link = match (typed.parse::<Code>(), server) {
            (Ok(code), Some(server)) => Ok(server.clone().room(code)),
            _ if !typed.contains(['.', ':', '/']) => Err(BadAddress::NoCode),
            _ => typed.trim().parse::<RoomLink>(),
        };
        let is_whole_code = typed.parse::<Code>().is_ok();
        let (note, is_fault) = match (&link, server) {
            (Ok(link), _) => (joins(link), false),
            (Err(fault), _) if letters.is_none() => (fault.to_string(), true),
            (Err(_), Some(server)) => (how_on(server), false),
            (Err(_), None) => (say!("join-no-server"), is_whole_code),
        };
        Self {
            letters,
            link: link.ok(),
            note,
            is_fault,
        }
    }
}

fn letters_of(typed: &str) -> Option<Vec<char>> {
    let capitals = typed.to_ascii_uppercase();
    let letters: Vec<char> = capitals.chars().filter(|it| !it.is_whitespace()).collect();
    (letters.len() <= Code::LENGTH && letters.iter().all(char::is_ascii_uppercase))
        .then_some(letters)
}

fn joins(link: &RoomLink) -> String {
    say!(
        "join-connects",
        code = link.code.to_string(),
        server = link.server.to_string()
    )
}

fn how_on(server: &Server) -> String {
    let whereabouts = say!("join-looks-on", server = server.to_string());
    words::sentences([say!("join-how"), whereabouts])
}
