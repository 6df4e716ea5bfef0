//! Sets the pace: tells the game that it is ready once each step has had time to be seen.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Step, unobstructed};
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Activity, Announcement, Request, Screen};
use crate::present::Side;
use crate::present::primes::TALLY_LINES;

/// When the coin is in the air, in seconds from the deal.
pub const TOSS: RangeInclusive<f32> = 0.35..=1.45;
const OPENING: f32 = 2.5;
const OPENING_WITHOUT_TOSS: f32 = 1.3;
/// How long the computer appears to think.
const THINKING: f32 = 0.95;
/// How long a finished round lies on the table before its summary.
pub const LAST_LOOK: f32 = 1.4;
/// The time from one line of the tally to the next.
const TALLY_LINE: f32 = 0.45;
const SUMMARY: f32 = LAST_LOOK + (TALLY_LINES + 1) as f32 * TALLY_LINE;

/// The sequence now playing.
#[derive(Resource, Default)]
pub struct Pace {
    pub elapsed: f32,
    length: f32,
    pub opening: Option<Opening>,
}

/// Who starts the round, and whether the coin said so.
#[derive(Clone, Copy)]
pub struct Opening {
    pub first: Side,
    pub tossed: bool,
}

impl Pace {
    pub fn is_done(&self) -> bool {
        self.elapsed >= self.length
    }

    /// The click or key that began a sequence must not also end it.
    pub fn skip(&mut self) {
        if self.elapsed > 0.0 {
            self.elapsed = self.length;
        }
    }

    /// Whether the player has been shown who starts.
    pub fn starter_known(&self) -> bool {
        let is_tossed = self.opening.is_some_and(|opening| opening.tossed);
        !is_tossed || self.elapsed >= *TOSS.end()
    }

    /// How many of the tally's lines have had their time, in a summary.
    pub fn tally_progress(&self) -> f32 {
        (self.elapsed - LAST_LOOK) / TALLY_LINE
    }

    /// Whether the round is still on show, rather than its summary or the game's result.
    pub fn table_in_view(&self, phase: Phase) -> bool {
        match phase {
            Phase::Opening | Phase::Turns | Phase::Study => true,
            Phase::Summary => self.elapsed < LAST_LOOK,
            Phase::GameOver => false,
        }
    }

    fn begin(&mut self, length: f32) {
        *self = Self {
            length,
            ..default()
        };
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(
        Update,
        (
            keep_time
                .in_set(Step::Input)
                .run_if(in_state(Screen::Primes).and_then(unobstructed)),
            begin_sequences
                .in_set(Step::React)
                .run_if(in_state(Screen::Primes)),
        ),
    );
}

fn keep_time(
    phase: Res<State<Phase>>,
    activity: Res<State<Activity>>,
    table: Table,
    mut pace: ResMut<Pace>,
    mut clock: ResMut<FrameClock>,
    mut requests: MessageWriter<Request>,
) {
    let length = pace.length;
    let game_is_waiting = match **phase {
        Phase::Opening => true,
        // A lesson waits until its words have been read.
        Phase::Turns => table.is_computers_turn() && *activity != Activity::Lesson,
        Phase::Summary | Phase::GameOver | Phase::Study => false,
    };
    if clock.run(&mut pace.elapsed, length) && game_is_waiting {
        requests.write(Request::Ready);
    }
}

fn begin_sequences(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    mut pace: ResMut<Pace>,
) {
    for announcement in announcements.read() {
        match *announcement {
            Announcement::Primes(Event::Dealt { first, tossed }) => {
                pace.begin(if tossed {
                    OPENING
                } else {
                    OPENING_WITHOUT_TOSS
                });
                let first = Side::of(first, table.viewer());
                pace.opening = Some(Opening { first, tossed });
            }
            Announcement::Primes(Event::Played { .. }) | Announcement::PositionChanged => {
                pace.begin(if table.turn().is_some() {
                    THINKING
                } else {
                    SUMMARY
                });
            }
            _ => {}
        }
    }
}

/// [`Pace::table_in_view`] as a run condition.
pub fn table_in_view(phase: Option<Res<State<Phase>>>, pace: Res<Pace>) -> bool {
    phase.is_some_and(|phase| pace.table_in_view(**phase))
}
