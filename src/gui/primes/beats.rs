//! The moments in which a finished round is tallied, and when each one comes.

use bevy_egui::egui::remap_clamp;

use crate::play::primes::RoundResult;
use crate::rules::Seat;
use crate::rules::tiles::Target;

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The last tile lands and is paid for.
    LastLook,
    /// The tally appears, with the points from tiles.
    Tiles,
    /// The pennant of a 5 left in hand flies into the tally.
    Penalty,
    /// The winner's coin drops into it.
    Bonus,
    /// The round's pip flies to the winner's nameplate.
    Pip,
}

/// How far through its beat a flying piece arrives. It lies still for the rest.
const ARRIVAL: f32 = 0.65;

/// The seconds that each beat takes.
#[derive(Clone, Copy, Default)]
pub struct Beats([f32; Beat::ALL.len()]);

impl Beat {
    pub const ALL: [Self; 5] = [
        Self::LastLook,
        Self::Tiles,
        Self::Penalty,
        Self::Bonus,
        Self::Pip,
    ];

    /// One with nothing to show takes no time.
    fn length(self, result: &RoundResult, target: Target) -> f32 {
        let is_owed = Seat::BOTH
            .iter()
            .any(|&seat| result.scores[seat].penalty != 0);
        // A round at an officer's table has no prize.
        let is_won = result
            .winner
            .is_some_and(|seat| result.scores[seat].bonus > 0);
        match self {
            // The bell rings on for a while.
            Self::LastLook if result.total == target.get() => 2.0,
            Self::LastLook => 1.4,
            Self::Tiles => 0.5,
            Self::Penalty if is_owed => 1.0,
            Self::Bonus if is_won => 0.9,
            Self::Pip if is_won => 0.8,
            Self::Penalty | Self::Bonus | Self::Pip => 0.0,
        }
    }
}

impl Beats {
    pub fn of(result: &RoundResult, target: Target) -> Self {
        Self(Beat::ALL.map(|beat| beat.length(result, target)))
    }

    pub fn length(self) -> f32 {
        self.0.iter().sum()
    }

    /// Beats that take no time are passed over.
    pub fn last_arrival(self, elapsed: f32) -> Option<Beat> {
        let has_arrived = |&beat: &Beat| self.progress(beat, elapsed).has_arrived();
        let mut shown = Beat::ALL
            .into_iter()
            .filter(|&beat| self.0[beat as usize] > 0.0);
        shown.rfind(has_arrived)
    }

    /// How far through `beat` the tally is after `elapsed` seconds.
    pub fn progress(self, beat: Beat, elapsed: f32) -> Progress {
        let start: f32 = self.0[..beat as usize].iter().sum();
        let end = start + self.0[beat as usize];
        Progress(if elapsed >= end {
            1.0
        } else if elapsed <= start {
            0.0
        } else {
            (elapsed - start) / (end - start)
        })
    }
}

/// How far through a beat the tally is, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Progress(f32);

impl Progress {
    pub fn has_begun(self) -> bool {
        self.0 > 0.0
    }

    pub fn has_arrived(self) -> bool {
        self.0 >= ARRIVAL
    }

    pub fn is_over(self) -> bool {
        self.0 >= 1.0
    }

    /// How far the beat's piece has flown, from 0 to 1, while it is in the air.
    pub fn flight(self) -> Option<f32> {
        (self.has_begun() && !self.has_arrived()).then(|| self.0 / ARRIVAL)
    }

    /// How far it has settled since it arrived, from 0 to 1.
    pub fn settling(self) -> f32 {
        remap_clamp(self.0, ARRIVAL..=1.0, 0.0..=1.0)
    }

    /// As much of `points` as has been counted since the piece arrived.
    pub fn counted(self, points: i32) -> i32 {
        (points as f32 * self.settling()).round() as i32
    }
}
