//! Finds the one moment on which a game turned.

use std::cmp::Ordering;

use super::primes::Verdict;
use super::{Grade, Note, primes, sea};
use crate::rules::Ending;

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
    /// For a game that came to `ending`. If it is unfinished, only its last round is looked at,
    /// and so too only the last table of a campaign that is unfinished or lost.
    pub fn of(notes: &[Note], ending: Ending) -> Option<Self> {
        let tiles = notes.iter().enumerate().filter_map(|(index, note)| {
            let facts = note.facts.of_tile()?;
            Some((index, facts))
        });
        let mut tiles: Vec<_> = tiles.collect();
        let Some(&(_, last)) = tiles.last() else {
            return costliest_shot(notes).or_else(|| greatest_luck(notes, ending));
        };
        if ending == Ending::Unfinished || (ending == Ending::Lost && last.officer.is_some()) {
            tiles.retain(|(_, facts)| facts.contest == last.contest);
        }
        costliest_tile(&tiles).or_else(|| deciding_tile(&tiles, ending))
    }
}

/// A tile's facts, with the index of its note.
type Indexed<'a> = (usize, &'a primes::Facts);

/// The worst is the one that most changed how its round ended. Next it is the one that would most
/// have changed that, had the opponent not given the result back, and then the one that gave up
/// most points.
fn costliest_tile(tiles: &[Indexed]) -> Option<TurningPoint> {
    let costs = tiles.iter().filter_map(|&(note, facts)| {
        let Verdict::Mistake { better, .. } = facts.verdict else {
            return None;
        };
        let forgives = |&(later, other): &Indexed| {
            later > note && other.round == facts.round && changes_result(other)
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
    let slip = round.clone().rfind(|(_, facts)| changes_result(facts));
    let (&(note, _), cause) = match slip {
        Some(slip) => (slip, Cause::Slip),
        None => (round.next()?, Cause::Start),
    };
    Some(TurningPoint { note, cause })
}

fn changes_result(facts: &primes::Facts) -> bool {
    let result = facts.played.margin.signum();
    matches!(facts.verdict, Verdict::Slip { better } if better.margin.signum() != result)
}

/// The mistake that gave away most expected hits, and if possible one that luck did not make good.
/// A drone expects no hits, so it comes last.
fn costliest_shot(notes: &[Note]) -> Option<TurningPoint> {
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

fn greatest_luck(notes: &[Note], ending: Ending) -> Option<TurningPoint> {
    let (cause, sign) = match ending {
        Ending::Lost => (Cause::BadLuck, -1.0),
        _ => (Cause::GoodLuck, 1.0),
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
fn greatest(notes: &[Note], measure: impl Fn(&Note) -> Option<f64>) -> Option<usize> {
    let measured = notes.iter().enumerate();
    let (index, _) = measured
        .filter_map(|(index, note)| Some((index, measure(note)?)))
        .max_by(|(_, one), (_, other)| one.total_cmp(other).then(Ordering::Greater))?;
    Some(index)
}
