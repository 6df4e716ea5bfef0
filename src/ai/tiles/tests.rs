use std::collections::{BTreeMap, BTreeSet};

use super::puzzles::{Idea, Topic, puzzles};
use super::solver::result_of;
use super::*;
use crate::rules::tiles::{Hand, Rules, Target, Tile};
use crate::rules::{BySeat, Seat};

const FIRST: Seat = Seat::Zero;

fn classic(target: i64) -> Rules {
    Rules::classic(Target::checked(target).unwrap())
}

/// Unlike Classic in every way: the hands differ, one has no 5, the other's 5 is its best tile,
/// points do not fall as values rise, and some tiles tie on points.
fn uneven(target: i64) -> Rules {
    let hand = |tiles: [(u8, u8); 5]| -> Hand {
        let tiles = tiles.map(|(value, points)| Tile::new(value, points));
        tiles.into_iter().collect()
    };
    let hands = BySeat::new(
        hand([(1, 1), (3, 4), (4, 2), (5, 6), (9, 4)]),
        hand([(2, 2), (3, 1), (4, 5), (6, 5), (8, 7)]),
    );
    Rules {
        hands,
        ..classic(target)
    }
}

fn after(tiles: &[i64]) -> Position {
    tiles
        .iter()
        .copied()
        .try_fold(Position::new(classic(21), FIRST), Position::play)
        .unwrap()
}

fn margins(position: Position) -> Vec<(i32, i32)> {
    position
        .moves()
        .map(|tile| (tile.value(), -margin(position.after(tile))))
        .collect()
}

/// Every position with a move to make, whoever starts.
pub fn positions(rules: Rules) -> BTreeSet<Position> {
    let mut found = BTreeSet::new();
    let mut open = Vec::from(Seat::BOTH.map(|first| Position::new(rules, first)));
    while let Some(position) = open.pop() {
        if !position.is_over() && found.insert(position) {
            open.extend(position.moves().map(|tile| position.after(tile)));
        }
    }
    found
}

/// At every target, with both pairs of hands.
fn all_positions() -> impl Iterator<Item = Position> {
    (15..=30)
        .flat_map(|target| [classic(target), uneven(target)])
        .flat_map(positions)
}

/// The margin, from every line of play.
fn exhaustive_margin(position: Position) -> i32 {
    position
        .moves()
        .map(|tile| -exhaustive_margin(position.after(tile)))
        .max()
        .unwrap_or_else(|| position.lead())
}

#[test]
fn the_solver_agrees_with_an_exhaustive_search_whatever_the_hands() {
    for position in all_positions() {
        assert_eq!(
            margin(position),
            exhaustive_margin(position),
            "{position:?}"
        );
        for tile in position.moves() {
            let lead = -exhaustive_margin(position.after(tile));
            assert_eq!(result_of(position, tile), lead.cmp(&0), "{position:?}");
        }
    }
}

#[test]
fn each_seat_has_its_own_puzzles_when_the_hands_differ() {
    let rules = uneven(21);
    let winners = |position: Position| -> Vec<Tile> {
        let wins = |&tile: &Tile| exhaustive_margin(position.after(tile)) < 0;
        position.moves().filter(wins).collect()
    };
    for solver in Seat::BOTH {
        let mut found = puzzles(rules, solver);
        found.retain(|puzzle| puzzle.topic != Topic::Idea(Idea::LongWin));
        let expected = positions(rules)
            .into_iter()
            .filter(|position| position.mover == solver && position.moves().count() > 1)
            .filter(|&position| winners(position).len() == 1);
        assert_eq!(found.len(), expected.count());
        for puzzle in found {
            let start = Position::new(rules, puzzle.first);
            let reached = puzzle.tiles.iter().copied().fold(start, Position::after);
            assert_eq!(reached, puzzle.position);
            assert_eq!(winners(reached).len(), 1);
        }
    }
}

