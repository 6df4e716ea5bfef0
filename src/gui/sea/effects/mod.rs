//! Shells, splashes, blasts and sinkings, drawn from how far each volley has got.

mod flight;
mod impact;
mod scans;

use bevy::prelude::*;
pub use impact::{clear_growth, wreck_opacity};

use super::art::Piece;
use super::chart::Chart;
use super::props::{Prop, Props};
use crate::gui::art::motion::{Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::lively;
use crate::play::Screen;

/// One sprite of an effect, as it is now.
type Sprite = (Piece, Pose);

pub fn plugin(app: &mut App) {
    app.add_plugins(scans::plugin).add_systems(
        Update,
        show_effects
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea).and_then(lively)),
    );
}

fn show_effects(chart: Chart, mut props: ResMut<Props>) {
    for volley in &chart.shown.volleys {
        let shooter = chart.side_of(volley.shooter);
        let board = chart.layout.board_for(shooter);
        let mut sprites = impact::sprites(volley, board);
        sprites.extend(flight::sprites(volley, shooter, board));
        for (place, (piece, pose)) in sprites.into_iter().enumerate() {
            // Those that have yet to show are there during the flight, so that their images are ready.
            if pose.opacity > 0.0 || volley.is_in_flight() {
                let prop = Prop::Effect(volley.number, volley.place, place);
                props.put(prop, piece, pose, Layer::Lifted(place));
            }
        }
    }
}
