//! Every player's past games, as Records shows them.

use bevy::prelude::*;

use super::sea::wording::count;
use super::statistics::{Tally, tallies};
use super::{Grading, Screen, Storage};
use crate::rules::{Ending, Summary};
use crate::store::{Entry, Store};

/// How many of the newest games are marked on opening, if they were not when they ended.
const CAUGHT_UP: usize = 50;

#[derive(Resource, Default)]
pub struct Records {
    /// In the order in which they began.
    pub games: Vec<Entry>,
    unfinished: Vec<Entry>,
    pub tallies: Vec<Tally>,
}

impl Records {
    pub fn load(store: &mut Store) -> Self {
        store.recover();
        let (games, unfinished) = (store.results(), store.saves().iter().filter_map(Entry::of).collect::<Vec<_>>());
        Self { tallies: tallies(&games, &unfinished), games, unfinished }
    }

    /// In alphabetical order. Games played before registering have no name.
    pub fn players(&self) -> Vec<Option<String>> {
        let mut names: Vec<_> = self.tallies.iter().map(|tally| tally.name.clone()).collect();
        names.dedup();
        names
    }

    /// Newest first.
    pub fn games_of(&self, name: &Option<String>) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.iter().rev().filter(move |game| game.name == *name)
    }

    pub fn name(name: &Option<String>) -> String {
        name.as_deref().unwrap_or("Guest").replace(char::is_control, " ")
    }

    /// A past game in words: what it was, and how it went.
    pub fn describe(entry: &Entry) -> (String, String) {
        let Summary { game, level, result, turns, shots } = entry.summary;
        let mut details = vec![match result {
            Ending::Won if turns > shots => format!("Won in {}", count(turns, "turn")),
            Ending::Won if shots > 0 => format!("Won in {}", count(shots, "shot")),
            Ending::Won => "Won".into(),
            Ending::Drawn => "Drawn".into(),
            Ending::Lost => "Lost".into(),
            Ending::Unfinished => "Abandoned".into(),
        }];
        details.extend(entry.accuracy.map(|accuracy| format!("accuracy {accuracy}%")));
        details.extend(entry.practice.then(|| "practice".into()));
        (game.against(level), details.join(" · "))
    }

    pub(super) fn set_accuracy(&mut self, id: &str, accuracy: u8) {
        if let Some(game) = self.games.iter_mut().rfind(|game| game.id == id) {
            game.accuracy = Some(accuracy);
            self.tallies = tallies(&self.games, &self.unfinished);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_systems(OnEnter(Screen::Records), load.run_if(resource_exists::<Storage>))
        .add_systems(OnEnter(Screen::Menu), |mut records: ResMut<Records>| *records = default());
}

fn load(mut storage: ResMut<Storage>, mut records: ResMut<Records>, mut grading: ResMut<Grading>) {
    *records = Records::load(&mut storage);
    let newest = &records.games[records.games.len().saturating_sub(CAUGHT_UP)..];
    for game in newest.iter().filter(|game| game.accuracy.is_none() && game.summary.result != Ending::Unfinished) {
        grading.add(game.id.clone());
    }
}