#[test]
fn the_solver_knows_the_published_margins() {
    assert_eq!(
        margins(after(&[])),
        [(1, 3), (2, 3), (3, 2), (5, 3), (7, -1)]
    );
    assert_eq!(margins(after(&[3, 1, 5, 7])), [(1, 4), (2, 3), (7, 2)]);
    for target in 22..=28 {
        assert_eq!(
            margin(Position::new(classic(target), FIRST)),
            0,
            "target {target}"
        );
    }
}

#[test]
fn impossible_busts_on_purpose_when_only_that_wins() {
    let position = after(&[7, 7, 3, 1]);
    let choice = choose(position, Level::Impossible, Seed(0)).unwrap();
    assert!(position.would_bust(choice.tile()));
    assert_eq!(
        choice.explanation(),
        "I played 5: a bust ends the round, and I win it 4 to 3."
    );
}

#[test]
fn impossible_never_gives_up_a_win_or_a_tie() {
    for position in all_positions() {
        for choice in candidates(position, Level::Impossible) {
            assert_eq!(
                -margin(position.after(choice.tile)).signum(),
                margin(position).signum(),
                "{position:?}"
            );
        }
    }
}

pub fn is_true(position: Position, Choice { tile, reason, .. }: Choice) -> bool {
    let next = position.after(tile);
    let result = |from: Position, tile| -margin(from.after(tile)).signum();
    let others = || position.moves().filter(move |&other| other != tile);
    let points = |tile| position.worth(tile).points;
    let richer = || others().filter(move |&other| other.points().max(points(other)) > points(tile));
    let replies_that = |outcome| {
        next.moves()
            .filter(|&reply| result(next, reply) == outcome)
            .count()
    };
    let scores = !position.would_bust(tile);
    match reason {
        Reason::LastTile => others().count() == 0,
        Reason::AllBust => position.moves().all(|tile| position.would_bust(tile)),
        Reason::Ends { bust, own, other } => {
            next.is_over() && bust != scores && next.scores() == [other, own]
        }
        Reason::MostPoints => scores && richer().count() == 0,
        Reason::MostPointsThatFit => {
            scores && richer().count() > 0 && richer().all(|other| position.would_bust(other))
        }
        Reason::Biggest => {
            scores && others().all(|other| other < tile || position.would_bust(other))
        }
        Reason::ClearsPenalty => scores && tile.value() == 5,
        Reason::ShutsOutFive => {
            scores && next.play(5).is_ok_and(|end| end.total() > end.target.get())
        }
        Reason::Avoids(other) => {
            !position.would_bust(other)
                && points(other) > points(tile)
                && result(position, other) < 0
        }
        Reason::Leaves { room } => {
            scores
                && next.total + room == next.target.get()
                && others().any(|other| other.points() > points(tile))
        }
        Reason::Denies { tempting, mark } => {
            let fires = |from: Position| {
                from.moves()
                    .any(|reply| from.worth(reply).fired == Some(mark))
            };
            points(tempting) > points(tile) && fires(position.after(tempting)) && !fires(next)
        }
        Reason::Forgoes(other) => points(other) > points(tile) && points(other) > other.points(),
        Reason::Wins { only } => {
            result(position, tile) > 0
                && !(only && others().any(|other| result(position, other) > 0))
        }
        Reason::HoldsTie { losing, replies } => {
            result(position, tile) == 0
                && (losing, replies) == (replies_that(-1), next.moves().count())
        }
        Reason::Resists { winning, replies } => {
            margin(position) < 0 && (winning, replies) == (replies_that(1), next.moves().count())
        }
        // No level gives these.
        Reason::Habit { .. } | Reason::Foresees { .. } => false,
    }
}

#[test]
fn every_reason_of_every_level_is_true_of_its_position() {
    for position in all_positions() {
        for level in Level::ALL {
            let choices = candidates(position, level);
            assert!(!choices.is_empty());
            for choice in choices {
                assert!(
                    is_true(position, choice),
                    "{level}: {choice:?} in {position:?}"
                );
            }
        }
    }
}

