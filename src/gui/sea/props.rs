//! The chart's sprites. Each frame systems list what is on it, and the entities are made to match.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::art::{Edge, Piece};
use crate::gui::art::Picture;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::frame::Step;
use crate::rules::Seat;
use crate::rules::sea::{Ship, Square};

/// What makes a sprite the same one from frame to frame.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    /// These belong to one seat's waters.
    Rail(Seat, Edge),
    GridLine(Seat, Edge, u8),
    Rose(Seat),
    Ship(Seat, Ship),
    Mark(Seat, Square),
    Glow(Seat, Square),
    Smoke(Seat, Square, u8),
    LastShot(Seat, Square),
    Pennant(Seat),
    /// By its index in the fleet being placed.
    PlacedShip(usize),
    /// The outline that such a ship leaves in the dock.
    EmptyBerth(usize),
    /// Where a dragged ship would land.
    Landing,
    /// A square on which ships overlap.
    Clash(Square),
    Reticle,
    /// A shot that waits for the player's turn.
    Order(Square),
    /// By its volley's number and place in a salvo, and its own place among that volley's sprites.
    Effect(usize, Option<usize>, usize),
}

#[derive(Resource, Default)]
pub struct Props(HashMap<Prop, (Piece, Pose, Layer, Easing)>);

impl Props {
    pub fn put(&mut self, prop: Prop, piece: Piece, pose: Pose, layer: Layer) {
        self.glide(prop, piece, pose, layer, Easing::INSTANT);
    }

    /// As [`Self::put`], but it eases there from wherever it was.
    pub fn glide(&mut self, prop: Prop, piece: Piece, pose: Pose, layer: Layer, easing: Easing) {
        let pose = Pose {
            scale: pose.scale / piece.enlargement(),
            ..pose
        };
        self.0.insert(prop, (piece, pose, layer, easing));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Props>()
        .add_systems(Update, stage.after(Step::Arrange).before(Step::Show));
}

fn stage(
    mut props: ResMut<Props>,
    mut sprites: Query<(
        Entity,
        &Prop,
        &mut Piece,
        &mut Picture,
        &mut Motion,
        &mut Layer,
    )>,
    mut commands: Commands,
) {
    for (entity, prop, mut piece, mut picture, mut motion, mut layer) in &mut sprites {
        let Some((wanted, pose, on, easing)) = props.0.remove(prop) else {
            commands.entity(entity).despawn();
            continue;
        };
        if piece.set_if_neq(wanted) {
            *picture = wanted.picture();
        }
        motion.aim(pose, easing);
        *layer = on;
    }
    for (prop, (piece, pose, layer, _)) in props.0.drain() {
        commands.spawn((
            Name::new(format!("{prop:?}")),
            prop,
            piece,
            piece.picture(),
            Motion::at(pose),
            layer,
        ));
    }
}
