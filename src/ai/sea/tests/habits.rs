use super::rng;
use crate::ai::sea::{Aim, Effort, Habits, Learner, Odds, Style};
use crate::rules::sea::{Fleet, Memory, Square, View};
use crate::rules::{Level, Seed};
use crate::words::sentences;

fn learned(style: Style, games: usize, bout: usize) -> Habits {
    let mut memory = Memory::default();
    let lengths = Fleet::default().lengths();
    for game in 0..games {
        memory.note_fleet(style.layout(10, &lengths, Seed(1), bout, game).unwrap());
    }
    Learner::new(&memory, 10).finish()
}

#[test]
fn each_habit_is_named_and_chance_is_seldom_taken_for_one() {
    for (style, words) in [
        (Style::Rim, "favour the edges"),
        (Style::Apart, "apart"),
        (Style::Across, "across"),
        (Style::Parallel, "line up"),
        (Style::Huddled, "close together"),
        (Style::Rota, "same berths"),
    ] {
        let said = sentences(learned(style, 15, 0).describe());
        assert!(said.contains(words), "{style:?}: {said}");
    }
    assert!(
        (0..40)
            .filter(|&bout| !learned(Style::Uniform, 15, bout).is_empty())
            .count()
            <= 8
    );
}

#[test]
fn a_changed_habit_is_unlearned() {
    let corner = |games| {
        let mut odds = Odds::new(
            &View::new(10, Fleet::default().lengths()),
            &learned(Style::Change, games, 0),
            Effort::REVIEW,
            rng(0),
        );
        odds.advance(usize::MAX);
        odds.chances().of(Square::CORNER)
    };
    assert!(
        corner(15) > 0.25 && corner(18) < 0.05,
        "{} {}",
        corner(15),
        corner(18)
    );
}

#[test]
fn no_habit_draws_it_away_from_a_sure_sinking() {
    let mut view = View::new(10, Fleet::default().lengths());
    for square in ["B5", "C5", "D5", "E5", "F5", "G5"] {
        view.mark(square.parse().unwrap(), square != "G5");
    }
    let shot = Aim::new(&view, Level::Impossible, &learned(Style::Rim, 8, 0), rng(0))
        .shot()
        .unwrap();
    assert_eq!(shot.square.to_string(), "A5");
}
