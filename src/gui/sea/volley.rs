//! A move that is being played out. A salvo is one of these for each of its shots.

use super::art::Hull;
use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::present::sea::is_last_ship;
use crate::rules::Seat;
use crate::rules::sea::{Action, Condition, Outcome, SeaGame, Ship, Squares};

/// The seconds for which a splash or a blast shows, and those that a ship takes to sink.
pub const AFTERMATH: f32 = 0.7;
pub const SINKING: f32 = 1.3;
/// The time to look at the surviving ships before the result, and at a board before it is the
/// other person's turn.
const LAST_LOOK: f32 = 0.6;
const PARTING_LOOK: f32 = 0.3;
/// The seconds until a salvo's first shot lands, from each to the next, and the most from the first
/// to the last.
const SALVO_FLIGHT: f32 = 0.45;
const SALVO_STEP: f32 = 0.32;
const LONGEST_SALVO: f32 = 2.2;

pub struct Volley {
    /// Its place among the game's moves, and if it is part of a salvo, its place in that.
    pub number: usize,
    pub place: Option<usize>,
    pub shooter: Seat,
    pub action: Action,
    pub outcome: Outcome,
    /// The squares of its target that hold a ship.
    pub hits: Squares,
    /// The ships that it sinks, as far as the viewer may see them.
    pub sunk: Vec<(Ship, Hull)>,
    /// The squares that it shows to be clear.
    pub cleared: Squares,
    /// In seconds.
    pub elapsed: f32,
    pub flight_time: f32,
    /// Whether it ends the game.
    pub is_last: bool,
    passes_screen: bool,
    pub landing: Option<Landing>,
}

/// What a volley reveals when it lands.
pub struct Landing {
    pub sea_game: SeaGame,
    pub reason: Option<Shot>,
}

impl Volley {
    /// Those of the move that led from `before` to `after`, in the order in which they land.
    pub fn all(
        before: &SeaGame,
        after: &SeaGame,
        viewer: Seat,
        mut reason: Option<Shot>,
    ) -> Vec<Self> {
        let Some((shooter, action, outcome)) = after.moves.last() else {
            return Vec::new();
        };
        let Action::Salvo(salvo) = action else {
            let step = (*shooter, *action, outcome.clone());
            return vec![Self::new(step, before, after, viewer, reason)];
        };
        let pause = SALVO_STEP.min(LONGEST_SALVO / salvo.len() as f32);
        let mut so_far = before.clone();
        let shot = |(place, (&square, part)): (usize, (_, &Outcome))| {
            let landed = part_way(before, after, place + 1);
            let step = (*shooter, Action::Fire(square), part.clone());
            let volley = Self::new(step, &so_far, &landed, viewer, reason.take());
            so_far = landed;
            Self {
                place: Some(place),
                flight_time: SALVO_FLIGHT + pause * place as f32,
                ..volley
            }
        };
        salvo
            .iter()
            .zip(outcome.parts())
            .enumerate()
            .map(shot)
            .collect()
    }

    fn new(
        (shooter, action, outcome): (Seat, Action, Outcome),
        before: &SeaGame,
        after: &SeaGame,
        viewer: Seat,
        reason: Option<Shot>,
    ) -> Self {
        let owner = shooter.other();
        let covered = action.covers(after.rules.side);
        let sunk = outcome.sunk();
        let sunk_by_it = |(ship, condition): (Ship, Condition)| {
            let vessel = after.waters[owner].vessel_of(ship);
            let is_sunk = condition == Condition::Wreck && sunk.contains(&vessel);
            is_sunk.then(|| (ship, Hull::of(after.rules, vessel)))
        };
        let ships = after.sight(viewer, owner).ships.into_iter();
        Self {
            number: after.moves.len(),
            place: None,
            shooter,
            action,
            hits: after.view(shooter).hits & covered,
            sunk: ships.filter_map(sunk_by_it).collect(),
            cleared: after.view(shooter).clear - before.view(shooter).clear,
            outcome,
            elapsed: 0.0,
            flight_time: match action {
                Action::Fire(_) | Action::Salvo(_) => 0.28,
                Action::Missile(_) => 0.6,
                Action::Drone(_) | Action::Coordinates => 0.9,
            },
            is_last: after.turn().is_none(),
            passes_screen: after.is_on_one_screen && after.turn() == Some(owner),
            landing: Some(Landing {
                sea_game: after.clone(),
                reason,
            }),
        }
    }

    /// The seconds from its launch to its end.
    pub fn length(&self) -> f32 {
        let aftermath = if self.sinks() { SINKING } else { AFTERMATH };
        let look = match (self.is_last, self.passes_screen) {
            (true, _) => LAST_LOOK,
            (false, true) => PARTING_LOOK,
            (false, false) => 0.0,
        };
        self.flight_time + aftermath + look
    }

    /// The seconds since it landed, which are negative until then.
    pub fn age(&self) -> f32 {
        self.elapsed - self.flight_time
    }

    pub fn is_in_flight(&self) -> bool {
        self.landing.is_some()
    }

    pub fn sinks(&self) -> bool {
        !self.outcome.sunk().is_empty()
    }

    pub fn shakes(&self) -> bool {
        self.sinks() || matches!(self.action, Action::Missile(_))
    }

    pub fn launch_cue(&self) -> Cue {
        match self.action {
            Action::Fire(_) | Action::Salvo(_) => Cue::Shot,
            Action::Missile(_) => Cue::Missile,
            Action::Drone(_) => Cue::Drone,
            Action::Coordinates => Cue::Sonar,
        }
    }

    /// What is heard when it lands, and leaves the game as it is `after`.
    pub fn landing_cues(&self, after: &SeaGame) -> Vec<Cue> {
        let impact = match self.outcome {
            Outcome::Counted(_) | Outcome::Revealed { .. } => Cue::Place,
            _ if self.sinks() => Cue::Sinking,
            _ if self.outcome.hits() == 0 => Cue::Splash,
            _ => Cue::Hit,
        };
        let leaves_one = self.sinks() && is_last_ship(after, self.shooter.other());
        let alarm = (leaves_one && !self.is_last).then_some(Cue::LastShip);
        std::iter::once(impact).chain(alarm).collect()
    }
}

/// The game between `before` and `after` a salvo, when `count` of its shots have landed.
fn part_way(before: &SeaGame, after: &SeaGame, count: usize) -> SeaGame {
    let unfinished = after
        .moves
        .last()
        .filter(|(_, salvo, _)| count < salvo.squares().len());
    let Some((shooter, salvo, _)) = unfinished else {
        return after.clone();
    };
    let landed = salvo.squares()[..count].iter().copied();
    let mut sea_game = before.clone();
    let waters = &mut sea_game.waters[shooter.other()];
    // Online, what these shots find was not known before them.
    *waters = after.waters[shooter.other()].clone();
    waters.view = before.view(*shooter).clone();
    let parts = landed.clone().map(|square| waters.strike(square.into()));
    let outcome = Outcome::Salvo(parts.collect());
    sea_game
        .moves
        .push((*shooter, Action::Salvo(landed.collect()), outcome));
    sea_game
}
