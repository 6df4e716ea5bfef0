//! What the player does goes to the server. It reaches the table only by way of a view.

use bevy::prelude::*;

use super::Online;
use crate::play::game::{Match, Refusal};
use crate::play::sea::{Placement, Sea};
use crate::protocol::{ClientMessage, moves_made};
use crate::rules::{Game, Illegal, Move, Record, sea, tiles};

/// The rules are asked here first, so that a refusal is prompt and in the player's language.
pub fn propose(world: &mut World, step: Move) -> Result<(), Refusal> {
    let table = world.resource::<Match>();
    let game = &table.record.game;
    let text = match (step, game) {
        (Move::Resign(Record::OWNER), _) if !table.finished => {
            return submit(world, ClientMessage::Resign, None);
        }
        (Move::Resign(_), _) => return Err(Illegal::NoResigning.into()),
        (Move::Sea(Record::OWNER, action), Game::Sea(log)) => {
            world.resource::<Sea>().check(Record::OWNER, action)?;
            action.write(log.rules)
        }
        (Move::Sea(..), Game::Sea(_)) => return Err(sea::Illegal::NotYourTurn.into()),
        (Move::Primes(tiles::Move::Tile { seat, value }), Game::Primes(log)) => {
            check_tile(log, seat == Record::OWNER, value)?;
            value.to_string()
        }
        _ => return Err(Illegal::OtherGame.into()),
    };
    let number = moves_made(game);
    let online = world.get_resource::<Online>();
    if online.is_some_and(|online| online.sent_move().is_some()) {
        return Err(Refusal::MoveOnItsWay);
    }
    submit(world, ClientMessage::Move { number, text }, Some(step))
}

fn check_tile(log: &tiles::Log, is_own: bool, value: i64) -> Result<(), tiles::Illegal> {
    let in_play = log.rounds.last().filter(|_| log.resigned.is_none());
    let position = in_play.ok_or(tiles::Illegal::RoundOver)?.position()?;
    if !position.is_over() && (position.mover != Record::OWNER || !is_own) {
        return Err(tiles::Illegal::NotYourTurn);
    }
    position.check(value).map(drop)
}

pub fn place_fleet(world: &mut World) -> Result<(), Refusal> {
    // A second press can arrive in the same frame as the one that sent the fleet.
    let Some(placement) = world.get_resource::<Placement>() else {
        return Ok(());
    };
    placement.check()?;
    let ships = placement.placed();
    submit(world, ClientMessage::Place { ships }, None)
}

pub fn offer_rematch(world: &mut World) -> Result<(), Refusal> {
    let has_offered = world.get_resource().is_some_and(Online::wants_rematch);
    if has_offered || !world.resource::<Match>().finished {
        return Ok(());
    }
    submit(world, ClientMessage::Rematch, None)
}

fn submit(world: &mut World, message: ClientMessage, step: Option<Move>) -> Result<(), Refusal> {
    let online = world.get_resource_mut::<Online>();
    online.ok_or(Refusal::NotConnected)?.submit(message, step)
}
