//! Plays the levels of 21 With Primes against each other, taking turns to start.

use std::fmt;

use serde::Serialize;

use super::Options;
use crate::ai::primes::choose_in_round;
use crate::rules::primes::{Position, Target};
use crate::rules::{Level, Seed};

/// Its fields are those of `wardroom arena --primes --json`.
#[derive(Serialize)]
pub struct Report {
    target: Target,
    rounds: u32,
    seed: Seed,
    pairings: Vec<Pairing>,
}

/// The rounds as `level` saw them.
#[derive(Serialize)]
struct Pairing {
    level: Level,
    against: Level,
    won: u32,
    tied: u32,
    lost: u32,
}

pub fn measure(options: &Options, target: Target, seed: Seed) -> Result<Report, String> {
    let pairs: Vec<[Level; 2]> = Level::ALL
        .into_iter()
        .flat_map(|high| Level::ALL.map(|low| [high, low]))
        .filter(|[high, low]| high > low)
        .collect();
    let pairings = options.share_out(
        pairs.len(),
        pairs.len() as u64 * u64::from(options.games),
        |pair, bar| {
            let mut counts = [0; 3];
            for round in 0..options.games as usize {
                let (mut position, mut mover) = (Position::new(target), round % 2);
                while let Some(choice) = choose_in_round(position, pairs[pair][mover], seed, round)
                {
                    (position, mover) = (position.after(choice.tile()), 1 - mover);
                }
                let lead = if mover == 0 {
                    position.lead()
                } else {
                    -position.lead()
                };
                counts[(1 - lead.signum()) as usize] += 1;
                bar.inc(1);
            }
            let ([level, against], [won, tied, lost]) = (pairs[pair], counts);
            Ok(Pairing {
                level,
                against,
                won,
                tied,
                lost,
            })
        },
    )?;
    Ok(Report {
        target,
        rounds: options.games,
        seed,
        pairings,
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "21 With Primes to {}: {} rounds a pair, seed {}",
            self.target, self.rounds, self.seed.0
        )?;
        for &Pairing {
            level,
            against,
            won,
            tied,
            lost,
        } in &self.pairings
        {
            let [won, tied, lost] =
                [won, tied, lost].map(|count| 100.0 * f64::from(count) / f64::from(self.rounds));
            let error = (won * (100.0 - won) / f64::from(self.rounds)).sqrt();
            writeln!(
                f,
                "{level:<10} against {against:<7} won {won:>5.1}% ± {error:.1}, tied {tied:>4.1}%, lost {lost:>4.1}%"
            )?;
        }
        Ok(())
    }
}
