//! The figures of a run at sea.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::estimate::Estimate;
use super::referee::Played;
use super::shooter::Entrant;
use super::terms::Terms;
use crate::ai::sea::Style;
use crate::rules::Seed;
use crate::rules::sea::Turn;
use crate::words::{decimal, say};

/// The width of the histogram's longest bar.
const BAR: usize = 50;
/// How many numbers of shots or misses share a bar.
const BIN: usize = 5;

/// Its fields are those of `wardroom arena --json`.
#[derive(Serialize)]
pub struct Report {
    shooter: Entrant,
    games: usize,
    #[serde(flatten)]
    terms: Terms,
    layout: &'static str,
    seed: Seed,
    /// What the mean, the median and the rest count.
    measure: &'static str,
    #[serde(flatten)]
    estimate: Estimate,
    median: f64,
    best: usize,
    worst: usize,
    /// How many games had each score.
    histogram: BTreeMap<usize, usize>,
    ms_per_game: f64,
    ms_per_move: Times,
}

#[derive(Serialize)]
struct Times {
    mean: f64,
    p99: f32,
    worst: f32,
}

impl Report {
    /// There is at least one game, of at least one move.
    pub fn new(
        shooter: Entrant,
        terms: Terms,
        layout: Style,
        seed: Seed,
        played: &[Played],
    ) -> Self {
        let mut scores: Vec<usize> = played.iter().map(|game| game.score).collect();
        let mut times: Vec<f32> = played
            .iter()
            .flat_map(|game| game.times.iter().copied())
            .collect();
        scores.sort_unstable();
        times.sort_unstable_by(f32::total_cmp);
        let games = scores.len();
        let time: f64 = times.iter().copied().map(f64::from).sum();
        Self {
            shooter,
            games,
            measure: terms.measure(),
            terms,
            layout: layout.key(),
            seed,
            estimate: Estimate::of(&scores),
            median: (scores[(games - 1) / 2] + scores[games / 2]) as f64 / 2.0,
            best: scores[0],
            worst: scores[games - 1],
            histogram: scores
                .chunk_by(|a, b| a == b)
                .map(|run| (run[0], run.len()))
                .collect(),
            ms_per_game: time / games as f64,
            ms_per_move: Times {
                mean: time / times.len() as f64,
                p99: times[times.len() * 99 / 100],
                worst: times[times.len() - 1],
            },
        }
    }

    fn heading(&self) -> String {
        say!(
            "arena-sea-heading",
            shooter = self.shooter.to_string(),
            games = self.games,
            fleet = format!("{:?}", self.terms.fleet),
            side = self.terms.side,
            layout = self.layout,
            wrecks = if self.terms.hide_wrecks {
                "hidden"
            } else {
                "shown"
            },
            seed = String::from(self.seed),
        )
    }

    fn scores(&self) -> String {
        say!(
            "arena-scores",
            measure = self.measure,
            size = self.terms.salvo_size(),
            mean = self.estimate.to_string(),
            median = self.median.to_string(),
            best = self.best,
            worst = self.worst,
        )
    }

    fn time(&self) -> String {
        say!(
            "arena-time",
            game = decimal(self.ms_per_game, 1),
            mean = decimal(self.ms_per_move.mean, 2),
            high = decimal(self.ms_per_move.p99, 1),
            worst = decimal(self.ms_per_move.worst, 1),
        )
    }

    fn bars(&self) -> Vec<String> {
        let bin = if self.terms.turn == Turn::Salvo {
            1
        } else {
            BIN
        };
        let games_in = |from: usize| -> usize {
            let counts = self.histogram.range(from..from + bin);
            counts.map(|(_, games)| games).sum()
        };
        let bins = (self.best / bin * bin..=self.worst).step_by(bin);
        let most = bins.clone().map(games_in).max().unwrap_or(1);
        let line = |from: usize| {
            let games = games_in(from);
            let bar = "#".repeat((games * BAR).div_ceil(most));
            match bin {
                1 => format!("{from:>7} {games:>7} {bar}"),
                _ => format!("{from:>3}–{:<3} {games:>7} {bar}", from + bin - 1),
            }
        };
        bins.map(line).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![self.heading()];
        lines.extend(self.terms.apart.then(|| say!("arena-apart")));
        lines.extend([self.scores(), self.time()]);
        lines.extend(self.bars());
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
