//! The named rules, and each of their parts.

use super::*;
use crate::rules::{Game, Record};

/// Each side has a ship of two squares and a Launch.
fn skirmish(turn: Turn, touching: bool, hide_wrecks: bool) -> SeaGame {
    let rules = Rules {
        turn,
        touching,
        ..Rules::battle(Fleet::with_lengths(&[2, 1]), hide_wrecks)
    };
    sea_game(rules, "A1-B1 A3-A3", "J9-J10 C5-C5")
}

fn hits(sea_game: &mut SeaGame, text: &str) -> Vec<usize> {
    let outcome = play(sea_game, text).unwrap();
    outcome.parts().iter().map(Outcome::hits).collect()
}

fn refusal(sea_game: &mut SeaGame, text: &str) -> String {
    let before = sea_game.clone();
    let cause = play(sea_game, text).unwrap_err();
    assert_eq!(*sea_game, before, "a refusal costs nothing");
    cause
}

#[test]
fn each_name_stands_for_its_parts() {
    let parts = RuleSet::ALL.map(|set| {
        let rules = set.rules();
        assert_eq!((rules.check(), rules.rule_set()), (Ok(()), Some(set)));
        (
            rules.lengths(),
            rules.touching,
            rules.turn,
            rules.hide_wrecks,
        )
    });
    let expected = [
        (vec![6, 5, 4, 3, 2], true, Turn::One, false),
        (vec![5, 4, 3, 3, 2], true, Turn::One, true),
        (
            vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            false,
            Turn::Again,
            false,
        ),
        (vec![5, 4, 3, 3, 2], true, Turn::Salvo, true),
    ];
    assert_eq!(parts, expected);
    assert_eq!(Rules::battle(Fleet::BOXED, false).rule_set(), None);
}

#[test]
fn a_sinking_tells_the_boxed_games_cruiser_from_its_submarine() {
    let rules = RuleSet::Classic.rules();
    let name = |vessel| crate::words::vessel_name(rules, vessel);
    let names: Vec<String> = rules.vessels().into_iter().map(name).collect();
    assert_eq!(
        names,
        ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]
    );

    let mut waters = Waters::under(rules, ships("A1-E1 A2-D2 A3-C3 A4-C4 A5-B5"));
    let sunk = waters.strike(ships("A4-C4")[0].squares()).sunk();
    assert_eq!(
        sunk.into_iter().map(name).collect::<Vec<_>>(),
        ["Submarine"]
    );
}

#[test]
fn ships_that_may_not_touch_do_not_even_at_a_corner() {
    for (fleet, is_apart) in [
        ("A1-B1 A2-A2", false),
        ("A1-B1 C2-C2", false),
        ("A1-B1 D1-D1", true),
    ] {
        assert_eq!(check_apart(10, &ships(fleet)).is_ok(), is_apart, "{fleet}");
    }
}

#[test]
fn under_again_a_hit_or_a_sinking_earns_another_shot() {
    let mut sea_game = skirmish(Turn::Again, true, false);
    for (shot, next) in [
        ("J9", Seat::Zero),
        ("J10", Seat::Zero),
        ("E5", Seat::One),
        ("A3", Seat::One),
    ] {
        play(&mut sea_game, shot).unwrap();
        assert_eq!(sea_game.turn(), Some(next), "after {shot}");
    }
}

#[test]
fn the_squares_round_a_wreck_on_show_are_clear_and_refused() {
    let mut sea_game = skirmish(Turn::Again, false, false);
    play(&mut sea_game, "B4").unwrap();
    play(&mut sea_game, "J1").unwrap();
    play(&mut sea_game, "C5").unwrap();
    let sight = sea_game.sight(Seat::Zero, Seat::One);
    let marks = ["B4", "D6", "C4", "E5"].map(|square| sight.mark(square.parse().unwrap()));
    assert_eq!(marks, [Mark::Miss, Mark::Clear, Mark::Clear, Mark::Untried]);
    assert!(refusal(&mut sea_game, "D6").contains("D6 lies beside a wreck"));
}

