//! Plays each move out, and sets the pace.
//!
//! Until a shot lands, the chart shows the game as it stood before.

use bevy::prelude::*;

use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::gui::frame::{Step, unobstructed};
use crate::play::sea::{Event, Sea, Thinking};
use crate::play::{Announcement, Match, Request, Screen, Viewer};
use crate::present::sea::{quote, report};
use crate::rules::sea::{Action, Outcome, SeaGame, Squares};
use crate::rules::{BySeat, Seat};

/// The seconds for which a splash or a blast shows.
pub const AFTERMATH: f32 = 0.4;
/// The time to look at a new wreck before the next move.
const LOOK_AT_WRECK: f32 = 0.4;
/// The time to look at the surviving ships before the result.
const LAST_LOOK: f32 = 1.6;

/// The game as the player has been shown it.
#[derive(Resource, Default)]
pub struct Shown {
    pub sea_game: SeaGame,
    /// What came of each seat's last move.
    pub reports: BySeat<Option<String>>,
    /// The shot that the computer has explained, until it is fired.
    explained: Option<Shot>,
    pub volley: Option<Volley>,
}

/// A move being played out.
pub struct Volley {
    pub shooter: Seat,
    pub action: Action,
    /// The squares of any wrecks that it made.
    pub wrecked: Squares,
    /// In seconds, as is the `length`.
    pub elapsed: f32,
    length: f32,
    landing: Option<Landing>,
}

/// What a volley reveals when it lands.
struct Landing {
    sea_game: SeaGame,
    report: String,
    sound: Option<Cue>,
    shakes: bool,
}

impl Volley {
    pub fn flight_time(&self) -> f32 {
        flight_time(self.action)
    }

    pub fn is_in_flight(&self) -> bool {
        self.landing.is_some()
    }
}

fn flight_time(action: Action) -> f32 {
    match action {
        Action::Fire(_) => 0.28,
        Action::Missile(_) => 0.6,
        Action::Drone(_) | Action::Coordinates => 0.9,
    }
}

fn sinks(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Struck { sunk, .. } if !sunk.is_empty())
}

/// Nothing for a move that only looks.
fn impact(outcome: &Outcome) -> Option<Cue> {
    match outcome {
        _ if sinks(outcome) => Some(Cue::Sinking),
        Outcome::Struck { hits: 0, .. } => Some(Cue::Splash),
        Outcome::Struck { .. } => Some(Cue::Hit),
        Outcome::Counted(_) | Outcome::Revealed { .. } => None,
    }
}

impl Shown {
    /// The game as it stands, with nothing to play out.
    fn at_once(sea_game: &SeaGame, viewer: Seat) -> Self {
        let mut shown = Self {
            sea_game: sea_game.clone(),
            ..default()
        };
        for &(seat, action, ref outcome) in sea_game.moves.iter().rev().take(2).rev() {
            shown.reports[seat] = Some(report(sea_game.rules, viewer, seat, action, outcome));
        }
        shown
    }

    pub fn is_settled(&self) -> bool {
        self.volley.is_none()
    }

    /// Begins to play out a move, which left the game as it is `after`.
    fn launch(
        &mut self,
        after: &SeaGame,
        viewer: Seat,
        shooter: Seat,
        action: Action,
        outcome: &Outcome,
    ) {
        self.land(viewer);
        let report = match self.explained.take() {
            Some(shot) => quote(after.rules, outcome, &shot),
            None => report(after.rules, viewer, shooter, action, outcome),
        };
        let pause = match after.turn() {
            None => LAST_LOOK,
            Some(_) if sinks(outcome) => LOOK_AT_WRECK,
            Some(_) => 0.0,
        };
        self.volley = Some(Volley {
            shooter,
            action,
            wrecked: after.view(shooter).wrecks() - self.sea_game.view(shooter).wrecks(),
            elapsed: 0.0,
            length: flight_time(action) + AFTERMATH + pause,
            landing: Some(Landing {
                sea_game: after.clone(),
                report,
                sound: impact(outcome),
                shakes: sinks(outcome) || matches!(action, Action::Missile(_)),
            }),
        });
    }

    /// Shows what came of the volley, if it is still in flight.
    fn land(&mut self, viewer: Seat) {
        let Some(volley) = &mut self.volley else {
            return;
        };
        let Some(landing) = volley.landing.take() else {
            return;
        };
        if volley.shooter == viewer {
            self.reports[viewer.other()] = None;
        }
        self.reports[volley.shooter] = Some(landing.report);
        self.sea_game = landing.sea_game;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(
        Update,
        (
            (play_out, let_computer_move)
                .chain()
                .in_set(Step::Input)
                .run_if(unobstructed.and_then(super::under_way)),
            listen.in_set(Step::React),
        )
            .run_if(in_state(Screen::Sea)),
    );
}

fn play_out(
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    mut shown: ResMut<Shown>,
    mut clock: ResMut<FrameClock>,
    mut jolts: MessageWriter<Jolt>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(volley) = &mut shown.volley else {
        return;
    };
    let is_over = clock.run(&mut volley.elapsed, volley.length);
    if volley.elapsed >= volley.flight_time()
        && let Some(landing) = &volley.landing
    {
        cues.write_batch(landing.sound);
        jolts.write_batch(landing.shakes.then_some(Jolt));
        shown.land(**viewer);
    }
    if is_over {
        shown.volley = None;
        let fanfare = |winner| {
            if winner == **viewer {
                Cue::Win
            } else {
                Cue::Loss
            }
        };
        cues.write_batch(sea.winner().map(fanfare));
    }
}

/// It thinks a slice a frame, so the frames must keep coming.
fn let_computer_move(
    game: Res<Match>,
    thinking: Option<Res<Thinking>>,
    shown: Res<Shown>,
    mut clock: ResMut<FrameClock>,
    mut requests: MessageWriter<Request>,
) {
    let is_its_turn = game.awaits_computer();
    if is_its_turn || thinking.is_some() {
        clock.tick();
    }
    if is_its_turn && shown.is_settled() {
        requests.write(Request::Ready);
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    mut shown: ResMut<Shown>,
    mut cues: MessageWriter<Cue>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => *shown = Shown::at_once(&sea, **viewer),
            Announcement::Sea(Event::Explained(shot)) => shown.explained = Some(shot.clone()),
            Announcement::Sea(Event::Recalled(shot)) => {
                if let Some((seat, _, outcome)) = sea.moves.last() {
                    shown.reports[*seat] = Some(quote(sea.rules, outcome, shot));
                }
            }
            Announcement::Sea(Event::Acted {
                seat,
                action,
                outcome,
            }) => {
                shown.launch(&sea, **viewer, *seat, *action, outcome);
                cues.write(impact(outcome).map_or(Cue::Sonar, |_| Cue::Shot));
            }
            _ => {}
        }
    }
}
