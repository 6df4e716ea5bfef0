//! When the card table makes a sound. A bust's goes with its jolt, in `felt`.

use std::mem::take;

use bevy::prelude::*;

use super::pace::Pace;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Activity, Announcement, Screen};
use crate::present::Side;
use crate::present::primes::TALLY_LINES;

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
    table: Table,
    phase: Res<State<Phase>>,
    activity: Res<State<Activity>>,
    pace: Res<Pace>,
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
    if pace.elapsed >= LANDING && take(&mut due.landing) {
        cues.write(Cue::Card);
    }
    let lines_shown = ((pace.tally_progress() + 0.4) as usize).min(TALLY_LINES);
    if *phase == Phase::Summary && due.line.is_some_and(|line| line < lines_shown) {
        due.line = Some(lines_shown);
        cues.write(Cue::Tally);
    }
    let result = match **phase {
        Phase::Study if *activity == Activity::Lesson => Cue::Win,
        Phase::GameOver => result_cue(&table),
        _ => return,
    };
    if take(&mut due.result) {
        cues.write(result);
    }
}

fn result_cue(table: &Table) -> Cue {
    let winner = table.rounds.won().leader();
    match winner.map(|seat| Side::of(seat, table.viewer())) {
        Some(Side::Near) => Cue::Win,
        Some(Side::Far) => Cue::Loss,
        None => Cue::Tally,
    }
}
