//! A view as a client takes it: checked against the rules, and turned so that the player is seat 0.

use super::view::{ShotResult, results_of};
use super::{Sitter, Stage, View};
use crate::rules::sea::{self, Action, Findings, SeaGame, Ship, Sunken, Turn, Vessel};
use crate::rules::tiles::{self, Round};
use crate::rules::{BySeat, Game, Record, Seat, SeatNumber};

const OWN: Seat = Record::OWNER;
const FRIEND: Seat = Record::OWNER.other();

/// What a player knows of their room.
#[derive(Clone, Debug, PartialEq)]
pub struct Known {
    pub stage: Stage,
    /// Whether they opened it.
    pub is_host: bool,
    /// Which of the room's games this is, from 1.
    pub number: u32,
    /// It is legal, once it has begun. The friend's fleet is only in one that is over.
    pub game: Game,
    pub own: Sitter,
    pub friend: Option<Sitter>,
}

/// The part of a view that no honest server would send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadView {
    Setup,
    Seats,
    Moves,
    Results,
    Fleet,
    Phase,
}

fn require(is_so: bool, otherwise: BadView) -> Result<(), BadView> {
    is_so.then_some(()).ok_or(otherwise)
}

impl View {
    pub fn read(&self) -> Result<Known, BadView> {
        let [own, friend] = Seat::BOTH.map(|seat| self.seats[self.turned(seat) as usize].clone());
        let is_waiting = self.phase == Stage::Waiting;
        require(friend.is_none() == is_waiting, BadView::Seats)?;

        let first = self.first.map(|seat| self.local(seat));
        let unplayed = self.setup.game(first).map_err(|_| BadView::Setup)?;
        let game = match (self.phase, unplayed) {
            (Stage::Waiting, game) => game,
            (Stage::Placing, Game::Primes(_)) => return Err(BadView::Phase),
            (Stage::Placing, Game::Sea(log)) => Game::Sea(self.with_own_fleet(log)?),
            (_, Game::Primes(log)) => self.checked(Game::Primes(self.with_rounds(log)?))?,
            (_, Game::Sea(log)) => self.checked(Game::Sea(self.with_battle(log)?))?,
        };
        Ok(Known {
            stage: self.phase,
            is_host: self.seat.0 == Seat::Zero,
            number: self.number,
            game,
            own: own.ok_or(BadView::Seats)?,
            friend,
        })
    }

    /// The server's seat for the client's, or the other way about.
    fn turned(&self, seat: Seat) -> Seat {
        if self.seat.0 == OWN {
            seat
        } else {
            seat.other()
        }
    }

    fn local(&self, seat: SeatNumber) -> Seat {
        self.turned(seat.0)
    }

    fn checked(&self, game: Game) -> Result<Game, BadView> {
        require(game.is_legal(), BadView::Moves)?;
        let turn = self.turn.map(|seat| self.local(seat));
        let is_over = self.phase == Stage::Over;
        let agrees = game.turn() == turn && game.is_over() == is_over && is_over == turn.is_none();
        require(agrees, BadView::Phase)?;
        Ok(game)
    }

    /// The coin decides who starts only the room's first game.
    fn with_rounds(&self, mut log: tiles::Log) -> Result<tiles::Log, BadView> {
        log.setup.first = log.setup.first.filter(|_| self.number > 1);
        log.resigned = self.resigned.map(|seat| self.local(seat));
        for written in &self.rounds {
            let mut round: Round = written.clone().read(log.setup.target);
            let hands = round.rules.hands;
            round.first = self.turned(round.first);
            round.rules.hands = BySeat::from_fn(|seat| hands[self.turned(seat)]);
            log.rounds.push(round);
        }
        let classic = tiles::Rules::classic(log.setup.target);
        let is_classic = log.rounds.iter().all(|round| round.rules == classic);
        require(
            is_classic || !log.setup.variant.is_classic(),
            BadView::Setup,
        )?;
        Ok(log)
    }

    /// A fleet that is yet to be placed has no ships.
    fn with_own_fleet(&self, mut log: sea::Log) -> Result<sea::Log, BadView> {
        log.ships[OWN] = self.ships.clone();
        let is_legal = self.ships.is_empty() || log.check_ships(OWN).is_ok();
        require(is_legal, BadView::Fleet)?;
        Ok(log)
    }

    fn with_battle(&self, log: sea::Log) -> Result<sea::Log, BadView> {
        let mut log = self.with_own_fleet(log)?;
        let rules = log.rules;
        let action = |text: &String| Action::parse(text, rules).map_err(|_| BadView::Moves);
        log.moves = self.moves.iter().map(action).collect::<Result<_, _>>()?;
        log.resigned = self.resigned.map(|seat| self.local(seat));
        match self.phase {
            Stage::Over => log.ships[FRIEND] = self.friends_fleet().ok_or(BadView::Fleet)?,
            _ => log.findings = Some(self.findings(&log).into()),
        }
        log.check_setup().map_err(|_| BadView::Fleet)?;

        let played = SeaGame::after(&log);
        require(played.moves.len() == log.moves.len(), BadView::Moves)?;
        let is_possible = results_of(&played) == self.results && played.view(OWN).fits(rules);
        require(is_possible, BadView::Results)?;
        Ok(log)
    }

    fn friends_fleet(&self) -> Option<Vec<Ship>> {
        let written = self.record.as_ref()?.to_string();
        match Record::from_bytes(written.as_bytes()).ok()?.game {
            Game::Sea(log) => Some(log.ships[self.turned(FRIEND)].clone()),
            Game::Primes(_) => None,
        }
    }

    fn findings(&self, log: &sea::Log) -> Findings {
        let mut findings = Findings::default();
        let mut mover = log.first;
        for (action, result) in log.moves.iter().zip(&self.results) {
            let shots = action.squares().iter().zip(result.shots());
            let hits = shots.filter(|(_, shot)| **shot != ShotResult::Miss);
            let hits: sea::Squares = hits.map(|(&square, _)| square).collect();
            if mover == OWN {
                findings.hits = findings.hits | hits;
            }
            if hits.is_empty() || log.rules.turn != Turn::Again {
                mover = mover.other();
            }
        }
        let sunken = self.sunk.iter().map(|sunk| Sunken {
            at: sunk.at,
            vessel: Vessel {
                length: sunk.length,
                nth: sunk.nth,
            },
            wreck: sunk.wreck,
        });
        findings.sunken = sunken.collect();
        findings
    }
}
