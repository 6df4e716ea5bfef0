//! A mean score, and how far it can be trusted.

use std::fmt;

use serde::Serialize;

use crate::words::decimal;

#[derive(Serialize)]
pub struct Estimate {
    mean: f64,
    /// Nothing for a single game.
    standard_error: Option<f64>,
}

impl Estimate {
    /// There is at least one score.
    pub fn of(scores: &[usize]) -> Self {
        let games = scores.len() as f64;
        let mean = scores.iter().sum::<usize>() as f64 / games;
        let square = |&score: &usize| (score as f64 - mean).powi(2);
        let squares: f64 = scores.iter().map(square).sum();
        Self {
            mean,
            standard_error: (games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt()),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = decimal(self.mean, 2);
        match self.standard_error {
            Some(error) => write!(f, "{mean} ± {}", decimal(error, 2)),
            None => write!(f, "{mean}"),
        }
    }
}
