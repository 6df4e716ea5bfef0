//! The needle's swing to each new total, and what happens when it gets there.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::lerp;

use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::gui::primes::board::Board;
use crate::gui::primes::cards::LANDING;
use crate::play::primes::{Event, Table};
use crate::play::{Announcement, Screen};
use crate::rules::tiles::Position;

/// The seconds that the needle takes to settle.
const SETTLING: f32 = 0.9;
/// The needle's quiver, in radians a second, and how fast that dies away.
const QUIVER: f32 = 8.0;
const DAMPING: f32 = 4.5;
/// The seconds after which it first reaches the total.
const ARRIVAL: f32 = FRAC_PI_2 / QUIVER;
/// The seconds for which the bell swings.
pub const RINGING: f32 = 1.8;

#[derive(Resource, Default)]
pub struct Swing {
    from: f32,
    to: i32,
    /// Negative until the card lands.
    elapsed: f32,
    length: f32,
    /// Whether a tile has just been played. A restored position is silent.
    is_played: bool,
    is_still: bool,
}

impl Swing {
    /// The total that the needle points at. It overshoots a little.
    pub fn needle(&self) -> f32 {
        let t = self.elapsed.max(0.0);
        let fading = (1.0 - t / SETTLING).max(0.0) * (-DAMPING * t).exp();
        let remaining = if self.is_still {
            0.0
        } else {
            fading * (QUIVER * t).cos()
        };
        lerp(self.to as f32..=self.from, remaining)
    }

    /// The total in figures, which counts up with the needle but never past it.
    pub fn counted(&self) -> i32 {
        if self.elapsed >= ARRIVAL {
            self.to
        } else {
            self.needle().round() as i32
        }
    }

    /// The seconds since the needle arrived, for as long as a played tile keeps things moving.
    pub fn since_arrival(&self) -> Option<f32> {
        let is_moving = self.is_played && !self.is_still && self.elapsed < self.length;
        (is_moving && self.elapsed >= ARRIVAL).then_some(self.elapsed - ARRIVAL)
    }
}

pub fn plugin(app: &mut App) {
    let reset = |mut swing: ResMut<Swing>| *swing = default();
    app.init_resource::<Swing>()
        .add_systems(OnExit(Screen::Primes), reset)
        .add_systems(
            Update,
            (follow_total, advance)
                .chain()
                .in_set(Step::React)
                .run_if(in_state(Screen::Primes)),
        );
}

fn follow_total(
    mut announcements: MessageReader<Announcement>,
    board: Res<Board>,
    mut swing: ResMut<Swing>,
) {
    let plays = announcements
        .read()
        .filter(|announcement| matches!(announcement, Announcement::Primes(Event::Played { .. })));
    let is_played = plays.count() > 0;
    let Position { total, target, .. } = board.position();
    if swing.to == total {
        return;
    }
    let rings = is_played && total == target.get();
    *swing = Swing {
        from: swing.needle(),
        to: total,
        elapsed: if is_played { -LANDING } else { 0.0 },
        length: if rings { ARRIVAL + RINGING } else { SETTLING },
        is_played,
        is_still: swing.is_still,
    };
}

fn advance(
    table: Table,
    preferences: Res<Preferences>,
    mut swing: ResMut<Swing>,
    mut clock: ResMut<FrameClock>,
    mut jolts: MessageWriter<Jolt>,
    mut cues: MessageWriter<Cue>,
) {
    let Swing {
        elapsed: before,
        length,
        ..
    } = *swing;
    swing.is_still = preferences.is_still();
    clock.run(&mut swing.elapsed, length);

    let passes = |moment| swing.is_played && before < moment && moment <= swing.elapsed;
    if passes(0.0) {
        cues.write(Cue::Needle);
    }
    if passes(ARRIVAL) && table.target().busts(swing.to) {
        jolts.write(Jolt);
        cues.write(Cue::Bust);
    }
    if passes(ARRIVAL) && table.target().get() == swing.to {
        cues.write(Cue::Bell);
    }
}
