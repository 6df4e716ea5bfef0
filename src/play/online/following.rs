//! Brings the screen and the table up to the server's last view, at the front end's pace.

use bevy::prelude::*;

use super::hearing;
use super::room::{Claim, Connection, Online};
use crate::play::game::{self, Activity, Advance, Keep, Match, Screen};
use crate::play::menu::fresh_seed;
use crate::play::primes::Phase;
use crate::play::sea::{Placement, Sea};
use crate::protocol::{ClientMessage, Known, Stage, moves_made};
use crate::rules::{Game, Level, Move, Record, tiles};

/// Runs after every request.
pub fn keep_up(world: &mut World) {
    if world.contains_resource::<Online>() && has_left(world) {
        world.remove_resource::<Online>();
    }
    if !world.contains_resource::<Online>() {
        end_placing(world);
    } else if *world.resource::<State<Activity>>() == Activity::Live {
        follow(world);
        world.run_schedule(Keep);
        world.run_schedule(StateTransition);
    }
}

/// Plays one piece of news, unless the table has a step of its own to take first.
pub fn advance(world: &mut World) {
    let phase = world.get_resource::<State<Phase>>();
    let is_opening = phase.is_some_and(|phase| *phase == Phase::Opening);
    match news(world).first().filter(|_| !is_opening) {
        Some(&step) => _ = game::referee(world, step),
        None => world.run_schedule(Advance),
    }
}

fn has_left(world: &World) -> bool {
    let room = world.resource::<Online>().save().map(|save| &save.id);
    let is_of_room = |id: &String| room.is_some_and(|room| id.starts_with(room));
    match **world.resource::<State<Screen>>() {
        Screen::Room => false,
        Screen::Placement => !is_placing(world),
        screen if !screen.is_at_table() => true,
        _ if *world.resource::<State<Activity>>() == Activity::Review => false,
        _ => !table(world).is_some_and(|table| table.id.as_ref().is_some_and(is_of_room)),
    }
}

fn is_placing(world: &World) -> bool {
    let placement = world.get_resource::<Placement>();
    placement.is_some_and(|placement| placement.rival.is_some())
}

fn table(world: &World) -> Option<&Record> {
    world.get_resource::<Match>().map(|game| &game.record)
}

fn follow(world: &mut World) {
    let online = world.resource::<Online>();
    let (Some(known), Some(save)) = (&online.known, online.save()) else {
        return;
    };
    let may_place = !known.own.is_ready
        && !online.has_sent(|message| matches!(message, ClientMessage::Place { .. }))
        && !matches!(online.connection, Connection::Ended(_));
    match known.stage {
        Stage::Playing | Stage::Over => follow_game(world, save.record(known)),
        Stage::Placing if may_place => follow_placing(world, known.clone()),
        Stage::Placing | Stage::Waiting => {
            end_placing(world);
            show(world, Screen::Room);
        }
    }
    let has_news = !news(world).is_empty();
    if world.resource::<Online>().has_news != has_news {
        world.resource_mut::<Online>().has_news = has_news;
    }
}

fn show(world: &mut World, screen: Screen) {
    if *world.resource::<State<Screen>>() != screen {
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

fn end_placing(world: &mut World) {
    if is_placing(world) {
        world.remove_resource::<Placement>();
    }
}

/// The fleet in hand is kept with the room, so that a reload does not cost it.
fn follow_placing(world: &mut World, known: Known) {
    let (Game::Sea(log), Some(friend)) = (known.game, known.friend) else {
        return;
    };
    let on_show = world.get_resource::<Placement>().filter(|placement| {
        placement.rival.is_some() && *world.resource::<State<Screen>>() == Screen::Placement
    });
    let places = on_show.map(Placement::places);
    let mut online = world.resource_mut::<Online>();
    let Claim::Held(save) = &mut online.bypass_change_detection().seat else {
        return;
    };
    match places {
        Some(places) if places == save.placed => {}
        Some(places) => {
            save.placed = places;
            hearing::store(world);
        }
        None => {
            let mut placement = Placement::new(log.rules, Level::default(), fresh_seed());
            placement.rival = Some(friend.name);
            placement.restore(&save.placed);
            world.insert_resource(placement);
            show(world, Screen::Placement);
        }
    }
}

fn follow_game(world: &mut World, latest: Record) {
    if !agree(world, &latest) {
        return set_table(world, latest);
    }
    // A resignation ends the game at once, so what came before it is passed over.
    if latest.game.resigned().is_some() && news(world).len() > 1 {
        let game = latest.game.truncated(latest.game.length());
        game::put_on_table(world, Record { game, ..latest });
    }
    if let Some(&step) = news(world).first().filter(|&&step| is_shown_at_once(step)) {
        _ = game::referee(world, step);
    }
}

/// Whether the table holds an earlier position of `latest`. If so, it learns of any shots to come.
fn agree(world: &mut World, latest: &Record) -> bool {
    let Some(shown) = table(world).filter(|shown| shown.id == latest.id) else {
        return false;
    };
    let earlier = latest.game.truncated(steps(&shown.game).len());
    if earlier == shown.game {
        return true;
    }
    let agrees = match (&earlier, &shown.game) {
        (Game::Sea(log), Game::Sea(old)) if log.rules == old.rules => {
            world.resource_mut::<Sea>().learn(log)
        }
        _ => false,
    };
    if agrees {
        world.resource_mut::<Match>().record.game = earlier;
    }
    agrees
}

/// A game with no moves begins with its deal, so that the toss is seen.
fn set_table(world: &mut World, mut record: Record) {
    if moves_made(&record.game) > 0 || record.game.resigned().is_some() {
        return game::put_on_table(world, record);
    }
    let opening = record.game.take_moves();
    game::put_on_table(world, record);
    for (_, step) in opening {
        _ = game::referee(world, step);
    }
}

fn is_shown_at_once(step: Move) -> bool {
    match step {
        Move::Sea(seat, _) | Move::Primes(tiles::Move::Tile { seat, .. }) => seat == Record::OWNER,
        Move::Resign(_) => true,
        Move::Primes(_) => false,
    }
}

/// The steps that the server has taken, and the table has not.
fn news(world: &World) -> Vec<Move> {
    let known = world
        .get_resource::<Online>()
        .and_then(|room| room.known.as_ref());
    match (known, table(world)) {
        (Some(known), Some(shown)) => {
            let taken = steps(&shown.game).len();
            steps(&known.game).into_iter().skip(taken).collect()
        }
        _ => Vec::new(),
    }
}

fn steps(game: &Game) -> Vec<Move> {
    let numbered = game.clone().take_moves();
    numbered.into_iter().map(|(_, step)| step).collect()
}
