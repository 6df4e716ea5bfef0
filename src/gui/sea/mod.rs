//! The chart: placing a fleet, and playing the three sea games.

mod aim;
pub mod art;
mod board;
mod chart;
mod controls;
mod effects;
mod habits;
mod layout;
mod overlays;
mod panels;
mod placement;
mod props;
mod result;
mod spoken;
#[cfg(test)]
mod tests;
mod tray;
mod volley;

use bevy::prelude::*;

use crate::play::{Review, Screen};

/// A run condition: the chart holds a game, and not a review of one.
fn under_way(screen: Res<State<Screen>>, review: Option<Res<Review>>) -> bool {
    *screen == Screen::Sea && review.is_none()
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        props::plugin,
        layout::plugin,
        volley::plugin,
        aim::plugin,
        chart::plugin,
        overlays::plugin,
    ))
    .add_plugins((
        panels::plugin,
        controls::plugin,
        result::plugin,
        placement::plugin,
        tray::plugin,
        habits::plugin,
        effects::plugin,
        spoken::plugin,
    ));
}
