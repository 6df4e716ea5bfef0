//! The table put to other uses than a live game: lessons, reviews, retries and shared games.

pub mod lesson;
pub mod puzzles;
pub mod review;
pub mod shared;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use lesson::Lesson;
pub use puzzles::Puzzles;
pub use review::Review;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        lesson::plugin,
        puzzles::plugin,
        review::plugin,
        shared::plugin,
    ));
}
