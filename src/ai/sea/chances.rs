use crate::rules::sea::{Square, Squares, View};

/// A number for each square.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(Vec<f64>);

impl Default for Chances {
    fn default() -> Self {
        Self(vec![0.0; Square::COUNT])
    }
}

impl Chances {
    pub fn from_fn(side: u8, number: impl Fn(Square) -> f64) -> Self {
        let mut chances = Self::default();
        Squares::board(side)
            .iter()
            .for_each(|square| chances.0[square.index()] = number(square));
        chances
    }

    pub fn of(&self, square: Square) -> f64 {
        self.0[square.index()]
    }

    pub(super) fn add(&mut self, berth: Squares, weight: f64) {
        berth
            .iter()
            .for_each(|square| self.0[square.index()] += weight);
    }

    pub(super) fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub(super) fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    pub(super) fn favouring(&self, squares: Squares, factor: f64) -> Self {
        let mut favoured = self.clone();
        squares
            .iter()
            .for_each(|square| favoured.0[square.index()] *= factor);
        favoured
    }

    /// The highest number of any untried square.
    pub(super) fn highest(&self, view: &View) -> f64 {
        view.untried()
            .iter()
            .map(|square| self.of(square))
            .fold(0.0, f64::max)
    }

    /// The untried squares with the highest number.
    pub fn best(&self, view: &View) -> Vec<Square> {
        let most = self.highest(view);
        view.untried()
            .iter()
            .filter(|&square| self.of(square) >= most * (1.0 - 1e-9))
            .collect()
    }
}

/// Whether two chances round to the same whole percentage, so that a player cannot tell them apart.
pub fn same_percentage(one: f64, other: f64) -> bool {
    (100.0 * one).round_ties_even() == (100.0 * other).round_ties_even()
}
