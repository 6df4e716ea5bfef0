//! The button that copies a daily's result. `screens` runs the errand, and says how it went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Button, Command};
use crate::play::Match;
use crate::words::say;

/// How far the copying of the result on show has got.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Copying {
    #[default]
    NotAsked,
    Asked,
    UnderWay,
    Done,
    Failed,
}

#[derive(SystemParam)]
pub struct CopyResult<'w> {
    game: Res<'w, Match>,
    copying: ResMut<'w, Copying>,
}

impl CopyResult<'_> {
    /// Nothing unless the game is a finished daily.
    pub fn button<A>(&self, action: A) -> Option<Button<A>> {
        let label = match *self.copying {
            Copying::Done => say!("daily-copied"),
            Copying::Failed => say!("daily-not-copied"),
            _ => say!("daily-copy"),
        };
        let has_result = self.game.finished && self.game.record.daily.is_some();
        has_result.then(|| Button::new(label, action).on(Command::CopyResult))
    }

    pub fn press(&mut self) {
        *self.copying = Copying::Asked;
    }
}
