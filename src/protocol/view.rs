//! All that one seat may know of a room, as a server sends it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Setup;
use crate::rules::sea::{self, Outcome, SeaGame, Ship, Square};
use crate::rules::tiles::{self, WrittenRound};
use crate::rules::{BySeat, Game, Level, Name, Record, Seat, SeatNumber, Seating};

/// A room as its server has it, hidden ships and all.
pub struct Scene<'a> {
    /// Which of the room's games this is, from 1.
    pub number: u32,
    pub game: &'a Game,
    pub sitters: BySeat<Option<Sitter>>,
}

/// The person in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    #[serde(deserialize_with = "super::messages::as_registered")]
    pub name: Name,
    #[serde(rename = "connected")]
    pub is_connected: bool,
    /// Whether their fleet is placed, in a game that has fleets. [`View::of`] works it out.
    #[serde(rename = "ready")]
    pub is_ready: bool,
    #[serde(rename = "rematch")]
    pub wants_rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Placing,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub phase: Stage,
    /// Whose view it is.
    pub seat: SeatNumber,
    /// Which of the room's games this is, from 1.
    pub number: u32,
    pub setup: Setup,
    pub seats: [Option<Sitter>; 2],
    pub first: Option<SeatNumber>,
    pub turn: Option<SeatNumber>,
    pub winner: Option<SeatNumber>,
    pub resigned: Option<SeatNumber>,
    pub moves: Vec<String>,
    /// One for each move at sea. A tile has none.
    pub results: Vec<MoveResult>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<WrittenRound>,
    /// This seat's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ships: Vec<Ship>,
    /// The other seat's ships that this one has sunk.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sunk: Vec<Sunk>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum MoveResult {
    Shot(ShotResult),
    Salvo(Vec<ShotResult>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShotResult {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sunk {
    /// The shot that sank it.
    pub at: Square,
    pub length: u8,
    /// How many ships of that length come before it in its fleet.
    pub nth: u8,
    /// Nothing when wrecks are hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wreck: Option<Ship>,
}

impl Scene<'_> {
    /// Whether both seats are taken, and any fleets placed.
    pub fn has_begun(&self) -> bool {
        let is_ready = |seat| self.sitters[seat].is_some() && is_ready(self.game, seat);
        Seat::BOTH.into_iter().all(is_ready)
    }

    pub fn stage(&self) -> Stage {
        self.stage_and_turn().0
    }

    /// Finding the turn replays the game, so it is done once. A round is dealt as the last ends, so
    /// a game with nobody to move is over.
    fn stage_and_turn(&self) -> (Stage, Option<Seat>) {
        match self.has_begun().then(|| self.game.turn()) {
            None if self.sitters[Seat::One].is_none() => (Stage::Waiting, None),
            None => (Stage::Placing, None),
            Some(None) => (Stage::Over, None),
            Some(turn) => (Stage::Playing, turn),
        }
    }

    /// It holds no seed, which would give away hands that were never dealt.
    fn record(&self) -> Option<Value> {
        let name = |seat| Some(self.sitters[seat].as_ref()?.name.clone());
        let record = Record {
            seating: Some(Seating::two_people(name(Seat::Zero), name(Seat::One))),
            ..Record::new(self.game.clone(), Level::default())
        };
        serde_json::from_str(&record.to_json()).ok()
    }
}

fn is_ready(game: &Game, seat: Seat) -> bool {
    match game {
        Game::Primes(_) => true,
        Game::Sea(log) => !log.ships[seat].is_empty(),
    }
}

/// The `number` of the next move.
pub fn moves_made(game: &Game) -> usize {
    match game {
        Game::Primes(log) => log.rounds.iter().map(|round| round.tiles.len()).sum(),
        Game::Sea(log) => log.moves.len(),
    }
}

impl View {
    pub fn of(scene: &Scene, seat: Seat) -> Self {
        let (game, has_begun) = (scene.game, scene.has_begun());
        let (phase, turn) = scene.stage_and_turn();
        let sitter = |seat| {
            Some(Sitter {
                is_ready: is_ready(game, seat),
                ..scene.sitters[seat].clone()?
            })
        };
        let mut view = Self {
            phase,
            seat: SeatNumber(seat),
            number: scene.number,
            setup: Setup::of(game),
            seats: Seat::BOTH.map(sitter),
            first: game.starter().filter(|_| has_begun).map(SeatNumber),
            turn: turn.map(SeatNumber),
            winner: None,
            resigned: game.resigned().map(SeatNumber),
            moves: Vec::new(),
            results: Vec::new(),
            rounds: Vec::new(),
            ships: Vec::new(),
            sunk: Vec::new(),
            record: None,
        };
        match game {
            Game::Primes(log) => view.show_tiles(log),
            Game::Sea(log) => view.show_sea(log, seat),
        }
        if phase == Stage::Over {
            view.winner = game.winner().map(SeatNumber);
            view.record = scene.record();
        }
        view
    }

    fn show_tiles(&mut self, log: &tiles::Log) {
        let tiles = log.rounds.iter().flat_map(|round| &round.tiles);
        self.moves = tiles.map(i64::to_string).collect();
        self.rounds = log.rounds.iter().map(WrittenRound::from).collect();
    }

    /// Of the other seat's waters it reads only the shooter's view, which can hold no hidden ship.
    fn show_sea(&mut self, log: &sea::Log, seat: Seat) {
        let sea_game = SeaGame::after(log);
        self.ships = log.ships[seat].clone();
        self.moves = log.moves.iter().map(|shot| shot.write(log.rules)).collect();
        self.results = results_of(&sea_game);
        let sunk = |sinking: &sea::Sinking| Sunk {
            at: sinking.at,
            length: sinking.length,
            nth: sinking.nth,
            wreck: sinking.wreck,
        };
        self.sunk = sea_game.view(seat).sinkings.iter().map(sunk).collect();
    }
}

pub(super) fn results_of(sea_game: &SeaGame) -> Vec<MoveResult> {
    let shot = |outcome: &Outcome| match (outcome.hits(), outcome.sunk().len()) {
        (0, _) => ShotResult::Miss,
        (_, 0) => ShotResult::Hit,
        _ => ShotResult::Sunk,
    };
    let result = |outcome: &Outcome| match outcome {
        Outcome::Salvo(shots) => MoveResult::Salvo(shots.iter().map(shot).collect()),
        single => MoveResult::Shot(shot(single)),
    };
    let outcomes = sea_game.moves.iter().map(|(.., outcome)| outcome);
    outcomes.map(result).collect()
}

impl MoveResult {
    pub(super) fn shots(&self) -> &[ShotResult] {
        match self {
            Self::Shot(shot) => std::slice::from_ref(shot),
            Self::Salvo(shots) => shots,
        }
    }
}
