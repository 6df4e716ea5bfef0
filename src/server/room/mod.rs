//! A room: two seats and their game. It is plain Rust over `rules`, with no I/O and no clock.

mod referee;
mod written;

use rand::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::referee::{Deed, Effect};
use super::denial::Denial;
use crate::ai::screening::Order;
use crate::ai::tiles::{Deal, Pairing};
use crate::protocol::{Scene, Setup, Sitter, Token};
use crate::rules::tiles::{self, Variant};
use crate::rules::{BySeat, Game, Name, Purpose, Seat, Seed};

pub const HOST: Seat = Seat::Zero;
pub const GUEST: Seat = Seat::One;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// Which of its games this is, from 1.
    number: u32,
    seed: Seed,
    game: Game,
    players: BySeat<Option<Player>>,
    /// Whether a seat gave up before the game had begun.
    is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    name: Name,
    token: Hash,
    claim: Option<Hash>,
    wants_rematch: bool,
}

/// The SHA-256 of a secret. A token is too long to guess, so it needs no salt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Hash(String);

impl From<&Token> for Hash {
    fn from(secret: &Token) -> Self {
        Self(hex::encode(Sha256::digest(secret.as_bytes())))
    }
}

impl Player {
    pub fn new(name: Name, token: &Token, claim: Option<&Token>) -> Self {
        Self {
            name,
            token: token.into(),
            claim: claim.map(Hash::from),
            wants_rematch: false,
        }
    }
}

impl Room {
    pub fn open(host: Player, setup: &Setup, seed: Seed) -> Result<Self, Denial> {
        let mut game = setup.game(None)?;
        if let Game::Sea(log) = &mut game {
            log.first = tiles::Setup::toss(seed, 0);
        }
        Ok(Self {
            number: 1,
            seed,
            game,
            players: BySeat::new(Some(host), None),
            is_closed: false,
        })
    }

    /// Gives `seat` to a player if it is free, or if it was given to the same claim before.
    pub fn seat(&mut self, seat: Seat, player: Player) -> Result<(), Denial> {
        match &mut self.players[seat] {
            free @ None => *free = Some(player),
            Some(seated) if seated.claim.is_some() && seated.claim == player.claim => {
                seated.token = player.token;
            }
            Some(_) if seat == HOST => return Err(Denial::RoomTaken),
            Some(_) => return Err(Denial::RoomFull),
        }
        Ok(())
    }

    pub fn seat_of(&self, token: &Token) -> Option<Seat> {
        let hash = Hash::from(token);
        let holds = |player: &Player| player.token == hash;
        let mut seats = Seat::BOTH.into_iter();
        seats.find(|&seat| self.players[seat].as_ref().is_some_and(holds))
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether it has two players who may come back to it.
    pub fn is_in_use(&self) -> bool {
        self.players[GUEST].is_some() && !self.is_closed
    }

    pub fn scene(&self, is_connected: BySeat<bool>) -> Scene<'_> {
        let sitter = |seat| {
            let player: &Player = self.players[seat].as_ref()?;
            Some(Sitter {
                name: player.name.clone(),
                is_connected: is_connected[seat],
                is_ready: false,
                wants_rematch: player.wants_rematch,
            })
        };
        Scene {
            number: self.number,
            game: &self.game,
            sitters: BySeat::from_fn(sitter),
        }
    }

    /// Whether [`Self::deal`] has to search for fair hands, which is slow.
    pub fn needs_hands(&self) -> bool {
        let is_dealt =
            matches!(&self.game, Game::Primes(log) if log.setup.variant == Variant::Dealt);
        is_dealt && self.next_round().is_some()
    }

    /// Deals the next round, if one is due.
    pub fn deal(&mut self) {
        if let Some(deal) = self.next_round()
            && let Game::Primes(log) = &mut self.game
        {
            let rules = match log.setup.variant {
                Variant::Dealt => deal.find(),
                _ => tiles::Rules::classic(log.setup.target),
            };
            let first = deal.first;
            log.add(tiles::Move::Deal { first, rules });
        }
    }

    fn next_round(&self) -> Option<Deal> {
        let Game::Primes(log) = &self.game else {
            return None;
        };
        let round = log.rounds.len();
        let is_due = self.is_in_use() && self.game.turn().is_none() && !self.game.is_over();
        let previous = log.rounds.last().map(|round| round.first);
        let toss = || tiles::Setup::toss(self.seed, round);
        is_due.then(|| Deal {
            seed: self.seed,
            is_daily: false,
            round,
            first: log.setup.due_to_start(previous).unwrap_or_else(toss),
            pairing: Pairing::Equals,
        })
    }

    /// The same game again, which the other seat starts.
    fn begin_rematch(&mut self) -> Result<(), Denial> {
        let first = self.game.starter().map(Seat::other);
        self.game = Setup::of(&self.game).game(first)?;
        self.seed = Seed(self.seed.rng(Purpose::NextGame, 0, 0).next_u64());
        self.number = self.number.saturating_add(1);
        for seat in Seat::BOTH {
            if let Some(player) = &mut self.players[seat] {
                player.wants_rematch = false;
            }
        }
        Ok(())
    }
}
