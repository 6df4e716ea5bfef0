//! What an officer makes of the round so far.

use std::cmp::Ordering;

use crate::ai::tiles::margin;
use crate::play::Match;
use crate::play::primes::Table;
use crate::rules::tiles::campaign::{Campaign, OFFICER, Officer, PLAYER, ROUNDS_A_TABLE};
use crate::rules::tiles::{Position, Tile};
use crate::words;
use crate::words::officers::{Occasion, line};

/// How many points a habit must throw away for its officer to notice.
const BLUNDER: i32 = 4;

/// A tile, with the position that it was played in.
type Turn = (Position, Tile);

/// Nothing outside a campaign, or when nothing is worth a word. A remark on the player's tile
/// stands until the officer's reply gives cause for another.
pub fn remark(table: &Table, game: &Match) -> Option<String> {
    let campaign = table.campaign()?;
    let turns = turns(table)?;
    let occasion = match turns.is_empty() {
        true => campaign.scores.is_empty().then_some(Occasion::Greeting),
        false => outcome(campaign).or_else(|| occasion(campaign.officer, &turns)),
    };
    let own_tiles = turns.iter().filter(|(before, _)| before.mover == PLAYER);
    let take = table.rounds.starters.len() + own_tiles.count();
    let name = &words::names(&game.record)[PLAYER];
    Some(line(campaign.officer, occasion?, take, name))
}

fn turns(table: &Table) -> Option<Vec<Turn>> {
    let mut position = Position::new(table.rules(), *table.rounds.starters.last()?);
    let turn = |(_, tile)| {
        let before = position;
        position = before.after(tile);
        (before, tile)
    };
    Some(table.played().into_iter().map(turn).collect())
}

fn outcome(campaign: &Campaign) -> Option<Occasion> {
    (campaign.scores.len() == ROUNDS_A_TABLE).then(|| match campaign.lead().cmp(&0) {
        Ordering::Less => Occasion::Won,
        Ordering::Equal => Occasion::Tied,
        Ordering::Greater => Occasion::Lost,
    })
}

fn occasion(officer: Officer, turns: &[Turn]) -> Option<Occasion> {
    let (&last, earlier) = turns.split_last()?;
    let (before, _) = last;
    if before.mover == PLAYER {
        return of_tile(last);
    }
    // The officer's opening tile is no doing of the player's.
    let &lure = match earlier.last() {
        Some(lure) => lure,
        None => return of_tile(last),
    };
    if is_blunder(last) {
        return Some(Occasion::Outwitted);
    }
    let is_cornered = || officer == Officer::Admiral && margin(before) < 0;
    let plain = of_tile(last).or(of_tile(lure));
    plain.or_else(|| is_cornered().then_some(Occasion::Outwitted))
}

/// A Lifebuoy's bust is its mark at work.
fn of_tile((before, tile): Turn) -> Option<Occasion> {
    let worth = before.worth(tile);
    let (mark, bust) = match before.mover {
        OFFICER => (Occasion::OwnMark, Occasion::OwnBust),
        PLAYER => (Occasion::YourMark, Occasion::YourBust),
    };
    match worth.fired {
        Some(_) => Some(mark),
        None => worth.is_bust.then_some(bust),
    }
}

fn is_blunder((before, tile): Turn) -> bool {
    let left = -margin(before.after(tile));
    margin(before) - left >= BLUNDER
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tiles::tests::example;

    fn occasion_after(officer: Officer, values: &[i64]) -> Option<Occasion> {
        let mut position = Position::new(example(), PLAYER);
        let turn = |&value: &i64| {
            let before = position;
            position = before.play(value).unwrap();
            (before, before.check(value).unwrap())
        };
        occasion(officer, &values.iter().map(turn).collect::<Vec<_>>())
    }

    #[test]
    fn an_officer_speaks_of_marks_busts_and_points_thrown_away() {
        for (values, expected) in [
            (&[3][..], None),
            (&[5], Some(Occasion::YourMark)),
            (&[11, 7, 7], Some(Occasion::YourBust)),
            (&[11, 7, 3, 2], None),
            (&[11, 7, 3, 13], Some(Occasion::OwnMark)),
            (&[11, 7, 3, 5], Some(Occasion::OwnBust)),
            (&[11, 7, 3, 3], Some(Occasion::Outwitted)),
            (&[11, 7, 1, 3], Some(Occasion::OwnMark)),
        ] {
            assert_eq!(
                occasion_after(Officer::Cook, values),
                expected,
                "{values:?}"
            );
        }
    }
}
