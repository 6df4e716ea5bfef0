mod behind;
pub mod disk;
mod feats;
mod formats;
mod seats;

use std::fs;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::*;
use crate::rules::{Game, Level, Record, Seed};

const PROFILE: &str = include_str!("../../tests/fixtures/format-1/profile.json");
const SAVE: &str = include_str!("../../tests/fixtures/format-1/primes.json");

fn store_with(name: &str, text: &str) -> (Store, tempfile::TempDir) {
    let dir = tempfile::tempdir().unwrap();
    Folder(dir.path().into())
        .write(name, text.as_bytes())
        .unwrap();
    (Store::new(Folder(dir.path().into())), dir)
}

fn win(id: usize) -> Record {
    let game = Record::from_bytes(include_bytes!(
        "../../tests/fixtures/format-1/past-game.json"
    ))
    .unwrap();
    Record {
        id: Some(id.to_string()),
        ..game
    }
}

fn newest(store: &mut Store) -> Option<Record> {
    store.saves().into_iter().next()
}

#[test]
fn a_format_1_profile_opens_whole() {
    let profile = store_with("profile.json", PROFILE).0.load_profile();
    assert_eq!(
        (profile.name, profile.level),
        ("Zoë".parse().ok(), Level::Hard)
    );
    let setup = profile.primes;
    assert_eq!(
        (setup.length.get(), setup.target.get(), setup.alternate),
        (5, 24, true)
    );
}

#[test]
fn a_format_1_save_opens_whole() {
    let record = newest(&mut store_with("saves/a.json", SAVE).0).unwrap();
    assert_eq!(
        (record.seed, record.level, record.hints, record.undos),
        (Some(Seed(u64::MAX)), Level::Hard, 1, 2)
    );
    let Game::Primes(log) = &record.game else {
        panic!("another game")
    };
    assert_eq!(log.rounds[1].tiles, [7]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        json(&Record::from_bytes(SAVE.as_bytes()).unwrap().to_json()),
        json(SAVE)
    );
}

#[test]
fn an_id_inside_a_save_is_never_used_as_a_path() {
    let (mut store, _dir) = store_with(
        "saves/a.json",
        &SAVE.replace("\"id\": \"", "\"id\": \"../../"),
    );
    assert_eq!(newest(&mut store).unwrap().id.unwrap(), "a");
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let (mut store, dir) = store_with("profile.json", &PROFILE[..20]);
    fs::write(dir.path().join("profile.json.damaged-1"), "older").unwrap();
    assert_eq!(store.load_profile(), Profile::default());
    assert!(store.take_problems()[0].to_string().contains("cut short"));
    assert_eq!(
        fs::read_to_string(dir.path().join("profile.json.damaged-1")).unwrap(),
        "older"
    );
    assert_eq!(
        fs::read_to_string(dir.path().join("profile.json.damaged-2")).unwrap(),
        PROFILE[..20]
    );
}

#[test]
fn a_file_from_a_newer_version_is_never_written_over() {
    let (mut store, dir) = store_with("profile.json", r#"{"format": 99}"#);
    let profile = store.load_profile();
    store.save_profile(&profile);
    assert!(
        store.take_problems()[0]
            .to_string()
            .contains("newer version")
    );
    assert_eq!(
        fs::read_to_string(dir.path().join("profile.json")).unwrap(),
        r#"{"format": 99}"#
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::new(Folder(file.path().join("data")));
    store.save_profile(&Profile::default());
    store.save_profile(&Profile::default());
    assert_eq!(store.take_problems().len(), 1);
}

/// A folder that refuses to grow past a number of bytes, as a browser's storage does.
struct Small(Folder, Arc<AtomicUsize>);

impl Shelf for Small {
    fn write(&self, name: &str, text: &[u8]) -> io::Result<()> {
        let files = ["history", "results"]
            .map(|folder| fs::read_dir(self.0.0.join(folder)).into_iter().flatten());
        let used: u64 = files
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum();
        if used as usize + text.len() > self.1.load(Relaxed) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(name, text)
        }
    }
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }
    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
    fn is_small(&self) -> bool {
        true
    }
    fn place(&self) -> Place {
        self.0.place()
    }
}

#[test]
fn when_a_small_shelf_fills_old_moves_go_and_results_stay() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(Small(Folder(dir.path().into()), Arc::new(20_000.into())));
    for number in 100..160 {
        store.end_game(&win(number), jiff::Timestamp::now());
    }
    let ledger = store.ledger();
    assert_eq!(
        (
            ledger.games.len(),
            ledger.challenge.len(),
            ledger.games[0].has_review()
        ),
        (60, 60, false)
    );
    assert!(store.past_game("100").is_none() && store.past_game("159").is_some());
    assert!(matches!(
        &store.take_problems()[..],
        [Problem::MovesDropped { .. }]
    ));
}

#[test]
fn format_1_results_tries_and_progress_open_whole() {
    fn same(document: impl serde::Serialize, text: &str, list: &str) {
        assert_eq!(
            serde_json::to_value(document).unwrap(),
            serde_json::from_str::<serde_json::Value>(text).unwrap()[list]
        );
    }
    let text = include_str!("../../tests/fixtures/format-1/results.json");
    same(
        store_with("results/00.json", text).0.ledger().games,
        text,
        "results",
    );
    let text = include_str!("../../tests/fixtures/format-1/daily.json");
    same(
        store_with("daily.json", text).0.ledger().daily,
        text,
        "tries",
    );
    let text = include_str!("../../tests/fixtures/format-1/progress.json");
    same(
        [store_with("progress.json", text)
            .0
            .load_progress("Zoë".parse().ok().as_ref())],
        text,
        "players",
    );
}

