//! The board, the dock's water, the ships and the things on the desk, as sprites.

use bevy::prelude::*;

use super::bays::{Berth, BerthState, RIM};
use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use crate::gui::art::motion::{Easing, Layer};
use crate::gui::effects::Setting;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::viewport::Viewport;
use crate::gui::sea::art::{Hull, Look, Piece};
use crate::gui::sea::desk;
use crate::gui::sea::props::{Prop, Props};
use crate::gui::sea::water::Pools;
use crate::play::Screen;
use crate::play::sea::Placement;
use crate::rules::Record;
use crate::rules::sea::Ship;

/// The selected ship lies over all the others.
const ON_TOP: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_waters, show_ships, furnish, sound_ships)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Placement)),
    );
}

pub fn hull(placement: &Placement, index: usize) -> Hull {
    Hull::of(placement.rules, placement.vessel(index))
}

fn show_waters(
    viewport: Res<Viewport>,
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut props: ResMut<Props>,
    mut pools: ResMut<Pools>,
) {
    let PlacementLayout { board, dock, .. } = PlacementLayout::new(&viewport, &placement);
    board.put(Record::OWNER, &mut props, &mut pools);
    for square in placement.clashes().iter() {
        let pose = board.on(square);
        props.put(Prop::Clash(square), Piece::Cross, pose, Layer::Lifted(0));
    }
    pools.put(dock.frame.shrink(RIM - 1.0));
    for berth in &dock.berths {
        let look = match berth.state(&placement, handling.in_hand()) {
            BerthState::Occupied => continue,
            BerthState::InHand => Look::Ghost,
            BerthState::Vacated => Look::Absent,
        };
        let index = berth.ships.start;
        let outline = Piece::Ship(hull(&placement, index), look);
        props.put(
            Prop::EmptyBerth(index),
            outline,
            berth.pose(),
            Layer::Figures,
        );
    }
}

fn show_ships(
    viewport: Res<Viewport>,
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut props: ResMut<Props>,
) {
    let PlacementLayout { board, dock, .. } = PlacementLayout::new(&viewport, &placement);
    let clashes = placement.clashes();
    for (index, &(_, place)) in placement.ships.iter().enumerate() {
        let hull = hull(&placement, index);
        let is_selected = handling.selected == Some(index);
        let carried = handling.carried(index, board);
        let look = match place {
            _ if carried.is_some() => Look::Dry,
            Some(ship) if ship.squares().meets(clashes) => Look::Illegal,
            _ if is_selected => Look::Selected,
            _ => Look::Afloat,
        };
        if let (Some(_), Some(ship)) = (carried, place) {
            let ghost = Piece::Ship(hull, Look::Ghost);
            props.put(
                Prop::Landing,
                ghost,
                board.berth(ship),
                Layer::Card(ON_TOP - 1),
            );
        }
        let easing = match place {
            _ if carried.is_some() => Easing::INSTANT,
            _ if is_selected && handling.has_sprung_back => Easing::SPRING,
            Some(_) => Easing::QUICK,
            None => Easing::FLIGHT,
        };
        let on_board = place.map(|ship| board.berth(ship));
        if let Some(pose) = carried
            .or(on_board)
            .or(dock.berth_of(index).map(Berth::pose))
        {
            let piece = Piece::Ship(hull, look);
            let layer = Layer::Card(if is_selected { ON_TOP } else { index });
            props.glide(Prop::PlacedShip(index), piece, pose, layer, easing);
        }
    }
}

fn furnish(viewport: Res<Viewport>, placement: Res<Placement>, mut setting: ResMut<Setting>) {
    let layout = PlacementLayout::new(&viewport, &placement);
    let used = layout.rules.unwrap_or(layout.board.frame());
    desk::furnish(&mut setting, used.union(layout.ready));
}

/// A ship is heard as it is lifted, and as it is set down on the board.
fn sound_ships(
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut cues: MessageWriter<Cue>,
    mut heard: Local<(bool, Vec<Ship>)>,
) {
    let now = (handling.in_hand().is_some(), placement.placed());
    let ((was_carrying, before), (is_carrying, placed)) = (&*heard, &now);
    let has_moved = *was_carrying || placed.iter().any(|ship| !before.contains(ship));
    if *is_carrying && !was_carrying {
        cues.write(Cue::Lift);
    } else if !is_carrying && has_moved {
        cues.write(Cue::Place);
    }
    *heard = now;
}
