//! The sounds of the tally and of the result.

use std::mem::{replace, take};

use bevy::prelude::*;

use super::beats::Beat;
use super::pace::Pace;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Activity, Announcement, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sound_tally, sound_result)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

/// A tally that is skipped makes only its last sound.
fn sound_tally(pace: Res<Pace>, mut cues: MessageWriter<Cue>, mut heard: Local<Option<Beat>>) {
    let arrival = pace.last_arrival();
    if replace(&mut *heard, arrival) == arrival {
        return;
    }
    cues.write(match arrival {
        Some(Beat::Tiles) => Cue::Card,
        Some(Beat::Penalty) => Cue::Penalty,
        Some(Beat::Bonus) => Cue::Bonus,
        Some(Beat::Pip) => Cue::Coin,
        Some(Beat::LastLook) | None => return,
    });
}

/// A result is heard only if a move led to it, so a restored one is silent.
fn sound_result(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    phase: Res<State<Phase>>,
    activity: Res<State<Activity>>,
    mut cues: MessageWriter<Cue>,
    mut is_due: Local<bool>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Played { .. }) | Announcement::Resigned(_) => {
                *is_due = true
            }
            Announcement::PositionChanged => *is_due = false,
            _ => {}
        }
    }
    let result = match **phase {
        Phase::Study if *activity == Activity::Lesson => Cue::Win,
        Phase::GameOver => result_cue(&table),
        _ => return,
    };
    if take(&mut *is_due) {
        cues.write(result);
    }
}

/// One of two people at one screen has always something to cheer.
fn result_cue(table: &Table) -> Cue {
    match table.rounds.winner() {
        Some(winner) if table.seats.is_person(winner) => Cue::Win,
        Some(_) => Cue::Loss,
        None => Cue::Bell,
    }
}
