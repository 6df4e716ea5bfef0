//! The running game: states, entities and systems, with no window or renderer.
//!
//! A front end sends [`Request`]s, and shows the states, the entities and the [`Announcement`]s.
//! Each folder uses only those before it: `game`, `primes`, `sea`, `history`, `menu`, `study`, `serve`.

mod game;
mod history;
mod menu;
pub mod primes;
pub mod sea;
mod serve;
mod study;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;
#[cfg(any(target_family = "wasm", test))]
pub use game::Bookmark;
pub use game::{Announcement, Match, MenuEntry, Request, Screen, Serve, WallClock, tell};
pub use history::{Detail, Grading, Records, Report, Standings, Storage, Tally, replay};
pub use menu::daily::{DAILY, daily_warning};
pub use menu::habits::HabitsOnShow;
pub use menu::loading::{describe_import, import};
pub use menu::resumable::earlier_day;
pub use menu::start::fresh_seed;
pub use menu::{Lobby, Question, Title, help};
#[cfg(any(target_family = "wasm", test))]
pub use serve::here::here;
pub use study::sequel::{Sequel, standing_of};
pub use study::{Lesson, Puzzles, Retry, Review};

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
        let mut store = self.store.unwrap_or_else(Store::in_memory);
        let (profile, interruptions) = (
            store.load_profile(),
            store.load_bookmark().unwrap_or_default(),
        );
        app.init_resource::<WallClock>()
            .insert_resource(Lobby {
                profile,
                interruptions,
                chosen_seed: self.seed,
                ..default()
            })
            .insert_resource(Storage(store))
            .add_plugins((game::plugin, primes::plugin, sea::plugin))
            .add_plugins((history::plugin, menu::plugin, study::plugin, serve::plugin));
        if let Some(record) = self.record {
            app.world_mut().write_message(Request::Open(record));
        }
    }

    /// The game alone, started, for a front end that calls [`App::update`] itself.
    pub fn headless(self) -> App {
        game::headless(|app| self.install(app))
    }
}

/// Whether there is work going on in the background, for which the front end must keep the frames coming.
pub fn is_busy(world: &World) -> bool {
    world.resource::<Grading>().is_busy()
        || world.contains_resource::<sea::Recalling>()
        || world
            .get_resource::<Review>()
            .is_some_and(|review| !review.analysis.is_done())
        || world
            .get_resource::<HabitsOnShow>()
            .is_some_and(|learned| learned.expected.is_none())
}
