//! Impossible's fleet, and what it learns, in real battles.

use bevy::prelude::*;

use super::drive::{Drive, as_ann, cheat, launch_in};
use crate::ai::sea::{Muster, lay_out};
use crate::play::sea::Sea;
use crate::play::{Arrangement, Launch, Request, Storage};
use crate::rules::sea::{Log, Memory, RuleSet};
use crate::rules::{Game, Level, Purpose, Seat, Seed};

fn battle(dir: &std::path::Path, set: RuleSet, seed: Option<Seed>) -> App {
    let mut app = as_ann(Launch {
        seed,
        ..launch_in(dir)
    })
    .headless();
    let game = Game::Sea(Log::new(set.rules()));
    app.ask(Request::NewGame(game, Level::Impossible));
    app.ask(Request::Arrange(Arrangement::Shuffle));
    app.ask(Request::StartBattle);
    app
}

#[test]
fn it_hides_its_fleet_unless_a_chosen_seed_has_one_already() {
    for (set, seed, is_hidden) in [
        (RuleSet::Classic, None, true),
        (RuleSet::Classic, Some(Seed(5)), false),
        (RuleSet::Russian, Some(Seed(5)), true),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let app = battle(dir.path(), set, seed);
        let rng = &mut app.record().seed.unwrap().rng(Purpose::Layout, 0, 0);
        let expected = match is_hidden {
            true => Muster::under(set.rules()).laid_out_by(Level::Impossible, &default(), rng),
            false => lay_out(set.rules(), rng),
        };
        let ships = &app.world().resource::<Sea>().waters[Seat::One].ships;
        assert_eq!(Some(ships), expected.as_ref(), "{set:?}");
    }
}

#[test]
fn a_russian_fleet_is_remembered_as_one_that_could_not_touch() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = battle(dir.path(), RuleSet::Russian, Some(Seed(5)));
    cheat(&mut app, 99);
    let name = app.record().name;
    let memory = (app.world_mut().resource_mut::<Storage>()).load_memory(name.as_ref());
    let fleets = memory.fleets(Memory::SIDE);
    let seen: Vec<_> = fleets
        .map(|fleet| (fleet.ships.len(), fleet.apart))
        .collect();
    assert_eq!(seen, [(10, true)]);
}
