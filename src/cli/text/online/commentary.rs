//! What is said of the room and of both seats' connections, each time that they change.

use std::mem;

use crate::cli::text::console::{Console, Stop};
use crate::play::{Connection, Online, OnlineEvent};
use crate::present::online::{self, Trouble};
use crate::present::setup::{RulesText, Title};
use crate::rules::Game;
use crate::words::say;

#[derive(Default)]
pub struct Commentary {
    pub has_connected: bool,
    has_called: bool,
    has_invited: bool,
    has_introduced: bool,
    trouble: Option<Trouble>,
}

impl Commentary {
    /// It comes before the game's own news, which would make no sense without it.
    pub fn set_scene(&mut self, online: &Online, console: &mut Console) -> Result<(), Stop> {
        if !mem::replace(&mut self.has_called, true) {
            let server = online.link().server.to_string();
            console.say_apart(say!("terminal-online-calling", server))?;
        }
        if *online.connection() == Connection::Up {
            self.has_connected = true;
            self.introduce(online, console)?;
        }
        Ok(())
    }

    fn introduce(&mut self, online: &Online, console: &mut Console) -> Result<(), Stop> {
        let (link, code) = (online.link().to_string(), online.link().code.to_string());
        match (online.friend(), online.game()) {
            (None, _) if !mem::replace(&mut self.has_invited, true) => {
                console.say(say!("terminal-online-invitation", code))?;
                console.say(format!("  {link}"))
            }
            (Some(friend), Some(game)) if !mem::replace(&mut self.has_introduced, true) => {
                let (title, name) = (Title::of(game).to_string(), friend.name.to_string());
                if self.has_invited {
                    tell_of(&OnlineEvent::FriendJoined, online, console)?;
                }
                console.say(say!("terminal-online-game", title, name, code))?;
                match game {
                    Game::Sea(log) => console.paragraph(&RulesText::of(log.rules).line()),
                    Game::Primes(_) => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    pub fn follow_trouble(&mut self, online: &Online, console: &mut Console) -> Result<(), Stop> {
        if *online.connection() == Connection::Connecting {
            return Ok(());
        }
        let before = mem::replace(&mut self.trouble, Trouble::of(online));
        let words = |trouble: &Option<Trouble>| trouble.as_ref().map(|it| it.words.clone());
        if words(&before) == words(&self.trouble) {
            return Ok(());
        }
        match (before, online.connection()) {
            (Some(past), Connection::Up) => console.say(past.ending(online))?,
            (_, Connection::Retrying(cause)) => console.paragraph(&cause.to_string())?,
            _ => {}
        }
        words(&self.trouble).map_or(Ok(()), |words| console.paragraph(&words))
    }
}

pub fn tell(event: &OnlineEvent, online: &Online, console: &mut Console) -> Result<(), Stop> {
    match event {
        OnlineEvent::YourTurn => Ok(console.ring()?),
        // The introduction has told of it.
        OnlineEvent::FriendJoined => Ok(()),
        _ => tell_of(event, online, console),
    }
}

fn tell_of(event: &OnlineEvent, online: &Online, console: &mut Console) -> Result<(), Stop> {
    online::tell(event, online).map_or(Ok(()), |news| console.say(news))
}
