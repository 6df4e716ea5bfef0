//! Opening a room, and joining one. Nothing is contacted until the last answer.

use bevy::prelude::*;

use crate::cli::destination::Destination;
use crate::cli::text::console::{Console, Stop};
use crate::cli::text::{circumstances, setup};
use crate::play::{Call, CurrentPlayer, Request};
use crate::protocol::{BadAddress, Server};
use crate::words::say;

pub fn open(world: &mut World, console: &mut Console) -> Result<Request, Stop> {
    let game = setup::ask_game_for_two(&circumstances(world), console)?;
    Ok(Request::Online(Call::Open {
        server: ask_server(world, console)?,
        game: game.into(),
        is_hosted_here: false,
    }))
}

pub fn join(world: &mut World, console: &mut Console) -> Result<Request, Stop> {
    let link = loop {
        let typed = console.answer(&say!("terminal-join-prompt"))?;
        match typed.parse::<Destination>() {
            Ok(Destination::Code(code)) => break ask_server(world, console)?.room(code),
            Ok(Destination::Link(link)) => break link,
            Err(fault) => console.paragraph(&fault.to_string())?,
        }
    };
    Ok(Request::Online(Call::Join(link)))
}

/// The answer is kept for next time.
fn ask_server(world: &mut World, console: &mut Console) -> Result<Server, Stop> {
    let named = world.resource::<CurrentPlayer>().profile.server.clone();
    let prompt = match named.as_ref().map(Server::to_string) {
        Some(server) => say!("terminal-server-prompt-suggesting", server),
        None => {
            console.paragraph(&say!("terminal-server-none"))?;
            say!("terminal-server-prompt")
        }
    };
    loop {
        let typed = console.answer(&prompt)?;
        match (Server::named_by(&typed), &named) {
            (Ok(None), Some(named)) => return Ok(named.clone()),
            (Ok(None), None) => console.paragraph(&BadAddress::NoServer.to_string())?,
            (Ok(Some(server)), _) => {
                world.write_message(Request::Online(Call::NameServer(typed)));
                return Ok(server);
            }
            (Err(fault), _) => console.paragraph(&fault.to_string())?,
        }
    }
}
