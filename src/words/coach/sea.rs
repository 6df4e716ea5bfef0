//! What the coach says of a shot, a salvo or a power.

use crate::ai::coach::sea::{Facts, Strike};
use crate::ai::sea::same_percentage;
use crate::rules::sea::{Action, Line, Outcome, Salvo, Square};
use crate::words::{and, column_or_row, decimal, percent, say, sentences};

/// The most squares of a better salvo that are named.
const NAMED_SQUARES: usize = 5;

pub fn title(facts: &Facts, player: Option<&str>) -> String {
    match facts.action {
        Action::Fire(square) => {
            let square = facts.notation.name(square);
            let is_hit = facts.strike.is_some_and(|strike| strike.hits > 0);
            match player {
                Some(name) if is_hit => say!("coach-player-hit", name, square),
                Some(name) => say!("coach-player-missed", name, square),
                None if is_hit => say!("coach-you-hit", square),
                None => say!("coach-you-missed", square),
            }
        }
        Action::Salvo(salvo) => {
            let (hits, shots) = (facts.outcome.hits(), salvo.len());
            match player {
                Some(name) => say!("coach-player-salvo", name, hits, shots),
                None => say!("coach-your-salvo", hits, shots),
            }
        }
        Action::Missile(square) => say!("coach-missile", square = facts.notation.name(square)),
        Action::Drone(line) => say!("coach-drone", line = column_or_row(line)),
        Action::Coordinates => say!("coach-coordinates"),
    }
}

pub fn remark(facts: &Facts) -> String {
    match (facts.rival, facts.strike, &facts.outcome) {
        (Action::Fire(rival), Some(strike), _) => on_shot(facts, rival, strike),
        (Action::Salvo(rival), Some(strike), _) => match *rival {
            [square] => on_shot(facts, square, strike),
            _ => on_salvo(facts, rival, strike),
        },
        (Action::Missile(rival), Some(strike), _) => on_missile(facts, rival, strike),
        (Action::Drone(rival), _, &Outcome::Counted(count)) => on_drone(facts, rival, count),
        _ => say!("coach-coordinates-worth"),
    }
}

fn on_shot(facts: &Facts, rival: Square, strike: Strike) -> String {
    let square = facts.notation.name(rival);
    let chance = percent(strike.best);
    let looks_equal = same_percentage(strike.expected, strike.best);
    let comparison = match facts.better {
        Some(_) if looks_equal => say!("coach-shot-shade-likelier", square),
        Some(_) => say!("coach-shot-better", square, chance),
        None if looks_equal => say!("coach-shot-likeliest"),
        None => say!("coach-shot-as-good", square, chance),
    };
    let own_chance = say!("coach-shot-chance", chance = percent(strike.expected));
    let mut remarks = vec![own_chance, comparison];
    if strike.is_lucky() {
        remarks.push(say!("coach-shot-lucky"));
    } else if strike.is_unlucky() {
        remarks.push(say!("coach-shot-unlucky"));
    }
    sentences(remarks)
}

fn on_salvo(facts: &Facts, rival: Salvo, strike: Strike) -> String {
    let useful = facts.useful(&rival).take(NAMED_SQUARES);
    let named: Vec<String> = useful.map(|square| facts.notation.name(square)).collect();
    let is_whole = named.len() == rival.len();
    let squares = and(named);
    let share = percent(facts.share);
    let comparison = match facts.better {
        Some(_) if !is_whole => say!("coach-salvo-better-begins", share, squares),
        Some(_) => say!("coach-salvo-better", share, squares),
        None => say!("coach-salvo-best"),
    };
    let expected = decimal(strike.expected, 2);
    sentences([say!("coach-salvo-expected", expected), comparison])
}

fn on_missile(facts: &Facts, rival: Square, strike: Strike) -> String {
    let square = facts.notation.name(rival);
    let tenths = |hits: f64| (10.0 * hits).round_ties_even();
    let looks_equal = tenths(strike.expected) == tenths(strike.best);
    let comparison = match facts.better {
        Some(_) if looks_equal => say!("coach-missile-shade-more", square),
        Some(_) => {
            let expected = decimal(strike.best, 1);
            say!("coach-missile-better", square, expected)
        }
        None => say!("coach-missile-best"),
    };
    let expected = decimal(strike.expected, 1);
    let scored = say!("coach-missile-scored", expected, hits = strike.hits);
    sentences([scored, comparison])
}

fn on_drone(facts: &Facts, rival: Line, count: usize) -> String {
    let comparison = if facts.better.is_some() {
        let line = column_or_row(rival);
        say!("coach-drone-better", line, share = percent(facts.share))
    } else {
        say!("coach-drone-best")
    };
    sentences([say!("coach-drone-counted", count), comparison])
}
