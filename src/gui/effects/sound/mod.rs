//! Sound. Systems give a [`Cue`]; this composes a take of it for the platform's [`Speaker`].

#[cfg(not(target_family = "wasm"))]
pub mod device;
mod instruments;
mod mixer;
mod recipes;
mod synth;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use mixer::Mixer;
pub use synth::{RATE, Take};

use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;

/// Something to be heard. Whatever shows a motion writes its cue at that moment.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Both hands are dealt.
    Deal,
    Flip,
    Lift,
    /// A card lands on the felt.
    Card,
    /// Points reach their owner.
    Coin,
    /// The gauge's needle swings.
    Needle,
    /// The total is exactly the target.
    Bell,
    /// The points lost for keeping the 5.
    Penalty,
    /// The points gained for winning a round.
    Bonus,
    Bust,
    /// A gun fires, and its shell whistles.
    Shot,
    Missile,
    Sonar,
    Drone,
    Splash,
    Hit,
    Sinking,
    /// A fleet is down to one ship.
    LastShip,
    /// A ship is set down on the chart.
    Place,
    Honour,
    Win,
    Loss,
    /// A friend online has moved.
    YourTurn,
    /// They have joined, signalled or offered a rematch.
    Signal,
}

impl Cue {
    /// Whether it marks an event that must be heard, however many small sounds there are.
    fn is_important(self) -> bool {
        use Cue::{Bell, Bonus, Bust, Honour, LastShip, Loss, Penalty, Sinking, Win, YourTurn};
        matches!(
            self,
            Bell | Penalty | Bonus | Bust | Sinking | LastShip | Honour | Win | Loss | YourTurn
        )
    }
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
    speaker: Res<Speaker>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut mixer: Local<Mixer>,
) {
    let gain = preferences.gain();
    let mut wanted: Vec<Cue> = cues.read().copied().filter(|_| gain > 0.0).collect();
    wanted.sort_by_key(|cue| !cue.is_important());
    for cue in wanted {
        if let Some(mut take) = mixer.admit(cue, time.elapsed_secs_f64()) {
            take.peak *= gain;
            speaker.0(take);
        }
    }
}
