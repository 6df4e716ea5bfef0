//! Plays the levels of 21 With Primes against each other, taking turns to start.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use super::jobs::share_out;
use super::{Error, Options};
use crate::ai::tiles::choose_in_round;
use crate::cli::text::columns::left;
use crate::rules::tiles::{Position, Rules, Target};
use crate::rules::{BySeat, Level, Seat, Seed};
use crate::words::{decimal, say};

/// The seat of the higher level of a pair.
const HIGHER: Seat = Seat::BOTH[0];

/// Its fields are those of `wardroom arena --primes --json`.
#[derive(Serialize)]
pub struct Report {
    target: Target,
    rounds: u32,
    seed: Seed,
    pairings: Vec<Pairing>,
}

/// The rounds as `level` saw them.
#[derive(Clone, Copy, Serialize)]
struct Pairing {
    level: Level,
    against: Level,
    won: u32,
    tied: u32,
    lost: u32,
}

pub fn measure(options: &Options, target: Target, seed: Seed) -> Result<Report, Error> {
    let unplayed = Pairing::all();
    let rules = Rules::classic(target);
    let steps = unplayed.len() as u64 * u64::from(options.games);
    let pairings = share_out(options, unplayed.len(), steps, |job, bar| {
        let mut pairing = unplayed[job];
        for round in 0..options.games as usize {
            pairing.play_round(rules, seed, round);
            bar.inc(1);
        }
        Ok(pairing)
    })?;
    Ok(Report {
        target,
        rounds: options.games,
        seed,
        pairings,
    })
}

impl Pairing {
    /// Each level against each lower one, with nothing played yet.
    fn all() -> Vec<Self> {
        let unplayed = |level, against| Self {
            level,
            against,
            won: 0,
            tied: 0,
            lost: 0,
        };
        Level::ALL
            .into_iter()
            .flat_map(|level| Level::ALL.map(|against| unplayed(level, against)))
            .filter(|pairing| pairing.level > pairing.against)
            .collect()
    }

    fn play_round(&mut self, rules: Rules, seed: Seed, round: usize) {
        let levels = BySeat::new(self.level, self.against);
        let starter = Seat::BOTH[round % Seat::BOTH.len()];
        let mut position = Position::new(rules, starter);
        while let Some(choice) = choose_in_round(position, levels[position.mover], seed, round) {
            position = position.after(choice.tile());
        }
        match position.lead_of(HIGHER).cmp(&0) {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.tied += 1,
            Ordering::Less => self.lost += 1,
        }
    }

    fn line(&self, rounds: u32) -> String {
        let rounds = f64::from(rounds);
        let percent = |count: u32| 100.0 * f64::from(count) / rounds;
        let won = percent(self.won);
        let standard_error = (won * (100.0 - won) / rounds).sqrt();
        say!(
            "arena-pairing",
            level = left(&self.level.to_string(), 10),
            against = left(&self.against.to_string(), 7),
            won = format!("{:>5}", decimal(won, 1)),
            error = decimal(standard_error, 1),
            tied = format!("{:>4}", decimal(percent(self.tied), 1)),
            lost = format!("{:>4}", decimal(percent(self.lost), 1)),
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = say!(
            "arena-primes-heading",
            target = self.target.get(),
            rounds = self.rounds,
            seed = String::from(self.seed),
        );
        writeln!(f, "{heading}")?;
        for pairing in &self.pairings {
            writeln!(f, "{}", pairing.line(self.rounds))?;
        }
        Ok(())
    }
}
