use std::collections::HashSet;

use rand::seq::IteratorRandom;

use crate::ai::tiles::tests::is_true;
use crate::ai::tiles::{Choice, Deal, Pairing, Reason, candidates};
use crate::rules::tiles::{Mark, Position};
use crate::rules::{Level, Purpose, Seat, Seed};

const DEALS: usize = 60;

/// The positions along one random line of each seeded deal.
fn positions() -> impl Iterator<Item = Position> {
    let deal = Deal {
        seed: Seed(7),
        is_daily: false,
        round: 0,
        first: Seat::Zero,
        pairing: Pairing::Equals,
    };
    (0..DEALS).flat_map(move |number| {
        let mut rng = deal.seed.rng(Purpose::Choice, 0, number);
        let start = Position::new(deal.draw(number), deal.first);
        std::iter::successors(Some(start), move |position| {
            Some(position.after(position.moves().choose(&mut rng)?))
        })
    })
}

fn choices() -> impl Iterator<Item = (Position, Choice)> {
    positions().flat_map(|position| {
        let choices = Level::ALL.map(|level| candidates(position, level)).concat();
        choices.into_iter().map(move |choice| (position, choice))
    })
}

/// The number that follows the last `words` in `sentence`.
fn number_after(words: &str, sentence: &str) -> Option<i32> {
    let (_, rest) = sentence.rsplit_once(words)?;
    rest.split([' ', '.']).next()?.parse().ok()
}

#[test]
fn with_dealt_hands_every_reason_is_true_and_names_the_mark_that_fires() {
    let mut reasons = Vec::new();
    let mut marks = HashSet::new();
    for (position, choice) in choices() {
        assert!(is_true(position, choice), "{choice:?} in {position:?}");
        reasons.push(choice.reason());

        let scored = position.after(choice.tile()).points[1] - position.points[0];
        let fired = position.worth(choice.tile()).fired;
        marks.extend(fired);
        let denied = match choice.reason() {
            Reason::Denies { mark, .. } => Some(mark),
            _ => None,
        };
        for sentence in [choice.explanation(), choice.advice()] {
            for mark in Mark::ALL {
                let is_due = [fired, denied].contains(&Some(mark));
                assert_eq!(sentence.contains(&mark.to_string()), is_due, "{sentence}");
            }
            let points = number_after("scores ", &sentence);
            assert!(
                points.map_or(fired.is_none(), |points| points == scored),
                "{sentence}"
            );
            let bonus = number_after("includes ", &sentence);
            assert!(bonus.is_none_or(|bonus| bonus == scored - choice.tile().points()));
            assert!(sentence.len() <= 125, "{sentence}");
        }
    }
    let is_met = |wanted: fn(&Reason) -> bool| reasons.iter().any(wanted);
    assert!(is_met(|reason| matches!(reason, Reason::Denies { .. })));
    assert!(is_met(|reason| matches!(reason, Reason::Forgoes(_))));
    assert!(is_met(|reason| matches!(reason, Reason::Leaves { .. })));
    assert_eq!(marks.len(), Mark::ALL.len());
}
