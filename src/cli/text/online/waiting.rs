//! Waiting for the friend or the server, and what becomes of lines that are typed meanwhile.

use std::time::{Duration, Instant};
use std::{io, mem};

use bevy::prelude::*;

use crate::cli::text::console::{Console, Stop};
use crate::play::{Connection, Online, is_parting};
use crate::present::online::friend_name;
use crate::protocol::Stage;
use crate::socket::Cause;
use crate::words::say;

/// How long a server may keep somebody waiting who cannot type `quit`.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Waiting {
    /// Lines that are for the player's turn.
    held: Vec<String>,
    /// What the player has been told that they are waiting for.
    told: Option<String>,
    has_explained: bool,
    /// Since when the server has owed an answer.
    stalled: Option<Instant>,
}

impl Waiting {
    /// The player is about to be asked something, which any held lines answer.
    pub fn end(&mut self, console: &mut Console) {
        console.keyboard.put_back(mem::take(&mut self.held));
        (self.told, self.stalled) = (None, None);
    }

    /// Stops for news or for a command. It returns only when its patience is out, with the cause.
    pub fn wait(
        &mut self,
        online: &Online,
        is_sending: bool,
        console: &mut Console,
    ) -> Result<String, Stop> {
        let is_up = *online.connection() == Connection::Up;
        let is_settled = is_up && !is_sending;
        if is_settled {
            self.say_for_what(online, console)?;
        }
        let stalled = self.stalled.filter(|_| !is_settled);
        let since = stalled.unwrap_or_else(Instant::now);
        self.stalled = (!is_settled).then_some(since);

        // A person may always leave a connection that is down. A script's lines keep their order.
        let takes_lines = match (console.echoes(), online.connection()) {
            (true, _) => !(is_up && is_sending),
            (false, Connection::Connecting) => false,
            (false, _) => !is_sending && self.held.is_empty(),
        };
        if takes_lines {
            self.take_line(console)?;
        } else if let Some(left) = PATIENCE.checked_sub(since.elapsed()) {
            console.keyboard.sleep(left)?;
        } else {
            return Ok(cause_of_stall(online));
        }
        Err(Stop::Woken)
    }

    fn take_line(&mut self, console: &mut Console) -> Result<(), Stop> {
        let line = console.overhear()?;
        match (console.echoes(), line.to_lowercase().as_str()) {
            // An idle Enter must not start a battle, or turn down a rematch.
            (true, "" | "?" | "help") if self.held.is_empty() => {
                return console.paragraph(&say!("terminal-waiting-how"));
            }
            (true, "clear") if !self.held.is_empty() => {
                self.held.clear();
                return console.say(say!("terminal-waiting-cleared"));
            }
            (true, _) => console.say(say!("terminal-waiting-held"))?,
            (false, _) => {}
        }
        self.held.push(line);
        Ok(())
    }

    fn say_for_what(&mut self, online: &Online, console: &mut Console) -> Result<(), Stop> {
        let name = friend_name(online);
        let awaited = match online.stage() {
            None | Some(Stage::Waiting) => say!("terminal-waiting-guest"),
            Some(Stage::Placing) => say!("terminal-waiting-fleet", name),
            Some(Stage::Playing) => say!("terminal-waiting-move", name),
            Some(Stage::Over) => say!("terminal-waiting-rematch", name),
        };
        if self.told.as_ref() != Some(&awaited) {
            console.say(&awaited)?;
            self.told = Some(awaited);
        }
        if !mem::replace(&mut self.has_explained, true) {
            console.paragraph(&say!("terminal-waiting-how"))?;
        }
        Ok(())
    }
}

fn cause_of_stall(online: &Online) -> String {
    match online.connection() {
        Connection::Retrying(cause) => cause.to_string(),
        _ => Cause::Silent.to_string(),
    }
}

/// Sees that a server is told of a seat given up, since the next question may be the last.
pub fn finish_parting(app: &mut App, console: &mut Console) -> io::Result<()> {
    let began = Instant::now();
    while is_parting(app.world())
        && let Some(left) = PATIENCE.checked_sub(began.elapsed())
    {
        console.keyboard.sleep(left)?;
        app.update();
    }
    Ok(())
}
