use super::{Action, Illegal, Log, Outcome, Power, Rules, Sight, Squares, View, Waters};
use crate::rules::{BySeat, Seat};

/// A sea game in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeaGame {
    pub rules: Rules,
    /// Each seat's own waters. In a game with one fleet, the shooter's are empty.
    pub waters: BySeat<Waters>,
    pub moves: Vec<(Seat, Action, Outcome)>,
    turn: Option<Seat>,
}

impl SeaGame {
    /// Before the first move of a log whose set-up is legal.
    pub fn new(log: &Log) -> Self {
        let rules = log.rules;
        let waters = |seat| Waters::new(rules.side, log.ships[seat].clone(), rules.hide_wrecks);
        let mut sea_game = Self {
            rules,
            waters: BySeat::from_fn(waters),
            moves: Vec::new(),
            turn: None,
        };
        sea_game.give_turn(rules.shooters()[0]);
        sea_game
    }

    /// After the log's moves, up to any that is illegal.
    pub fn after(log: &Log) -> Self {
        let mut sea_game = Self::new(log);
        for &action in &log.moves {
            let Some(mover) = sea_game.turn else { break };
            if sea_game.play(mover, action).is_err() {
                break;
            }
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
        if viewer == owner || self.turn.is_none() {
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
        let is_shot = |action: &Action| action.power().is_none();
        self.actions(seat).filter(is_shot).count()
    }

    pub fn uses_left(&self, seat: Seat, power: Power) -> usize {
        let uses_it = |action: &Action| action.power() == Some(power);
        self.rules.uses - self.actions(seat).filter(uses_it).count()
    }

    pub fn winner(&self) -> Option<Seat> {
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
            Action::Drone(line) => waters.scan(line),
            Action::Coordinates => waters.reveal().ok_or(Illegal::NothingToShow)?,
        };
        self.moves.push((seat, action, outcome.clone()));
        self.give_turn(self.rules.next_mover(seat));
        Ok(outcome)
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        self.check_turn(seat)?;
        if let Some(power) = action.power()
            && self.uses_left(seat, power) == 0
        {
            return Err(Illegal::UsedUp(power));
        }
        let Rules { side, notation, .. } = self.rules;
        let board = Squares::board(side);
        match action {
            Action::Fire(square) | Action::Missile(square) if !board.contains(square) => {
                Err(Illegal::OffBoard(square, notation))
            }
            Action::Fire(square) if !self.view(seat).untried().contains(square) => {
                Err(Illegal::AlreadyTried(square, notation))
            }
            Action::Drone(line) if line.squares(side).is_empty() => Err(Illegal::NoSuchLine(line)),
            _ => Ok(()),
        }
    }

    fn give_turn(&mut self, seat: Seat) {
        self.turn = self.winner().is_none().then_some(seat);
    }
}
