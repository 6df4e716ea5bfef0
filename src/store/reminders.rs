//! What is neither a save nor a past game, but should still be there at the next launch.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::Record;
use crate::rules::text::Document;

const BOOKMARK: &str = "bookmark.json";
const WAITING: &str = "waiting.json";

#[derive(Default, Serialize, Deserialize)]
struct Waiting {
    games: Vec<Record>,
}

impl Document for Waiting {
    const FORMAT: u64 = Record::FORMAT;

    fn format(&self) -> u64 {
        self.games.iter().map(Record::format).max().unwrap_or(1)
    }
}

impl Store {
    /// Where the player was when the program last stopped.
    pub fn load_bookmark<T: Document>(&mut self) -> Option<T> {
        self.documents.load(BOOKMARK)
    }

    pub fn set_bookmark(&mut self, bookmark: Option<&impl Document>) {
        match bookmark {
            Some(bookmark) => self.save(BOOKMARK, bookmark),
            None => self.documents.remove(BOOKMARK),
        }
    }

    /// The shared games that may not be shown yet.
    pub fn waiting_games(&mut self) -> Vec<Record> {
        self.documents
            .load::<Waiting>(WAITING)
            .unwrap_or_default()
            .games
    }

    pub fn set_waiting(&mut self, record: &Record, is_waiting: bool) {
        let mut games = self.waiting_games();
        games.retain(|other| other != record);
        games.extend(is_waiting.then(|| record.clone()));
        if games.is_empty() {
            self.documents.remove(WAITING);
        } else {
            self.save(WAITING, &Waiting { games });
        }
    }
}
