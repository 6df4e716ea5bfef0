//! Finds the one moment on which a game turned.

use std::cmp::Ordering;

use super::primes::Verdict;
use super::{Grade, Note, Pupils, primes, sea};
use crate::rules::{Ending, Record, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The index of its note.
    pub note: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Of the player's mistakes, this one cost most.
    Mistake,
    /// The opponent gave a better result away.
    Slip,
    /// Nobody gave anything away, so the start of the round settled it.
    Start,
    /// Of a game that was not lost, the shot that did most better than it could expect.
    GoodLuck,
    /// Of a lost game, the shot that did most worse.
    BadLuck,
}

impl TurningPoint {
    /// For a game that came to `ending` for the first of the `pupils`. If it is unfinished, only its
    /// last round is looked at, and so too only the last table of a campaign that is unfinished or
    /// lost. A game that one of two people lost turned on a move of theirs.
    pub fn of(notes: &[Note], ending: Ending, pupils: Pupils) -> Option<Self> {
        let loser = match (pupils, ending) {
            (Pupils::Both, Ending::Lost) => Some(Record::OWNER),
            (Pupils::Both, Ending::Won) => Some(Record::OWNER.other()),
            _ => None,
        };
        let tiles = notes.iter().enumerate().filter_map(|(index, note)| {
            let facts = note.facts.of_tile()?;
            Some((index, facts))
        });
        let mut tiles: Vec<_> = tiles.collect();
        let Some(&(_, last)) = tiles.last() else {
            return at_sea(notes, ending, loser);
        };
        if ending == Ending::Unfinished || (ending == Ending::Lost && last.officer.is_some()) {
            tiles.retain(|(_, facts)| facts.contest == last.contest);
        }
        let may_be_blamed = |note: usize| loser.is_none_or(|loser| notes[note].seat == loser);
        costliest_tile(&tiles, may_be_blamed).or_else(|| deciding_tile(&tiles, ending))
    }
}

/// A tile's facts, with the index of its note.
type Indexed<'a> = (usize, &'a primes::Facts);

/// The worst is the one that most changed how its round ended. Next it is the one that would most
/// have changed that, had the opponent not given the result back, and then the one that gave up
/// most points.
fn costliest_tile(
    tiles: &[Indexed],
    may_be_blamed: impl Fn(usize) -> bool,
) -> Option<TurningPoint> {
    let suspects = tiles.iter().filter(|&&(note, _)| may_be_blamed(note));
    let costs = suspects.filter_map(|&(note, facts)| {
        let Verdict::Mistake { better, .. } = facts.verdict else {
            return None;
        };
        let forgives = |&(later, other): &Indexed| {
            let is_opponents = other.place % 2 != facts.place % 2;
            later > note && other.round == facts.round && is_opponents && changes_result(other)
        };
        let fall = better.margin.signum() - facts.played.margin.signum();
        let lasting_fall = if tiles.iter().any(forgives) { 0 } else { fall };
        let points = better.margin - facts.played.margin;
        Some(((lasting_fall, fall, points), note))
    });
    let (_, note) = costs.max()?;
    let cause = Cause::Mistake;
    Some(TurningPoint { note, cause })
}

/// In the last round that went the way of the game: the opponent's last slip that changed its
/// result, or else its first tile.
fn deciding_tile(tiles: &[Indexed], ending: Ending) -> Option<TurningPoint> {
    let agrees = |(_, facts): &&Indexed| Ending::from(facts.final_lead.cmp(&0)) == ending;
    let (_, decisive) = tiles.iter().rfind(agrees).or(tiles.last())?;
    let mut round = tiles
        .iter()
        .filter(|(_, facts)| facts.contest == decisive.contest);
    let is_slip = |facts: &primes::Facts| matches!(facts.verdict, Verdict::Slip { .. });
    let slip = round
        .clone()
        .rfind(|(_, facts)| is_slip(facts) && changes_result(facts));
    let (&(note, _), cause) = match slip {
        Some(slip) => (slip, Cause::Slip),
        None => (round.next()?, Cause::Start),
    };
    Some(TurningPoint { note, cause })
}

fn changes_result(facts: &primes::Facts) -> bool {
    let result = facts.played.margin.signum();
    matches!(facts.verdict, Verdict::Slip { better } | Verdict::Mistake { better, .. } if better.margin.signum() != result)
}

/// Among the shots of the `loser` of two people, if they fired any.
fn at_sea(notes: &[Note], ending: Ending, loser: Option<Seat>) -> Option<TurningPoint> {
    let numbered = notes.iter().enumerate();
    let losers: Vec<Numbered> = numbered
        .clone()
        .filter(|(_, note)| Some(note.seat) == loser)
        .collect();
    let (shots, is_lost) = match losers.is_empty() {
        true => (
            numbered.collect(),
            loser.is_none() && ending == Ending::Lost,
        ),
        false => (losers, true),
    };
    costliest_shot(&shots).or_else(|| greatest_luck(&shots, is_lost))
}

/// A note, with its index.
type Numbered<'a> = (usize, &'a Note);

/// The mistake that gave away most expected hits, and if possible one that luck did not make good.
/// A drone expects no hits, so it comes last.
fn costliest_shot(notes: &[Numbered]) -> Option<TurningPoint> {
    let cost = |note: &Note| {
        let given_away = strike(note).map_or(0.0, |strike| strike.best - strike.expected);
        (note.grade == Some(Grade::Mistake)).then_some(given_away)
    };
    let fell_short = |strike: sea::Strike| (strike.hits as f64) < strike.best;
    let real_cost = |note: &Note| cost(note).filter(|_| strike(note).is_some_and(fell_short));
    let note = greatest(notes, real_cost).or_else(|| greatest(notes, cost))?;
    let cause = Cause::Mistake;
    Some(TurningPoint { note, cause })
}

fn greatest_luck(notes: &[Numbered], is_lost: bool) -> Option<TurningPoint> {
    let (cause, sign) = match is_lost {
        true => (Cause::BadLuck, -1.0),
        false => (Cause::GoodLuck, 1.0),
    };
    let luck = |note: &Note| {
        let strike = strike(note)?;
        Some(sign * (strike.hits as f64 - strike.expected))
    };
    let note = greatest(notes, luck)?;
    Some(TurningPoint { note, cause })
}

fn strike(note: &Note) -> Option<sea::Strike> {
    note.facts.of_shot()?.strike
}

/// The index of the first note that measures most.
fn greatest(notes: &[Numbered], measure: impl Fn(&Note) -> Option<f64>) -> Option<usize> {
    let (index, _) = notes
        .iter()
        .filter_map(|&(index, note)| Some((index, measure(note)?)))
        .max_by(|(_, one), (_, other)| one.total_cmp(other).then(Ordering::Greater))?;
    Some(index)
}
