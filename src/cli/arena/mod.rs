//! `wardroom arena`

mod primes;
mod report;
mod sea;
mod shooter;

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{Arguments, Failure, engine};
use crate::ai::sea::Style;

#[derive(Args)]
pub struct Options {
    /// How many games to play, or with --primes how many rounds for each pair of levels
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The ships' lengths
    #[arg(long, value_name = "LENGTHS", default_value = "6,5,4,3,2", value_delimiter = ',', value_parser = length)]
    fleet: Vec<u8>,
    /// The side of the board
    #[arg(long, value_name = "N", default_value = "10", value_parser = length)]
    side: u8,
    /// How the fleets are placed
    #[arg(
        long,
        value_name = "STYLE",
        default_value = "uniform",
        ignore_case = true
    )]
    layout: Style,
    /// Let a sinking name only the ship's length
    #[arg(long)]
    hide_wrecks: bool,
    /// The games in a match. Each match starts a new shooter, which has learned nothing
    #[arg(long = "match", value_name = "N", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    bout: u32,
    /// How many matches to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How long a program may take over a reply
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = value_parser!(u32).range(1..=3600))]
    timeout: u32,
    /// Play the levels of 21 With Primes against each other
    #[arg(long, conflicts_with_all = ["fleet", "side", "layout", "hide_wrecks", "bout", "program"])]
    primes: bool,
    /// A program and its arguments, to measure in place of a level
    #[arg(last = true)]
    program: Vec<String>,
}

fn length(text: &str) -> Result<u8, String> {
    engine::number(text.trim())
}

impl ValueEnum for Style {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.words().0).help(self.words().1))
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    // Short enough to type, since the report offers it for repeating the run.
    let seed = arguments
        .seed
        .unwrap_or_else(|| crate::rules::Seed(crate::play::fresh_seed().0 % 1_000_000));
    if options.primes {
        let report = primes::measure(options, arguments.target, seed).map_err(Failure::Input)?;
        return if arguments.json {
            super::print_json(&report, out)
        } else {
            Ok(write!(out, "{report}")?)
        };
    }
    let report = sea::measure(options, arguments.level, seed).map_err(Failure::Input)?;
    if arguments.json {
        super::print_json(&report, out)
    } else {
        Ok(write!(out, "{report}")?)
    }
}

impl Options {
    /// Runs numbered jobs on several threads, under a bar that they fill up to `steps`. Their results come in
    /// order. After a failure no more are begun, and the failure returned is that of the earliest job.
    fn share_out<T: Send>(
        &self,
        jobs: usize,
        steps: u64,
        work: impl Fn(usize, &ProgressBar) -> Result<T, String> + Sync,
    ) -> Result<Vec<T>, String> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
            .map_err(|error| error.to_string())?;
        let (bar, has_failed) = (
            ProgressBar::new(steps).with_style(style),
            AtomicBool::new(false),
        );
        // No number of threads means one for each core.
        let threads = self.threads.map_or(0, |threads| jobs.min(threads.into()));
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|error| error.to_string())?;
        let run = |job| {
            (
                job,
                work(job, &bar).inspect_err(|_| has_failed.store(true, Relaxed)),
            )
        };
        // The bridge hands the jobs out in order, so every job before a failure is run.
        let waiting = (0..jobs).take_while(|_| !has_failed.load(Relaxed));
        let mut results: Vec<_> = pool.install(|| waiting.par_bridge().map(run).collect());
        bar.finish_and_clear();
        results.sort_by_key(|(job, _)| *job);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
