//! A data folder, played in through the terminal.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Outcome, run_in};

/// The keys that start each game from the menu.
pub const CHALLENGE: &str = "2 2 2";
pub const DAILY: &str = "2 2 3";
pub const BOATS: &str = "2 3 1";
pub const PRIMES: &str = "2 1 1 easy no 21";

pub const RELEASE: &str = "tests/fixtures/format-1/release";

pub fn files(dir: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(dir)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

pub fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap())
        .unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

pub fn shots_that_win(record: &Value) -> String {
    let square = |name: &str| {
        (
            name.as_bytes()[0] - b'A',
            name[1..].parse::<u8>().unwrap() - 1,
        )
    };
    let ships = record["computer"]
        .as_array()
        .unwrap()
        .iter()
        .map(|ship| ship.as_str().unwrap().split_once('-').unwrap());
    let squares = ships
        .map(|(start, end)| (square(start), square(end)))
        .flat_map(|(start, end)| {
            (start.0..=end.0).flat_map(move |x| {
                (start.1..=end.1).map(move |y| format!("{}{}\n", char::from(b'A' + x), y + 1))
            })
        });
    squares.collect()
}

/// The record of a game of one round, which has come as far as these `tiles`.
pub fn round(first: &str, tiles: &str) -> String {
    let rounds = format!(r#"[{{"first": "{first}", "tiles": [{tiles}]}}]"#);
    format!(r#"{{"format": 1, "game": "primes", "length": 1, "rounds": {rounds}}}"#)
}

pub struct Data(tempfile::TempDir);

impl Data {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn of_ann() -> Self {
        let data = Self::empty();
        data.keys("1 Ann");
        data
    }

    /// A copy of the folder that the release of format 1 wrote.
    pub fn released() -> Self {
        let data = Self::empty();
        let source = Path::new(RELEASE).join("data");
        for file in files(&source) {
            data.write(
                file.strip_prefix(&source).unwrap().to_str().unwrap(),
                fs::read(&file).unwrap(),
            );
        }
        data
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), bytes).unwrap();
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        run_in(self.path(), arguments, input)
    }

    /// Types each word on a line of its own.
    pub fn keys(&self, keys: &str) -> Outcome {
        self.run("text", keys.replace(' ', "\n") + "\n")
    }

    /// Types lines that are written with a `|` between them.
    pub fn lines(&self, lines: &str) -> Outcome {
        self.run("text", lines.replace('|', "\n") + "\n")
    }

    /// As [`Self::keys`], in the game that `record` opens.
    pub fn open(&self, record: &str, keys: &str) -> Outcome {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, record).unwrap();
        let arguments = format!("open {}", file.path().display());
        self.run(&arguments, keys.replace(' ', "\n") + "\n")
    }

    /// Makes `record` the saved game of the player called `name`, so that `c` continues it.
    pub fn save(&self, name: &str, mut record: Value) {
        record["id"] = "1".into();
        record["seats"][0] = serde_json::json!({"name": name});
        self.write("saves/1.json", record.to_string());
    }

    pub fn newest_save(&self) -> PathBuf {
        let recency = |path: &PathBuf| (read(path)["stamp"].as_u64(), path.clone());
        files(&self.file("saves"))
            .into_iter()
            .max_by_key(recency)
            .unwrap()
    }

    /// The lines that continue the newest sea game and win it.
    pub fn winning_lines(&self) -> String {
        let save = read(&self.newest_save());
        let as_pair = |name: &str| {
            format!(
                "{},{}\n",
                name.as_bytes()[0] - b'A',
                name[1..].parse::<u8>().unwrap() - 1
            )
        };
        let shots = shots_that_win(&save);
        format!(
            "c\n{}",
            if save["game"] == "battleboats" {
                shots.lines().map(as_pair).collect()
            } else {
                shots
            }
        )
    }

    pub fn win(&self, start: &str) {
        self.keys(start);
        self.run("text", self.winning_lines())
            .says(&["sinks the fleet"]);
    }

    pub fn records(&self) -> Value {
        self.run("records --json", "").json()
    }

    pub fn snapshot(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files(self.path())
            .into_iter()
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect()
    }
}

/// Asserts that `records` has every answer that the release of format 1 gave for its data folder.
pub fn assert_as_released(records: &Value) {
    let released = read(format!("{RELEASE}/records.json").as_ref());
    for (list, lines) in released.as_object().unwrap() {
        assert_eq!(records[list], *lines, "{list}");
    }
}
