//! Ships that may not touch crowd each other to the rim, where a margin takes no room. This
//! measures by how much, so that it is not taken for a habit.

use std::collections::BTreeMap;

use super::yard::Yard;
use super::{Berth, Muster};
use crate::rules::sea::Ship;
use crate::rules::{Purpose, Seed};

/// The times that each ship is moved.
const SWEEPS: usize = 400;

/// Berths that mirroring the board makes alike: their length, and how far they lie from the nearest
/// edge abeam and the nearest ahead or astern.
type Likeness = (u8, i32, i32);

/// The default is for ships that may touch, and weighs all berths the same.
#[derive(Default)]
pub struct Crowding(BTreeMap<Likeness, Tally>);

#[derive(Default)]
struct Tally {
    berths: u32,
    visits: u32,
}

impl Crowding {
    /// Lets the `ships` of a layout of `muster` drift, and counts where they go.
    pub fn measure(muster: &Muster, ships: &[Ship]) -> Self {
        let side = muster.side;
        let yard = Yard::new(muster);
        let mut layout = yard.moorings(ships);
        let mut tallies: BTreeMap<Likeness, Tally> = BTreeMap::new();
        // Berths are counted once for each ship of their length, as visits are.
        for mooring in yard.options().into_iter().flatten() {
            tallies
                .entry(likeness(side, mooring.berth))
                .or_default()
                .berths += 1;
        }
        let mut rng = Seed::default().rng(Purpose::Habits, 0, 1);
        for _ in 0..SWEEPS {
            yard.drift(&mut layout, |_| true, &mut rng);
            for mooring in &layout {
                tallies
                    .entry(likeness(side, mooring.berth))
                    .or_default()
                    .visits += 1;
            }
        }
        Self(tallies)
    }

    /// How likely chance makes a berth, beside others of its length. It is never nothing.
    pub fn weight(&self, side: u8, berth: Berth) -> f64 {
        let share = |tally: &Tally| f64::from(tally.visits + 1) / f64::from(tally.berths);
        self.0.get(&likeness(side, berth)).map_or(1.0, share)
    }
}

fn likeness(side: u8, Berth { ship, .. }: Berth) -> Likeness {
    let last = i32::from(side) - 1;
    let x = ship.start().x().min(last - ship.end().x());
    let y = ship.start().y().min(last - ship.end().y());
    match ship.length() {
        1 => (1, x.min(y), x.max(y)),
        length if ship.across() => (length, y, x),
        length => (length, x, y),
    }
}
