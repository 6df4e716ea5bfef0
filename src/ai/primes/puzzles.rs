//! Puzzles: the positions in which exactly one of several tiles wins.

use std::collections::BTreeSet;

use super::margin;
use crate::rules::primes::{Position, Target, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// The lowest order of tiles that leads to the position.
    pub tiles: Vec<Tile>,
    pub answer: Tile,
    /// How hard the win is to see: see [`hardness`].
    pub hardness: u32,
}

impl Puzzle {
    /// Names it in the stored progress, whatever order the puzzles come in: "21:3771".
    pub fn key(&self) -> String {
        format!(
            "{}:{}",
            self.position.target,
            self.tiles.iter().map(Tile::to_string).collect::<String>()
        )
    }
}

/// Every puzzle at this target, easiest first.
pub fn puzzles(target: Target) -> Vec<Puzzle> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut waiting = vec![(Position::new(target), Vec::new())];
    while let Some((position, tiles)) = waiting.pop() {
        if !seen.insert(position) {
            continue;
        }
        waiting.extend(
            position
                .moves()
                .rev()
                .map(|tile| (position.after(tile), [&tiles[..], &[tile]].concat())),
        );
        let winners: Vec<Tile> = position
            .moves()
            .filter(|&tile| margin(position.after(tile)) < 0)
            .collect();
        if let ([answer], 2..) = (&winners[..], position.moves().count()) {
            found.push(Puzzle {
                position,
                tiles,
                answer: *answer,
                hardness: hardness(position, *answer),
            });
        }
    }
    found.sort_by_key(|puzzle| puzzle.hardness);
    found
}

/// Two for each tile that must be foreseen and one for each to choose from. Three more if the answer
/// is not the tile with the most points, and three more if it busts when another would fit.
fn hardness(position: Position, answer: Tile) -> u32 {
    let greediest = position.moves().next().unwrap_or(answer);
    let throws = position.would_bust(answer) && !position.would_bust(greediest);
    let depth = (1..10)
        .find(|&depth| wins_within(position, depth))
        .unwrap_or(10);
    2 * depth
        + position.moves().count() as u32
        + 3 * u32::from(answer != greediest)
        + 3 * u32::from(throws)
}

/// Whether the mover can end the round as its winner within `depth` tiles, whatever the replies.
fn wins_within(position: Position, depth: u32) -> bool {
    let beaten = |theirs: Position| match theirs.is_over() {
        true => theirs.lead() < 0,
        false => {
            depth > 1
                && theirs
                    .moves()
                    .all(|reply| wins_within(theirs.after(reply), depth - 2))
        }
    };
    if position.is_over() {
        position.lead() > 0
    } else {
        depth > 0 && position.moves().any(|tile| beaten(position.after(tile)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_match_an_independent_search() {
        let count = |target| puzzles(Target::try_from(target).unwrap()).len();
        assert_eq!(
            (15..=30).map(count).collect::<Vec<_>>(),
            [
                29, 36, 50, 51, 49, 51, 46, 44, 68, 51, 51, 60, 40, 39, 40, 54
            ]
        );
    }

    #[test]
    fn a_win_in_one_comes_before_a_throw() {
        let puzzles = puzzles(Target::default());
        assert!(puzzles[0].position.after(puzzles[0].answer).is_over());
        let throw = puzzles
            .iter()
            .position(|puzzle| puzzle.key() == "21:3177")
            .unwrap();
        assert!(throw > 23 && puzzles[throw].answer == Tile::Five, "{throw}");
    }
}