#[test]
fn a_hidden_wreck_clears_nothing() {
    let mut sea_game = skirmish(Turn::Again, false, true);
    play(&mut sea_game, "C5").unwrap();
    assert_eq!(hits(&mut sea_game, "D6"), [0]);
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_is_told_in_the_order_aimed() {
    let mut sea_game = skirmish(Turn::Salvo, true, true);
    assert!(refusal(&mut sea_game, "E5").contains("2 shots, not 1"));
    assert!(refusal(&mut sea_game, "E5 E6 E7").contains("2 shots, not 3"));
    assert!(refusal(&mut sea_game, "E5 e5").contains("E5 twice"));
    assert!(refusal(&mut sea_game, "E5 K1").contains("K1 is off the board"));
    assert_eq!(hits(&mut sea_game, "E5 J9"), [0, 1]);
    assert_eq!(hits(&mut sea_game, "A3 D4"), [1, 0]);
    assert!(refusal(&mut sea_game, "C5 J10").contains("1 shot, not 2"));
    assert!(refusal(&mut sea_game, "E5").contains("already been fired on"));
    assert_eq!(hits(&mut sea_game, "C5"), [1]);
    assert_eq!(
        (sea_game.salvo_size(Seat::One), sea_game.shots(Seat::Zero)),
        (1, 3)
    );
}

#[test]
fn a_shot_beside_a_ship_that_the_same_salvo_sinks_is_a_miss() {
    let mut sea_game = skirmish(Turn::Salvo, false, false);
    assert_eq!(hits(&mut sea_game, "C5 C6"), [1, 0]);
    let view = sea_game.view(Seat::Zero);
    assert_eq!((view.misses.len(), view.clear.len()), (1, 7));
}

#[test]
fn a_salvo_is_smaller_when_too_few_squares_are_left() {
    let mut sea_game = skirmish(Turn::Salvo, true, false);
    let last = Squares::from("C5".parse::<Square>().unwrap());
    sea_game.waters[Seat::One].strike(Squares::board(10) - last);
    assert_eq!(hits(&mut sea_game, "C5"), [1]);
    assert_eq!(sea_game.winner(), Some(Seat::Zero));
}

#[test]
fn a_salvo_reads_the_same_however_it_is_spaced() {
    for text in ["j9 e5", " J9,E5 ", "J9, E5,", "J 9\tE 5", "J9E5"] {
        assert_eq!(
            text.parse::<Salvo>().unwrap().to_string(),
            "J9 E5",
            "{text:?}"
        );
    }
    for text in ["", "J9 5", "J9 É5", "9"] {
        assert_eq!(
            text.parse::<Salvo>(),
            Err(BadNotation::NoSquare),
            "{text:?}"
        );
    }
    let too_long = "A1 ".repeat(Salvo::MOST + 1).parse::<Salvo>();
    assert_eq!(too_long, Err(BadNotation::SalvoTooLong));
    assert_eq!(
        Fleet(CLASSES.map(|class| class.most)).lengths().len(),
        Salvo::MOST
    );
}

#[test]
fn a_battle_is_written_in_the_oldest_format_that_holds_it() {
    let classic = Log {
        ships: BySeat::from_fn(|_| ships("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9")),
        ..Log::new(RuleSet::Classic.rules())
    };
    let changes: [(fn(&mut Log), u64); 5] = [
        (|_| {}, 1),
        (|log| log.rules.touching = false, 2),
        (|log| log.rules.turn = Turn::Again, 2),
        (|log| log.first = Seat::One, 2),
        (|log| log.resigned = Some(Seat::One), 2),
    ];
    for (change, format) in changes {
        let mut log = classic.clone();
        change(&mut log);
        let record = Record::new(Game::Sea(log), Default::default());
        let json = record.to_json();
        assert!(
            json.starts_with(&format!("{{\"format\":{format},")),
            "{json}"
        );
        assert_eq!(Record::from_bytes(json.as_bytes()), Ok(record));
    }
}
