//! Puts a daily's result on the clipboard, when its button asks.

use bevy::prelude::*;

use super::{Errand, PageAddress, ShareOutcome};
use crate::gui::effects::Narration;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::kit::Copying;
use crate::play::{Match, Standings};
use crate::present::daily::result_to_paste;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let forget = |mut copying: ResMut<Copying>| *copying = Copying::NotAsked;
    let steps = (
        forget.run_if(resource_exists_and_changed::<Match>),
        hear_outcome.run_if(resource_equals(Copying::UnderWay)),
        send.run_if(resource_equals(Copying::Asked).and_then(resource_exists::<Match>)),
    );
    app.init_resource::<Copying>()
        .add_systems(Update, steps.chain().in_set(Step::React));
}

fn send(
    (game, standings): (Res<Match>, Res<Standings>),
    page: Option<Res<PageAddress>>,
    mut copying: ResMut<Copying>,
    mut outcome: ResMut<ShareOutcome>,
    mut errands: MessageWriter<Errand>,
    mut clock: ResMut<FrameClock>,
) {
    let address = page.as_ref().map(|page| page.0.as_str());
    errands.write_batch(result_to_paste(&game, &standings, address).map(Errand::Copy));
    *outcome = ShareOutcome::None;
    *copying = Copying::UnderWay;
    clock.tick();
}

fn hear_outcome(
    outcome: Res<ShareOutcome>,
    mut copying: ResMut<Copying>,
    mut narration: ResMut<Narration>,
    mut clock: ResMut<FrameClock>,
) {
    let (heard, words) = match *outcome {
        ShareOutcome::Copied => (Copying::Done, say!("daily-copied-spoken")),
        ShareOutcome::NotCopied => (Copying::Failed, say!("daily-not-copied-spoken")),
        _ => return,
    };
    *copying = heard;
    narration.say(words);
    clock.tick();
}
