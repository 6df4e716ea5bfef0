//! A player's habits, as weights on layouts.

use super::traits::{Relation, Trait};
use super::{Berth, Habit};

/// The default has none: every layout is as likely as any other.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub(super) places: Vec<Place>,
    pub(super) spacings: Vec<Spacing>,
}

/// A habit in where one ship lies.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub about: Trait,
    /// The length of the ships that it concerns, if not all.
    pub length: Option<u8>,
    /// The weight of a ship that has the trait, beside one that has not.
    pub factor: f64,
}

/// A habit in how two ships lie together.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub about: Relation,
    /// The weight of a pair that has the relation, beside one that has not.
    pub factor: f64,
}

impl Place {
    fn applies_to(self, berth: Berth) -> bool {
        let is_own_length = |length| length == berth.ship.length();
        self.length.is_none_or(is_own_length) && self.about.holds(berth)
    }
}

impl Habits {
    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.spacings.is_empty()
    }

    pub(super) fn has_spacing(&self) -> bool {
        !self.spacings.is_empty()
    }

    /// The weight of a ship there, beside `others`.
    pub(super) fn liking(&self, berth: Berth, others: &[Berth]) -> f64 {
        let places = self.places.iter().filter(|place| place.applies_to(berth));
        places.map(|place| place.factor).product::<f64>() * self.spacing(berth, others)
    }

    /// The part of [`Self::liking`] that depends on the others.
    pub(super) fn spacing(&self, berth: Berth, others: &[Berth]) -> f64 {
        let factors = self.spacings.iter().flat_map(|&Spacing { about, factor }| {
            others
                .iter()
                .filter(move |&&other| about.holds(berth, other))
                .map(move |_| factor)
        });
        factors.product()
    }

    /// As a player would put them, for Sea Battle's board. The strongest come first.
    pub fn describe(&self) -> Vec<Habit> {
        let places = self.places.iter().copied().map(Habit::of_place);
        let spacings = self.spacings.iter().copied().map(Habit::of_spacing);
        let mut habits = Vec::new();
        for habit in places.chain(spacings) {
            if !habits.contains(&habit) {
                habits.push(habit);
            }
        }
        habits
    }
}