#[test]
fn a_format_1_memory_opens_whole() {
    let mut store = store_with(
        "memory.json",
        include_str!("../../tests/fixtures/format-1/memory.json"),
    );
    let memory = store.0.load_memory("Zoë".parse().ok().as_ref());
    assert_eq!(
        memory
            .fleets(10)
            .map(|fleet| fleet.ships.len())
            .collect::<Vec<_>>(),
        [2, 1]
    );
    assert_eq!(memory.lateness("C4".parse().unwrap()), 32);
}

#[test]
fn format_1_settings_open_whole() {
    let settings = store_with(
        "settings.json",
        include_str!("../../tests/fixtures/format-1/settings.json"),
    )
    .0
    .load_settings();
    assert_eq!(
        settings,
        Settings {
            volume: 3,
            muted: true,
            speed: 150,
            size: 120,
            reduced_motion: Some(true),
            high_contrast: true,
            language: None,
        }
    );
}

#[test]
fn what_could_not_be_written_is_played_on_and_written_once_there_is_room() {
    let dir = tempfile::tempdir().unwrap();
    let room = Arc::new(AtomicUsize::new(0));
    let mut store = Store::new(Small(Folder(dir.path().into()), room.clone()));
    let save = Record::from_bytes(SAVE.as_bytes()).unwrap();
    store.end_game(&win(1), jiff::Timestamp::now());
    store.save_game(&save, jiff::Timestamp::now());
    assert_eq!(
        (
            store.ledger().challenge.len(),
            store.saves().len(),
            store.take_problems().len()
        ),
        (1, 1, 1)
    );
    assert!(!store.is_saved(&save) && !store.is_working());

    room.store(1 << 20, Relaxed);
    store.retry();
    assert!(store.is_saved(&save) && store.is_working());
    let mut next = Store::new(Folder(dir.path().into()));
    assert_eq!(
        (next.ledger().challenge.len(), next.saves()),
        (1, vec![save])
    );
}

/// Two tabs have no lock. The worst that one can do is write a list as it was before the other's
/// game.
#[test]
fn lists_written_over_by_another_tab_lose_no_result() {
    let dir = tempfile::tempdir().unwrap();
    let tab = || Store::new(Folder(dir.path().into()));
    // These two ids have their lines in one file.
    let [first, second] = [10, 32].map(win);
    tab().end_game(&first, jiff::Timestamp::now());
    tab().ledger();
    let lists = [
        dir.path().join("record.txt"),
        fs::read_dir(dir.path().join("results"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path(),
    ];
    let stale = lists.clone().map(|path| fs::read(path).unwrap());
    tab().end_game(&second, jiff::Timestamp::now());
    let whole = tab().ledger();
    for (path, bytes) in lists.iter().zip(stale) {
        assert_ne!(fs::read(path).unwrap(), bytes);
        fs::write(path, bytes).unwrap();
    }
    let after = tab().ledger();
    assert_eq!(
        (after.games.len(), after.games, after.challenge),
        (2, whole.games, whole.challenge)
    );
}

#[test]
fn a_finish_after_an_abandonment_is_the_games_one_result_whatever_the_cache_says() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(Folder(dir.path().into()));
    store.end_game(
        &Record {
            game: win(1).game.truncated(3),
            ..win(1)
        },
        jiff::Timestamp::now(),
    );
    let lines = dir.path().join("results/49.json");
    let stale = fs::read(&lines).unwrap();
    (0..2).for_each(|_| store.end_game(&win(1), jiff::Timestamp::now()));
    fs::write(lines, stale).unwrap();
    assert!(matches!(&store.ledger().games[..], [only] if only.is_finished()));
    assert!(store.past_game("1").unwrap().is_finished());
}

#[test]
fn a_lock_that_cannot_be_taken_is_reported_once_and_costs_no_result() {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("lock")).unwrap();
    let mut store = Store::new(Folder(dir.path().into()));
    (1..3).for_each(|id| store.end_game(&win(id), jiff::Timestamp::now()));
    assert_eq!(store.ledger().games.len(), 2);
    assert!(matches!(
        store.take_problems()[..],
        [Problem::CannotLock { .. }]
    ));
}

#[test]
fn two_spellings_of_a_name_share_their_progress_and_memory() {
    let progress = r#"{"format": 1, "players": [
        {"name": "Ann", "solved": ["a"]}, {"name": "ann", "solved": ["b"]}]}"#;
    let ann = "ANN".parse().ok();
    assert_eq!(
        store_with("progress.json", progress)
            .0
            .load_progress(ann.as_ref())
            .solved
            .len(),
        2
    );
    let memory = r#"{"format": 1, "players": [
        {"name": "Ann", "fleets": [["A1-B1"]]}, {"name": "ann", "fleets": [["A2-B2"]]}]}"#;
    assert_eq!(
        store_with("memory.json", memory)
            .0
            .load_memory(ann.as_ref())
            .fleets(10)
            .count(),
        2
    );
}
