//! Calls a player who may be looking elsewhere: by the title, a sound and the narration.

use bevy::prelude::*;

use crate::gui::effects::Narration;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::play::{Announcement, Online, OnlineEvent, Screen};
use crate::present::online::{Trouble, tell};
use crate::rules::Record;
use crate::words::say;

/// What the window, or the browser's tab, is called.
#[derive(Resource, Deref, PartialEq)]
pub struct Title(String);

impl Title {
    fn of(is_own_turn: bool) -> Self {
        Self(match is_own_turn {
            true => say!("online-title-your-turn"),
            false => say!("wardroom"),
        })
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Title::of(false)).add_systems(
        Update,
        (
            stay_awake.run_if(resource_exists_and_changed::<Online>),
            follow_turn,
            tell_trouble,
            tell_events.run_if(resource_exists::<Online>),
        )
            .in_set(Step::React),
    );
}

/// A word from the server gets one frame, and the table needs more to take it in.
fn stay_awake(mut clock: ResMut<FrameClock>) {
    clock.tick();
}

fn follow_turn(online: Option<Res<Online>>, mut title: ResMut<Title>) {
    title.set_if_neq(Title::of(online.is_some_and(|online| online.is_own_turn())));
}

fn tell_events(
    mut announcements: MessageReader<Announcement>,
    online: Res<Online>,
    screen: Res<State<Screen>>,
    mut cues: MessageWriter<Cue>,
    mut narration: ResMut<Narration>,
) {
    for announcement in announcements.read() {
        let Announcement::Online(event) = announcement else {
            continue;
        };
        if let Some(words) = tell(event, &online) {
            narration.say(words);
        }
        // The card table says so itself, with the tiles in hand.
        if *event == OnlineEvent::YourTurn && *screen != Screen::Primes {
            narration.say(say!("table-near-turn"));
        }
        cues.write_batch(match event {
            OnlineEvent::Signalled(Record::OWNER, _) => None,
            OnlineEvent::YourTurn => Some(Cue::YourTurn),
            _ => Some(Cue::Signal),
        });
    }
}

/// Each trouble is told once, and so is its end.
fn tell_trouble(
    online: Option<Res<Online>>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<Trouble>>,
) {
    let Some(online) = online else {
        return *told = None;
    };
    let trouble = Trouble::of(&online);
    match (&trouble, &*told) {
        (Some(new), Some(old)) if new.words == old.words => {}
        (Some(new), _) => narration.say(&new.words),
        (None, Some(old)) => narration.say(old.ending(&online)),
        (None, None) => {}
    }
    *told = trouble;
}
