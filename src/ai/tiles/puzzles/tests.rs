use super::*;
use crate::rules::tiles::Target;

fn classic(target: i64) -> Vec<Puzzle> {
    let target = Target::checked(target).unwrap();
    puzzles(Rules::classic(target), Seat::Zero)
}

#[test]
fn the_counts_match_an_independent_search() {
    let counts = |target| {
        let is_long = |puzzle: &Puzzle| puzzle.idea == Idea::LongWin;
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
    let groups = puzzles.chunk_by(|one, next| one.idea == next.idea);
    let sizes: Vec<_> = groups.map(|group| (group[0].idea, group.len())).collect();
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
    );
}

#[test]
fn a_bust_that_is_forced_comes_before_one_that_is_chosen() {
    let puzzles = classic(21);
    let place = |key| puzzles.iter().position(|puzzle| puzzle.key() == key);
    assert!(place("21:1122337").unwrap() < place("21:3177").unwrap());
}
