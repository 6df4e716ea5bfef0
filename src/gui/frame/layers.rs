//! What can lie over a screen, and what the game has to say there.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Step;
use crate::play::{Announcement, AtTable, Question, Screen};

/// What is open over the game. The game stands still under any of them.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(AtTable = AtTable)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Share,
    /// The ranking, after a result.
    Ranking,
}

/// What is open over any screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    None,
    Settings,
    /// The list of languages, which Settings opens.
    Languages,
    About,
    Keys,
    /// The signals that a friend online can be sent.
    Signals,
    /// Asking for the code of a friend's room.
    Join,
    /// Naming the server for online games.
    Server,
    /// The warning that the browser may erase the games.
    #[cfg(any(target_family = "wasm", test))]
    Erasure,
}

/// Why the last request came to nothing, until something else happens.
#[derive(Resource, Default)]
pub struct Warning(pub Option<String>);

/// What waits to be read, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Notices(VecDeque<String>);

impl Notices {
    pub fn tell(&mut self, notice: impl ToString) {
        self.0.push_back(notice.to_string());
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

pub fn plugin(app: &mut App) {
    let forget_warning = |mut warning: ResMut<Warning>| warning.0 = None;
    app.add_sub_state::<Overlay>()
        .init_state::<Sheet>()
        .init_resource::<Warning>()
        .init_resource::<Notices>()
        .add_systems(
            Update,
            (forget_warning.run_if(state_changed::<Screen>), listen)
                .chain()
                .in_set(Step::React),
        );
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    mut warning: ResMut<Warning>,
    mut notices: ResMut<Notices>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Refused(refusal) => warning.0 = Some(refusal.to_string()),
            Announcement::Notice(notice) => notices.tell(notice),
            _ => warning.0 = None,
        }
    }
}

/// A run condition: nothing lies over the game, so the pointer reaches it.
pub fn unobstructed(
    notices: Res<Notices>,
    question: Option<Res<Question>>,
    sheet: Res<State<Sheet>>,
    overlay: Option<Res<State<Overlay>>>,
) -> bool {
    let is_asking = !notices.is_empty() || question.is_some();
    !is_asking && *sheet == Sheet::None && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
