//! Placing a fleet with a screen reader.
//!
//! Speech reaches a friend who is looking away, so at one device no square is named until the
//! placer asks for that.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Command, Kit, access, commands};
use crate::gui::online::Remote;
use crate::play::sea::Placement;
use crate::play::{Arrangement, Request, Screen};
use crate::present::sea::{
    berth, friend_placing, margin_rule, placing_title, readiness, waiting_ships,
};
use crate::words::{self, say};

/// Whether the squares of ships are spoken.
#[derive(Resource, Default)]
struct TellsSquares(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<TellsSquares>()
        .add_systems(OnEnter(Screen::Placement), start_discreetly)
        .add_systems(OnExit(Screen::Placement), fall_silent)
        .add_systems(
            Update,
            (tell_berth, describe_placement)
                .in_set(Step::Arrange)
                .run_if(in_state(Screen::Placement)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (offer_ships, offer_squares)
                .chain()
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Placement)),
        );
}

fn start_discreetly(placement: Res<Placement>, mut tells: ResMut<TellsSquares>) {
    tells.0 = placement.company.is_none();
}

/// The live region would otherwise hold the last berth for the next person to read.
fn fall_silent(mut narration: ResMut<Narration>) {
    narration.text.clear();
}

fn describe_placement(placement: Res<Placement>, remote: Remote, mut narration: ResMut<Narration>) {
    let placed = placement.placed().len();
    let total = placement.ships.len();
    let key = Command::Confirm.key_name();
    let next_step = match (waiting_ships(&placement), placement.check()) {
        (Some(waiting), _) => waiting,
        (None, Err(refusal)) => refusal.to_string(),
        (None, Ok(())) if placement.company.is_none() && !remote.is_on() => {
            say!("placing-ready", key)
        }
        (None, Ok(())) => say!("placing-ready-for-two", key, step = readiness(&placement)),
    };
    let title = placing_title(&placement);
    let mut sentences = vec![say!("placing-progress", title, placed, total), next_step];
    if placed == 0 {
        let next = Command::NextShip.key_name();
        let shuffle = Command::Shuffle.key_name();
        sentences.push(say!("placing-keys", next, shuffle));
        sentences.extend(margin_rule(&placement));
        if placement.company.is_some() {
            sentences.push(say!(
                "placing-discreet",
                key = Command::TellSquares.key_name()
            ));
        }
    }
    let friend = remote.online().map(friend_placing);
    sentences.extend(friend.map(|words| say!("narration-sentence", words)));
    narration.describe(words::sentences(sentences));
}

/// Says where the selected ship is, whenever that changes.
fn tell_berth(
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    tells: Res<TellsSquares>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<String>>,
) {
    let words = handling
        .selected
        .map(|index| berth(&placement, index, tells.0));
    if words != *told
        && let Some(words) = &words
    {
        narration.say(words);
    }
    *told = words;
}

/// Pressing a ship puts it on the board and selects it, for the arrows to move.
fn offer_ships(
    mut kit: Kit,
    placement: Res<Placement>,
    tells: Res<TellsSquares>,
    mut handling: ResMut<ShipHandling>,
) {
    let ui = kit.ui("ships");
    let layout = PlacementLayout::new(&kit.viewport, &placement);
    for (index, (_, place)) in placement.ships.iter().enumerate() {
        let in_dock = layout
            .dock
            .berth_of(index)
            .map_or(layout.dock.frame, |berth| berth.rect);
        let rect = place.map_or(in_dock, |ship| layout.board.rect(ship));
        if access::piece(&ui, index, rect, true, || berth(&placement, index, tells.0)) {
            kit.request(Request::Arrange(Arrangement::PutOnBoard(index)));
            handling.selected = Some(index);
        }
    }
}

/// Lets one of two people have the squares spoken, or kept quiet again.
fn offer_squares(
    mut kit: Kit,
    placement: Res<Placement>,
    mut tells: ResMut<TellsSquares>,
    mut narration: ResMut<Narration>,
) {
    if placement.company.is_none() {
        return;
    }
    let ui = kit.ui("squares");
    let place = PlacementLayout::new(&kit.viewport, &placement).title;
    let label = || match tells.0 {
        true => say!("placing-keep-quiet"),
        false => say!("placing-tell-squares"),
    };
    if access::piece(&ui, "tell", place, true, label) || commands::take(&ui, Command::TellSquares) {
        tells.0 = !tells.0;
        narration.say(match tells.0 {
            true => say!("placing-squares-told"),
            false => say!("placing-squares-quiet"),
        });
    }
}
