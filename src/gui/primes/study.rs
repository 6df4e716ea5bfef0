//! The lesson or the review that the table is being used for.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::play::{Activity, Lesson, Review};

/// For a system that runs in every [`Activity`].
#[derive(SystemParam)]
pub struct Study<'w> {
    activity: Res<'w, State<Activity>>,
    lesson: Option<Res<'w, Lesson>>,
    review: Option<Res<'w, Review>>,
}

impl Study<'_> {
    pub fn activity(&self) -> Activity {
        **self.activity
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson
            .as_deref()
            .filter(|_| self.activity() == Activity::Lesson)
    }

    /// A review that waits behind a retry is not on the table.
    pub fn review(&self) -> Option<&Review> {
        self.review
            .as_deref()
            .filter(|_| self.activity() == Activity::Review)
    }
}
