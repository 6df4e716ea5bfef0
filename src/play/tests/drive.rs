//! Drives a headless game as a front end would.

use bevy::prelude::*;

use crate::play::sea::{Sea, act};
use crate::play::{Announcement, Launch, Match, Request, primes};
use crate::present::question::QuestionText;
use crate::rules::sea::{Action, Squares};
use crate::rules::tiles::{Log, Round};
use crate::rules::{Game, Record, Seat, Seed};
use crate::store::{Folder, Profile, Store};

pub fn launch_in(dir: &std::path::Path) -> Launch {
    Launch {
        store: Some(Store::new(Folder(dir.into()))),
        seed: Some(Seed(1)),
        record: None,
    }
}

/// A three-round game whose first round the player starts with `tiles`.
pub fn record(tiles: &[i64]) -> Record {
    let rounds = vec![Round {
        first: Seat::Zero,
        rules: default(),
        tiles: tiles.to_vec(),
    }];
    Record::new(
        Game::Primes(Log {
            rounds,
            ..Log::new(default())
        }),
        default(),
    )
}

pub trait Drive {
    fn ask(&mut self, request: Request) -> Vec<Announcement>;
    /// Asks, and says yes to any question.
    fn insist(&mut self, request: Request) -> Vec<Announcement>;
    fn question(&self) -> Option<String>;
    fn state<S: States>(&self) -> S;
    fn total(&self) -> i32;
    fn record(&self) -> Record;
}

impl Drive for App {
    fn ask(&mut self, request: Request) -> Vec<Announcement> {
        self.world_mut()
            .resource_mut::<Messages<Announcement>>()
            .clear();
        self.world_mut().write_message(request);
        self.update();
        self.world_mut()
            .resource_mut::<Messages<Announcement>>()
            .drain()
            .collect()
    }

    fn insist(&mut self, request: Request) -> Vec<Announcement> {
        let news = self.ask(request);
        if self.question().is_some() {
            self.ask(Request::Answer(true))
        } else {
            news
        }
    }

    fn question(&self) -> Option<String> {
        let world = self.world();
        let question = QuestionText::of(world.get_resource()?, world.resource(), world.resource());
        Some(format!("{} {}", question.heading, question.text))
    }

    fn state<S: States>(&self) -> S {
        self.world().resource::<State<S>>().get().clone()
    }

    fn total(&self) -> i32 {
        self.world().resource::<primes::RoundTotal>().0
    }

    fn record(&self) -> Record {
        self.world().resource::<Match>().record.clone()
    }
}

/// Fires straight at the computer's ships, for at most `shots` shots.
pub fn cheat(app: &mut App, shots: usize) {
    let sea = app.world().resource::<Sea>();
    let targets = enemy_squares(app.world()) & sea.view(Seat::Zero).untried();
    for square in targets.iter().take(shots) {
        app.ask(act(Seat::Zero, Action::Fire(square)));
        while app.world().resource::<Sea>().turn() == Some(Seat::One) {
            app.ask(Request::Ready);
        }
    }
}

/// A launch on which Ann has registered.
pub fn as_ann(mut launch: Launch) -> Launch {
    let store = launch.store.get_or_insert_with(Store::in_memory);
    store.save_profile(&Profile {
        name: "Ann".parse().ok(),
        ..default()
    });
    launch
}

/// The squares that the computer's ships lie on.
pub fn enemy_squares(world: &World) -> Squares {
    let ships = &world.resource::<Sea>().waters[Seat::One].ships;
    ships.iter().copied().collect()
}

/// The refusals and notices among `announcements`, in words.
pub fn said(announcements: &[Announcement]) -> Vec<String> {
    let words = |announcement: &Announcement| match announcement {
        Announcement::Refused(refusal) => Some(refusal.to_string()),
        Announcement::Notice(notice) => Some(notice.to_string()),
        _ => None,
    };
    announcements.iter().filter_map(words).collect()
}
