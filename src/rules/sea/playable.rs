use super::{Log, SOLO, SeaGame, Squares};
use crate::rules::game::Progress;
use crate::rules::{Ending, Game, IllegalRecord, Kind, Move, MoveNumber, NoUndo, Playable, Seat};

impl Playable for Log {
    fn kind(&self) -> Kind {
        self.rules.into()
    }

    fn has_opponent(&self) -> bool {
        self.rules.two_fleets
    }

    fn afresh(&self) -> Game {
        Game::Sea(Self::new(self.rules))
    }

    fn length(&self) -> usize {
        self.moves.len()
    }

    fn turn(&self) -> Option<Seat> {
        SeaGame::after(self).turn()
    }

    fn starter(&self) -> Option<Seat> {
        Some(self.first)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        match seat == self.first {
            true => !self.moves.is_empty(),
            false => self.progress(seat).turns > 0,
        }
    }

    fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    fn fits_format_1(&self) -> bool {
        self.rules.fits_format_1() && self.first == SOLO && self.resigned.is_none()
    }

    fn progress(&self, seat: Seat) -> Progress {
        let Ok(sea_game) = Log::check_setup(self).map(|()| SeaGame::after(self)) else {
            return Progress {
                result: Ending::Unfinished,
                turns: 0,
                shots: 0,
            };
        };
        Progress {
            result: match sea_game.winner() {
                Some(winner) if winner == seat => Ending::Won,
                Some(_) => Ending::Lost,
                None => Ending::Unfinished,
            },
            turns: sea_game.turns(seat),
            shots: sea_game.shots(seat),
        }
    }

    fn hidden_from(&self, seat: Seat) -> Option<Squares> {
        Some(self.ships[seat.other()].iter().copied().collect())
    }

    fn check_setup(&self) -> Result<(), IllegalRecord> {
        Ok(Log::check_setup(self)?)
    }

    fn is_legal(&self) -> bool {
        Log::check_setup(self).is_ok() && {
            let played = SeaGame::after(self);
            played.moves.len() == self.moves.len() && played.resigned == self.resigned
        }
    }

    /// From an illegal move on, the turn stays where it was.
    fn take_moves(&mut self) -> Vec<(MoveNumber, Move)> {
        let resignation = self.resigned.take().map(Move::resignation);
        let played = SeaGame::after(self);
        let stuck = played.turn().unwrap_or_default();
        let mover = |index: usize| played.moves.get(index).map_or(stuck, |(seat, ..)| *seat);
        let numbered = |(index, action)| {
            (
                MoveNumber::InGame(index + 1),
                Move::Sea(mover(index), action),
            )
        };
        let moves = self.moves.drain(..).enumerate().map(numbered);
        moves.chain(resignation).collect()
    }

    fn push(&mut self, step: Move) {
        match step {
            Move::Sea(_, action) => self.moves.push(action),
            Move::Resign(seat) => self.resigned = Some(seat),
            Move::Primes(_) => {}
        }
    }

    fn undone(&self, _seat: Seat) -> Result<Game, NoUndo> {
        Err(NoUndo::NotAtSea)
    }
}
