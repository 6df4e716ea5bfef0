//! A win: the lamp flares, brass coins fly, and the room is dressed with signal flags.
//!
//! It takes no input, passes behind every panel and button, and is gone in a few seconds. With
//! reduced motion there are only the flags, and they hang still.

mod bunting;
mod coins;
mod rays;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::sound::Cue;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step};
use crate::gui::input::Scene;
use crate::gui::kit::{HasPalette, Kit};

/// In seconds.
const LENGTH: f32 = 3.2;
/// A scene that comes this soon after the win is its result. Any later one ends the celebration.
const RESULT_DUE: f32 = 0.35;

#[derive(Resource, Default)]
pub struct Celebration {
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    let is_on = resource_exists::<Celebration>;
    app.add_systems(
        Update,
        (keep_time.run_if(is_on), begin).chain().in_set(Step::Show),
    )
    .add_systems(
        EguiPrimaryContextPass,
        paint
            .after(Pane::Shortcuts)
            .before(Pane::Screen)
            .run_if(is_on),
    );
}

fn begin(mut cues: MessageReader<Cue>, mut clock: ResMut<FrameClock>, mut commands: Commands) {
    if cues.read().filter(|cue| **cue == Cue::Win).count() > 0 {
        commands.insert_resource(Celebration::default());
        clock.tick();
    }
}

fn keep_time(
    scene: Res<Scene>,
    mut celebration: ResMut<Celebration>,
    mut clock: ResMut<FrameClock>,
    mut commands: Commands,
) {
    let has_moved_on = scene.age == 0 && celebration.seconds > RESULT_DUE;
    if clock.run(&mut celebration.seconds, LENGTH) || has_moved_on {
        commands.remove_resource::<Celebration>();
    }
}

fn paint(mut kit: Kit, celebration: Res<Celebration>, preferences: Res<Preferences>) {
    let ui = kit.top_ui("celebration");
    let window = kit.viewport.rect;
    let seconds = celebration.seconds;
    if preferences.is_still() {
        bunting::paint_still(&ui, window);
        return;
    }
    if !ui.palette().is_plain {
        rays::paint(&ui, window, seconds);
    }
    bunting::paint(&ui, window, seconds, LENGTH - seconds);
    coins::paint(&ui, window, seconds);
}
