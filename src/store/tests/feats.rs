use serde_json::{Value, json};

use super::*;
use crate::store::Feat::*;

/// Its one round is the worked example of dealt hands.
const DEALT: &str = include_str!("../../../tests/fixtures/format-2/waiting.json");
const FLEET: [&str; 5] = ["A1-F1", "A2-E2", "A3-D3", "A4-C4", "A5-B5"];

fn feats(game: Value) -> Vec<Feat> {
    let record = Record::from_bytes(game.to_string().as_bytes()).unwrap();
    assert!(record.game.is_legal() && record.is_finished());
    Feat::all_in(&record)
}

fn classic(first: &str, rounds: &[&[i64]]) -> Vec<Feat> {
    let round = |tiles| json!({"first": first, "tiles": tiles});
    let rounds: Vec<Value> = rounds.iter().map(round).collect();
    feats(json!({"format": 1, "game": "primes", "length": rounds.len(), "rounds": rounds}))
}

/// Those of the first ships of [`FLEET`].
fn squares(ships: usize) -> Vec<String> {
    let row = |row: usize| ('A'..='F').take(7 - row).map(move |x| format!("{x}{row}"));
    (1..=ships).flat_map(row).collect()
}

fn water() -> impl Iterator<Item = String> {
    (6..=10).flat_map(|row| ('A'..='J').map(move |x| format!("{x}{row}")))
}

/// The player never misses, while the computer sinks so many ships.
fn battle(ships_lost: usize) -> Vec<Feat> {
    let replies = squares(ships_lost).into_iter().chain(water());
    let pairs = squares(5).into_iter().zip(replies);
    let mut moves: Vec<String> = pairs.flat_map(<[String; 2]>::from).collect();
    moves.pop();
    feats(json!({
        "format": 1, "game": "sea-battle", "player": FLEET, "computer": FLEET, "moves": moves
    }))
}

#[test]
fn a_last_tile_is_a_feat_only_if_it_is_the_players_and_wins() {
    let (bust, exact): (&[i64], &[i64]) = (&[7, 7, 3, 1, 5], &[3, 1, 5, 7, 1, 2, 2]);
    assert_eq!(classic("player", &[bust]), [DeliberateBust]);
    assert_eq!(classic("player", &[exact]), [ExactFinish]);
    assert_eq!(classic("computer", &[bust, exact]), []);
    // At 20 the player has only the 2, the 3 and the 5, so the winning bust is forced.
    assert_eq!(classic("player", &[&[1, 7, 7, 5, 5]]), []);
}

#[test]
fn a_sweep_takes_three_rounds_and_no_slip() {
    let (won, lost): (&[i64], &[i64]) = (&[1, 7, 7, 5, 5], &[7, 5, 3, 1, 2, 3]);
    assert_eq!(classic("player", &[won; 3]), [CleanSweep]);
    assert_eq!(classic("player", &[won; 2]), []);
    assert_eq!(classic("player", &[won, lost, won]), []);
}

#[test]
fn only_the_players_own_marks_count() {
    let waiting: Value = serde_json::from_str(DEALT).unwrap();
    let dealt = |tiles: Value| {
        let mut round = waiting["games"][0]["rounds"][0].clone();
        round["tiles"] = tiles;
        feats(json!({"format": 2, "game": "primes", "length": 1, "rounds": [round]}))
    };
    assert_eq!(dealt(json!([5, 2, 7, 5, 1, 3])), [ThreeMarks]);
    assert_eq!(dealt(json!([5, 2, 1, 7, 7, 13])), []);
}

#[test]
fn a_battle_is_judged_by_the_ships_left() {
    assert_eq!(battle(0), [NoShipLost, EightHits]);
    assert_eq!(battle(1), [EightHits]);
    assert_eq!(battle(4), [LastShip, EightHits]);
}

#[test]
fn a_miss_breaks_a_run_of_hits() {
    let (hits, mut water) = (squares(5), water());
    let after_a_miss = |run: &[String]| [&[water.next().unwrap()], run].concat();
    let moves: Vec<String> = hits.chunks(7).flat_map(after_a_miss).collect();
    let challenge = json!({"format": 1, "game": "challenge", "computer": FLEET, "moves": moves});
    assert_eq!(feats(challenge), []);
}

#[test]
fn a_missile_needs_four_hits() {
    let boats = |missile: &str| {
        let game = json!({"format": 1, "game": "battleboats", "mode": "standard",
            "computer": ["A1-E1", "A2-D2", "A3-C3", "A4-C4", "A5-B5"], "moves": [missile]});
        Feat::all_in(&Record::from_bytes(game.to_string().as_bytes()).unwrap())
    };
    assert_eq!(boats("missile (0,0)"), [FourHits]);
    assert_eq!(boats("missile (4,0)"), []);
}

#[test]
fn a_line_from_an_older_release_gains_its_feats_and_keeps_them_without_the_moves() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(Folder(dir.path().into()));
    store.end_game(&win(1), jiff::Timestamp::now());
    let whole = store.ledger().games.remove(0).feats;
    assert_eq!(whole, Some(vec![EightHits]));

    let lines = dir.path().join("results/49.json");
    let older = fs::read_to_string(&lines)
        .unwrap()
        .replace("feats", "unknown");
    fs::write(lines, older).unwrap();
    assert_eq!(store.ledger().games[0].feats, whole);
    fs::remove_file(dir.path().join("history/1.json")).unwrap();
    assert_eq!(store.ledger().games[0].feats, whole);
}
