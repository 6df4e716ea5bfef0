use super::log::Round;
use super::{Log, Move};
use crate::rules::game::Progress;
use crate::rules::{self, Ending, Game, Kind, MoveNumber, NoUndo, Playable, Seat};

impl Playable for Log {
    fn kind(&self) -> Kind {
        Kind::Primes
    }

    fn has_opponent(&self) -> bool {
        true
    }

    fn afresh(&self) -> Game {
        Game::Primes(Self::new(self.setup))
    }

    fn length(&self) -> usize {
        self.rounds.iter().map(|round| 1 + round.tiles.len()).sum()
    }

    fn turn(&self) -> Option<Seat> {
        let position = self.rounds.last()?.position(self.setup.rules()).ok()?;
        (!position.is_over()).then_some(position.mover)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.rounds.len() > 1 || self.undone(seat).is_ok()
    }

    fn progress(&self, seat: Seat) -> Progress {
        let lead = self.final_lead(seat);
        Progress {
            result: lead.map_or(Ending::Unfinished, |lead| lead.cmp(&0).into()),
            turns: 0,
            shots: 0,
        }
    }

    fn is_legal(&self) -> bool {
        let plays = |round: &Round| round.position(self.setup.rules()).is_ok();
        let starts_in_turn = |pair: &[Round]| {
            let due = self.setup.due_to_start(Some(pair[0].first));
            due.is_none_or(|due| due == pair[1].first)
        };
        self.rounds.len() as i32 <= self.setup.length.get()
            && self.rounds.len() <= self.finished_rounds() + 1
            && self.rounds.iter().all(plays)
            && self.rounds.windows(2).all(starts_in_turn)
    }

    fn take_moves(&mut self) -> Vec<(MoveNumber, rules::Move)> {
        let mut moves = Vec::new();
        for (played, round) in self.rounds.drain(..).zip(1..) {
            let deal = Move::Deal {
                first: played.first,
            };
            moves.push((MoveNumber::Deal { round }, rules::Move::Primes(deal)));
            for ((seat, value), number) in played.turns(self.setup.rules()).zip(1..) {
                let tile = rules::Move::Primes(Move::Tile { seat, value });
                moves.push((MoveNumber::InRound { round, number }, tile));
            }
        }
        moves
    }

    fn push(&mut self, step: rules::Move) {
        let rules::Move::Primes(step) = step else {
            return;
        };
        match (step, self.rounds.last_mut()) {
            (Move::Deal { first }, _) => self.rounds.push(Round {
                first,
                tiles: Vec::new(),
            }),
            (Move::Tile { value, .. }, Some(round)) => round.tiles.push(value),
            (Move::Tile { .. }, None) => {}
        }
    }

    /// Any reply goes too. A round that has been dealt since puts the tile out of reach.
    fn undone(&self, seat: Seat) -> Result<Game, NoUndo> {
        let mut log = self.clone();
        let round = log.rounds.last_mut().ok_or(NoUndo::NothingThisRound)?;
        let turns: Vec<_> = round.turns(self.setup.rules()).collect();
        let last = turns.iter().rposition(|&(mover, _)| mover == seat);
        round.tiles.truncate(last.ok_or(NoUndo::NothingThisRound)?);
        Ok(Game::Primes(log))
    }
}
