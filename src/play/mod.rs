//! The running game: states, entities and systems, with no window or renderer.
//!
//! A front end sends [`Request`]s, and shows the states, the entities and the [`Announcement`]s.
//! Each folder uses only those before it: `game`, `primes`, `sea`, `games`, `history`, `menu`,
//! `online`, `study`, `serve`.

mod game;
mod games;
mod history;
mod menu;
mod online;
pub mod primes;
pub mod sea;
mod serve;
mod study;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;
pub use game::{
    Activity, Announcement, Arrangement, AtTable, Bookmark, Call, Company, Invitation, Match,
    MenuEntry, NoReview, Notice, OnlineEvent, Refusal, Request, Screen, Serve, ServerError,
    Trouble, Viewer, WallClock,
};
pub use games::{Detail, Report, replay};
pub use history::{
    Commendation, Grading, HeadToHead, Honour, Honours, Records, Rivalry, Score, Standing,
    Standings, Storage, Tally,
};
pub use menu::habits::HabitsOnShow;
pub use menu::loading::import;
pub use menu::{
    AfterRegistering, ChosenSeed, CurrentPlayer, Matter, OpenRank, Question, Saves, fresh_seed,
};
pub use online::{Connection, Online, Wake, is_parting};
#[cfg(any(target_family = "wasm", test))]
pub use serve::here::here;
pub use study::{Lesson, Puzzles, Review};

use crate::rules::{Record, Seed};
use crate::store::Store;

/// What a launch of the game begins with.
#[derive(Default)]
pub struct Launch {
    /// Without one, games last only as long as the program.
    pub store: Option<Store>,
    /// Makes all chance repeatable.
    pub seed: Option<Seed>,
    /// A game to open in place of the menu.
    pub record: Option<Record>,
}

impl Launch {
    /// Adds the game to an app that has Bevy's states.
    pub fn install(self, app: &mut App) {
        let store = self.store.unwrap_or_else(Store::in_memory);
        app.init_resource::<WallClock>()
            .insert_resource(ChosenSeed(self.seed))
            .insert_resource(Storage(store))
            .add_plugins(games::plugin)
            .add_plugins((history::plugin, menu::plugin, online::plugin))
            .add_plugins((study::plugin, serve::plugin));
        if let Some(record) = self.record {
            app.world_mut().write_message(Request::Open(record.into()));
        }
    }

    /// The game alone, started, for a front end that calls [`App::update`] itself.
    pub fn headless(self) -> App {
        game::headless(|app| self.install(app))
    }
}

/// Whether there is work in the background, for which the front end must keep the frames coming.
pub fn is_busy(world: &World) -> bool {
    let is_marking = *world.resource::<State<Activity>>() == Activity::Review
        && !world.resource::<Review>().analysis.is_done();
    let is_learning = world
        .get_resource::<HabitsOnShow>()
        .is_some_and(|learned| learned.expected.is_none());
    is_marking
        || is_learning
        || primes::is_busy(world)
        || world.resource::<Puzzles>().is_dealing()
        || world.resource::<Grading>().is_busy()
        || world.contains_resource::<sea::Recalling>()
        || sea::Benchmark::is_under_way(world)
}
