//! The figures of a run at sea.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Options;
use super::shooter::Entrant;
use crate::rules::Seed;
use crate::words::say;

/// The width of the histogram's longest bar.
const BAR: usize = 50;
/// How many numbers of shots share a bar.
const BIN: usize = 5;

/// One game.
#[derive(Default)]
pub struct Played {
    /// Of each move, in milliseconds.
    pub times: Vec<f32>,
}

/// Its fields are those of `wardroom arena --json`.
#[derive(Serialize)]
pub struct Report {
    shooter: Entrant,
    games: usize,
    fleet: Vec<u8>,
    side: u8,
    layout: &'static str,
    hide_wrecks: bool,
    seed: Seed,
    mean: f64,
    /// Nothing for a single game.
    standard_error: Option<f64>,
    median: f64,
    best: usize,
    worst: usize,
    /// How many games took each number of shots.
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
    pub fn new(shooter: Entrant, options: &Options, seed: Seed, played: &[Played]) -> Self {
        let mut shots: Vec<usize> = played.iter().map(|game| game.times.len()).collect();
        let mut times: Vec<f32> = played
            .iter()
            .flat_map(|game| game.times.iter().copied())
            .collect();
        shots.sort_unstable();
        times.sort_unstable_by(f32::total_cmp);
        let games = shots.len();
        let time: f64 = times.iter().copied().map(f64::from).sum();
        let mean = times.len() as f64 / games as f64;
        let squares: f64 = shots
            .iter()
            .map(|&shots| (shots as f64 - mean).powi(2))
            .sum();
        Self {
            shooter,
            games,
            fleet: options.fleet.clone(),
            side: options.side,
            layout: options.layout.key(),
            hide_wrecks: options.hide_wrecks,
            seed,
            mean,
            standard_error: (games > 1)
                .then(|| (squares / (games - 1) as f64 / games as f64).sqrt()),
            median: (shots[(games - 1) / 2] + shots[games / 2]) as f64 / 2.0,
            best: shots[0],
            worst: shots[games - 1],
            histogram: shots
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
            fleet = format!("{:?}", self.fleet),
            side = self.side,
            layout = self.layout,
            wrecks = if self.hide_wrecks { "hidden" } else { "shown" },
            seed = String::from(self.seed),
        )
    }

    fn shots(&self) -> String {
        let mean = match self.standard_error {
            Some(error) => format!("{:.2} ± {error:.2}", self.mean),
            None => format!("{:.2}", self.mean),
        };
        say!(
            "arena-shots",
            mean,
            median = self.median.to_string(),
            best = self.best,
            worst = self.worst,
        )
    }

    fn time(&self) -> String {
        say!(
            "arena-time",
            game = format!("{:.1}", self.ms_per_game),
            mean = format!("{:.2}", self.ms_per_move.mean),
            high = format!("{:.1}", self.ms_per_move.p99),
            worst = format!("{:.1}", self.ms_per_move.worst),
        )
    }

    fn bars(&self) -> Vec<String> {
        let games_in = |from: usize| -> usize {
            let counts = self.histogram.range(from..from + BIN);
            counts.map(|(_, games)| games).sum()
        };
        let bins = (self.best / BIN * BIN..=self.worst).step_by(BIN);
        let most = bins.clone().map(games_in).max().unwrap_or(1);
        let line = |from: usize| {
            let games = games_in(from);
            let bar = "#".repeat((games * BAR).div_ceil(most));
            format!("{from:>3}–{:<3} {games:>7} {bar}", from + BIN - 1)
        };
        bins.map(line).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = [self.heading(), self.shots(), self.time()];
        let mut lines = figures.into_iter().chain(self.bars());
        lines.try_for_each(|line| writeln!(f, "{line}"))
    }
}
