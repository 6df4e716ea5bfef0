use std::fs;

use super::*;
use crate::rules::{Game, Level, Record, Seed};

const PROFILE: &str = include_str!("../../tests/fixtures/format-1/profile.json");
const SAVE: &str = include_str!("../../tests/fixtures/format-1/primes.json");

fn store_with(name: &str, text: &str) -> (Store, tempfile::TempDir) {
    let dir = tempfile::tempdir().unwrap();
    Folder(dir.path().into()).write(name, text).unwrap();
    (Store::new(Folder(dir.path().into())), dir)
}

fn newest(store: &mut Store) -> Option<Record> {
    store.newest_save(|_| true, |_| Ok(()))
}

#[test]
fn a_format_1_profile_opens_whole() {
    let profile = store_with("profile.json", PROFILE).0.load_profile();
    assert_eq!((profile.name, profile.level), ("Zoë".parse().ok(), Level::Hard));
    let setup = profile.primes;
    assert_eq!((setup.length.get(), setup.target.get(), setup.alternate), (5, 24, true));
}

#[test]
fn a_format_1_save_opens_whole() {
    let record = newest(&mut store_with("saves/a.json", SAVE).0).unwrap();
    assert_eq!((record.seed, record.level, record.hints, record.undos), (Some(Seed(u64::MAX)), Level::Hard, 1, 2));
    let Game::Primes(log) = &record.game else { panic!("another game") };
    assert_eq!(log.rounds[1].tiles, [7]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&Record::from_bytes(SAVE.as_bytes()).unwrap().to_json()), json(SAVE));
}

#[test]
fn an_id_inside_a_save_is_never_used_as_a_path() {
    let (mut store, _dir) = store_with("saves/a.json", &SAVE.replace("\"id\": \"", "\"id\": \"../../"));
    assert_eq!(newest(&mut store).unwrap().id.unwrap(), "a");
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let (mut store, dir) = store_with("profile.json", &PROFILE[..20]);
    fs::write(dir.path().join("profile.json.damaged-1"), "older").unwrap();
    assert_eq!(store.load_profile(), Profile::default());
    assert!(store.take_problems()[0].contains("cut short"));
    assert_eq!(fs::read_to_string(dir.path().join("profile.json.damaged-1")).unwrap(), "older");
    assert_eq!(fs::read_to_string(dir.path().join("profile.json.damaged-2")).unwrap(), PROFILE[..20]);
}

#[test]
fn a_file_from_a_newer_version_is_never_written_over() {
    let (mut store, dir) = store_with("profile.json", r#"{"format": 2}"#);
    let profile = store.load_profile();
    store.save_profile(&profile);
    assert!(store.take_problems()[0].contains("newer version"));
    assert_eq!(fs::read_to_string(dir.path().join("profile.json")).unwrap(), r#"{"format": 2}"#);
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
struct Small(Folder, usize);

impl Shelf for Small {
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let files = ["history", "results"].map(|folder| fs::read_dir(self.0.0.join(folder)).into_iter().flatten());
        let used: u64 = files.into_iter().flatten().map(|file| file.unwrap().metadata().unwrap().len()).sum();
        if used as usize + text.len() > self.1 {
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
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }
    fn is_small(&self) -> bool {
        true
    }
    fn place(&self) -> String {
        "here".into()
    }
}

#[test]
fn when_a_small_shelf_fills_old_moves_go_and_results_stay() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = Store::new(Small(Folder(dir.path().into()), 20_000));
    let game = Record::from_bytes(include_bytes!("../../tests/fixtures/format-1/past-game.json")).unwrap();
    for number in 100..160 {
        store.end_game(&Record { id: Some(number.to_string()), ..game.clone() }, Default::default());
    }
    assert_eq!((store.results().len(), store.load_ranking().0.len()), (60, 60));
    assert!(store.past_game("100").is_none() && store.past_game("159").is_some());
    assert!(matches!(&store.take_problems()[..], [only] if only.contains("oldest games")));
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
    same(store_with("results/00.json", text).0.results(), text, "results");
    let text = include_str!("../../tests/fixtures/format-1/daily.json");
    same(store_with("daily.json", text).0.tries(), text, "tries");
    let text = include_str!("../../tests/fixtures/format-1/progress.json");
    same([store_with("progress.json", text).0.load_progress("Zoë".parse().ok().as_ref())], text, "players");
}

#[test]
fn a_format_1_memory_opens_whole() {
    let mut store = store_with("memory.json", include_str!("../../tests/fixtures/format-1/memory.json"));
    let memory = store.0.load_memory("Zoë".parse().ok().as_ref());
    assert_eq!(memory.fleets(10).map(<[_]>::len).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(memory.lateness("C4".parse().unwrap()), 32);
}

#[test]
fn format_1_settings_open_whole() {
    let settings =
        store_with("settings.json", include_str!("../../tests/fixtures/format-1/settings.json")).0.load_settings();
    assert_eq!(
        settings,
        Settings { volume: 3, muted: true, speed: 150, size: 120, reduced_motion: Some(true), high_contrast: true }
    );
}
