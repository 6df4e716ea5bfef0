//! What the table is being used for.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    /// A game is being played, or there is none.
    #[default]
    Live,
    /// The table shows a position from a review. Nothing moves, and nothing is stored.
    Review,
    /// The guided round or a puzzle.
    Lesson,
    /// A move is being tried again as practice, and its review waits.
    Retry,
}

/// It takes effect at once, because how a game is put on the table depends on it.
pub fn switch_to(world: &mut World, activity: Activity) {
    if *world.resource::<State<Activity>>() != activity {
        world.resource_mut::<NextState<Activity>>().set(activity);
        world.run_schedule(StateTransition);
    }
}

/// Ends any review, retry or lesson.
pub fn clear_table(world: &mut World) {
    switch_to(world, Activity::Live);
}
