use super::{
    Action, Illegal, Log, Outcome, Power, Rules, Sight, Square, Squares, Turn, View, Waters,
};
use crate::rules::{BySeat, Seat};

/// A sea game in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeaGame {
    pub rules: Rules,
    /// Each seat's own waters. In a game with one fleet, the shooter's are empty.
    pub waters: BySeat<Waters>,
    pub moves: Vec<(Seat, Action, Outcome)>,
    pub resigned: Option<Seat>,
    /// Whether two people look at the same boards, so that neither may show a ship afloat.
    pub is_on_one_screen: bool,
    turn: Option<Seat>,
}

impl SeaGame {
    /// Before the first move of a log whose set-up is legal.
    pub fn new(log: &Log) -> Self {
        let rules = log.rules;
        let waters = |seat| match log.findings_of(seat) {
            Some(findings) => Waters::unseen(rules, findings.clone()),
            None => Waters::under(rules, log.ships[seat].clone()),
        };
        let mut sea_game = Self {
            rules,
            waters: BySeat::from_fn(waters),
            ..Self::default()
        };
        sea_game.give_turn(log.first);
        sea_game
    }

    /// After the log's moves, up to any that is illegal.
    pub fn after(log: &Log) -> Self {
        let mut sea_game = Self::new(log);
        for &action in &log.moves {
            let mover = sea_game.turn.unwrap_or_default();
            if sea_game.play(mover, action).is_err() {
                return sea_game;
            }
        }
        if let Some(seat) = log.resigned {
            _ = sea_game.resign(seat);
        }
        sea_game
    }

    /// What `shooter` knows.
    pub fn view(&self, shooter: Seat) -> &View {
        &self.waters[shooter.other()].view
    }

    /// What `viewer` may see of `owner`'s waters.
    pub fn sight(&self, viewer: Seat, owner: Seat) -> Sight {
        let waters = &self.waters[owner];
        let sees_own = viewer == owner && !self.is_on_one_screen;
        if sees_own || self.turn.is_none() {
            Sight::open(waters)
        } else {
            Sight::of_shooter(&waters.view)
        }
    }

    pub fn actions(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.moves
            .iter()
            .filter(move |(mover, ..)| *mover == seat)
            .map(|&(_, action, _)| action)
    }

    pub fn turns(&self, seat: Seat) -> usize {
        self.actions(seat).count()
    }

    /// A power is not a shot.
    pub fn shots(&self, seat: Seat) -> usize {
        let shots = self.actions(seat).map(|action| action.squares().len());
        shots.sum()
    }

    /// The shots that `seat` has in its next move.
    pub fn salvo_size(&self, seat: Seat) -> usize {
        if self.rules.turn != Turn::Salvo {
            return 1;
        }
        let own_ships = self.waters[seat].view.afloat.len();
        own_ships.min(self.view(seat).untried().len())
    }

    pub fn uses_left(&self, seat: Seat, power: Power) -> usize {
        let uses_it = |action: &Action| action.power() == Some(power);
        self.rules.uses - self.actions(seat).filter(uses_it).count()
    }

    pub fn winner(&self) -> Option<Seat> {
        if let Some(loser) = self.resigned {
            return Some(loser.other());
        }
        self.rules.shooters().iter().find_map(|&shooter| {
            let is_spent = |limit| self.shots(shooter) >= limit;
            if self.view(shooter).afloat.is_empty() {
                Some(shooter)
            } else {
                let is_out_of_shots = self.rules.shot_limit.is_some_and(is_spent);
                is_out_of_shots.then_some(shooter.other())
            }
        })
    }

    /// Nobody's, once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    pub fn check_turn(&self, seat: Seat) -> Result<(), Illegal> {
        match self.turn {
            None => Err(Illegal::GameOver),
            Some(turn) if turn != seat => Err(Illegal::NotYourTurn),
            Some(_) => Ok(()),
        }
    }

    /// Makes a move, or changes nothing and says which rule forbids it.
    pub fn play(&mut self, seat: Seat, action: Action) -> Result<Outcome, Illegal> {
        self.check(seat, action)?;
        let waters = &mut self.waters[seat.other()];
        let outcome = match action {
            Action::Fire(_) | Action::Missile(_) => waters.strike(action.covers(self.rules.side)),
            Action::Salvo(salvo) => {
                let shots = salvo.iter().map(|&square| waters.strike(square.into()));
                Outcome::Salvo(shots.collect())
            }
            Action::Drone(line) => waters.scan(line),
            Action::Coordinates => waters.reveal().ok_or(Illegal::NothingToShow)?,
        };
        self.moves.push((seat, action, outcome.clone()));
        self.give_turn(self.rules.next_mover(seat, &outcome));
        Ok(outcome)
    }

    /// Either seat may, whoever's turn it is.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.turn.take().ok_or(Illegal::GameOver)?;
        self.resigned = Some(seat);
        Ok(())
    }

    /// Whether `seat` may aim a shot at `square`.
    pub fn check_square(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        let (view, notation) = (self.view(seat), self.rules.notation);
        if !Squares::board(view.side).contains(square) {
            Err(Illegal::OffBoard(square, notation))
        } else if view.clear.contains(square) {
            Err(Illegal::Clear(square))
        } else if !view.untried().contains(square) {
            Err(Illegal::AlreadyTried(square, notation))
        } else {
            Ok(())
        }
    }

    /// Says which rule forbids a move, if any does.
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        self.check_turn(seat)?;
        if let Some(power) = action.power()
            && self.uses_left(seat, power) == 0
        {
            return Err(Illegal::UsedUp(power));
        }
        let Rules { side, notation, .. } = self.rules;
        let fires_salvos = self.rules.turn == Turn::Salvo;
        match action {
            Action::Fire(_) if fires_salvos => Err(Illegal::SalvosOnly),
            Action::Salvo(_) if !fires_salvos => Err(Illegal::NoSalvos),
            Action::Fire(_) | Action::Salvo(_) => self.check_shots(seat, action.squares()),
            Action::Missile(square) if !Squares::board(side).contains(square) => {
                Err(Illegal::OffBoard(square, notation))
            }
            Action::Drone(line) if line.squares(side).is_empty() => Err(Illegal::NoSuchLine(line)),
            _ => Ok(()),
        }
    }

    fn check_shots(&self, seat: Seat, squares: &[Square]) -> Result<(), Illegal> {
        for (place, &square) in squares.iter().enumerate() {
            self.check_square(seat, square)?;
            if squares[..place].contains(&square) {
                return Err(Illegal::AimedTwice(square));
            }
        }
        let (aimed, due) = (squares.len(), self.salvo_size(seat));
        match aimed == due {
            true => Ok(()),
            false => Err(Illegal::SalvoSize { aimed, due }),
        }
    }

    fn give_turn(&mut self, seat: Seat) {
        self.turn = self.winner().is_none().then_some(seat);
    }
}
