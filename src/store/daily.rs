//! The daily challenge's list: the one try that counts on each day.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Entry, Store};
use crate::rules::{Ending, Kind, Record};

const FILE: &str = "daily.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub day: Date,
    pub id: String,
    pub name: Option<String>,
    /// Nothing while it is being played.
    pub result: Option<Ending>,
    pub shots: usize,
    pub practice: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Tries {
    tries: Vec<Try>,
}

impl Store {
    /// Newest first.
    pub fn tries(&mut self) -> Vec<Try> {
        let mut tries = self.load_list(FILE, Self::past_tries).tries;
        tries.sort_by_key(|each| std::cmp::Reverse(each.day));
        tries
    }

    /// Each day's first game in the history with a shot or a hint in it.
    fn past_tries(&mut self) -> Tries {
        let mut games = self.listed_results();
        games.retain(|game| game.summary.game == Kind::Daily && (game.summary.shots > 0 || game.aided));
        games.sort_by(|a, b| a.id.cmp(&b.id));
        let day = |Entry { id, name, summary, practice, .. }| {
            Some(Try {
                day: self.past_game(&id)?.daily?,
                id,
                name,
                result: Some(summary.result),
                shots: summary.shots,
                practice,
            })
        };
        let mut tries: Vec<Try> = games.into_iter().filter_map(day).collect();
        tries.dedup_by_key(|each| each.day);
        Tries { tries }
    }

    /// Makes this game its day's try, unless another already is. Says whether it is.
    pub fn claim_try(&mut self, record: &Record) -> bool {
        let (Some(day), Some(id)) = (record.daily, record.id.clone()) else { return false };
        self.exclusively(|store| {
            let mut tries = store.tries();
            if let Some(first) = tries.iter().find(|each| each.day == day) {
                return first.id == id;
            }
            let name = record.name.as_ref().map(ToString::to_string);
            tries.push(Try { day, id, name, result: None, shots: 0, practice: false });
            store.save(FILE, &Tries { tries });
            true
        })
    }

    pub(super) fn end_try(&mut self, record: &Record, entry: &Entry) {
        let mut tries = self.tries();
        if let Some(ended) = tries.iter_mut().find(|each| each.id == entry.id) {
            (ended.result, ended.shots, ended.practice) =
                (Some(entry.summary.result), entry.summary.shots, record.is_practice());
            self.save(FILE, &Tries { tries });
        }
    }
}
