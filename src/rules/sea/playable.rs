use super::{Log, SeaGame, Squares};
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

    fn has_moved(&self, seat: Seat) -> bool {
        let place = self.rules.shooters().iter().position(|&each| each == seat);
        place.is_some_and(|place| self.moves.len() > place)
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
        Log::check_setup(self).is_ok() && SeaGame::after(self).moves.len() == self.moves.len()
    }

    /// From an illegal move on, the turn stays where it was.
    fn take_moves(&mut self) -> Vec<(MoveNumber, Move)> {
        let played = SeaGame::after(self);
        let stuck = played.turn().unwrap_or_default();
        let mover = |index: usize| played.moves.get(index).map_or(stuck, |(seat, ..)| *seat);
        let numbered = |(index, action)| {
            (
                MoveNumber::InGame(index + 1),
                Move::Sea(mover(index), action),
            )
        };
        self.moves.drain(..).enumerate().map(numbered).collect()
    }

    fn push(&mut self, step: Move) {
        if let Move::Sea(_, action) = step {
            self.moves.push(action);
        }
    }

    fn undone(&self, _seat: Seat) -> Result<Game, NoUndo> {
        Err(NoUndo::NotAtSea)
    }
}
