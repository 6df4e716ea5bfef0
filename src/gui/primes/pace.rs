//! Sets the pace: tells the game that it is ready once each step has had time to be seen, or as
//! soon as the player reaches for a tile.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::beats::{Beat, Beats, Progress};
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::online::Remote;
use crate::play::primes::{Event, Phase, Table, play};
use crate::play::{Announcement, Request, Screen, Serve};
use crate::present::Side;
use crate::present::primes::near_seat;
use crate::rules::tiles::Score;

/// When the coin is in the air, in seconds from the deal.
pub const TOSS: RangeInclusive<f32> = 0.35..=1.45;
const OPENING: f32 = 2.5;
const OPENING_WITHOUT_TOSS: f32 = 1.3;
/// How long the computer appears to think, and the least between a tile and a friend's reply.
const THINKING: f32 = 0.95;
/// How long the game's result takes to arrive. Its buttons work from the start.
const RESULT: f32 = 0.7;

/// The sequence now playing.
#[derive(Resource, Default)]
pub struct Pace {
    pub elapsed: f32,
    length: f32,
    pub opening: Option<Opening>,
    /// Of the tally, once a round has ended.
    beats: Beats,
    /// The values of the tiles that the player has just asked to play.
    chosen: Vec<i64>,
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

    /// How much of the sequence has played, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        if self.is_done() {
            1.0
        } else {
            self.elapsed / self.length
        }
    }

    /// The click or key that began a sequence must not also end it.
    pub fn skip(&mut self) {
        if self.elapsed > 0.0 {
            self.finish();
        }
    }

    /// Plays the viewer's tile worth `value` without waiting. If the computer moves first, it does
    /// so at once instead, since its tile changes what this one would do.
    pub fn play(&mut self, value: impl Into<i64>) {
        self.chosen.push(value.into());
    }

    pub fn take_chosen(&mut self) -> Vec<i64> {
        std::mem::take(&mut self.chosen)
    }

    /// Whether the player has been shown who starts.
    pub fn starter_known(&self) -> bool {
        let is_tossed = self.opening.is_some_and(|opening| opening.tossed);
        !is_tossed || self.elapsed >= *TOSS.end()
    }

    /// Outside a tally, every beat is over.
    pub fn beat(&self, beat: Beat) -> Progress {
        self.beats.progress(beat, self.elapsed)
    }

    /// As much of a round's `score` as the tally has counted.
    pub fn counted(&self, score: Score) -> i32 {
        let penalty = self.beat(Beat::Penalty).counted(score.penalty);
        score.tiles + penalty + self.beat(Beat::Bonus).counted(score.bonus)
    }

    /// The last beat of the tally whose piece has arrived.
    pub fn last_arrival(&self) -> Option<Beat> {
        self.beats.last_arrival(self.elapsed)
    }

    /// Whether the round is still on show, rather than its tally or the game's result.
    pub fn hands_in_view(&self, phase: Phase) -> bool {
        match phase {
            Phase::Dealing | Phase::Opening | Phase::Turns | Phase::Study => true,
            Phase::Summary => !self.beat(Beat::LastLook).is_over(),
            Phase::GameOver => false,
        }
    }

    fn begin(&mut self, length: f32) {
        *self = Self {
            length,
            ..default()
        };
    }

    fn begin_opening(&mut self, opening: Opening) {
        self.begin(if opening.tossed {
            OPENING
        } else {
            OPENING_WITHOUT_TOSS
        });
        self.opening = Some(opening);
    }

    fn begin_tally(&mut self, beats: Beats) {
        self.begin(beats.length());
        self.beats = beats;
    }

    fn finish(&mut self) {
        self.elapsed = self.length;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_systems(OnEnter(Phase::GameOver), |mut pace: ResMut<Pace>| {
            pace.begin(RESULT)
        })
        .add_systems(
            Update,
            (
                keep_time
                    .after(Step::Input)
                    .before(Serve)
                    .run_if(in_state(Screen::Primes).and_then(unobstructed)),
                begin_sequences
                    .in_set(Step::React)
                    .run_if(in_state(Screen::Primes)),
            ),
        );
}

pub fn keep_time(
    phase: Res<State<Phase>>,
    table: Table,
    remote: Remote,
    mut pace: ResMut<Pace>,
    mut clock: ResMut<FrameClock>,
    mut requests: MessageWriter<Request>,
) {
    let chosen = pace.take_chosen().first().copied();
    let chosen = chosen.filter(|_| table.turn().is_some());
    if chosen.is_some() {
        pace.finish();
    }
    let length = pace.length;
    if !clock.run(&mut pace.elapsed, length) {
        return;
    }
    if *phase == Phase::Opening {
        requests.write(Request::Ready);
    }
    let is_in_play = matches!(**phase, Phase::Opening | Phase::Turns);
    // A summary waits for the player, whatever the friend has done meanwhile.
    let is_news_due = remote.has_news() && *phase != Phase::Summary;
    if is_news_due || (is_in_play && table.is_computers_turn()) {
        requests.write(Request::Ready);
    } else if let Some(value) = chosen {
        requests.write(play(table.viewer(), value));
    }
}

fn begin_sequences(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    phase: Res<State<Phase>>,
    mut pace: ResMut<Pace>,
) {
    let tallied = table.rounds.results.last();
    let beats = tallied.filter(|_| *phase == Phase::Summary);
    let beats = beats.map(|result| Beats::of(result, table.target()));
    for announcement in announcements.read() {
        match (announcement, beats) {
            (&Announcement::Primes(Event::Dealt { first, tossed }), _) => {
                let first = Side::of(first, near_seat(&table));
                pace.begin_opening(Opening { first, tossed });
            }
            (Announcement::Primes(Event::Played { .. }), Some(beats)) => pace.begin_tally(beats),
            // A round that is come back to has been tallied already.
            (Announcement::PositionChanged, Some(_)) => pace.begin(0.0),
            (Announcement::Primes(Event::Played { .. }) | Announcement::PositionChanged, None) => {
                pace.begin(THINKING);
            }
            _ => {}
        }
    }
}

/// [`Pace::hands_in_view`] as a run condition.
pub fn hands_in_view(phase: Option<Res<State<Phase>>>, pace: Res<Pace>) -> bool {
    phase.is_some_and(|phase| pace.hands_in_view(**phase))
}
