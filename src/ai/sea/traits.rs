//! The many small things that may be true of where a ship lies, or of how two lie together.
//! Habits are built from these, so no habit needs a case of its own.

use super::Berth;
use crate::rules::sea::{Line, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Across,
    /// It lies wholly among these squares.
    Within(Squares),
    /// It lies on at least one of these squares.
    Meets(Squares),
    /// Its top left end is one of these squares.
    Starts(Squares),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    /// With fewer than this many squares between them, counting diagonally too.
    Near(i32),
    /// Side to side, or end to end.
    Adjoining,
    Parallel,
    /// Parallel, and in one row or column.
    InLine,
    /// Both meet these squares, or neither does.
    Alike(Squares),
}

fn region(side: u8, test: &dyn Fn(i32, i32) -> bool) -> Squares {
    Squares::board(side)
        .iter()
        .filter(|square| test(square.x(), square.y()))
        .collect()
}

impl Trait {
    /// Whether it says anything of a ship of this length. A launch has no direction.
    pub fn concerns(self, length: u8) -> bool {
        self != Self::Across || length > 1
    }

    pub fn holds(self, berth: Berth) -> bool {
        match self {
            Self::Across => berth.ship.across(),
            Self::Within(region) => region.covers(berth.squares),
            Self::Meets(region) => region.meets(berth.squares),
            Self::Starts(region) => region.contains(berth.ship.start()),
        }
    }

    /// Each with the chance, before any fleet is seen, that a player has a habit about it. The
    /// larger a family, the less that is for each member, so that mere chance seldom passes for a
    /// habit.
    pub fn all(side: u8) -> Vec<(Self, f64)> {
        let board = Squares::board(side);
        let last = i32::from(side) - 1;
        let region = |test: &dyn Fn(i32, i32) -> bool| region(side, test);
        let mut traits = vec![(Self::Across, 0.08)];
        let mut add = |region, chance| {
            traits.extend([
                (Self::Within(region), chance),
                (Self::Meets(region), chance),
            ])
        };
        for depth in 0..last / 2 {
            add(
                region(&|x, y| x.min(y).min(last - x).min(last - y) <= depth),
                0.03,
            );
            add(
                region(&|x, y| x.min(last - x).max(y.min(last - y)) <= depth),
                0.004,
            );
        }
        for cut in 0..last {
            add(region(&|x, _| x <= cut), 0.003);
            add(region(&|_, y| y <= cut), 0.003);
        }
        for cut in (1..2 * last).step_by(2) {
            add(region(&|x, y| x + y <= cut), 0.001);
            add(region(&|x, y| x + last - y <= cut), 0.001);
        }
        add(region(&|x, y| x == y || x + y == last), 0.002);
        let stripes = [
            region(&|x, _| x % 2 == 0),
            region(&|_, y| y % 2 == 0),
            region(&|x, y| (x + y) % 2 == 0),
        ];
        traits.extend(stripes.map(|stripes| (Self::Starts(stripes), 0.003)));
        let lanes = [
            region(&|x, y| x % 2 == 0 || y % 2 == 0),
            region(&|x, y| x % 2 == 1 || y % 2 == 1),
        ];
        traits.extend(lanes.map(|lanes| (Self::Within(lanes), 0.003)));
        let lines = (0..side).flat_map(|index| [Line::Row(index), Line::Column(index)]);
        traits.extend(lines.map(|line| (Self::Meets(line.squares(side)), 0.001)));
        traits.extend(
            board
                .iter()
                .map(|square: Square| (Self::Meets(square.into()), 0.0003)),
        );
        traits
    }
}

impl Relation {
    pub fn all(side: u8) -> Vec<Self> {
        let last = i32::from(side) - 1;
        let halves = [
            region(side, &|x, y| x.min(y).min(last - x).min(last - y) == 0),
            region(side, &|x, _| x <= last / 2),
            region(side, &|_, y| y <= last / 2),
        ];
        (1..=4)
            .map(Self::Near)
            .chain([Self::Adjoining, Self::Parallel, Self::InLine])
            .chain(halves.map(Self::Alike))
            .collect()
    }

    /// Whether it says anything of these two ships. A launch has no direction.
    pub fn concerns(self, one: Berth, other: Berth) -> bool {
        let has_launch = one.ship.length() == 1 || other.ship.length() == 1;
        !(matches!(self, Self::Parallel | Self::InLine) && has_launch)
    }

    pub fn holds(self, one: Berth, other: Berth) -> bool {
        if !self.concerns(one, other) {
            return false;
        }
        let squares = [one.squares, other.squares];
        let one = one.ship;
        let other = other.ship;
        let apart = |axis: fn(Square) -> i32| {
            (axis(one.start()) - axis(other.end()))
                .max(axis(other.start()) - axis(one.end()))
                .max(0)
        };
        let x = apart(Square::x);
        let y = apart(Square::y);
        let parallel = one.across() == other.across();
        match self {
            Self::Near(gap) => x.max(y) <= gap,
            Self::Adjoining => x + y <= 1,
            Self::Parallel => parallel,
            Self::Alike(region) => region.meets(squares[0]) == region.meets(squares[1]),
            Self::InLine => parallel && (if one.across() { y } else { x }) == 0,
        }
    }
}
