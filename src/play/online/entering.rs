//! The ways into a room.

use bevy::prelude::*;

use super::Wake;
use super::room::{Application, Claim, Online};
use crate::play::game::{self, Bookmark, Call, Refusal, Request, Screen};
use crate::play::history::Storage;
use crate::play::menu::question::{self, Consent, Matter};
use crate::play::menu::{CurrentPlayer, entries, fresh_seed, player};
use crate::protocol::{Code, RoomLink, Server, Setup, Token};
use crate::rules::{Game, Name, Purpose};
use crate::store::RoomSave;

const SPARE_CODES: u8 = 3;

pub fn open(
    world: &mut World,
    server: Server,
    game: &Game,
    is_hosted_here: bool,
) -> Result<(), Refusal> {
    if !game.kind().for_two().is_for_two() {
        return Err(Refusal::NotForTwo);
    }
    let game = Setup::of(game).game(None)?;
    let Some(name) = player_name(world) else {
        let call = Call::Open {
            server,
            game: game.into(),
            is_hosted_here,
        };
        player::register_first(world, Request::Online(call));
        return Ok(());
    };
    player::change_profile(world, |profile| profile.remember_with(&game, None));
    let application = Application {
        game: Some(game),
        is_hosted_here,
        ..application(server.room(new_code()), name)?
    };
    enter(world, Claim::Asked(application.into()));
    Ok(())
}

pub fn join(world: &mut World, link: RoomLink, consent: Consent) -> Result<(), Refusal> {
    let Some(name) = player_name(world) else {
        player::register_first(world, Request::Online(Call::Join(link)));
        return Ok(());
    };
    let mut rooms = world.resource_mut::<Storage>().rooms().into_iter();
    if let Some(save) = rooms.find(|save| save.link == link && save.name == name) {
        return resume(world, save, consent);
    }
    enter(world, Claim::Asked(application(link, name)?.into()));
    Ok(())
}

/// The store may have a later view than the bookmark does.
pub fn resume(world: &mut World, save: RoomSave, consent: Consent) -> Result<(), Refusal> {
    if save.is_hosted_here && consent == Consent::NotAsked {
        let matter = Matter::Host(save.link.clone());
        return question::ask(world, matter, Request::Resume(Bookmark::Room(save.into())));
    }
    let stored = world.resource_mut::<Storage>().load_room(&save.id);
    enter(world, Claim::Held(stored.unwrap_or(save).into()));
    Ok(())
}

pub fn name_server(world: &mut World, typed: &str) -> Result<(), Refusal> {
    let server = Server::named_by(typed)?;
    player::change_profile(world, |profile| profile.server = server);
    Ok(())
}

/// No seed that the player chose decides a code, or anyone with that seed could guess it.
pub(super) fn new_code() -> Code {
    Code::draw(&mut fresh_seed().rng(Purpose::RoomCode, 0, 0))
}

fn player_name(world: &World) -> Option<Name> {
    world.resource::<CurrentPlayer>().name().cloned()
}

fn application(link: RoomLink, name: Name) -> Result<Application, Refusal> {
    Ok(Application {
        link,
        name,
        game: None,
        is_hosted_here: false,
        secret: Token::draw().map_err(|_| Refusal::NoRandomness)?,
        spare_codes: SPARE_CODES,
    })
}

fn enter(world: &mut World, seat: Claim) {
    game::clear_table(world);
    let waker = world.resource::<Wake>().0.clone();
    world.insert_resource(Online::new(seat, waker));
    entries::show(world, Screen::Room);
}
