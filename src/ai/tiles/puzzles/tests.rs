use super::dealt::{DEPTHS, PER_DEPTH, Search};
use super::*;
use crate::ai::tiles::margin;
use crate::rules::tiles::Target;

fn classic(target: i64) -> Vec<Puzzle> {
    let target = Target::checked(target).unwrap();
    puzzles(Rules::classic(target), Seat::Zero)
}

#[test]
fn the_counts_match_an_independent_search() {
    let counts = |target| {
        let is_long = |puzzle: &Puzzle| puzzle.topic == Topic::Idea(Idea::LongWin);
        let (long, short): (Vec<_>, Vec<_>) = classic(target).into_iter().partition(is_long);
        (short.len(), long.len())
    };
    let (short, long): (Vec<_>, Vec<_>) = (15..=30).map(counts).unzip();
    assert_eq!(
        short,
        [
            29, 36, 50, 51, 49, 51, 46, 44, 68, 51, 51, 60, 40, 39, 40, 54
        ]
    );
    assert_eq!(
        long,
        [1, 2, 6, 12, 13, 13, 15, 1, 4, 5, 6, 14, 18, 17, 0, 9]
    );
}

#[test]
fn the_ideas_match_an_independent_search_and_come_in_order() {
    let puzzles = classic(21);
    let groups = puzzles.chunk_by(|one, next| one.topic == next.topic);
    let sizes: Vec<_> = groups.map(|group| (group[0].topic, group.len())).collect();
    assert_eq!(
        sizes,
        [
            (Idea::Land, 19),
            (Idea::Pay, 5),
            (Idea::Bust, 8),
            (Idea::ShutOut, 4),
            (Idea::Squeeze, 10),
            (Idea::LongWin, 15)
        ]
        .map(|(idea, size)| (Topic::Idea(idea), size))
    );
}

#[test]
fn a_bust_that_is_forced_comes_before_one_that_is_chosen() {
    let puzzles = classic(21);
    let place = |key| puzzles.iter().position(|puzzle| puzzle.key == key);
    assert!(place("21:1122337").unwrap() < place("21:3177").unwrap());
}

fn dealt_set(number: u32, slice: u32) -> Vec<Puzzle> {
    let mut search = Search::new(SetNumber::new(number).unwrap(), Seat::Zero);
    std::iter::repeat_with(|| search.advance(slice))
        .flatten()
        .next()
        .unwrap()
}

/// Whether the first seat is sure to have won after `depth` more tiles, by trying every line.
fn is_won_after(position: Position, depth: u32) -> bool {
    let is_won = |tile| is_won_after(position.after(tile), depth - 1);
    match position.mover {
        _ if position.is_over() => position.lead_of(Seat::Zero) > 0,
        _ if depth == 0 => false,
        Seat::Zero => position.moves().any(is_won),
        Seat::One => position.moves().all(is_won),
    }
}

#[test]
fn a_dealt_puzzle_has_one_answer_just_as_far_ahead_as_its_grade_says() {
    let depths = DEPTHS.flat_map(|depth| [depth; PER_DEPTH]);
    for (puzzle, depth) in dealt_set(2, 50).into_iter().zip(depths) {
        let Puzzle {
            position,
            rules,
            first,
            ..
        } = puzzle;
        let start = Position::new(rules, first);
        assert_eq!(
            puzzle.tiles.iter().copied().fold(start, Position::after),
            position
        );
        assert_eq!(puzzle.topic, Topic::Depth(depth));
        assert!(is_won_after(position, depth) && !is_won_after(position, depth - 1));
        let wins = |&tile: &Tile| margin(position.after(tile)) < 0;
        assert!(position.moves().filter(wins).count() == 1 && position.moves().count() >= 3);
    }
}

/// Stars are kept by a puzzle's key, so a set must never change.
#[test]
fn a_set_stays_the_same_however_its_search_is_sliced() {
    let set = dealt_set(1, 7);
    assert_eq!(set, dealt_set(1, u32::MAX));
    let outline = |puzzle: &Puzzle| {
        let Position { target, total, .. } = puzzle.position;
        format!("{} {total}/{target}", puzzle.key)
    };
    assert_eq!(
        [&set[0], &set[29]].map(outline),
        ["set:1:1:0 12/24", "set:1:6:4 1/25"]
    );
}
