//! `wardroom arena`

mod campaign;
mod deals;
mod error;
mod estimate;
mod hiding;
mod jobs;
mod options;
mod primes;
mod program;
mod referee;
mod report;
mod sea;
mod shooter;
mod stand_in;
mod terms;

use std::fmt::Display;
use std::io::Write;

pub use error::Error;
pub use options::Options;
use serde::Serialize;

use super::{Arguments, Failure, print_json};
use crate::play::fresh_seed;
use crate::rules::Seed;

pub fn run(arguments: &Arguments, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    // Short enough to type, since the report offers it for repeating the run.
    let short_seed = || Seed(fresh_seed().0 % 1_000_000);
    let seed = arguments.seed.unwrap_or_else(short_seed);
    if options.primes {
        let report = primes::measure(options, arguments.target, seed)?;
        print(&report, arguments.json, out)
    } else if options.campaign {
        print(&campaign::measure(options, seed)?, arguments.json, out)
    } else if options.hiding {
        print(&hiding::measure(options, seed)?, arguments.json, out)
    } else if options.deals {
        print(&deals::measure(options, seed)?, arguments.json, out)
    } else {
        let report = sea::measure(options, arguments.level, seed)?;
        print(&report, arguments.json, out)
    }
}

fn print(
    report: &(impl Serialize + Display),
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if json {
        print_json(report, out)
    } else {
        Ok(write!(out, "{report}")?)
    }
}
