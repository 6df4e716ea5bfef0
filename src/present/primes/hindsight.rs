//! What a lost round or game could have come to, as the solver sees it.

use std::cmp::Ordering;

use crate::ai::tiles::margin;
use crate::play::Match;
use crate::rules::tiles::Position;
use crate::rules::{Game, Seat};
use crate::words::say;

/// The best result that the loser could have made sure of at any of their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Chance {
    None,
    Tie,
    Win,
}

/// What to learn from the last round, if `viewer` lost it.
pub fn after_round(game: &Match, viewer: Seat) -> Option<String> {
    Some(match chances(game, viewer).next_back()?? {
        Chance::None => say!("table-round-no-chance"),
        Chance::Tie => say!("table-round-tie-missed"),
        Chance::Win => say!("table-round-win-missed"),
    })
}

/// What to learn from a game that `viewer` lost.
pub fn after_game(game: &Match, viewer: Seat) -> String {
    match chances(game, viewer).flatten().max() {
        Some(Chance::Win) => say!("table-game-win-missed"),
        Some(Chance::Tie) => say!("table-game-tie-missed"),
        Some(Chance::None) | None => say!("table-game-no-chance"),
    }
}

/// For each round, the chance that `seat` had, if it lost that round.
fn chances(game: &Match, seat: Seat) -> impl DoubleEndedIterator<Item = Option<Chance>> {
    let log = match &game.record.game {
        Game::Primes(log) => Some(log),
        _ => None,
    };
    log.into_iter().flat_map(move |log| {
        let rounds = log.rounds.iter();
        rounds.map(move |round| chance_in(&round.positions()?, seat))
    })
}

/// There is none to speak of unless `seat` lost the round that went through `positions`.
fn chance_in(positions: &[Position], seat: Seat) -> Option<Chance> {
    let (end, open) = positions.split_last()?;
    if end.lead_of(seat) >= 0 {
        return None;
    }
    let turns = open.iter().filter(|position| position.mover == seat);
    let best_margin = turns.map(|&position| margin(position)).max()?;
    Some(match best_margin.cmp(&0) {
        Ordering::Less => Chance::None,
        Ordering::Equal => Chance::Tie,
        Ordering::Greater => Chance::Win,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tiles::{Round, Rules};

    fn chance(first: Seat, tiles: &[i64]) -> Option<Chance> {
        let tiles = tiles.to_vec();
        let positions = Round {
            first,
            rules: Rules::default(),
            tiles,
        }
        .positions();
        chance_in(&positions.unwrap(), Seat::Zero)
    }

    #[test]
    fn a_loss_is_judged_by_the_best_chance_at_any_turn() {
        assert_eq!(chance(Seat::One, &[5, 7, 7, 2]), Some(Chance::None));
        assert_eq!(chance(Seat::One, &[5, 3, 7, 7]), Some(Chance::Tie));
        assert_eq!(chance(Seat::One, &[5, 2, 7, 7]), Some(Chance::Win));
        assert_eq!(chance(Seat::Zero, &[7, 7, 3, 1, 5]), None);
    }
}
