//! `wardroom replay`

mod format_2;

use std::io::Write;
use std::path::Path;

use self::format_2::GameBySeat;
use super::{Failure, Source, print_json, print_line, text};
use crate::play::primes::RoundResult;
use crate::play::{Detail, Report};
use crate::present::primes::{self, RoundReport};
use crate::present::sea::Verdict;
use crate::present::{Audience, BySide};
use crate::rules::sea::SeaGame;
use crate::rules::tiles::Log;
use crate::rules::tiles::campaign::{Campaign, OFFICER, PLAYER, ROUNDS_A_TABLE};
use crate::rules::{BySeat, Game, Occupant, Record, Seat};
use crate::words::{self, say};

pub fn print(file: &Path, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let Source {
        record,
        format,
        report,
        ..
    } = Source::load(file)?;
    let names = words::names(&record);
    match (&record.game, &report.detail) {
        _ if json && format > 1 => print_json(&GameBySeat::of(&record, &report), out),
        _ if json => print_json(&report, out),
        (Game::Primes(log), Detail::Primes { rounds }) => match log.campaign() {
            Some(campaign) => {
                print_tables(log, rounds, names, out)?;
                print_line(campaign_verdict(&campaign), out)
            }
            None => {
                print_rounds(log, rounds, &names, out)?;
                print_line(verdict(&record, &report, rounds), out)
            }
        },
        (_, Detail::Sea { sea_game, .. }) => print_battle(&record, sea_game, out),
        (Game::Sea(_), Detail::Primes { .. }) => Ok(()),
    }
}

/// It is told to the person who played it. Of two people, it tells what each has sunk.
fn print_battle(record: &Record, sea_game: &SeaGame, out: &mut impl Write) -> Result<(), Failure> {
    let is_person = |&seat: &Seat| record.occupants()[seat] == Occupant::Person;
    let person = Seat::BOTH.into_iter().find(is_person);
    let audience = |viewer| Audience::of(record, viewer);
    let viewer = person.unwrap_or(Record::OWNER);
    print_line(text::verdict(sea_game, &audience(viewer)), out)?;
    if record.is_for_two() && sea_game.winner().is_none() {
        let other = Verdict::of(sea_game, &audience(viewer.other()));
        print_line(other.order_sunk, out)?;
    }
    Ok(())
}

fn print_rounds(
    log: &Log,
    results: &[RoundResult],
    names: &BySeat<String>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for ((round, result), number) in log.rounds.iter().zip(results).zip(1..) {
        let report = RoundReport::of(result, round.rules.target, names, Record::OWNER);
        print_line(primes::round_of(number, log.setup), out)?;
        print_line(text::tabulate(&report), out)?;
    }
    Ok(())
}

/// A campaign's rounds, each under the name of its own officer.
fn print_tables(
    log: &Log,
    results: &[RoundResult],
    mut names: BySeat<String>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for (index, (round, result)) in log.rounds.iter().zip(results).enumerate() {
        names[OFFICER] = log.officer_in(index).to_string();
        let earlier = (index % ROUNDS_A_TABLE > 0).then(|| results[index - 1].scores);
        let carried = earlier.map(|scores| BySide::from_fn(|side| scores[side.seat(PLAYER)].sum()));
        let report = RoundReport::of(result, round.rules.target, &names, PLAYER);
        let (name, round) = (
            names[OFFICER].as_str(),
            primes::round_of(index + 1, log.setup),
        );
        print_line(say!("replay-table", round, name), out)?;
        print_line(text::tabulate(&report.at_officers_table(carried)), out)?;
    }
    Ok(())
}

fn campaign_verdict(campaign: &Campaign) -> String {
    let headline = match campaign.winner() {
        Some(PLAYER) => say!("replay-campaign-won"),
        Some(_) => say!("replay-campaign-lost"),
        None => say!("replay-campaign-unfinished"),
    };
    let voyage = campaign.voyage();
    let (rank, beaten, lit) = (voyage.rank.get(), voyage.beaten, voyage.lanterns);
    say!("replay-voyage", headline, rank, beaten, lit)
}

fn verdict(record: &Record, report: &Report, rounds: &[RoundResult]) -> String {
    let names = words::names(record);
    let winners = || rounds.iter().filter_map(|result| result.winner);
    let won = BySeat::from_fn(|seat| winners().filter(|&winner| winner == seat).count());
    let headline = if report.finished {
        primes::game_headline(report.winner, &names)
    } else {
        say!("replay-unfinished")
    };
    let rounds = primes::rounds_won(won, &names, Record::OWNER);
    let resignation = |seat: Seat| say!("replay-resigned", name = names[seat].as_str());
    let verdict = [say!("replay-verdict", headline, rounds)].into_iter();
    words::sentences(verdict.chain(record.game.resigned().map(resignation)))
}
