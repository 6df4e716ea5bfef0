use super::*;
use crate::rules::{BySeat, Game, Level, Occupant, Record, Seat};

/// From each tile's value, points and mark.
pub fn hand(tiles: [(u8, u8, Option<Mark>); 5]) -> Hand {
    let tile = |(value, points, mark): (u8, u8, Option<Mark>)| {
        let plain = Tile::new(value, points);
        mark.map_or(plain, |mark| plain.with_mark(mark))
    };
    Hand::checked(&tiles.map(tile)).unwrap()
}

/// The deal of the manual's worked example.
pub fn example() -> Rules {
    use Mark::*;
    let first = hand([
        (1, 2, Some(Falling)),
        (3, 3, None),
        (5, 2, Some(Prime)),
        (7, 1, Some(Rising)),
        (11, 4, None),
    ]);
    let second = hand([
        (2, 4, Some(Echo)),
        (3, 1, Some(Anchor)),
        (5, 3, None),
        (7, 2, None),
        (13, 5, Some(Lifebuoy)),
    ]);
    Rules {
        target: Target::of(23),
        hands: BySeat::new(first, second),
    }
}

fn example_after(tiles: &[i64]) -> Position {
    let log = Log::single(example(), Seat::Zero, tiles.to_vec());
    log.rounds[0].position().unwrap()
}

#[test]
fn the_worked_example_scores_as_the_manual_says() {
    let on_target = example_after(&[5, 2, 7, 5, 1, 3]);
    assert!(on_target.is_over());
    assert_eq!(on_target.scores_by_seat(), BySeat::new(14, 13));

    let bust = example_after(&[5, 2, 1, 7, 7, 13]);
    assert_eq!(bust.points, [11, 11]);
    assert_eq!(bust.scores_by_seat(), BySeat::new(11, 11 - 3));
}

#[test]
fn the_worked_example_has_1323_complete_rounds() {
    fn rounds(position: Position) -> usize {
        let after = |tile| rounds(position.after(tile));
        position.moves().map(after).sum::<usize>().max(1)
    }
    assert_eq!(rounds(example_after(&[])), 1323);
}

#[test]
fn each_mark_fires_just_when_it_should() {
    use Mark::*;
    // A 5 worth 2 points, with a target of 23: the total and the tile before it, and its worth.
    let cases = [
        (Rising, 3, Some(3), 5),
        (Rising, 5, Some(5), 2),
        (Rising, 0, None, 2),
        (Rising, 19, Some(3), 0),
        (Falling, 7, Some(7), 5),
        (Falling, 5, Some(5), 2),
        (Falling, 0, None, 2),
        (Falling, 19, Some(7), 0),
        (Echo, 5, Some(5), 6),
        (Echo, 7, Some(7), 2),
        (Echo, 19, Some(5), 0),
        (Prime, 0, None, 5),
        (Prime, 4, Some(1), 2),
        (Prime, 18, Some(1), 5),
        (Anchor, 15, Some(1), 2),
        (Anchor, 16, Some(1), 7),
        (Anchor, 18, Some(1), 7),
        (Anchor, 19, Some(1), 0),
        (Lifebuoy, 18, Some(1), 2),
        (Lifebuoy, 19, Some(1), 2),
    ];
    for (mark, total, before, points) in cases {
        let moment = Moment {
            target: Target::of(23),
            total,
            previous: before.map(|value| Tile::new(value, 1)),
        };
        let worth = moment.worth(Tile::FIVE.with_mark(mark));
        assert_eq!(worth.points, points, "{mark:?} at {total}");
        let fires = points > 2 || (mark, total) == (Lifebuoy, 19);
        assert_eq!(worth.fired.is_some(), fires, "{mark:?} at {total}");
    }
    let primes: Vec<i32> = (0..=30).filter(|&total| is_prime(total)).collect();
    assert_eq!(primes, [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
}

fn json_of(record: &Record) -> serde_json::Value {
    serde_json::from_str(&record.to_json()).unwrap()
}

#[test]
fn a_game_is_written_in_the_oldest_format_that_holds_it() {
    let written = |rules| {
        let log = Log::single(rules, Seat::One, vec![5]);
        let record = Record::new(Game::Primes(log), Level::Hard);
        let read = Record::from_bytes(record.to_json().as_bytes());
        assert_eq!(read.as_ref(), Ok(&record));
        json_of(&record)
    };
    let classic = written(Rules::classic(Target::of(25)));
    assert_eq!(classic["format"], 1);
    assert_eq!(classic["rounds"][0]["first"], "computer");
    assert!(classic.get("seats").is_none());

    let dealt = written(example());
    assert_eq!(dealt["format"], 2);
    assert_eq!(dealt["seats"][1]["level"], "hard");
    assert_eq!(dealt["rounds"][0]["first"], 1);
    assert_eq!(dealt["rounds"][0]["hands"][1][4]["mark"], "lifebuoy");
}

#[test]
fn format_1_still_ignores_the_fields_of_format_2() {
    let json = br#"{"format": 1, "game": "primes", "length": 1, "seats": 4, "variant": "new",
        "rounds": [{"first": "player", "tiles": [], "target": 99, "hands": "none"}]}"#;
    let record = Record::from_bytes(json).unwrap();
    let classic = Log::single(Rules::default(), Seat::Zero, Vec::new());
    assert_eq!(record, Record::new(Game::Primes(classic), Level::Normal));
}

#[test]
fn two_people_keep_their_seats_and_names() {
    let json = br#"{"format": 2, "game": "primes", "length": 1,
        "seats": [{"name": "Ada"}, {"name": "Ben"}], "rounds": [{"first": 1, "tiles": [5]}]}"#;
    let record = Record::from_bytes(json).unwrap();
    assert_eq!(record.occupants()[Seat::One], Occupant::Person);
    let written = json_of(&record);
    assert_eq!(written["format"], 2);
    assert_eq!(written["seats"][0]["name"], "Ada");
    assert_eq!(written["seats"][1]["name"], "Ben");
}

#[test]
fn a_hand_has_five_different_values_and_one_is_the_5() {
    let checked = |values: &[u8]| {
        let tiles: Vec<Tile> = values.iter().map(|&value| Tile::new(value, 1)).collect();
        Hand::checked(&tiles).err()
    };
    assert_eq!(checked(&[13, 5, 1, 11, 2]), None);
    assert_eq!(checked(&[1, 2, 3, 5]), Some(BadHand::Count(4)));
    assert_eq!(checked(&[1, 2, 3, 5, 7, 11]), Some(BadHand::Count(6)));
    assert_eq!(checked(&[7, 2, 3, 5, 7]), Some(BadHand::Repeated(7)));
    assert_eq!(checked(&[1, 2, 3, 7, 11]), Some(BadHand::NoFive));
}
