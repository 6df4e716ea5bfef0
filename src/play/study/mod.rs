//! The table put to other uses than a live game: lessons, reviews, retries and shared games.

pub mod lesson;
pub mod review;
pub mod sequel;
pub mod shared;

use bevy::prelude::*;
pub use lesson::{Lesson, Puzzles};
pub use review::{Retry, Review};

pub fn plugin(app: &mut App) {
    app.add_plugins((lesson::plugin, review::plugin, shared::plugin));
}
