//! A player's habits, as weights on layouts.

use super::Berth;
use super::traits::{Relation, Trait};
use crate::rules::sea::{Memory, Square, Squares};

/// The default has none: every layout is as likely as any other.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// Each for ships of one length or of all, with the factor for a ship that has it.
    pub(super) places: Vec<(Trait, Option<u8>, f64)>,
    /// Each with the factor for a pair of ships that has it.
    pub(super) spacings: Vec<(Relation, f64)>,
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
        let applies = |(idea, length, _): &&(Trait, Option<u8>, f64)| {
            length.is_none_or(|length| length == berth.ship.length()) && idea.holds(berth)
        };
        self.places
            .iter()
            .filter(applies)
            .map(|(.., factor)| factor)
            .product::<f64>()
            * self.spacing(berth, others)
    }

    /// The part of [`Self::liking`] that depends on the others.
    pub(super) fn spacing(&self, berth: Berth, others: &[Berth]) -> f64 {
        let factors = self.spacings.iter().flat_map(|&(relation, factor)| {
            others
                .iter()
                .filter(move |&&other| relation.holds(berth, other))
                .map(move |_| factor)
        });
        factors.product()
    }

    /// In words, for Sea Battle's board, the strongest first.
    pub fn describe(&self) -> Vec<&'static str> {
        let places = self
            .places
            .iter()
            .map(|&(idea, length, factor)| match idea {
                Trait::Across if length.is_some() => "Some ships have a favourite direction.",
                Trait::Across if factor > 1.0 => "Your ships tend to lie across.",
                Trait::Across => "Your ships tend to lie down.",
                Trait::Within(squares)
                    if length.is_some_and(|length| squares.len() == usize::from(length)) =>
                {
                    "You use the same berths again."
                }
                Trait::Within(region) | Trait::Meets(region) => lean(if factor > 1.0 {
                    region
                } else {
                    Squares::board(Memory::SIDE) - region
                }),
                Trait::Starts(_) => "Your ships keep to alternate rows, columns or squares.",
            });
        let spacings =
            self.spacings
                .iter()
                .map(|&(relation, factor)| match (relation, factor > 1.0) {
                    (Relation::Near(_) | Relation::Adjoining, true) => {
                        "You keep your ships close together."
                    }
                    (Relation::Near(_) | Relation::Adjoining, false) => {
                        "You keep your ships apart."
                    }
                    (Relation::Alike(_), true) => "Your ships tend to share one part of the board.",
                    (Relation::Alike(_), false) => "You spread your ships about the board.",
                    (Relation::Parallel | Relation::InLine, true) => "Your ships tend to line up.",
                    (Relation::Parallel | Relation::InLine, false) => "Your ships seldom line up.",
                });
        places.chain(spacings).fold(Vec::new(), |said, words| {
            if said.contains(&words) {
                said
            } else {
                [said, vec![words]].concat()
            }
        })
    }
}

/// Where a favoured region mostly lies.
fn lean(region: Squares) -> &'static str {
    let middle = f64::from(Memory::SIDE - 1) / 2.0;
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        let measure = |square: Square| {
            of(
                f64::from(square.x()) - middle,
                f64::from(square.y()) - middle,
            )
        };
        region.iter().map(measure).sum::<f64>() / region.len() as f64
    };
    // The whole board has 0, 0 and 3.3.
    match (
        mean(&|x, _| x),
        mean(&|_, y| y),
        mean(&|x, y| x.abs().max(y.abs())),
    ) {
        _ if region.len() == 1 => "You have favourite squares.",
        (x, y, _) if x.abs() > y.abs().max(0.4) => {
            if x > 0.0 {
                "You favour the right."
            } else {
                "You favour the left."
            }
        }
        (_, y, _) if y.abs() > 0.4 => {
            if y > 0.0 {
                "You favour the bottom."
            } else {
                "You favour the top."
            }
        }
        (.., 3.5..) => "You favour the edges.",
        (.., ..3.0) => "You keep away from the edges.",
        _ => "You avoid some squares.",
    }
}
