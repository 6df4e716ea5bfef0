//! The running game: states, entities and systems, with no window or renderer.
//!
//! A front end sends [`Request`]s, and shows the states, the entities and the [`Announcement`]s.

mod announcement;
mod bookmark;
mod daily;
mod game;
mod grading;
pub mod help;
mod interruptions;
mod lesson;
mod lobby;
pub mod primes;
mod question;
mod records;
mod replay;
mod request;
mod review;
pub mod sea;
mod sequel;
mod shared;
mod standings;
mod start;
mod statistics;
mod storage;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use announcement::{Announcement, tell};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
pub use bookmark::Bookmark;
pub use daily::DAILY;
pub use game::Match;
pub use grading::Grading;
pub use lesson::{Lesson, Puzzles};
pub use lobby::{Lobby, MenuEntry, Title, earlier_day};
pub use question::Question;
pub use records::Records;
pub use replay::{Detail, Report, replay};
pub use request::{Request, Serve};
pub use review::{Retry, Review};
pub use sequel::{Sequel, standing_of};
use serde::{Deserialize, Serialize};
pub use standings::Standings;
pub use start::fresh_seed;
pub use statistics::Tally;
pub use storage::{Storage, describe_import, import};

use crate::rules::{Record, Seed};
use crate::store::Store;

/// Where the player is.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    #[default]
    Menu,
    Register,
    Setup,
    /// The player's saved games.
    Saves,
    Help,
    Puzzles,
    Records,
    /// What Impossible has learned of the player.
    Habits,
    /// At the card table. [`primes::Phase`] says more.
    Primes,
    /// Placing a fleet for Sea Battle.
    Placement,
    /// At the chart, in any of the sea games.
    Sea,
    /// The player has chosen to exit.
    Farewell,
}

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
        let (profile, interruptions) = (store.load_profile(), store.load_bookmark().unwrap_or_default());
        app.init_state::<Screen>()
            .add_message::<Announcement>()
            .insert_resource(Lobby { profile, interruptions, chosen_seed: self.seed, ..default() })
            .insert_resource(Storage(store))
            .add_plugins((request::plugin, game::plugin, storage::plugin, standings::plugin, interruptions::plugin))
            .add_plugins((
                primes::plugin,
                sea::plugin,
                lesson::plugin,
                review::plugin,
                grading::plugin,
                records::plugin,
                shared::plugin,
            ));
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

/// Whether there is work going on in the background, for which the front end must keep the frames coming.
pub fn is_busy(world: &World) -> bool {
    world.resource::<Grading>().is_busy()
        || world.contains_resource::<sea::Recalling>()
        || world.get_resource::<Review>().is_some_and(|review| !review.analysis.is_done())
        || world.get_resource::<sea::Dossier>().is_some_and(|dossier| dossier.expected.is_none())
}
