//! The way into a game between two people on one device.

use bevy::prelude::*;

use super::question::{self, Consent, Matter};
use super::{ChosenSeed, CurrentPlayer, Saves, entries, player, start};
use crate::play::game::{self, Bookmark, Company, Invitation, Match, Refusal, Request, Screen};
use crate::play::sea::Placement;
use crate::rules::sea::Rules;
use crate::rules::tiles::Setup;
use crate::rules::{Game, Level, Name, Record, Seat, Seating};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Invite), |mut commands: Commands| {
        commands.remove_resource::<Invitation>()
    });
}

pub fn invite(world: &mut World, game: Game) -> Result<(), Refusal> {
    if !game.kind().for_two().is_for_two() {
        return Err(Refusal::NotForTwo);
    }
    if let Game::Sea(log) = &game {
        log.rules.check()?;
    }
    let mut player = world.resource_mut::<CurrentPlayer>();
    if player.name().is_none() {
        player::register_first(world, Request::Invite(game));
        return Ok(());
    }
    player.profile.remember_with(&game, None);
    game::clear_table(world);
    world.insert_resource(Invitation { game });
    let mut screen = world.resource_mut::<NextState<Screen>>();
    screen.as_mut().set_if_neq(Screen::Invite);
    Ok(())
}

pub fn name_friend(world: &mut World, typed: &str) -> Result<(), Refusal> {
    // A second press can arrive in the same frame as the one that began the game.
    let Some(Invitation { game }) = world.get_resource().cloned() else {
        return Ok(());
    };
    new_game(world, game, typed.parse()?, None, Consent::NotAsked)
}

pub fn new_game(
    world: &mut World,
    mut game: Game,
    friend: Name,
    first: Option<Seat>,
    consent: Consent,
) -> Result<(), Refusal> {
    let Some(player) = world.resource::<CurrentPlayer>().name().cloned() else {
        return invite(world, game);
    };
    if player == friend {
        return Err(Refusal::SameName);
    }
    let request = Request::NewGameForTwo {
        game: game.clone(),
        friend: friend.clone(),
        first,
    };
    match &mut game {
        Game::Primes(log) => (log.setup.alternate, log.setup.first) = (true, first),
        Game::Sea(log) if log.ships[Record::OWNER].is_empty() => {
            return match world.resource::<Saves>().placement(true) {
                Some(place) if is_placing(&place, log.rules, &friend) && first.is_none() => {
                    world.write_message(Request::Resume(place));
                    Ok(())
                }
                Some(place) if consent == Consent::NotAsked => {
                    question::ask(world, Matter::GiveUp(place), request)
                }
                _ => begin_placing(world, log.rules, [player, friend], first),
            };
        }
        Game::Sea(log) => {
            log.first = first.unwrap_or(log.first);
            log.check_setup()?;
        }
    }
    let draft = Record {
        chosen: world.resource::<ChosenSeed>().0.is_some(),
        seating: Some(Seating::two_people(Some(player), Some(friend))),
        ..Record::new(game, Level::default())
    };
    start::begin(world, draft, request, consent)
}

/// Whether `place` is the start of just this battle, which a look at the set-up does not cost them.
fn is_placing(place: &Bookmark, rules: Rules, friend: &Name) -> bool {
    let Bookmark::Placement {
        parts,
        company: Some(company),
        ..
    } = place
    else {
        return false;
    };
    parts.rules() == rules && company.name(Record::OWNER.other()) == friend
}

fn begin_placing(
    world: &mut World,
    rules: Rules,
    names: [Name; 2],
    first: Option<Seat>,
) -> Result<(), Refusal> {
    let seed = world.resource::<ChosenSeed>().peek();
    let starter = first.unwrap_or_else(|| Setup::toss(seed, 0));
    world.resource_mut::<CurrentPlayer>().profile.friend = Some(names[1].clone());
    draw_curtain(world, rules, Company::new(names, starter, first.is_none()))
}

/// Sets out an empty board for whoever places next, behind the curtain.
pub fn draw_curtain(world: &mut World, rules: Rules, company: Company) -> Result<(), Refusal> {
    rules.check()?;
    let seed = world.resource::<ChosenSeed>().peek();
    let mut placement = Placement::new(rules, Level::default(), seed);
    placement.company = Some(company);
    game::clear_table(world);
    world.insert_resource(placement);
    entries::show(world, Screen::Curtain);
    Ok(())
}

pub fn open_curtain(world: &mut World) {
    if *world.resource::<State<Screen>>() == Screen::Curtain {
        entries::show(world, Screen::Placement);
    }
}

/// After the first fleet the device changes hands, and after the second the battle begins.
pub fn finish_placing(world: &mut World) -> Result<(), Refusal> {
    if *world.resource::<State<Screen>>() != Screen::Placement {
        return Ok(());
    }
    let mut placement = world.resource_mut::<Placement>();
    match placement.company.clone() {
        Some(company) if company.placer() != Record::OWNER => {
            let game = placement.battle()?;
            let friend = company.name(company.placer()).clone();
            let first = Some(company.first());
            new_game(world, game, friend, first, Consent::NotAsked)
        }
        _ => {
            placement.hand_over()?;
            entries::show(world, Screen::Curtain);
            Ok(())
        }
    }
}

/// What follows the game at the table, if two people played it: the same again with the other
/// to start, or after a shared game, an invitation.
pub fn rematch(world: &World) -> Option<Request> {
    let last = world.resource::<Match>();
    let record = Some(&last.record).filter(|record| record.is_for_two())?;
    let game = record.game.afresh();
    let is_own = !last.is_on_show() && record.name != record.friend().cloned();
    Some(match record.friend().filter(|_| is_own) {
        Some(friend) => Request::NewGameForTwo {
            game,
            friend: friend.clone(),
            first: record.game.starter().map(Seat::other),
        },
        None => Request::Invite(game),
    })
}
