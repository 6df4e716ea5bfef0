//! Times the screening of dealt hands.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

use super::jobs::share_out;
use super::{Error, Options};
use crate::ai::screening::Screening;
use crate::ai::tiles::{Deal, Pairing};
use crate::cli::text::columns::left;
use crate::rules::{Level, Seat, Seed};
use crate::words::{decimal, say};

const STARTER: Seat = Seat::Zero;

/// Easy's deals are screened as Normal's are, and Impossible's as Hard's.
const PAIRINGS: [Pairing; 5] = [
    Pairing::Person(STARTER, Level::Normal),
    Pairing::Person(STARTER.other(), Level::Normal),
    Pairing::Person(STARTER, Level::Hard),
    Pairing::Person(STARTER.other(), Level::Hard),
    Pairing::Equals,
];

/// Its fields are those of `wardroom arena --deals --json`.
#[derive(Serialize)]
pub struct Report {
    games: u32,
    seed: Seed,
    sorts: Vec<Sort>,
}

#[derive(Serialize)]
struct Sort {
    /// Nothing between two people.
    level: Option<Level>,
    player_starts: bool,
    /// The share of draws that pass.
    fair: f64,
    mean_ms: f64,
    p99_ms: f64,
    /// The most that one frame would have spent on it.
    worst_slice_ms: f64,
}

pub fn measure(options: &Options, seed: Seed) -> Result<Report, Error> {
    let steps = PAIRINGS.len() as u64 * u64::from(options.games);
    let sorts = share_out(options, PAIRINGS.len(), steps, |job, bar| {
        let deal = |round| Deal {
            seed,
            is_daily: false,
            round,
            first: STARTER,
            pairing: PAIRINGS[job],
        };
        let rounds = (0..options.games as usize).inspect(|_| bar.inc(1));
        let runs: Vec<Run> = rounds.map(|round| Run::of(deal(round))).collect();
        Ok(Sort::new(PAIRINGS[job], &runs))
    })?;
    Ok(Report {
        games: options.games,
        seed,
        sorts,
    })
}

/// The screening of one deal.
struct Run {
    draws: usize,
    /// In milliseconds.
    slices: Vec<f64>,
}

impl Run {
    fn of(deal: Deal) -> Self {
        let mut screening = Screening::new(deal);
        let mut slices = Vec::new();
        while screening.found.is_none() {
            let began = Instant::now();
            screening.advance();
            slices.push(began.elapsed().as_secs_f64() * 1000.0);
        }
        let draws = screening.attempts;
        Self { draws, slices }
    }
}

impl Sort {
    /// There is at least one run.
    fn new(pairing: Pairing, runs: &[Run]) -> Self {
        let (level, player_starts) = match pairing {
            Pairing::Person(seat, level) => (Some(level), seat == STARTER),
            Pairing::Equals => (None, true),
        };
        let mut times: Vec<f64> = runs.iter().map(|run| run.slices.iter().sum()).collect();
        times.sort_by(f64::total_cmp);
        let draws: usize = runs.iter().map(|run| run.draws).sum();
        let slices = runs.iter().flat_map(|run| run.slices.iter().copied());
        Self {
            level,
            player_starts,
            fair: runs.len() as f64 / draws as f64,
            mean_ms: times.iter().sum::<f64>() / runs.len() as f64,
            p99_ms: times[times.len() * 99 / 100],
            worst_slice_ms: slices.fold(0.0, f64::max),
        }
    }

    fn line(&self) -> String {
        let sort = match self.level.map(|level| level.to_string()) {
            Some(level) if self.player_starts => say!("arena-deals-starting", level),
            Some(level) => say!("arena-deals-second", level),
            None => say!("arena-deals-equals"),
        };
        say!(
            "arena-deals",
            sort = left(&sort, 17),
            fair = decimal(100.0 * self.fair, 1),
            mean = decimal(self.mean_ms, 1),
            high = decimal(self.p99_ms, 1),
            slice = decimal(self.worst_slice_ms, 1),
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = String::from(self.seed);
        writeln!(
            f,
            "{}",
            say!("arena-deals-heading", games = self.games, seed)
        )?;
        for sort in &self.sorts {
            writeln!(f, "{}", sort.line())?;
        }
        Ok(())
    }
}
