//! `wardroom replay`

use std::io::Write;
use std::path::Path;

use super::{Failure, read_input, text};
use crate::play::primes::wording;
use crate::play::{Detail, Report, replay};
use crate::rules::text::MAX_BYTES;
use crate::rules::{BySide, Game, Record};

/// Reads a record, from a file or a link, and checks every move of it.
pub fn load(file: &Path) -> Result<(Record, Report), Failure> {
    let (source, record) = match file.to_str().and_then(Record::from_link) {
        Some(record) => ("the link".into(), record),
        None => read_input(file, MAX_BYTES)
            .map(|(source, bytes)| (source, Record::from_bytes(&bytes)))?,
    };
    let record = record.map_err(|error| Failure::Input(format!("cannot use {source}: {error}")))?;
    let report =
        replay(&record).map_err(|cause| Failure::Input(format!("in {source}, {cause}")))?;
    Ok((record, report))
}

pub fn print(file: &Path, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (record, report) = load(file)?;
    if json {
        return super::print_json(&report, out);
    }
    let names = record.names();
    let (log, rounds) = match (&record.game, &report.detail) {
        (Game::Primes(log), Detail::Primes { rounds }) => (log, rounds),
        (_, Detail::Sea { sea_game, .. }) => {
            return Ok(writeln!(out, "{}", text::verdict(sea_game, &names))?);
        }
        (Game::Sea(_), Detail::Primes { .. }) => return Ok(()),
    };
    for (result, number) in rounds.iter().zip(1..) {
        writeln!(
            out,
            "{}\n{}",
            wording::round_of(number, log.setup),
            text::summary(result, log.setup.target, &names)
        )?;
    }
    let won = BySide::from_fn(|side| {
        rounds
            .iter()
            .filter(|result| result.winner == Some(side))
            .count()
    });
    let verdict = if report.finished {
        wording::game_headline(won, &names)
    } else {
        "The game is unfinished".into()
    };
    Ok(writeln!(
        out,
        "{verdict}. {}",
        wording::rounds_won(won, &names)
    )?)
}
