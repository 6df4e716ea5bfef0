//! The board and the ships being placed, as sprites.

use bevy::prelude::*;

use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use crate::gui::art::motion::{Easing, Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::Viewport;
use crate::gui::sea::art::{CELL, Look, Piece};
use crate::gui::sea::props::{Prop, Props};
use crate::play::Screen;
use crate::play::sea::Placement;

/// The selected ship lies over all the others.
const ON_TOP: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_board, show_ships)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Placement)),
    );
}

fn show_board(viewport: Res<Viewport>, placement: Res<Placement>, mut props: ResMut<Props>) {
    let board = PlacementLayout::new(&viewport, &placement).board;
    let water = Piece::Board(board.side);
    props.put(Prop::PlacementBoard, water, board.whole(), Layer::Markings);
    for square in placement.clashes().iter() {
        let pose = board.on(square);
        props.put(Prop::Clash(square), Piece::Cross, pose, Layer::Lifted(0));
    }
}

fn show_ships(
    viewport: Res<Viewport>,
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut props: ResMut<Props>,
) {
    let layout = PlacementLayout::new(&viewport, &placement);
    let board = layout.board;
    let clashes = placement.clashes();
    for (index, &(length, place)) in placement.ships.iter().enumerate() {
        let is_selected = handling.selected == Some(index);
        let look = match place {
            Some(ship) if ship.squares().meets(clashes) => Look::Illegal,
            _ if is_selected => Look::Selected,
            _ => Look::Afloat,
        };
        let carried = handling.carried(index).map(|pose| Pose {
            opacity: 0.9,
            scale: board.cell() / CELL,
            ..pose
        });
        if let (Some(_), Some(ship)) = (carried, place) {
            let ghost = Piece::Ship(length, Look::Ghost);
            props.put(Prop::Landing, ghost, board.berth(ship), Layer::Figures);
        }
        let (pose, easing) = match (carried, place) {
            (Some(pose), _) => (pose, Easing::INSTANT),
            (None, Some(ship)) => (board.berth(ship), Easing::QUICK),
            (None, None) => (layout.in_tray(length), Easing::FLIGHT),
        };
        let piece = Piece::Ship(length, look);
        let layer = Layer::Card(if is_selected { ON_TOP } else { index });
        props.glide(Prop::PlacedShip(index), piece, pose, layer, easing);
    }
}
