//! What can lie over a screen, and what the game has to say there.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Step;
use crate::play::{Announcement, Question, Screen};

/// What is open over the game. The game stands still under any of them.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Primes | Screen::Sea)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Share,
}

/// What is open over any screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    None,
    Settings,
    About,
    Keys,
    /// The warning that the browser may erase the games.
    #[cfg(target_family = "wasm")]
    Erasure,
}

/// Whether a sea game's result has been put aside.
#[derive(Resource, Default)]
pub struct ResultAside(pub bool);

/// Why the last request came to nothing, until something else happens.
#[derive(Resource, Default)]
pub struct Refusal(pub Option<String>);

#[derive(Resource, Default, Deref)]
pub struct Notices(VecDeque<String>);

impl Notices {
    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

pub fn plugin(app: &mut App) {
    let forget_refusal = |mut refusal: ResMut<Refusal>| refusal.0 = None;
    app.add_sub_state::<Overlay>()
        .init_state::<Sheet>()
        .init_resource::<ResultAside>()
        .init_resource::<Refusal>()
        .init_resource::<Notices>()
        .add_systems(
            Update,
            (forget_refusal.run_if(state_changed::<Screen>), listen)
                .chain()
                .in_set(Step::React),
        );
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    mut refusal: ResMut<Refusal>,
    mut notices: ResMut<Notices>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Refused(cause) => refusal.0 = Some(cause.clone()),
            Announcement::Notice(text) => notices.0.push_back(text.clone()),
            _ => refusal.0 = None,
        }
    }
}

/// A run condition: no notice, question, sheet or overlay lies over the game, so the pointer reaches it.
pub fn unobstructed(
    (notices, question): (Res<Notices>, Option<Res<Question>>),
    (sheet, overlay): (Res<State<Sheet>>, Option<Res<State<Overlay>>>),
) -> bool {
    let is_asking = !notices.is_empty() || question.is_some();
    !is_asking && *sheet == Sheet::None && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
