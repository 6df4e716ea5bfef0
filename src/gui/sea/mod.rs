//! The chart: placing a fleet, and playing the three sea games.

mod aim;
pub mod art;
mod board;
mod captions;
mod chart;
mod controls;
mod desk;
mod effects;
mod fire;
mod fleets;
mod framing;
mod guns;
mod habits;
mod heat;
mod keys;
mod layout;
pub mod medals;
mod online;
mod overlays;
mod pace;
mod pieces;
mod placement;
mod plates;
mod props;
mod result;
mod salvo;
mod shown;
mod sights;
mod speech;
mod spoken;
mod tally;
#[cfg(test)]
mod tests;
mod tools;
mod turns;
mod volley;
mod water;

use bevy::prelude::*;
pub use layout::Stack;
pub use placement::PlacementLayout;

use crate::play::{Activity, Screen};

/// A run condition: the chart holds a game, and not a review of one.
fn under_way(screen: Res<State<Screen>>, activity: Res<State<Activity>>) -> bool {
    *screen == Screen::Sea && *activity != Activity::Review
}

pub fn plugin(app: &mut App) {
    app.add_plugins((props::plugin, water::plugin, pace::plugin));
    app.add_plugins((
        sights::plugin,
        captions::plugin,
        plates::plugin,
        tally::plugin,
        salvo::plugin,
        turns::plugin,
        online::plugin,
    ));
    app.add_plugins((
        layout::plugin,
        aim::plugin,
        pieces::plugin,
        overlays::plugin,
        fleets::plugin,
        speech::plugin,
        controls::plugin,
        (medals::plugin, result::plugin),
        placement::plugin,
        habits::plugin,
        effects::plugin,
        spoken::plugin,
        keys::plugin,
    ));
}
