//! The game as the player has been shown it, and the moves that are still being played out.
//!
//! Until a shot lands, the chart shows the game as it stood before. Several may be in the air.

use bevy::prelude::*;

use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::present::sea::last_ship_news;
use crate::rules::Seat;
use crate::rules::sea::{Action, Condition, Outcome, SeaGame, Ship, Squares};

/// The seconds for which a splash or a blast shows, and those that a ship takes to sink.
pub const AFTERMATH: f32 = 0.7;
pub const SINKING: f32 = 1.3;
/// The time to look at the surviving ships before the result.
const LAST_LOOK: f32 = 0.6;

#[derive(Resource, Default)]
pub struct Shown {
    pub sea_game: SeaGame,
    /// Why the computer made its last shot.
    pub reason: Option<Shot>,
    /// Oldest first.
    pub volleys: Vec<Volley>,
}

/// A move being played out.
pub struct Volley {
    /// Its place among the game's moves.
    pub number: usize,
    pub shooter: Seat,
    pub action: Action,
    pub outcome: Outcome,
    /// The squares of its target that hold a ship.
    pub hits: Squares,
    /// The ships that it sinks, as far as the viewer may see them.
    pub sunk: Vec<Ship>,
    /// In seconds.
    pub elapsed: f32,
    is_last: bool,
    landing: Option<Landing>,
}

/// What a volley reveals when it lands.
struct Landing {
    sea_game: SeaGame,
    reason: Option<Shot>,
}

impl Volley {
    /// The move that left the game as it is `after`.
    pub fn new(after: &SeaGame, viewer: Seat, reason: Option<Shot>) -> Option<Self> {
        let (shooter, action, outcome) = after.moves.last()?.clone();
        let covered = action.covers(after.rules.side);
        let sunk_lengths = lengths_sunk(&outcome);
        let sinks = |&(ship, condition): &(Ship, Condition)| {
            let is_struck = ship.squares().meets(covered);
            condition == Condition::Wreck && is_struck && sunk_lengths.contains(&ship.length())
        };
        let ships = after.sight(viewer, shooter.other()).ships.into_iter();
        Some(Self {
            number: after.moves.len(),
            shooter,
            action,
            hits: after.view(shooter).hits & covered,
            sunk: ships.filter(sinks).map(|(ship, _)| ship).collect(),
            outcome,
            elapsed: 0.0,
            is_last: after.turn().is_none(),
            landing: Some(Landing {
                sea_game: after.clone(),
                reason,
            }),
        })
    }

    pub fn flight_time(&self) -> f32 {
        match self.action {
            Action::Fire(_) | Action::Salvo(_) => 0.28,
            Action::Missile(_) => 0.6,
            Action::Drone(_) | Action::Coordinates => 0.9,
        }
    }

    /// The seconds from its launch to its end.
    pub fn length(&self) -> f32 {
        let aftermath = if self.sinks() { SINKING } else { AFTERMATH };
        let look = if self.is_last { LAST_LOOK } else { 0.0 };
        self.flight_time() + aftermath + look
    }

    /// The seconds since it landed, which are negative until then.
    pub fn age(&self) -> f32 {
        self.elapsed - self.flight_time()
    }

    pub fn is_in_flight(&self) -> bool {
        self.landing.is_some()
    }

    pub fn sinks(&self) -> bool {
        !lengths_sunk(&self.outcome).is_empty()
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
    fn landing_cues(&self, after: &SeaGame, viewer: Seat) -> Vec<Cue> {
        let impact = match self.outcome {
            _ if self.sinks() => Cue::Sinking,
            Outcome::Struck { hits: 0, .. } => Cue::Splash,
            Outcome::Struck { .. } | Outcome::Salvo(_) => Cue::Hit,
            Outcome::Counted(_) | Outcome::Revealed { .. } => Cue::Place,
        };
        let alarm = last_ship_news(after, viewer).map(|_| Cue::LastShip);
        std::iter::once(impact).chain(alarm).collect()
    }
}

fn lengths_sunk(outcome: &Outcome) -> Vec<u8> {
    outcome.sunk().iter().map(|ship| ship.length).collect()
}

/// What is heard and felt as volleys land.
#[derive(Default)]
pub struct Impact {
    pub cues: Vec<Cue>,
    pub shakes: bool,
}

impl Shown {
    /// The game as it stands, with nothing to play out.
    pub fn at_once(sea_game: &SeaGame) -> Self {
        Self {
            sea_game: sea_game.clone(),
            ..default()
        }
    }

    pub fn is_settled(&self) -> bool {
        self.volleys.is_empty()
    }

    /// Whether the game has ended, and all of it has been shown.
    pub fn is_over(&self) -> bool {
        self.sea_game.turn().is_none() && self.is_settled()
    }

    /// Shows what came of the volleys that have arrived. They land in order, so a quick one hurries
    /// those before it.
    pub fn land(&mut self, viewer: Seat) -> Impact {
        let mut impact = Impact::default();
        let last_due = self.volleys.iter().rposition(|volley| volley.age() >= 0.0);
        for volley in &mut self.volleys[..last_due.map_or(0, |index| index + 1)] {
            let Some(landing) = volley.landing.take() else {
                continue;
            };
            volley.elapsed = volley.elapsed.max(volley.flight_time());
            impact
                .cues
                .extend(volley.landing_cues(&landing.sea_game, viewer));
            impact.shakes |= volley.shakes();
            self.sea_game = landing.sea_game;
            self.reason = landing.reason.or(self.reason.take());
        }
        impact
    }

    /// Cuts short the look at a finished game, unless its last shot has only just landed: a press
    /// then was meant for the board.
    pub fn skip_last_look(&mut self) {
        let has_been_seen = |volley: &Volley| volley.is_last && volley.age() > AFTERMATH / 2.0;
        if self.volleys.last().is_some_and(has_been_seen) {
            for volley in &mut self.volleys {
                volley.elapsed = volley.length();
            }
        }
    }
}
