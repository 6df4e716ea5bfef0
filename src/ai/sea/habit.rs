//! Sorts what has been learned into habits that a player would recognise.

use super::habits::{Place, Spacing};
use super::traits::{Relation, Trait};
use crate::rules::sea::{Memory, Square, Squares};

/// How far from the middle of the board a region's own middle must be, to lie to one side.
const OFF_CENTRE: f64 = 0.4;
/// A region's mean ring is at least the first at the edges, and below the second away from them.
/// Rings are counted out from the middle, and the whole board's mean is 3.3.
const OUTER_RING: f64 = 3.5;
const INNER_RING: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Ships of some one length lie mostly one way.
    FavouriteDirection,
    Across,
    Down,
    SameBerths,
    /// Ships keep to alternate rows, columns or squares.
    Alternate,
    FavouriteSquares,
    Right,
    Left,
    Bottom,
    Top,
    Edges,
    AwayFromEdges,
    AvoidsSquares,
    Close,
    Apart,
    /// Ships share one part of the board.
    Gathered,
    Scattered,
    LinedUp,
    SeldomLinedUp,
}

impl Habit {
    pub(super) fn of_place(place: Place) -> Self {
        let is_liked = place.factor > 1.0;
        let is_one_berth = |region: Squares| place.length.map(usize::from) == Some(region.len());
        match place.about {
            Trait::Across if place.length.is_some() => Self::FavouriteDirection,
            Trait::Across if is_liked => Self::Across,
            Trait::Across => Self::Down,
            Trait::Within(region) if is_one_berth(region) => Self::SameBerths,
            Trait::Within(region) | Trait::Meets(region) if is_liked => Self::favouring(region),
            Trait::Within(region) | Trait::Meets(region) => {
                Self::favouring(Squares::board(Memory::SIDE) - region)
            }
            Trait::Starts(_) => Self::Alternate,
        }
    }

    pub(super) fn of_spacing(spacing: Spacing) -> Self {
        let is_liked = spacing.factor > 1.0;
        match spacing.about {
            Relation::Near(_) | Relation::Adjoining if is_liked => Self::Close,
            Relation::Near(_) | Relation::Adjoining => Self::Apart,
            Relation::Alike(_) if is_liked => Self::Gathered,
            Relation::Alike(_) => Self::Scattered,
            Relation::Parallel | Relation::InLine if is_liked => Self::LinedUp,
            Relation::Parallel | Relation::InLine => Self::SeldomLinedUp,
        }
    }

    /// Goes by where the region mostly lies.
    fn favouring(region: Squares) -> Self {
        let x = mean_from_middle(region, |x, _| x);
        let y = mean_from_middle(region, |_, y| y);
        let ring = mean_from_middle(region, |x, y| x.abs().max(y.abs()));
        if region.len() == 1 {
            Self::FavouriteSquares
        } else if x.abs() > y.abs().max(OFF_CENTRE) {
            if x > 0.0 { Self::Right } else { Self::Left }
        } else if y.abs() > OFF_CENTRE {
            if y > 0.0 { Self::Bottom } else { Self::Top }
        } else if ring >= OUTER_RING {
            Self::Edges
        } else if ring < INNER_RING {
            Self::AwayFromEdges
        } else {
            Self::AvoidsSquares
        }
    }
}

/// The mean of what `measure` makes of each square's offsets from the middle of the board.
fn mean_from_middle(region: Squares, measure: impl Fn(f64, f64) -> f64) -> f64 {
    let middle = f64::from(Memory::SIDE - 1) / 2.0;
    let offset = |coordinate: i32| f64::from(coordinate) - middle;
    let of_square = |square: Square| measure(offset(square.x()), offset(square.y()));
    region.iter().map(of_square).sum::<f64>() / region.len() as f64
}
