use super::rng;
use crate::ai::sea::{Aim, Effort, Habit, Habits, Learner, Muster, Odds, Style};
use crate::rules::sea::{Fleet, Memory, RuleSet, Rules, Square, View};
use crate::rules::{Level, Seed};
use crate::words::sentences;

fn note(memory: &mut Memory, rules: Rules, style: Style, games: usize, bout: usize) {
    let muster = Muster::under(rules);
    for game in 0..games {
        let ships = style.layout(&muster, Seed(1), bout, game).unwrap();
        memory.note_fleet(ships, muster.apart);
    }
}

fn learned_under(rules: Rules, style: Style, games: usize, bout: usize) -> Habits {
    let mut memory = Memory::default();
    note(&mut memory, rules, style, games, bout);
    Learner::new(&memory, 10).finish()
}

fn learned(style: Style, games: usize, bout: usize) -> Habits {
    learned_under(RuleSet::Wardroom.rules(), style, games, bout)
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

#[test]
fn what_the_rules_bring_about_is_not_taken_for_a_habit() {
    let russian = RuleSet::Russian.rules();
    let launches = Rules::battle(Fleet([0, 0, 1, 0, 1, 5]), false);
    let of_the_rules = [Habit::Apart, Habit::Edges, Habit::Across, Habit::LinedUp];
    for rules in [russian, launches] {
        let habits =
            (0..6).flat_map(|bout| learned_under(rules, Style::Uniform, 20, bout).describe());
        let mistaken: Vec<Habit> = habits
            .filter(|habit| of_the_rules.contains(habit))
            .collect();
        assert!(mistaken.len() <= 1, "{mistaken:?}");
    }
}

#[test]
fn habits_are_found_where_ships_may_not_touch() {
    for (style, habit) in [
        (Style::Rim, Habit::Edges),
        (Style::Across, Habit::Across),
        (Style::Parallel, Habit::LinedUp),
        (Style::Repeat, Habit::SameBerths),
    ] {
        let habits = learned_under(RuleSet::Russian.rules(), style, 8, 0).describe();
        assert!(habits.contains(&habit), "{style:?}: {habits:?}");
    }
}

#[test]
fn a_habit_of_touching_outlasts_games_that_forbid_it() {
    let mut memory = Memory::default();
    note(
        &mut memory,
        RuleSet::Wardroom.rules(),
        Style::Huddled,
        15,
        0,
    );
    note(&mut memory, RuleSet::Russian.rules(), Style::Uniform, 10, 0);
    let habits = Learner::new(&memory, 10).finish().describe();
    assert!(habits.contains(&Habit::Close), "{habits:?}");
}
