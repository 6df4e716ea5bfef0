//! Brings in a win's honours one by one, each with its sound and its words.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::Narration;
use super::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::kit::honours::{Stage, UNFURLING};
use crate::play::Honours;
use crate::present::honours::label;

/// In seconds. The first honour leaves room for the win's own fanfare.
const FIRST: f32 = 0.8;
const INTERVAL: f32 = 0.55;

/// It is held once for a game, however often the player comes back to the result.
#[derive(Default)]
struct Ceremony {
    game: String,
    seconds: f32,
    announced: usize,
}

pub fn plugin(app: &mut App) {
    let is_earned = |honours: Res<Honours>| !honours.is_empty();
    app.add_systems(Update, conduct.in_set(Step::Arrange).run_if(is_earned));
}

fn due(index: usize) -> f32 {
    FIRST + INTERVAL * index as f32
}

fn conduct(
    honours: Res<Honours>,
    preferences: Res<Preferences>,
    mut egui: Single<&mut EguiContext>,
    mut clock: ResMut<FrameClock>,
    mut cues: MessageWriter<Cue>,
    mut narration: ResMut<Narration>,
    mut ceremony: Local<Ceremony>,
) {
    let is_open = Stage::with(egui.get_mut(), |stage| std::mem::take(&mut stage.is_open));
    if ceremony.game != honours.game {
        *ceremony = Ceremony {
            game: honours.game.clone(),
            ..default()
        };
    } else if is_open {
        clock.run(&mut ceremony.seconds, due(honours.len() - 1) + UNFURLING);
    }

    let mut unfurled = Vec::new();
    for (index, &honour) in honours.iter().enumerate() {
        let since = ceremony.seconds - due(index);
        if since > 0.0 && index == ceremony.announced {
            ceremony.announced += 1;
            cues.write(Cue::Honour);
            narration.say(label(honour));
        }
        let share = (since / UNFURLING).clamp(0.0, 1.0);
        unfurled.push(if preferences.is_still() { 1.0 } else { share });
    }
    Stage::with(egui.get_mut(), |stage| stage.unfurled = unfurled);
}
