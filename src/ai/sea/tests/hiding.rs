use super::rng;
use crate::ai::sea::rehearsal::rehearse;
use crate::ai::sea::yard::Yard;
use crate::ai::sea::{Muster, hidden_layout, lay_out};
use crate::rules::sea::{Fleet, Log, Memory, RuleSet, Rules, Ship, Squares};
use crate::rules::{BySeat, Level};

fn hidden(rules: Rules, memory: &Memory, seed: u64) -> Vec<Ship> {
    hidden_layout(rules, memory, false, &mut rng(seed)).unwrap()
}

/// Of a player who works down the board in reading order.
fn reader() -> Memory {
    let lateness: Vec<u8> = (0..100).collect();
    let json = serde_json::json!({"fleets": vec![["A1-B1"]; 9], "lateness": lateness});
    serde_json::from_value(json).unwrap()
}

fn share_of_low(ships: &[Ship]) -> f64 {
    let low = ships.iter().filter(|ship| ship.start().y() >= 5);
    low.count() as f64 / ships.len() as f64
}

#[test]
fn a_rehearsal_costs_what_berth_counting_does_and_more_against_a_hidden_fleet() {
    let muster = Muster::under(RuleSet::Classic.rules());
    let yard = Yard::new(&muster);
    let mut rng = rng(1);
    let mut mean = |level, fleets: usize, rehearsals: usize| {
        let mut shots = 0;
        for _ in 0..fleets {
            let ships = muster.laid_out_by(level, &Memory::default(), &mut rng);
            let layout = yard.moorings(&ships.unwrap());
            shots += (0..rehearsals)
                .map(|_| rehearse(10, &layout, &mut rng))
                .sum::<usize>();
        }
        shots as f64 / (fleets * rehearsals) as f64
    };
    let (random, hidden) = (mean(Level::Hard, 400, 1), mean(Level::Impossible, 24, 10));
    assert!(
        (random - 44.8).abs() < 1.4 && hidden > 50.0,
        "{random} {hidden}"
    );
}

#[test]
fn it_hides_a_legal_fleet_under_any_rules() {
    let with = |fleet, touching| Rules {
        touching,
        ..Rules::battle(fleet, false)
    };
    let extremes = [
        with(Fleet([3, 3, 5, 5, 5, 5]), true),
        with(Fleet([3, 0, 5, 1, 2, 2]), false),
        with(Fleet([0, 0, 0, 0, 0, 1]), false),
    ];
    for rules in RuleSet::ALL.map(RuleSet::rules).into_iter().chain(extremes) {
        let ships = hidden(rules, &reader(), 1);
        let ships = BySeat::from_fn(|_| ships.clone());
        assert_eq!(
            Log {
                ships,
                ..Log::new(rules)
            }
            .check_setup(),
            Ok(())
        );
    }
}

#[test]
fn its_fleet_leans_away_from_where_the_player_looks_first() {
    let rules = RuleSet::Wardroom.rules();
    let ships: Vec<Ship> = (0..20)
        .flat_map(|seed| hidden(rules, &reader(), seed))
        .collect();
    let low = share_of_low(&ships);
    assert!((0.55..0.9).contains(&low), "{low}, where chance gives 0.36");
}

#[test]
fn on_a_chosen_seed_it_leans_away_too_but_may_be_anywhere() {
    let (rules, memory) = (RuleSet::Wardroom.rules(), reader());
    let fleet = |seed| hidden_layout(rules, &memory, true, &mut rng(seed)).unwrap();
    let ships: Vec<Ship> = (0..300).flat_map(fleet).collect();
    let low = share_of_low(&ships);
    assert!((0.55..0.8).contains(&low), "{low}, where chance gives 0.36");
    assert_eq!(ships.into_iter().collect::<Squares>(), Squares::board(10));
}

#[test]
fn only_rules_that_format_1_holds_leave_a_chosen_seed_unhidden() {
    let nothing = Memory::default();
    let chosen = |rules| hidden_layout(rules, &nothing, true, &mut rng(1));
    let (classic, salvo) = (RuleSet::Classic.rules(), RuleSet::Salvo.rules());
    assert_eq!(chosen(classic), lay_out(classic, &mut rng(1)));
    assert_eq!(chosen(salvo), Some(hidden(salvo, &nothing, 1)));
    assert_ne!(chosen(salvo), chosen(classic));
}
