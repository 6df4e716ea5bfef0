//! A program that uses all that the library has released. It must keep compiling, and keep getting
//! these answers.

use std::process::ExitCode;

use wardroom::ai::primes::{Choice, choose, margin};
use wardroom::rules::primes::{Illegal, Position, Target, Tile};
use wardroom::rules::{Level, Record, RecordError, Seed};

const _: fn() -> ExitCode = wardroom::run;

#[test]
fn tiles_are_the_five_of_classic() {
    let number = |tile| match tile {
        Tile::One => 1,
        Tile::Two => 2,
        Tile::Three => 3,
        Tile::Five => 5,
        Tile::Seven => 7,
    };
    assert_eq!(Tile::ALL.map(Tile::value), Tile::ALL.map(number));
    assert_eq!(
        (Tile::ALL.map(Tile::points), Tile::Five.to_string().as_str()),
        ([5, 4, 3, 2, 1], "5")
    );
}

#[test]
fn targets_levels_and_seeds_are_read_and_written() {
    let target: Result<Target, String> = " 24 ".parse();
    assert_eq!(
        (target.clone().map(Target::get), Target::try_from(24)),
        (Ok(24), target)
    );
    assert!(
        "31".parse::<Target>()
            .unwrap_err()
            .contains("from 15 to 30")
    );
    assert_eq!(Target::default().to_string(), "21");

    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Impossible];
    assert_eq!(
        levels.map(|level| level.to_string()),
        ["Easy", "Normal", "Hard", "Impossible"]
    );
    assert_eq!(
        ("HARD".parse(), Level::try_from("easy".to_owned())),
        (Ok(Level::Hard), Ok(Level::Easy))
    );
    assert!(levels.is_sorted() && Level::default() == Level::Normal);

    assert_eq!(
        ("7".parse(), Seed::try_from(serde_json::json!(7))),
        (Ok(Seed(7)), Ok(Seed(7)))
    );
    assert_eq!(
        (String::from(Seed(7)).as_str(), Seed::default().0),
        ("7", 0)
    );
    assert_eq!(
        serde_json::json!([Seed(7), Level::Hard, Target::default()]),
        serde_json::json!(["7", "hard", 21])
    );
}

#[test]
fn a_round_is_played_and_solved() -> Result<(), Illegal> {
    let position = [3, 1, 5, 7]
        .into_iter()
        .try_fold(Position::new(Target::default()), Position::play)?;
    assert_eq!(
        (position.total(), position.is_over(), margin(position)),
        (16, false, 4)
    );
    assert_eq!(
        position.moves().rev().collect::<Vec<_>>(),
        [Tile::Seven, Tile::Two, Tile::One]
    );
    assert_eq!(
        position.play(3).unwrap_err().to_string(),
        "The 3 has already been played. Choose 1, 2 or 7."
    );

    let choice: Choice = choose(position, Level::Impossible, Seed(0)).unwrap();
    assert_eq!(choice.tile(), Tile::One);
    assert_eq!(
        choice.explanation(),
        "I played 1: from here I can win whatever you play."
    );
    assert!(choose(position.play(7)?, Level::Easy, Seed(0)).is_none());
    Ok(())
}

#[test]
fn a_record_is_read_and_written() {
    let record =
        Record::from_bytes(br#"{"format": 1, "game": "primes", "length": 1, "rounds": []}"#)
            .unwrap();
    let json = r#"{"format":1,"game":"primes","length":1,"target":21,"alternate":false,"rounds":[],"level":"normal","hints":0,"undos":0,"chosen":false}"#;
    assert_eq!(record.to_json(), format!("{json}\n"));
    assert_eq!(
        serde_json::from_str::<Record>(&serde_json::to_string(&record).unwrap()).unwrap(),
        record
    );

    assert_eq!(
        Record::from_bytes(&vec![b' '; 2 << 20]),
        Err(RecordError::TooLarge)
    );
    assert_eq!(
        Record::from_bytes(br#"{"format": 99}"#),
        Err(RecordError::Newer(99))
    );
    assert_eq!(
        Record::from_bytes(b""),
        Err(RecordError::Malformed("it is empty".into()))
    );
}
