//! The entities and resources that are the game: two players, ten tiles, the total and the turn.

use bevy::prelude::*;
use serde::Serialize;

use crate::play::game::{Match, Reset, Screen};
use crate::rules::primes::{Score, Setup, Tile};
use crate::rules::{BySide, Game, Side};

/// A tile's value and points.
#[derive(Component, Clone, Copy, Deref)]
#[require(Place)]
pub struct Face(pub Tile);

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct Owner(pub Side);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    InHand,
    /// Played, with this many tiles before it in the round.
    Played(usize),
}

/// A player, human or computer. Its `Name` is the one on show.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(RoundScore, LastPlayed, RoundsWon)]
pub struct Player(pub Side);

#[derive(Component, Default, Deref, DerefMut)]
pub struct RoundScore(pub Score);

#[derive(Component, Default)]
pub struct LastPlayed(pub Option<Tile>);

#[derive(Component, Default)]
pub struct RoundsWon(pub usize);

/// The sum of the tiles played in this round.
#[derive(Resource, Default)]
pub struct RoundTotal(pub i32);

/// Whose turn it is: nobody's between rounds.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Turn(pub Option<Side>);

/// The rounds chosen, dealt and finished.
#[derive(Resource, Default)]
pub struct Rounds {
    pub setup: Setup,
    /// Who started each round dealt so far.
    pub starters: Vec<Side>,
    pub results: Vec<RoundResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RoundResult {
    pub total: i32,
    pub winner: Option<Side>,
    /// Who played the last tile.
    #[serde(skip)]
    pub ended_by: Side,
    #[serde(flatten)]
    pub scores: BySide<Score>,
}

impl Rounds {
    pub fn won(&self) -> BySide<usize> {
        BySide::from_fn(|side| {
            self.results
                .iter()
                .filter(|result| result.winner == Some(side))
                .count()
        })
    }

    pub fn all_played(&self) -> bool {
        self.results.len() as i32 == self.setup.length.get()
    }

    /// Who must start the next round, or nobody when the coin decides.
    pub fn due_to_start(&self) -> Option<Side> {
        self.setup.due_to_start(self.starters.last().copied())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<RoundTotal>()
        .init_resource::<Turn>()
        .init_resource::<Rounds>()
        .add_systems(
            Reset,
            (
                spawn_pieces.run_if(not(any_with_component::<Player>)),
                seat_players,
                gather_tiles,
            )
                .chain()
                .run_if(super::at_table),
        );
}

fn spawn_pieces(mut commands: Commands) {
    for side in Side::BOTH {
        commands.spawn((Name::default(), DespawnOnExit(Screen::Primes), Player(side)));
        for tile in Tile::ALL {
            commands.spawn((
                Name::new(format!("{side:?}'s {tile}")),
                DespawnOnExit(Screen::Primes),
                Face(tile),
                Owner(side),
            ));
        }
    }
}

fn seat_players(
    game: Res<Match>,
    mut players: Query<(&Player, &mut Name, &mut RoundsWon)>,
    mut rounds: ResMut<Rounds>,
    mut turn: ResMut<Turn>,
) {
    let Game::Primes(log) = &game.record.game else {
        return;
    };
    *rounds = Rounds {
        setup: log.setup,
        ..default()
    };
    turn.0 = None;
    for (player, mut name, mut won) in &mut players {
        name.set(game.record.names()[player.0].clone());
        won.0 = 0;
    }
}

/// Returns every tile to its hand, and the scores and the total to zero.
pub fn gather_tiles(
    mut places: Query<&mut Place>,
    mut players: Query<(&mut RoundScore, &mut LastPlayed)>,
    mut total: ResMut<RoundTotal>,
) {
    total.0 = 0;
    for mut place in &mut places {
        *place = Place::InHand;
    }
    for (mut score, mut last) in &mut players {
        (*score, *last) = default();
    }
}
