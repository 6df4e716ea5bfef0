//! Once a game with one fleet is over, Hard plays the same fleet, a few turns a frame.

use bevy::prelude::*;

use super::{at_sea, rule_on_action};
use crate::ai::sea::Pacesetter;
use crate::play::game::{Match, Referee, Reset, Serve};
use crate::rules::{Game, Level, Seed};

/// Well under a millisecond's worth, on the largest board.
const TURNS_A_FRAME: usize = 8;

/// Hard's game against the fleet of the finished game at the table.
#[derive(Resource, Deref)]
pub struct Benchmark(Pacesetter);

impl Benchmark {
    pub const LEVEL: Level = Level::Hard;

    /// Whether it is being played, for which the front end must keep the frames coming.
    pub fn is_under_way(world: &World) -> bool {
        let benchmark = world.get_resource::<Self>();
        benchmark.is_some_and(|benchmark| benchmark.finished().is_none())
    }
}

pub fn plugin(app: &mut App) {
    let discard = |mut commands: Commands| commands.remove_resource::<Benchmark>();
    app.add_systems(Reset, discard)
        .add_systems(Referee, begin.after(rule_on_action).run_if(at_sea))
        .add_systems(
            Update,
            play_on.before(Serve).run_if(resource_exists::<Benchmark>),
        );
}

fn begin(game: Res<Match>, mut commands: Commands) {
    if let Game::Sea(log) = &game.record.game
        && game.finished
        && !log.rules.two_fleets
    {
        // All who try a daily challenge are measured against the same game.
        let shared = game.record.daily.map(Seed::of_day);
        let seed = shared.or(game.record.seed).unwrap_or_default();
        commands.insert_resource(Benchmark(Pacesetter::new(log, Benchmark::LEVEL, seed)));
    }
}

fn play_on(mut benchmark: ResMut<Benchmark>) {
    benchmark.0.advance(TURNS_A_FRAME);
}
