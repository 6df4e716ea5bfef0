//! The running game: states, entities and systems, with no window or renderer.
//!
//! A front end sends [`Request`]s, and shows the states, the entities and the [`Announcement`]s.

mod announcement;
mod game;
pub mod help;
mod lobby;
pub mod primes;
mod replay;
mod request;
mod storage;
#[cfg(test)]
pub mod testing;

pub use announcement::Announcement;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
pub use game::Match;
pub use lobby::{Lobby, MenuEntry};
pub use replay::{Report, replay};
pub use request::{Request, Serve};
pub use storage::Storage;

use crate::rules::{Record, Seed};
use crate::store::Store;

/// Where the player is.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Register,
    Setup,
    Help,
    /// At the card table. [`primes::Phase`] says more.
    Primes,
    /// The player has chosen to exit.
    Farewell,
}

/// What a launch of the game begins with.
#[derive(Default)]
pub struct Launch {
    /// Without one, nothing is saved.
    pub store: Option<Store>,
    /// Makes all chance repeatable.
    pub seed: Option<Seed>,
    /// A game to open in place of the menu.
    pub record: Option<Record>,
}

impl Launch {
    /// Adds the game to an app that has Bevy's states.
    pub fn install(self, app: &mut App) {
        app.init_state::<Screen>()
            .add_message::<Announcement>()
            .insert_resource(lobby::ChosenSeed(self.seed))
            .add_plugins((request::plugin, game::plugin, lobby::plugin, storage::plugin, primes::plugin));
        if let Some(store) = self.store {
            app.insert_resource(Storage(store));
        }
        if let Some(record) = self.record {
            app.world_mut().write_message(Request::Open(record));
        }
    }

    /// The game alone, started, for a front end that calls [`App::update`] itself.
    pub fn headless(self) -> App {
        let mut app = App::new();
        app.add_plugins(StatesPlugin);
        self.install(&mut app);
        // A system may check a record in such an app. Waiting there for the thread pool, on which
        // that system is itself running, would deadlock.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.update();
        app
    }
}
