//! The formats that hold dealt hands, the daily deal, The Officers and games for two.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::*;
use crate::rules::Kind;
use crate::rules::sea::RuleSet;
use crate::rules::tiles::Mark;

const RESULTS: &str = include_str!("../../../tests/fixtures/format-2/results.json");
const DEALT_PROFILE: &str = include_str!("../../../tests/fixtures/format-2/profile.json");
const FRIEND_PROFILE: &str =
    include_str!("../../../tests/fixtures/format-2/profile-with-friend.json");
const WAITING: &str = include_str!("../../../tests/fixtures/format-2/waiting.json");
const EXPORT: &str = include_str!("../../../tests/fixtures/format-2/export.json");
const DEALS: &str = include_str!("../../../tests/fixtures/format-1/daily-deal.json");
const PROGRESS: &str = include_str!("../../../tests/fixtures/format-3/progress.json");
const ROOM: &str = include_str!("../../../tests/fixtures/format-1/room.json");

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The format of each file of the store, and then that of its export.
fn formats(store: &mut Store) -> Vec<u64> {
    let export = parsed(&store.export().unwrap());
    let files = export["files"].as_array().unwrap().iter();
    let documents = files.filter_map(|file| serde_json::from_str(file["text"].as_str()?).ok());
    let all = documents.chain([export.clone()]);
    all.map(|each| each["format"].as_u64().unwrap()).collect()
}

#[test]
fn results_tries_and_progress_open_whole() {
    let games = store_with("results/00.json", RESULTS).0.ledger().games;
    assert_eq!(json!(games), parsed(RESULTS)["results"]);

    let ledger = store_with("daily-deal.json", DEALS).0.ledger();
    assert_eq!(json!(ledger.daily_deal), parsed(DEALS)["tries"]);
    assert_eq!(ledger.daily, []);

    let zoe = "Zoë".parse().ok();
    let progress = store_with("progress.json", PROGRESS)
        .0
        .load_progress(zoe.as_ref());
    assert_eq!(json!([progress]), parsed(PROGRESS)["players"]);
}

#[test]
fn a_profile_and_the_waiting_games_are_written_back_as_they_were() {
    let (mut store, dir) = store_with("profile.json", DEALT_PROFILE);
    fs::write(dir.path().join("waiting.json"), WAITING).unwrap();
    let profile = store.load_profile();
    store.save_profile(&profile);
    let game = store.waiting_games().remove(0);
    store.set_waiting(&game, true);
    for (name, text) in [("profile.json", DEALT_PROFILE), ("waiting.json", WAITING)] {
        let written = fs::read_to_string(dir.path().join(name)).unwrap();
        assert_eq!(parsed(&written), parsed(text));
    }
}

#[test]
fn a_profile_keeps_its_naval_rules_and_its_friends_name() {
    let (mut store, dir) = store_with("profile.json", FRIEND_PROFILE);
    let profile = store.load_profile();
    assert_eq!(profile.sea_rules(), RuleSet::Russian.rules());
    store.save_profile(&profile);
    let written = fs::read_to_string(dir.path().join("profile.json")).unwrap();
    assert_eq!(parsed(&written), parsed(FRIEND_PROFILE));
}

#[test]
fn an_export_is_imported_once_and_keeps_its_formats() {
    let mut store = Store::in_memory();
    let added = [0, 1].map(|_| store.import(EXPORT.as_bytes()).unwrap().games);
    assert_eq!(added, [3, 0]);
    assert_eq!(json!(store.ledger().daily_deal), parsed(DEALS)["tries"]);
    assert_eq!(store.load_profile().game, Some(Kind::Dealt));
    // The list of deals, the profile, three files of results and the export.
    assert_eq!(formats(&mut store), [1, 2, 2, 2, 2, 2]);
}

#[test]
fn what_an_older_release_can_hold_stays_in_its_format() {
    let (mut store, _dir) = store_with("profile.json", PROFILE);
    let profile = store.load_profile();
    store.save_profile(&profile);
    store.save_game(
        &Record::from_bytes(SAVE.as_bytes()).unwrap(),
        jiff::Timestamp::now(),
    );
    store.end_game(&win(1), jiff::Timestamp::now());
    assert_eq!(formats(&mut store), [1; 5]);
}

#[test]
fn progress_is_format_3_only_once_a_mark_is_met() {
    let mut store = Store::in_memory();
    let mut progress = Progress {
        introduced: true,
        ..Progress::default()
    };
    store.add_progress(&progress);
    assert_eq!(formats(&mut store), [2, 1]);
    progress.marks_met.insert(Mark::Echo);
    store.add_progress(&progress);
    assert_eq!(formats(&mut store), [3, 1]);
}

#[test]
fn a_seat_in_an_online_game_opens_whole() {
    let file = "rooms/1798600000000-0a1b2c3d.json";
    let (mut store, dir) = store_with(file, ROOM);
    let mut room = store.rooms().remove(0);
    assert_eq!(
        room.link.to_string(),
        "https://example.org/Games/room/KRTBHE"
    );
    let record = room.record(&room.known().unwrap());
    assert_eq!(record.friend().unwrap().to_string(), "Ada");
    assert_eq!(record.game.length(), 3);

    store.save_room(
        &mut room,
        Timestamp::from_millisecond(1798600090000).unwrap(),
    );
    let written = std::fs::read_to_string(dir.path().join(file)).unwrap();
    let in_any_case = |text: &str| parsed(&text.to_lowercase());
    assert_eq!(in_any_case(&written), in_any_case(ROOM));
}
