//! What a seat may do in its room. Anything that is sent twice is done once.

use super::Room;
use crate::protocol::{Stage, moves_made};
use crate::rules::sea::{Action, SeaGame, Ship};
use crate::rules::tiles::{self, Round};
use crate::rules::{BySeat, Game, Move, Seat};
use crate::server::denial::Denial;

pub enum Deed {
    Place(Vec<Ship>),
    Move { number: usize, text: String },
    Resign,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Changed,
    /// It had been done already.
    Repeated,
}

impl Room {
    /// A refusal can leave the room half changed, so this is for a copy.
    pub fn act(&mut self, seat: Seat, deed: Deed) -> Result<Effect, Denial> {
        match deed {
            Deed::Place(ships) => self.place(seat, ships),
            Deed::Move { number, text } => self.play(seat, number, &text),
            Deed::Resign => self.resign(seat),
            Deed::Rematch => self.offer_rematch(seat),
        }
    }

    fn stage(&self) -> Stage {
        self.scene(BySeat::default()).stage()
    }

    fn place(&mut self, seat: Seat, ships: Vec<Ship>) -> Result<Effect, Denial> {
        let Game::Sea(log) = &mut self.game else {
            return Err(Denial::NoFleets);
        };
        if log.ships[seat].is_empty() {
            log.ships[seat] = ships;
            log.check_ships(seat)?;
            Ok(Effect::Changed)
        } else if log.ships[seat] == ships {
            Ok(Effect::Repeated)
        } else {
            Err(Denial::AlreadyPlaced)
        }
    }

    fn play(&mut self, seat: Seat, number: usize, text: &str) -> Result<Effect, Denial> {
        if !self.scene(BySeat::default()).has_begun() {
            return Err(Denial::NotBegun);
        }
        let step = self.read_move(seat, text);
        let due = moves_made(&self.game);
        if number != due {
            let is_repeat = step.is_ok_and(|step| self.move_at(number) == Some(step));
            return is_repeat
                .then_some(Effect::Repeated)
                .ok_or(Denial::Stale { due });
        }
        if self.game.turn().ok_or(Denial::GameOver)? != seat {
            return Err(Denial::NotYourTurn);
        }
        let step = step?;
        self.check(step)?;
        self.game.push(step);
        Ok(Effect::Changed)
    }

    fn read_move(&self, seat: Seat, text: &str) -> Result<Move, Denial> {
        Ok(match &self.game {
            Game::Primes(_) => {
                let value = text.trim().parse().map_err(|_| Denial::NotATile)?;
                Move::Primes(tiles::Move::Tile { seat, value })
            }
            Game::Sea(log) => Move::Sea(seat, Action::parse(text, log.rules)?),
        })
    }

    fn move_at(&self, number: usize) -> Option<Move> {
        match &self.game {
            Game::Primes(log) => {
                let (seat, value) = log.rounds.iter().flat_map(Round::turns).nth(number)?;
                Some(Move::Primes(tiles::Move::Tile { seat, value }))
            }
            Game::Sea(log) => {
                let &(seat, action, _) = SeaGame::after(log).moves.get(number)?;
                Some(Move::Sea(seat, action))
            }
        }
    }

    fn check(&self, step: Move) -> Result<(), Denial> {
        match (&self.game, step) {
            (Game::Primes(log), Move::Primes(tiles::Move::Tile { value, .. })) => {
                let round = log.rounds.last().ok_or(Denial::NotBegun)?;
                round.position()?.check(value)?;
                Ok(())
            }
            (Game::Sea(log), Move::Sea(seat, action)) => {
                Ok(SeaGame::after(log).check(seat, action)?)
            }
            _ => Err(Denial::Illegal(crate::rules::Illegal::OtherGame)),
        }
    }

    fn resign(&mut self, seat: Seat) -> Result<Effect, Denial> {
        match self.stage() {
            Stage::Waiting | Stage::Placing => self.is_closed = true,
            Stage::Playing => self.game.push(Move::Resign(seat)),
            Stage::Over if self.game.resigned() == Some(seat) => return Ok(Effect::Repeated),
            Stage::Over => return Err(Denial::GameOver),
        }
        Ok(Effect::Changed)
    }

    fn offer_rematch(&mut self, seat: Seat) -> Result<Effect, Denial> {
        if self.stage() != Stage::Over {
            return Err(Denial::NotOver);
        }
        let player = self.players[seat].as_mut().ok_or(Denial::NotSeated)?;
        if std::mem::replace(&mut player.wants_rematch, true) {
            return Ok(Effect::Repeated);
        }
        let friend = self.players[seat.other()].as_ref();
        if friend.is_some_and(|friend| friend.wants_rematch) {
            self.begin_rematch()?;
        }
        Ok(Effect::Changed)
    }
}
