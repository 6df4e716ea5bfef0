//! The game as the player has been shown it.
//!
//! Until a shot lands, the chart shows the game as it stood before. Several may be in the air.

use bevy::prelude::*;

use super::volley::{AFTERMATH, Volley};
use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::rules::Seat;
use crate::rules::sea::SeaGame;

#[derive(Resource, Default)]
pub struct Shown {
    pub sea_game: SeaGame,
    /// Whose target is on show. Between two people it stays with one until their shots have been
    /// seen.
    pub viewer: Seat,
    /// The seconds that must pass with no press before they may aim, once it has passed to them.
    pub lull: f32,
    /// Why the computer made its last shot.
    pub reason: Option<Shot>,
    /// Oldest first.
    pub volleys: Vec<Volley>,
}

/// What is heard and felt as volleys land.
#[derive(Default)]
pub struct Impact {
    pub cues: Vec<Cue>,
    pub shakes: bool,
}

impl Shown {
    /// Shows the game as it stands, with nothing to play out.
    pub fn jump_to(&mut self, sea_game: &SeaGame) {
        *self = Self {
            sea_game: sea_game.clone(),
            viewer: self.viewer,
            ..default()
        };
    }

    /// Begins to play out the move that left the game as it is `after`, and returns its sound.
    pub fn launch(&mut self, after: &SeaGame, reason: Option<Shot>) -> Option<Cue> {
        let awaited = self.volleys.last().and_then(|it| it.landing.as_ref());
        let before = awaited.map_or(&self.sea_game, |landing| &landing.sea_game);
        if after.moves.len() != before.moves.len() + 1 {
            // Several came at once, as they do when a seat has been played from elsewhere.
            self.jump_to(after);
            return None;
        }
        let volleys = Volley::all(before, after, self.viewer, reason);
        let cue = volleys.first().map(Volley::launch_cue);
        self.volleys.extend(volleys);
        cue
    }

    pub fn is_settled(&self) -> bool {
        self.volleys.is_empty()
    }

    /// Whether a shot of the viewer's has yet to land.
    pub fn is_firing(&self) -> bool {
        let mut in_flight = self.volleys.iter().filter(|volley| volley.is_in_flight());
        in_flight.any(|volley| volley.shooter == self.viewer)
    }

    pub fn lands_within(&self, seconds: f32) -> bool {
        let mut in_flight = self.volleys.iter().filter(|volley| volley.is_in_flight());
        in_flight.any(|volley| volley.elapsed + seconds >= volley.flight_time)
    }

    /// Whether the game has ended, and all of it has been shown.
    pub fn is_over(&self) -> bool {
        self.sea_game.turn().is_none() && self.is_settled()
    }

    /// Shows what came of the volleys that have arrived. They land in order, so a quick one hurries
    /// those before it.
    pub fn land(&mut self) -> Impact {
        let mut impact = Impact::default();
        let last_due = self.volleys.iter().rposition(|volley| volley.age() >= 0.0);
        for volley in &mut self.volleys[..last_due.map_or(0, |index| index + 1)] {
            let Some(landing) = volley.landing.take() else {
                continue;
            };
            volley.elapsed = volley.elapsed.max(volley.flight_time);
            impact.cues.extend(volley.landing_cues(&landing.sea_game));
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
