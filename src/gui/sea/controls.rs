//! Hint or Signal, Menu, and playing by keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::{Aim, Tool};
use super::guns::Guns;
use super::layout::ChartLayout;
use super::shown::Shown;
use super::tools::show_tools;
use crate::gui::frame::{Overlay, Pane, Sheet};
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Button, Command, Kit, commands};
use crate::gui::online::{Remote, signal_button};
use crate::play::sea::Sea;
use crate::play::{Match, Request};
use crate::rules::sea::Square;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let at_chart = (show_tools, show_buttons, read_keys, read_last_keys)
        .chain()
        .in_set(Pane::Bar)
        .run_if(super::under_way);
    app.add_systems(EguiPrimaryContextPass, at_chart);
}

fn show_buttons(
    mut kit: Kit,
    layout: Res<ChartLayout>,
    game: Res<Match>,
    remote: Remote,
    (mut overlay, mut sheet): (ResMut<NextState<Overlay>>, ResMut<NextState<Sheet>>),
    mut aim: ResMut<Aim>,
) {
    let Some(panels) = layout.panels else { return };
    let mut ui = kit.game_ui("bar");
    if aim.tool != Tool::Shot && commands::take(&ui, Command::Back) {
        aim.tool = Tool::Shot;
    }
    let button = |label: String, key| {
        let button = Button::new(label, ()).on(key).show_key(panels.is_roomy());
        button.enabled(!game.finished)
    };
    let mut menu = panels.buttons;
    let mut take_share = |share| {
        let (first, rest) = menu.split_left_right_at_fraction(share);
        menu = rest.with_min_x(rest.left() + GAP * 0.75);
        first
    };
    if remote.is_on() {
        let signal = signal_button(Sheet::Signals).show_key(panels.is_roomy());
        if let Some(signals) = signal.at(&mut ui, take_share(0.48)) {
            sheet.set(signals);
        }
    } else if !game.record.is_for_two() {
        let hint = button(say!("hint"), Command::Hint);
        if hint.at(&mut ui, take_share(0.42)).is_some() {
            kit.request(Request::Hint);
        }
    }
    if button(say!("menu"), Command::Pause)
        .at(&mut ui, menu)
        .is_some()
    {
        overlay.set(Overlay::Pause);
    }
}

/// With nothing aimed at, the first key puts the sights in the middle. Enter fires a salvo that is
/// full, while Space goes on aiming and taking back.
fn read_keys(mut kit: Kit, mut guns: Guns) {
    let ui = kit.game_ui("keys");
    if !guns.are_manned() {
        return;
    }
    let side = guns.sea.rules.side;
    let halfway = i32::from(side - 1) / 2;
    let middle = Square::on(side, halfway, halfway);
    while let Some(way) = commands::take_arrow(&ui) {
        let square = match guns.aim.square {
            Some(square) => square.step(side, way).or(Some(square)),
            None => middle,
        };
        guns.aim.pin(square);
    }
    while commands::take(&ui, Command::TakeBack) {
        guns.take_back_last();
    }
    let salvo = guns.salvo().filter(|_| commands::nothing_focused(&ui));
    if salvo.is_some() && commands::take(&ui, Command::Confirm) {
        guns.fire(salvo);
    } else if commands::take_confirm(&ui) {
        match guns.aim.action() {
            Some(_) => guns.press(),
            None => guns.aim.pin(middle),
        }
    }
}

/// Once the game is over, a key skips to the result, and from there Esc leaves.
fn read_last_keys(mut kit: Kit, sea: Res<Sea>, mut shown: ResMut<Shown>) {
    let ui = kit.game_ui("last keys");
    if shown.is_over() {
        if commands::take(&ui, Command::Back) {
            kit.request(Request::Leave);
        }
    } else if sea.turn().is_none()
        && (commands::take_confirm(&ui) || commands::take(&ui, Command::Back))
    {
        shown.skip_last_look();
    }
}
