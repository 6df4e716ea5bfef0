use super::rng;
use crate::ai::sea::{Aim, Effort, Habits, Odds, count_berths};
use crate::rules::Level;
use crate::rules::sea::{RuleSet, Square, Squares, View};

fn open_sea() -> View {
    View::new(10, RuleSet::Salvo.rules().lengths())
}

fn aim(view: &View, level: Level) -> Aim {
    Aim::for_turn(view, Some(5), level, &Habits::default(), rng(1))
}

/// How many pairs of the squares share a side.
fn neighbours(squares: &[Square]) -> usize {
    let pairs = squares
        .iter()
        .flat_map(|a| squares.iter().map(move |b| (a, b)));
    let steps = pairs.map(|(a, b)| (a.x() - b.x()).abs() + (a.y() - b.y()).abs());
    steps.filter(|&steps| steps == 1).count() / 2
}

#[test]
fn an_opening_salvo_is_spread_out_where_berth_counting_bunches_it() {
    let view = open_sea();
    let bunched = count_berths(&view, 5, &mut rng(1));
    assert!(neighbours(&bunched) >= 4, "{bunched}");

    let mut odds = Odds::new(&view, &Habits::default(), Effort::SALVO, rng(2));
    odds.advance(usize::MAX);
    let prospects = odds.prospects();
    let worth = |squares: &[Square]| prospects.worth(squares.iter().copied().collect());
    let hinted = prospects.best(&view, 5);
    assert_eq!(neighbours(&hinted), 0, "{hinted}");
    assert!(worth(&hinted) > worth(&bunched));

    for level in [Level::Hard, Level::Impossible] {
        let action = aim(&view, level).shot().unwrap().action();
        assert_eq!(neighbours(action.squares()), 0, "{level}: {action:?}");
    }
}

#[test]
fn a_salvo_makes_sure_of_a_last_damaged_ship() {
    let mut view = View::new(10, vec![2]);
    view.mark("E5".parse().unwrap(), true);
    let ends = ["E4", "D5", "F5", "E6"].map(|square| square.parse::<Square>().unwrap());
    let ends: Squares = ends.into_iter().collect();
    for level in [Level::Normal, Level::Hard, Level::Impossible] {
        let aimed = aim(&view, level).shot().unwrap().action().covers(10);
        assert!(aimed.covers(ends) && aimed.len() == 5, "{level}");
    }
}

#[test]
fn slicing_the_work_does_not_change_a_salvo() {
    let mut sliced = aim(&open_sea(), Level::Impossible);
    let slices = (1..).find(|_| sliced.advance(2000)).unwrap();
    assert!(slices > 10);
    assert_eq!(sliced.shot(), aim(&open_sea(), Level::Impossible).shot());
}
