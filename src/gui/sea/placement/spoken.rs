//! Placing a fleet with a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Command, Kit, access};
use crate::play::sea::Placement;
use crate::play::{Arrangement, Request, Screen};
use crate::present::sea::{berth, waiting_ships};
use crate::words::{self, say};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (tell_berth, describe_placement)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Placement)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        offer_ships
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Placement)),
    );
}

fn describe_placement(placement: Res<Placement>, mut narration: ResMut<Narration>) {
    let placed = placement.placed().len();
    let total = placement.ships.len();
    let next_step = match (waiting_ships(&placement), placement.check()) {
        (Some(waiting), _) => waiting,
        (None, Err(refusal)) => refusal.to_string(),
        (None, Ok(())) => say!("placing-ready", key = Command::Confirm.key_name()),
    };
    let mut sentences = vec![say!("placing-progress", placed, total), next_step];
    if placed == 0 {
        let next = Command::NextShip.key_name();
        let shuffle = Command::Shuffle.key_name();
        sentences.push(say!("placing-keys", next, shuffle));
    }
    narration.describe(words::sentences(sentences));
}

/// Says where the selected ship is, whenever that changes.
fn tell_berth(
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<String>>,
) {
    let words = handling.selected.map(|index| berth(&placement, index));
    if words != *told
        && let Some(words) = &words
    {
        narration.say(words);
    }
    *told = words;
}

/// Pressing a ship puts it on the board and selects it, for the arrows to move.
fn offer_ships(mut kit: Kit, placement: Res<Placement>, mut handling: ResMut<ShipHandling>) {
    let ui = kit.ui("ships");
    let layout = PlacementLayout::new(&kit.viewport, &placement);
    for (index, (_, place)) in placement.ships.iter().enumerate() {
        let in_dock = layout
            .dock
            .berth_of(index)
            .map_or(layout.dock.frame, |berth| berth.rect);
        let rect = place.map_or(in_dock, |ship| layout.board.rect(ship));
        if access::piece(&ui, index, rect, true, || berth(&placement, index)) {
            kit.request(Request::Arrange(Arrangement::PutOnBoard(index)));
            handling.selected = Some(index);
        }
    }
}
