//! A room as the database holds it. A change here needs a new version of the database.

use serde::{Deserialize, Serialize};

use super::{Player, Room};
use crate::protocol::Setup;
use crate::rules::sea::{Action, Ship};
use crate::rules::tiles::WrittenRound;
use crate::rules::{BySeat, Game, Seat, SeatNumber, Seed};

#[derive(Serialize, Deserialize)]
struct Written {
    number: u32,
    seed: Seed,
    setup: Setup,
    players: [Option<Player>; 2],
    is_closed: bool,
    first: Option<SeatNumber>,
    resigned: Option<SeatNumber>,
    rounds: Vec<WrittenRound>,
    fleets: [Vec<Ship>; 2],
    shots: Vec<String>,
}

impl Room {
    pub fn write(&self) -> String {
        let mut written = Written {
            number: self.number,
            seed: self.seed,
            setup: Setup::of(&self.game),
            players: Seat::BOTH.map(|seat| self.players[seat].clone()),
            is_closed: self.is_closed,
            first: None,
            resigned: self.game.resigned().map(SeatNumber),
            rounds: Vec::new(),
            fleets: Default::default(),
            shots: Vec::new(),
        };
        match &self.game {
            Game::Primes(log) => {
                written.first = log.setup.first.map(SeatNumber);
                written.rounds = log.rounds.iter().map(WrittenRound::from).collect();
            }
            Game::Sea(log) => {
                written.first = Some(SeatNumber(log.first));
                written.fleets = Seat::BOTH.map(|seat| log.ships[seat].clone());
                written.shots = log.moves.iter().map(|shot| shot.write(log.rules)).collect();
            }
        }
        serde_json::to_string(&written).expect("a room has only string keys")
    }

    /// Nothing if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let written: Written = serde_json::from_str(text).ok()?;
        let mut game = written.setup.game(written.first.map(|seat| seat.0)).ok()?;
        let resigned = written.resigned.map(|seat| seat.0);
        let is_sound = match &mut game {
            Game::Primes(log) => {
                let read = |round: WrittenRound| round.read(log.setup.target);
                log.rounds = written.rounds.into_iter().map(read).collect();
                log.resigned = resigned;
                game.is_legal()
            }
            Game::Sea(log) => {
                let read = |shot: &String| Action::parse(shot, log.rules).ok();
                log.moves = written.shots.iter().map(read).collect::<Option<_>>()?;
                log.resigned = resigned;
                log.ships = by_seat(written.fleets);
                let is_fine = |seat| log.ships[seat].is_empty() || log.check_ships(seat).is_ok();
                let has_begun = !log.moves.is_empty() || resigned.is_some();
                Seat::BOTH.into_iter().all(is_fine) && (!has_begun || game.is_legal())
            }
        };
        is_sound.then(|| Self {
            number: written.number,
            seed: written.seed,
            game,
            players: by_seat(written.players),
            is_closed: written.is_closed,
        })
    }
}

fn by_seat<T>([zero, one]: [T; 2]) -> BySeat<T> {
    BySeat::new(zero, one)
}
