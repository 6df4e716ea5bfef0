//! Plays each move out, and sets the pace. The chart shows the game as it stood until the shot lands.

use bevy::prelude::*;

use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::gui::frame::{Step, unobstructed};
use crate::play::sea::{Event, Sea, Thinking, wording};
use crate::play::{Announcement, Request, Screen};
use crate::rules::sea::{Action, Outcome, SeaGame, Squares};
use crate::rules::{BySide, Side};

/// The seconds for which a splash or a blast shows.
pub const AFTERMATH: f32 = 0.4;
/// The time to look at the surviving ships before the result.
const LAST_LOOK: f32 = 1.6;

/// The game as the player has been shown it.
#[derive(Resource, Default)]
pub struct Shown {
    pub sea_game: SeaGame,
    /// What came of each side's last move.
    pub reports: BySide<String>,
    /// The computer's reason, until its shot lands.
    reason: String,
    pub volley: Option<Volley>,
}

pub struct Volley {
    pub side: Side,
    pub action: Action,
    /// The game and the report that landing reveals.
    pub landing: Option<(SeaGame, String)>,
    /// The squares of any wrecks that it made.
    pub wrecked: Squares,
    heavy: bool,
    impact: Option<Cue>,
    pub elapsed: f32,
    length: f32,
}

pub fn flight_time(action: Action) -> f32 {
    match action {
        Action::Fire(_) => 0.28,
        Action::Missile(_) => 0.6,
        Action::Drone(_) | Action::Coordinates => 0.9,
    }
}

impl Shown {
    pub fn is_settled(&self) -> bool {
        self.volley.is_none()
    }

    /// Says whether there was anything left to land.
    fn land(&mut self) -> bool {
        let Some((side, (sea_game, report))) = self
            .volley
            .as_mut()
            .and_then(|volley| Some((volley.side, volley.landing.take()?)))
        else {
            return false;
        };
        if side == Side::Player {
            self.reports.computer.clear();
        }
        (self.sea_game, self.reports[side]) = (sea_game, report);
        true
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(
        Update,
        (
            keep_time
                .in_set(Step::Input)
                .run_if(unobstructed.and_then(super::under_way)),
            listen.in_set(Step::React),
        )
            .run_if(in_state(Screen::Sea)),
    );
}

fn keep_time(
    (sea, thinking): (Res<Sea>, Option<Res<Thinking>>),
    mut shown: ResMut<Shown>,
    mut clock: ResMut<FrameClock>,
    (mut jolts, mut cues): (MessageWriter<Jolt>, MessageWriter<Cue>),
    mut requests: MessageWriter<Request>,
) {
    if thinking.is_some() || sea.turn() == Some(Side::Computer) {
        clock.tick();
    }
    if let Some(volley) = &mut shown.volley {
        let (over, heavy, impact) = (
            clock.run(&mut volley.elapsed, volley.length),
            volley.heavy,
            volley.impact,
        );
        if volley.elapsed >= flight_time(volley.action) && shown.land() {
            cues.write_batch(impact);
            jolts.write_batch(heavy.then_some(Jolt));
        }
        shown.volley.take_if(|_| over);
        cues.write_batch(sea.winner().filter(|_| over).map(|winner| {
            if winner == Side::Player {
                Cue::Win
            } else {
                Cue::Loss
            }
        }));
    }
    if shown.is_settled() && sea.turn() == Some(Side::Computer) {
        requests.write(Request::Ready);
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    sea: Res<Sea>,
    mut shown: ResMut<Shown>,
    mut cues: MessageWriter<Cue>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => {
                *shown = Shown {
                    sea_game: sea.clone(),
                    ..default()
                };
                for (side, action, outcome) in sea.moves.iter().rev().take(2).rev() {
                    shown.reports[*side] = wording::report(sea.variant, *side, *action, outcome);
                }
            }
            Announcement::Sea(Event::Explained(reason)) => shown.reason.clone_from(reason),
            Announcement::Sea(Event::Recalled(reason)) => {
                if let Some((.., outcome)) = sea.moves.last() {
                    shown.reports.computer = wording::quote(sea.variant, outcome, reason);
                }
            }
            &Announcement::Sea(Event::Acted {
                side,
                action,
                ref outcome,
            }) => {
                shown.land();
                let sank = matches!(outcome, Outcome::Struck { sunk, .. } if !sunk.is_empty());
                let report = match std::mem::take(&mut shown.reason) {
                    reason if reason.is_empty() => {
                        wording::report(sea.variant, side, action, outcome)
                    }
                    reason => wording::quote(sea.variant, outcome, &reason),
                };
                let pause = if sea.turn().is_none() {
                    LAST_LOOK
                } else {
                    0.4 * f32::from(sank)
                };
                let impact = match outcome {
                    _ if sank => Some(Cue::Sinking),
                    Outcome::Struck { hits, .. } => {
                        Some(if *hits > 0 { Cue::Hit } else { Cue::Splash })
                    }
                    Outcome::Counted(_) | Outcome::Revealed { .. } => None,
                };
                cues.write(if impact.is_some() {
                    Cue::Shot
                } else {
                    Cue::Sonar
                });
                shown.volley = Some(Volley {
                    impact,
                    side,
                    action,
                    landing: Some((sea.clone(), report)),
                    wrecked: sea.view(side).wrecks() - shown.sea_game.view(side).wrecks(),
                    heavy: sank || matches!(action, Action::Missile(_)),
                    elapsed: 0.0,
                    length: flight_time(action) + AFTERMATH + pause,
                });
            }
            _ => {}
        }
    }
}
