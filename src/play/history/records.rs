//! Every player's past games, as Records shows them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::commendations::{Commendation, Earned};
use super::statistics::{Tally, tallies};
use super::{Grading, HeadToHead, Standings, Storage};
use crate::play::game::Screen;
use crate::rules::Name;
use crate::store::{Entry, Store};

/// How many of the newest games are marked on opening, if they were not when they ended.
const CAUGHT_UP: usize = 200;

#[derive(Resource, Default)]
pub struct Records {
    /// In the order played. Each player's name is spelled as in their latest game.
    pub games: Vec<Entry>,
    pub tallies: Vec<Tally>,
    pub head_to_head: HeadToHead,
    /// For each player who has a game.
    pub commendations: BTreeMap<Option<String>, Earned>,
    /// The places in `games`, by the time shown for each, latest first.
    by_date: Vec<usize>,
}

impl Records {
    pub fn load(store: &mut Store) -> (Self, Standings) {
        let mut ledger = store.ledger();
        let mut games = std::mem::take(&mut ledger.games);
        spell_names_alike(&mut games);
        let mut by_date: Vec<usize> = (0..games.len()).collect();
        by_date.sort_by_key(|&index| Reverse((games[index].date, index)));
        let records = Self {
            tallies: tallies(&games),
            head_to_head: HeadToHead::of(&games),
            commendations: commendations(&games),
            games,
            by_date,
        };
        (records, Standings::new(ledger, None))
    }

    /// The newest finished games that the coach has yet to mark, oldest first.
    pub fn unmarked(&self) -> Vec<String> {
        let newest = &self.games[self.games.len().saturating_sub(CAUGHT_UP)..];
        let unmarked = newest
            .iter()
            .filter(|game| !game.summary.game.is_for_two())
            .filter(|game| game.accuracy.is_none() && game.is_finished() && game.has_review());
        unmarked.map(|game| game.id.clone()).collect()
    }

    /// A player's name as it is spelled here.
    pub fn spelling_of(&self, player: Option<&Name>) -> Option<String> {
        let name = player?.to_string();
        let key = Name::key(&name);
        let mut known = self.commendations.keys().flatten();
        let spelling = known.find(|other| Name::key(other) == key);
        Some(spelling.cloned().unwrap_or(name))
    }

    /// In alphabetical order. Games played before registering have no name.
    pub fn players(&self) -> Vec<Option<String>> {
        self.commendations.keys().cloned().collect()
    }

    /// Newest first.
    pub fn games_of(&self, name: &Option<String>) -> impl DoubleEndedIterator<Item = &Entry> {
        self.by_date
            .iter()
            .map(|&index| &self.games[index])
            .filter(move |game| game.name == *name)
    }

    pub fn set_accuracy(&mut self, id: &str, accuracy: u8) {
        if let Some(game) = self.games.iter_mut().rfind(|game| game.id == id) {
            game.accuracy = Some(accuracy);
            self.tallies = tallies(&self.games);
        }
    }
}

fn commendations(games: &[Entry]) -> BTreeMap<Option<String>, Earned> {
    let mut careers = BTreeMap::<_, Vec<&Entry>>::new();
    for game in games {
        careers.entry(&game.name).or_default().push(game);
    }
    let careers = careers.into_iter();
    careers
        .map(|(name, own)| (name.clone(), Commendation::earned_in(own.into_iter())))
        .collect()
}

/// Respells each name as it is in that player's latest game.
fn spell_names_alike(games: &mut [Entry]) {
    let mut latest = HashMap::new();
    // Spares working out a name's key for every game.
    let mut spellings = HashMap::<String, String>::new();
    for name in games.iter_mut().rev().filter_map(|game| game.name.as_mut()) {
        if !spellings.contains_key(name) {
            let spelling = latest
                .entry(Name::key(name))
                .or_insert_with(|| name.clone());
            spellings.insert(name.clone(), spelling.clone());
        }
        name.clone_from(&spellings[name]);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_systems(OnEnter(Screen::Records), load)
        .add_systems(OnEnter(Screen::Menu), unload);
}

fn load(
    mut storage: ResMut<Storage>,
    mut records: ResMut<Records>,
    mut standings: ResMut<Standings>,
    mut grading: ResMut<Grading>,
) {
    (*records, *standings) = Records::load(&mut storage);
    for id in records.unmarked() {
        grading.add(id);
    }
}

fn unload(mut records: ResMut<Records>) {
    *records = default();
}
