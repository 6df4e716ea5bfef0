//! Sound. Systems give a [`Cue`]; this composes a take of it for the platform's [`Speaker`].

#[cfg(not(target_family = "wasm"))]
pub mod device;
mod synth;

use bevy::prelude::*;
pub use synth::{RATE, Take};

use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;

/// The most that sound at once. With [`synth::PEAK`] it keeps their sum from clipping.
const VOICES: usize = 4;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Deal,
    Card,
    Tally,
    Bust,
    Shot,
    Sonar,
    Splash,
    Hit,
    Sinking,
    Win,
    Loss,
}

/// Without one the game is silent.
#[derive(Resource)]
pub struct Speaker(pub Box<dyn Fn(Take) + Send + Sync>);

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(
        Update,
        play_cues
            .in_set(Step::Show)
            .run_if(resource_exists::<Speaker>),
    );
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    (speaker, preferences, time): (Res<Speaker>, Res<Preferences>, Res<Time<Real>>),
    (mut endings, mut takes): (Local<Vec<f64>>, Local<u64>),
) {
    let now = time.elapsed_secs_f64();
    let gain = preferences.gain();
    endings.retain(|&ending| ending > now);
    for &cue in cues.read() {
        if gain > 0.0 && endings.len() < VOICES {
            *takes += 1;
            let take = synth::compose(cue, *takes, gain);
            endings.push(now + f64::from(take.seconds()));
            speaker.0(take);
        }
    }
}
