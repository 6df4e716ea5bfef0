//! When the card table makes a sound. A bust's goes with its jolt, in `felt`.

use bevy::prelude::*;

use super::pace::{LAST_LOOK, Pace, TALLY_LINE};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::play::primes::{Event, Phase, Rounds, wording};
use crate::play::{Announcement, Lesson, Screen};
use crate::rules::Side;

/// The seconds from a tile's being played to its touching the felt.
const LANDING: f32 = 0.2;

/// What is still to be heard of the last tile. A restored position has none, and so is silent.
#[derive(Default)]
struct Due {
    landing: bool,
    /// The next line of the tally.
    line: Option<usize>,
    result: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        give_cues
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

fn give_cues(
    mut announcements: MessageReader<Announcement>,
    (phase, pace, rounds, lesson): (
        Res<State<Phase>>,
        Res<Pace>,
        Res<Rounds>,
        Option<Res<Lesson>>,
    ),
    mut cues: MessageWriter<Cue>,
    mut due: Local<Due>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Dealt { .. }) => _ = cues.write(Cue::Deal),
            Announcement::Primes(Event::Played { .. }) => {
                *due = Due {
                    landing: true,
                    line: Some(0),
                    result: true,
                }
            }
            Announcement::PositionChanged => *due = default(),
            _ => {}
        }
    }
    if pace.elapsed >= LANDING && std::mem::take(&mut due.landing) {
        cues.write(Cue::Card);
    }
    let shown =
        ((pace.elapsed - LAST_LOOK) / TALLY_LINE + 0.4).min(wording::TALLY.len() as f32) as usize;
    if *phase == Phase::Summary && due.line.is_some_and(|line| line < shown) {
        due.line = Some(shown);
        cues.write(Cue::Tally);
    }
    let solved = *phase == Phase::Study && lesson.is_some();
    if (solved || *phase == Phase::GameOver) && std::mem::take(&mut due.result) {
        cues.write(match rounds.won().leader() {
            Some(Side::Player) => Cue::Win,
            _ if solved => Cue::Win,
            Some(Side::Computer) => Cue::Loss,
            None => Cue::Tally,
        });
    }
}
