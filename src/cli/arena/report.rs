//! The figures of a run at sea.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Options;
use crate::rules::Seed;

/// The width of the histogram's longest bar.
const BAR: usize = 50;

/// One game.
#[derive(Default)]
pub struct Played {
    /// Of each move, in milliseconds.
    pub times: Vec<f32>,
}

/// Its fields are those of `wardroom arena --json`.
#[derive(Serialize)]
pub struct Report {
    shooter: String,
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
    pub fn new(shooter: String, options: &Options, seed: Seed, played: &[Played]) -> Self {
        let mut shots: Vec<usize> = played.iter().map(|game| game.times.len()).collect();
        let mut times: Vec<f32> = played
            .iter()
            .flat_map(|game| game.times.iter().copied())
            .collect();
        shots.sort_unstable();
        times.sort_unstable_by(f32::total_cmp);
        let (games, time) = (
            shots.len(),
            times.iter().copied().map(f64::from).sum::<f64>(),
        );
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
            layout: options.layout.words().0,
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
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            shooter,
            games,
            fleet,
            side,
            layout,
            mean,
            median,
            best,
            worst,
            ms_per_game,
            ms_per_move: times,
            ..
        } = self;
        let wrecks = if self.hide_wrecks { "hidden" } else { "shown" };
        writeln!(
            f,
            "{shooter}: {games} × fleet {fleet:?} on {side} × {side}, {layout}, wrecks {wrecks}, seed {}",
            self.seed.0
        )?;
        let error = self
            .standard_error
            .map_or(String::new(), |error| format!(" ± {error:.2}"));
        writeln!(
            f,
            "Shots: mean {mean:.2}{error}, median {median}, best {best}, worst {worst}"
        )?;
        writeln!(
            f,
            "Time: {ms_per_game:.1} ms a game; a move {:.2} ms, 99th percentile {:.1}, worst {:.1}",
            times.mean, times.p99, times.worst
        )?;
        let count = |from: usize| {
            self.histogram
                .range(from..from + 5)
                .map(|(_, games)| games)
                .sum::<usize>()
        };
        let bins = (best / 5 * 5..=*worst).step_by(5);
        let most = bins.clone().map(count).max().unwrap_or(1);
        for from in bins {
            writeln!(
                f,
                "{from:>3}–{:<3} {:>7} {}",
                from + 4,
                count(from),
                "#".repeat((count(from) * BAR).div_ceil(most))
            )?;
        }
        Ok(())
    }
}
