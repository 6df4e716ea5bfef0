use super::{Action, CHALLENGE_SHOTS, Log, Outcome, Power, Sight, Squares, Variant, View, Waters};
use crate::rules::{BySide, NOT_YOUR_TURN, Side};

/// A sea game in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeaGame {
    pub variant: Variant,
    /// Each side's own waters. The player's are empty in the solo games.
    pub waters: BySide<Waters>,
    pub moves: Vec<(Side, Action, Outcome)>,
}

impl SeaGame {
    /// Before the first move of a log whose set-up is legal.
    pub fn new(log: &Log) -> Self {
        let hide_wrecks = matches!(
            log.variant,
            Variant::Battle {
                hide_wrecks: true,
                ..
            }
        );
        let waters = BySide::from_fn(|side| {
            Waters::new(log.variant.side(), log.ships[side].clone(), hide_wrecks)
        });
        Self {
            variant: log.variant,
            waters,
            moves: Vec::new(),
        }
    }

    /// After the log's moves, up to any that is illegal.
    pub fn after(log: &Log) -> Self {
        let mut sea_game = Self::new(log);
        for &action in &log.moves {
            if sea_game
                .play(Log::mover(log.variant, sea_game.moves.len()), action)
                .is_err()
            {
                break;
            }
        }
        sea_game
    }

    /// What `shooter` knows.
    pub fn view(&self, shooter: Side) -> &View {
        &self.waters[shooter.other()].view
    }

    /// What `viewer` may see of `owner`'s waters.
    pub fn sight(&self, viewer: Side, owner: Side) -> Sight {
        let waters = &self.waters[owner];
        if viewer == owner || self.turn().is_none() {
            Sight::open(waters)
        } else {
            Sight::of_shooter(&waters.view)
        }
    }

    pub fn actions(&self, side: Side) -> impl Iterator<Item = Action> {
        self.moves
            .iter()
            .filter(move |(mover, ..)| *mover == side)
            .map(|&(_, action, _)| action)
    }

    /// The player's turns.
    pub fn turns(&self) -> usize {
        self.actions(Side::Player).count()
    }

    /// The player's shots. A power is not one.
    pub fn shots(&self) -> usize {
        self.actions(Side::Player)
            .filter(|action| action.power().is_none())
            .count()
    }

    pub fn uses_left(&self, power: Power) -> usize {
        self.variant.uses()
            - self
                .actions(Side::Player)
                .filter(|action| action.power() == Some(power))
                .count()
    }

    pub fn winner(&self) -> Option<Side> {
        let lost = match self.variant {
            Variant::Battle { .. } => self.view(Side::Computer).afloat.is_empty(),
            Variant::Challenge => self.shots() >= CHALLENGE_SHOTS,
            Variant::Boats(_) => false,
        };
        if self.view(Side::Player).afloat.is_empty() {
            Some(Side::Player)
        } else {
            lost.then_some(Side::Computer)
        }
    }

    /// Nobody's, once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.winner()
            .is_none()
            .then(|| Log::mover(self.variant, self.moves.len()))
    }

    pub fn check_turn(&self, side: Side) -> Result<(), String> {
        match self.turn() {
            None => Err("The game is over.".into()),
            Some(turn) if turn != side => Err(NOT_YOUR_TURN.into()),
            Some(_) => Ok(()),
        }
    }

    /// Makes a move, or changes nothing and says which rule forbids it.
    pub fn play(&mut self, side: Side, action: Action) -> Result<Outcome, String> {
        self.check_turn(side)?;
        if let Some(power) = action.power().filter(|&power| self.uses_left(power) == 0) {
            return Err(format!("{} has no uses left.", power.name()));
        }
        let (variant, board) = (self.variant, Squares::board(self.variant.side()));
        let waters = &mut self.waters[side.other()];
        let outcome = match action {
            Action::Fire(square) | Action::Missile(square) if !board.contains(square) => {
                return Err(format!("{} is off the board.", variant.name(square)));
            }
            Action::Fire(square) if !waters.view.untried().contains(square) => {
                return Err(format!(
                    "{} has already been fired on. Choose another square.",
                    variant.name(square)
                ));
            }
            Action::Fire(square) => waters.strike(square.into()),
            Action::Missile(square) => waters.strike(square.surroundings(variant.side())),
            Action::Drone(line) if line.squares(variant.side()).is_empty() => {
                return Err(format!("There is no {line}."));
            }
            Action::Drone(line) => waters.scan(line),
            Action::Coordinates => waters
                .reveal()
                .ok_or("Every boat afloat is already shown.")?,
        };
        self.moves.push((side, action, outcome.clone()));
        Ok(outcome)
    }
}