#[test]
fn every_reason_is_one_short_sentence() {
    for position in all_positions() {
        let choices = Level::ALL.map(|level| candidates(position, level));
        for choice in choices.concat() {
            for sentence in [choice.explanation(), choice.advice()] {
                assert!(
                    sentence.matches('.').count() == 1 && sentence.len() <= 90,
                    "{sentence}"
                );
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Style {
    Random,
    /// Any tile that fits, but the 5 as soon as the total passes 9.
    Beginner,
    Level(Level),
}

impl Style {
    fn tiles(self, position: Position) -> Vec<Tile> {
        let fitting: Vec<Tile> = position
            .moves()
            .filter(|&tile| !position.would_bust(tile))
            .collect();
        match self {
            Self::Level(level) => candidates(position, level)
                .into_iter()
                .map(Choice::tile)
                .collect(),
            Self::Beginner if position.total > 9 && position.hands[0].holds(Tile::FIVE) => {
                vec![Tile::FIVE]
            }
            Self::Beginner if !fitting.is_empty() => fitting,
            Self::Beginner | Self::Random => position.moves().collect(),
        }
    }
}

/// The exact percentages of rounds that the first and the second mover win.
fn wins(first: Style, second: Style) -> [f64; 2] {
    let mut wins = BySeat::new(0.0, 0.0);
    let mut open = BTreeMap::from([(after(&[]), 100.0)]);
    while let Some((position, chance)) = open.pop_first() {
        let style = if position.mover == FIRST {
            first
        } else {
            second
        };
        let tiles = style.tiles(position);
        for &tile in &tiles {
            *open.entry(position.after(tile)).or_default() += chance / tiles.len() as f64;
        }
        for seat in Seat::BOTH {
            if position.is_over() && position.lead_of(seat) > 0 {
                wins[seat] += chance;
            }
        }
    }
    // Some shares are exact halves of a tenth, which noise in the sums must not tip.
    [wins[FIRST], wins[FIRST.other()]].map(|share: f64| (share * 1e9).round() / 1e9)
}

/// The percentages of rounds that `one` and `other` win when a coin decides who starts.
fn duel(one: Style, other: Style) -> [f64; 2] {
    let starting = wins(one, other);
    let following = wins(other, one);
    [
        starting[0].midpoint(following[1]),
        starting[1].midpoint(following[0]),
    ]
}

#[test]
fn impossible_wins_three_rounds_in_four_moving_second_against_random_play() {
    let [_, won] = wins(Style::Random, Style::Level(Level::Impossible));
    assert_eq!(format!("{won:.1}"), "75.0");
}

#[test]
fn each_level_beats_the_one_below_and_a_beginner_can_beat_easy() {
    for pair in Level::ALL.windows(2) {
        let [lower, higher] = [pair[0], pair[1]].map(Style::Level);
        let [won, lost] = duel(higher, lower);
        assert!(won > lost + 10.0, "{pair:?}: {won} to {lost}");
        assert!(
            duel(higher, Style::Random)[0] > duel(lower, Style::Random)[0],
            "{pair:?}"
        );
    }
    assert!(wins(Style::Level(Level::Easy), Style::Beginner)[1] > 25.0);
}

#[test]
fn the_manual_has_the_exact_table_of_strength() {
    let mut table = String::new();
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let style = Style::Level(level);
        let below = index
            .checked_sub(1)
            .map_or(Style::Random, |below| Style::Level(Level::ALL[below]));
        let [won, lost] = duel(style, below);
        let [first, _] = wins(style, Style::Random);
        let [_, second] = wins(Style::Random, style);
        let beginner = wins(style, Style::Beginner)[1];
        table += &format!(
            "| {level} | {first:.1}% | {second:.1}% | {won:.1}% to {lost:.1}% | {beginner:.1}% |\n"
        );
    }
    println!("{table}");
    assert!(
        include_str!("../../../docs/opponent.md")
            .replace('\r', "")
            .contains(&table)
    );
}
