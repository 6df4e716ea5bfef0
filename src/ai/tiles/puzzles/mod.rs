//! Puzzles: the positions in which exactly one of several tiles wins, and those in which a win
//! must be kept over many turns.

mod collection;
pub mod dealt;
mod idea;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use collection::{Collection, SetNumber, Topic};
pub use idea::Idea;

use super::solver::result_of;
use crate::rules::Seat;
use crate::rules::tiles::{Hand, Position, Rules, Tile};

/// The most tiles that a round can have.
const LONGEST_ROUND: u32 = 2 * Hand::SIZE as u32;

/// A win with several ways to begin is a puzzle if it can still be lost on so many turns.
const LONG_WIN_TURNS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Names it among all puzzles, whatever order they come in: "21:3771".
    pub key: String,
    pub position: Position,
    pub rules: Rules,
    /// Who started the round.
    pub first: Seat,
    /// The tiles that lead to the position.
    pub tiles: Vec<Tile>,
    pub topic: Topic,
    /// The fewest tiles of the solver's own that win against any play.
    pub length: u32,
}

impl Puzzle {
    /// The puzzle at `position`, which `tiles` lead to, if it makes one.
    fn at(position: Position, rules: Rules, first: Seat, tiles: Vec<Tile>) -> Option<Self> {
        let winners: Vec<Tile> = winners(position).collect();
        let &answer = winners.first()?;
        let idea = match winners.len() {
            count if count == position.moves().count() => return None,
            1 => Idea::of(position, answer),
            _ if has_risky_turns(position, LONG_WIN_TURNS) => Idea::LongWin,
            _ => return None,
        };
        let values: String = tiles.iter().map(|tile| tile.value().to_string()).collect();
        Some(Self {
            key: format!("{}:{values}", position.target.get()),
            position,
            rules,
            first,
            tiles,
            topic: Topic::Idea(idea),
            length: depth_of_win(position).div_ceil(2),
        })
    }
}

/// Every puzzle that `solver` can meet under these rules, whoever starts, each by the lowest order
/// of tiles that leads to it. They come idea by idea, with the easiest of each first.
pub fn puzzles(rules: Rules, solver: Seat) -> Vec<Puzzle> {
    let mut found: Vec<Puzzle> = Seat::BOTH
        .into_iter()
        .flat_map(|first| started_by(first, rules, solver))
        .collect();
    found.sort_by_cached_key(|puzzle| {
        let hardness = hardness(puzzle.position);
        (puzzle.topic, hardness, puzzle.tiles.clone())
    });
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
        if position.mover == solver {
            found.extend(Puzzle::at(position, rules, first, tiles));
        }
    }
    found
}

/// The tiles that win against any play, lowest first.
fn winners(position: Position) -> impl Iterator<Item = Tile> {
    let wins = move |&tile: &Tile| result_of(position, tile).is_gt();
    position.moves().filter(wins)
}

/// Whether the opponent can give the mover, who is winning, so many `turns` on which some tile
/// would let the win go.
fn has_risky_turns(position: Position, turns: u32) -> bool {
    let winners: Vec<Tile> = winners(position).collect();
    let is_risky = winners.len() < position.moves().count();
    let left = turns - u32::from(is_risky);
    let can_be_drawn_out = |&tile: &Tile| {
        let theirs = position.after(tile);
        let mut replies = theirs.moves();
        replies.any(|reply| has_risky_turns(theirs.after(reply), left))
    };
    left == 0 || (!position.is_over() && winners.iter().all(can_be_drawn_out))
}

/// Two for each tile that must be foreseen, and one for each to choose from. Three
/// more if the answer is not the tile with the most points, and three more if it busts when another
/// would fit.
fn hardness(position: Position) -> Option<u32> {
    let answer = winners(position).next()?;
    let depth = depth_of_win(position);
    let choices = position.moves().count() as u32;
    let is_modest = position
        .moves()
        .any(|other| other.points() > answer.points());
    let another_fits = position.moves().any(|tile| !position.would_bust(tile));
    let busts_by_choice = position.would_bust(answer) && another_fits;
    Some(2 * depth + choices + 3 * u32::from(is_modest) + 3 * u32::from(busts_by_choice))
}

/// The fewest tiles, of both sides, within which the mover can force the win that it has.
fn depth_of_win(position: Position) -> u32 {
    (1..LONGEST_ROUND)
        .find(|&depth| wins_within(position, depth))
        .unwrap_or(LONGEST_ROUND)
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
