//! Between two people the turn passes only once a tile has landed and scored, so that a second
//! press plays nothing for the other person.

use bevy::prelude::*;

use super::payout::Payout;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::play::primes::{Event, Table};
use crate::play::{Announcement, Screen, Serve};
use crate::present::Party;
use crate::present::primes::party_at;
use crate::rules::Seat;

/// The least that it takes, in real seconds, however fast the animations are set.
const LEAST: f64 = 0.7;

#[derive(Resource, Default)]
pub struct Passing(Option<Played>);

#[derive(Clone, Copy)]
struct Played {
    seat: Seat,
    at: f64,
}

/// The system that keeps [`Passing`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass;

impl Passing {
    /// Who has just played, until the turn has passed from them.
    pub fn from(&self) -> Option<Seat> {
        self.0.map(|played| played.seat)
    }
}

pub fn plugin(app: &mut App) {
    let clear = |mut passing: ResMut<Passing>| passing.0 = None;
    app.init_resource::<Passing>()
        .add_systems(OnExit(Screen::Primes), clear)
        .add_systems(
            Update,
            pass.in_set(Pass)
                .after(Serve)
                .before(Step::React)
                .run_if(in_state(Screen::Primes)),
        );
}

fn pass(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    payout: Res<Payout>,
    mut clock: ResMut<FrameClock>,
    mut passing: ResMut<Passing>,
) {
    if let Some(Played { at, .. }) = passing.0 {
        clock.tick();
        if payout.is_settled() && clock.input_since() - at >= LEAST {
            passing.0 = None;
        }
    }
    for announcement in announcements.read() {
        match *announcement {
            Announcement::Primes(Event::Played { seat, .. })
                if party_at(&table) == Party::OneScreen =>
            {
                let at = clock.now();
                passing.0 = table.turn().map(|_| Played { seat, at });
            }
            Announcement::PositionChanged => passing.0 = None,
            _ => {}
        }
    }
}
