//! A review: its bar, and the coach's panel beside or under the table.

mod bar;
mod controls;
mod note;
mod panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::play::{Activity, Review};
use crate::present;

pub fn plugin(app: &mut App) {
    let parts = (
        bar::show.in_set(Pane::Bar),
        panel::show.in_set(Pane::Dialog),
    );
    let reviewing = in_state(Activity::Review);
    app.add_systems(EguiPrimaryContextPass, parts.run_if(reviewing.clone()))
        .add_systems(Update, narrate.in_set(Step::Arrange).run_if(reviewing));
}

fn narrate(review: Res<Review>, mut narration: ResMut<Narration>) {
    narration.describe(present::review::narration(&review));
}
