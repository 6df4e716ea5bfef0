//! What Impossible has learned of the player, for showing to them.

use bevy::prelude::*;

use super::CurrentPlayer;
use crate::ai::sea::{Chances, Effort, Habits, Learner, Odds};
use crate::play::game::{Screen, Serve};
use crate::play::history::Storage;
use crate::play::sea::SLICE;
use crate::rules::sea::{Fleet, Memory, View};
use crate::rules::{Purpose, Seed};

/// Exists on [`Screen::Habits`].
#[derive(Resource)]
pub struct HabitsOnShow {
    pub memory: Memory,
    pub habits: Habits,
    /// Where it expects the ships of the player's next default fleet, once that is worked out.
    pub expected: Option<Chances>,
    learner: Learner,
    odds: Option<Odds>,
}

impl HabitsOnShow {
    /// How early the player tries each square.
    pub fn earliness(&self) -> Chances {
        Chances::from_fn(Memory::SIDE, |square| {
            1.0 - f64::from(self.memory.lateness(square)) / 100.0
        })
    }
}

pub fn plugin(app: &mut App) {
    let unread = |learned: Option<Res<HabitsOnShow>>| {
        learned.is_some_and(|learned| learned.expected.is_none())
    };
    app.add_systems(OnEnter(Screen::Habits), open)
        .add_systems(OnExit(Screen::Habits), |mut commands: Commands| {
            commands.remove_resource::<HabitsOnShow>()
        })
        .add_systems(Update, study.before(Serve).run_if(unread));
}

fn open(player: Res<CurrentPlayer>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let memory = storage.load_memory(player.name());
    let learner = Learner::new(&memory, Memory::SIDE);
    commands.insert_resource(HabitsOnShow {
        memory,
        habits: default(),
        expected: None,
        learner,
        odds: None,
    });
}

fn study(mut learned: ResMut<HabitsOnShow>) {
    let HabitsOnShow {
        habits,
        expected,
        learner,
        odds,
        ..
    } = &mut *learned;
    if let Some(odds) = odds {
        *expected = odds.advance(SLICE).then(|| odds.chances());
    } else if let Some(learned) = learner.advance() {
        let view = View::new(Memory::SIDE, Fleet::default().lengths());
        *odds = Some(Odds::new(
            &view,
            &learned,
            Effort::REVIEW,
            Seed::default().rng(Purpose::Habits, 0, 0),
        ));
        *habits = learned;
    }
}

/// A battle already saved keeps what was known when it began, so that it resumes the same.
pub fn forget(
    player: Res<CurrentPlayer>,
    mut storage: ResMut<Storage>,
    mut screen: ResMut<NextState<Screen>>,
) {
    storage.forget(player.name());
    screen.set(Screen::Habits);
}
