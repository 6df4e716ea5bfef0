//! How two people have done against each other. Like the rankings, it follows from the history.

use bevy::prelude::*;
use serde::Serialize;

use super::Storage;
use crate::play::game::Screen;
use crate::rules::{Ending, Kind, Name};
use crate::store::Entry;

/// Two people's finished games of one kind, whichever of them was the registered player. Its
/// fields are those of `head_to_head` in `wardroom records --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rivalry {
    pub game: Kind,
    pub names: [String; 2],
    /// In the order of `names`.
    pub won: [usize; 2],
    pub drawn: usize,
}

impl Rivalry {
    /// With `name` first. Nothing unless they are one of the two.
    pub fn seen_by(&self, name: &str) -> Option<Self> {
        let place = self.place_of(name)?;
        let mut seen = self.clone();
        seen.names.swap(0, place);
        seen.won.swap(0, place);
        Some(seen)
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let key = Name::key(name);
        self.names.iter().position(|each| Name::key(each) == key)
    }

    fn is_between(&self, kind: Kind, people: [&str; 2]) -> bool {
        let places = people.map(|name| self.place_of(name));
        self.game == kind && matches!(places, [Some(0), Some(1)] | [Some(1), Some(0)])
    }

    /// A name is spelled as in the latest game.
    fn add(&mut self, people: [&str; 2], result: Ending) {
        let Some(owner) = self.place_of(people[0]) else {
            return;
        };
        let friend = 1 - owner;
        self.names[owner] = people[0].to_owned();
        self.names[friend] = people[1].to_owned();
        match result {
            Ending::Won => self.won[owner] += 1,
            Ending::Lost => self.won[friend] += 1,
            Ending::Drawn => self.drawn += 1,
            Ending::Unfinished => {}
        }
    }
}

/// It is read when a friend is invited, and when a game between two people ends.
#[derive(Resource, Default, Deref, Serialize)]
pub struct HeadToHead(Vec<Rivalry>);

impl HeadToHead {
    /// `games` are every player's, in the order played. One played on from a file does not count.
    pub(super) fn of(games: &[Entry]) -> Self {
        let mut tallies = Self::default();
        for game in games
            .iter()
            .filter(|game| game.is_finished() && !game.practice)
        {
            // Online, a friend may have the player's own name. No tally could tell them apart.
            if let (Some(owner), Some(friend)) = (&game.name, &game.friend)
                && Name::key(owner) != Name::key(friend)
            {
                let people = [owner.as_str(), friend.as_str()];
                let rivalry = tallies.entry(game.summary.game, people);
                rivalry.add(people, game.summary.result);
            }
        }
        tallies
    }

    /// With the first of `people` first. Nothing until they have finished such a game.
    pub fn between(&self, kind: Kind, people: [&str; 2]) -> Option<Rivalry> {
        let rivalry = self.iter().find(|each| each.is_between(kind, people))?;
        rivalry.seen_by(people[0])
    }

    fn entry(&mut self, kind: Kind, people: [&str; 2]) -> &mut Rivalry {
        let known = self.iter().position(|each| each.is_between(kind, people));
        let place = known.unwrap_or_else(|| {
            self.0.push(Rivalry {
                game: kind,
                names: people.map(str::to_owned),
                won: [0; 2],
                drawn: 0,
            });
            self.0.len() - 1
        });
        &mut self.0[place]
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<HeadToHead>()
        .add_systems(OnEnter(Screen::Invite), load)
        .add_systems(OnEnter(Screen::Room), load);
}

pub fn load(mut storage: ResMut<Storage>, mut tallies: ResMut<HeadToHead>) {
    *tallies = HeadToHead::of(&storage.ledger().games);
}
