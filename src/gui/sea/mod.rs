//! The chart: placing a fleet, and playing the three sea games.

mod aim;
pub mod art;
mod board;
mod chart;
mod controls;
mod effects;
mod fleets;
mod habits;
mod keys;
mod layout;
mod overlays;
mod pieces;
mod placement;
mod props;
mod result;
mod speech;
mod spoken;
#[cfg(test)]
mod tests;
mod tools;
mod volley;

use bevy::prelude::*;

use crate::play::{Activity, Screen};

/// A run condition: the chart holds a game, and not a review of one.
fn under_way(screen: Res<State<Screen>>, activity: Res<State<Activity>>) -> bool {
    *screen == Screen::Sea && *activity != Activity::Review
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        props::plugin,
        layout::plugin,
        volley::plugin,
        aim::plugin,
        pieces::plugin,
        overlays::plugin,
        fleets::plugin,
        speech::plugin,
        controls::plugin,
        result::plugin,
        placement::plugin,
        habits::plugin,
        effects::plugin,
        spoken::plugin,
        keys::plugin,
    ));
}
