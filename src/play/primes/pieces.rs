//! The entities and resources that are the game: the tiles, the scores, the total and the turn.

use bevy::prelude::*;
use serde::Serialize;

use crate::play::game::{Match, Player, Reset, Screen};
use crate::rules::tiles::campaign::{Campaign, Stage};
use crate::rules::tiles::{Rules, Score, Setup, Tile};
use crate::rules::{BySeat, Game, Seat};

/// A tile's value, points and mark. It changes when other hands are dealt.
#[derive(Component, Clone, Copy, Deref, PartialEq, Eq)]
#[require(Place)]
pub struct Face(pub Tile);

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct Owner(pub Seat);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    InHand,
    /// Played, with this many tiles before it in the round.
    Played(usize),
}

/// This and the next two are on each [`Player`].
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
pub struct Turn(pub Option<Seat>);

/// The rounds chosen, dealt and finished.
#[derive(Resource, Default)]
pub struct Rounds {
    pub setup: Setup,
    /// Those of the round dealt last.
    pub rules: Rules,
    pub campaign: Option<Campaign>,
    /// Who started each round dealt so far.
    pub starters: Vec<Seat>,
    pub results: Vec<RoundResult>,
    pub resigned: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RoundResult {
    pub total: i32,
    pub winner: Option<Seat>,
    /// Who played the last tile.
    #[serde(skip)]
    pub ended_by: Seat,
    #[serde(flatten)]
    pub scores: BySeat<Score>,
}

impl Rounds {
    pub fn won(&self) -> BySeat<usize> {
        BySeat::from_fn(|seat| {
            self.results
                .iter()
                .filter(|result| result.winner == Some(seat))
                .count()
        })
    }

    /// Nothing outside a campaign.
    pub fn stage(&self) -> Option<Stage> {
        self.campaign.as_ref().map(|campaign| campaign.stage)
    }

    pub fn all_played(&self) -> bool {
        match self.stage() {
            Some(stage) => stage == Stage::Over,
            None => self.results.len() as i32 == self.setup.length.get(),
        }
    }

    /// Who has won the game once it is over. Nobody in a draw.
    pub fn winner(&self) -> Option<Seat> {
        if let Some(loser) = self.resigned {
            return Some(loser.other());
        }
        match &self.campaign {
            Some(campaign) => campaign.winner(),
            None => self.won().leader(),
        }
    }

    /// Who must start the next round, or nobody when the coin decides.
    pub fn due_to_start(&self) -> Option<Seat> {
        match &self.campaign {
            Some(campaign) => Some(campaign.starter()),
            None => self.setup.due_to_start(self.starters.last().copied()),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<RoundTotal>()
        .init_resource::<Turn>()
        .init_resource::<Rounds>()
        .register_required_components::<Player, RoundScore>()
        .register_required_components::<Player, LastPlayed>()
        .register_required_components::<Player, RoundsWon>()
        .add_systems(
            Reset,
            (begin_game, gather_tiles).chain().run_if(super::at_table),
        );
}

fn begin_game(
    game: Res<Match>,
    mut players: Query<&mut RoundsWon>,
    mut rounds: ResMut<Rounds>,
    mut turn: ResMut<Turn>,
) {
    let Game::Primes(log) = &game.record.game else {
        return;
    };
    *rounds = Rounds {
        setup: log.setup,
        rules: Rules::classic(log.setup.target),
        campaign: log.setup.variant.rank().map(Campaign::new),
        ..default()
    };
    turn.0 = None;
    for mut won in &mut players {
        won.0 = 0;
    }
}

/// Gives each seat the hand that the rules name. Tiles that are already there take the new faces.
pub fn deal_tiles(
    rounds: Res<Rounds>,
    mut tiles: Query<(&Owner, &mut Face)>,
    mut commands: Commands,
) {
    for seat in Seat::BOTH {
        let owned = tiles.iter_mut().filter(|(owner, _)| owner.0 == seat);
        let mut faces: Vec<_> = owned.map(|(_, face)| face).collect();
        faces.sort_by_key(|face| face.0);
        for (place, tile) in rounds.rules.hands[seat].tiles().enumerate() {
            if let Some(face) = faces.get_mut(place) {
                face.set_if_neq(Face(tile));
                continue;
            }
            commands.spawn((
                Name::new(format!("Tile {place} of seat {seat:?}")),
                DespawnOnExit(Screen::Primes),
                Face(tile),
                Owner(seat),
            ));
        }
    }
}

pub fn clear_tiles(tiles: Query<Entity, With<Face>>, mut commands: Commands) {
    for tile in &tiles {
        commands.entity(tile).despawn();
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
