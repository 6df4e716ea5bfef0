//! `wardroom replay`

use std::io::Write;
use std::path::Path;

use super::input::{self, Input};
use super::{Failure, print_json, print_line, text};
use crate::play::primes::RoundResult;
use crate::play::{Detail, Report, replay};
use crate::present::primes;
use crate::rules::text::MAX_BYTES;
use crate::rules::tiles::Setup;
use crate::rules::{BySeat, Game, Record};
use crate::words::{self, say};

/// Reads a record, from a file or a link, and checks every move of it.
pub fn load(file: &Path) -> Result<(Record, Report), Failure> {
    let (input, record) = match file.to_str().and_then(Record::from_link) {
        Some(record) => (Input::Link, record),
        None => {
            let (input, bytes) = input::read(file, MAX_BYTES)?;
            (input, Record::from_bytes(&bytes))
        }
    };
    let record = record.map_err(|error| Failure::NotARecord(input.clone(), error))?;
    let report = replay(&record).map_err(|cause| Failure::IllegalRecord(input, cause))?;
    Ok((record, report))
}

pub fn print(file: &Path, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (record, report) = load(file)?;
    if json {
        return print_json(&report, out);
    }
    let names = words::names(&record);
    match (&record.game, &report.detail) {
        (Game::Primes(log), Detail::Primes { rounds }) => {
            print_rounds(rounds, log.setup, &names, out)?;
            print_line(verdict(rounds, report.finished, &names), out)
        }
        (_, Detail::Sea { sea_game, .. }) => {
            print_line(text::verdict(sea_game, Record::OWNER, &names), out)
        }
        (Game::Sea(_), Detail::Primes { .. }) => Ok(()),
    }
}

fn print_rounds(
    rounds: &[RoundResult],
    setup: Setup,
    names: &BySeat<String>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for (result, number) in rounds.iter().zip(1..) {
        print_line(primes::round_of(number, setup), out)?;
        print_line(text::summary(result, setup.target, names), out)?;
    }
    Ok(())
}

fn verdict(rounds: &[RoundResult], is_finished: bool, names: &BySeat<String>) -> String {
    let winners = || rounds.iter().filter_map(|result| result.winner);
    let won = BySeat::from_fn(|seat| winners().filter(|&winner| winner == seat).count());
    let headline = if is_finished {
        primes::game_headline(won, names)
    } else {
        say!("replay-unfinished")
    };
    let rounds = primes::rounds_won(won, names, Record::OWNER);
    say!("replay-verdict", headline, rounds)
}
