//! Puzzles: the positions in which exactly one of several tiles wins.

use std::collections::BTreeSet;

use super::solver::{greediest, result_of};
use crate::rules::Seat;
use crate::rules::tiles::{Hand, Position, Rules, Tile};

/// The most tiles that a round can have.
const LONGEST_ROUND: u32 = 2 * Hand::SIZE as u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// Who started the round.
    pub first: Seat,
    /// The lowest order of tiles that leads to the position.
    pub tiles: Vec<Tile>,
    pub answer: Tile,
    /// How hard the win is to see: see [`hardness`].
    pub hardness: u32,
}

impl Puzzle {
    /// Names it among the puzzles of its hands, whatever order they come in: "21:3771".
    pub fn key(&self) -> String {
        let values = self.tiles.iter().map(|tile| tile.value().to_string());
        let values: String = values.collect();
        format!("{}:{values}", self.position.target.get())
    }
}

/// Every puzzle that `solver` can meet under these rules, whoever starts. The easiest come first.
pub fn puzzles(rules: Rules, solver: Seat) -> Vec<Puzzle> {
    let mut found: Vec<Puzzle> = Seat::BOTH
        .into_iter()
        .flat_map(|first| started_by(first, rules, solver))
        .collect();
    found.sort_by(|a, b| (a.hardness, &a.tiles).cmp(&(b.hardness, &b.tiles)));
    found
}

fn started_by(first: Seat, rules: Rules, solver: Seat) -> Vec<Puzzle> {
    let mut found = Vec::new();
    let mut seen = BTreeSet::new();
    let mut waiting = vec![(Position::new(rules, first), Vec::new())];
    while let Some((position, tiles)) = waiting.pop() {
        if !seen.insert(position) {
            continue;
        }
        for tile in position.moves().rev() {
            waiting.push((position.after(tile), [&tiles[..], &[tile]].concat()));
        }
        if position.mover == solver
            && let Some(answer) = only_winner(position)
        {
            found.push(Puzzle {
                position,
                first,
                tiles,
                answer,
                hardness: hardness(position, answer),
            });
        }
    }
    found
}

/// The tile that wins, if there is a choice and no other does.
fn only_winner(position: Position) -> Option<Tile> {
    let mut winners = position
        .moves()
        .filter(|&tile| result_of(position, tile).is_gt());
    let winner = winners.next()?;
    (winners.next().is_none() && position.moves().count() > 1).then_some(winner)
}

/// Two for each tile that must be foreseen and one for each to choose from. Three more if the
/// answer is not the tile with the most points, and three more if it busts when another would fit.
fn hardness(position: Position, answer: Tile) -> u32 {
    let depth = (1..LONGEST_ROUND)
        .find(|&depth| wins_within(position, depth))
        .unwrap_or(LONGEST_ROUND);
    let choices = position.moves().count() as u32;
    let is_modest = greediest(position.moves()).is_some_and(|top| top.points() > answer.points());
    let another_fits = position.moves().any(|tile| !position.would_bust(tile));
    let throws = position.would_bust(answer) && another_fits;
    2 * depth + choices + 3 * u32::from(is_modest) + 3 * u32::from(throws)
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
    use crate::rules::tiles::Target;

    fn classic(target: i64) -> Vec<Puzzle> {
        let target = Target::checked(target).unwrap();
        puzzles(Rules::classic(target), Seat::Zero)
    }

    #[test]
    fn the_counts_match_an_independent_search() {
        let count = |target| classic(target).len();
        assert_eq!(
            (15..=30).map(count).collect::<Vec<_>>(),
            [
                29, 36, 50, 51, 49, 51, 46, 44, 68, 51, 51, 60, 40, 39, 40, 54
            ]
        );
    }

    #[test]
    fn a_win_in_one_comes_before_a_throw() {
        let puzzles = classic(21);
        assert!(puzzles[0].position.after(puzzles[0].answer).is_over());
        let throw = puzzles
            .iter()
            .position(|puzzle| puzzle.key() == "21:3177")
            .unwrap();
        assert!(throw > 23 && puzzles[throw].answer == Tile::FIVE, "{throw}");
    }
}
