//! The bar, and playing by keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::{Aim, Tool};
use super::chart::Chart;
use super::tools::show_tools;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Bar, Button, Command, Kit, commands};
use crate::play::sea::Sea;
use crate::play::{Match, Request, Viewer, WallClock};
use crate::present::sea::{detail, progress, title};
use crate::rules::sea::Square;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let at_chart = (show_tools, show_bar, read_keys)
        .chain()
        .in_set(Pane::Bar)
        .run_if(super::under_way);
    app.add_systems(EguiPrimaryContextPass, at_chart);
}

enum BarAction {
    Hint,
    Menu,
}

fn show_bar(
    mut kit: Kit,
    chart: Chart,
    game: Res<Match>,
    clock: Res<WallClock>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut aim: ResMut<Aim>,
) {
    let mut ui = kit.game_ui("bar");
    if aim.tool != Tool::Shot && commands::take(&ui, Command::Back) {
        aim.tool = Tool::Shot;
    }
    let rules = chart.sea_game().rules;
    let bar = Bar {
        title: &title(rules),
        status: &progress(chart.sea_game(), chart.viewer()),
        detail: &detail(&game, rules, clock.today()),
    };
    let buttons = vec![
        Button::new(say!("hint"), BarAction::Hint)
            .on(Command::Hint)
            .enabled(!game.finished),
        Button::new(say!("menu"), BarAction::Menu).on(Command::Pause),
    ];
    match bar.show(&mut ui, &kit.viewport, buttons) {
        Some(BarAction::Hint) => kit.request(Request::Hint),
        Some(BarAction::Menu) if !game.finished => overlay.set(Overlay::Pause),
        Some(BarAction::Menu) if chart.shown.is_settled() => kit.request(Request::Leave),
        _ => {}
    }
}

/// With nothing aimed at, the first key puts the sights in the middle.
fn read_keys(mut kit: Kit, sea: Res<Sea>, viewer: Res<Viewer>, mut aim: ResMut<Aim>) {
    let ui = kit.game_ui("keys");
    if sea.turn().is_none() {
        return;
    }
    let side = sea.rules.side;
    let halfway = i32::from(side - 1) / 2;
    let middle = Square::on(side, halfway, halfway);
    while let Some(way) = commands::take_arrow(&ui) {
        let square = match aim.square {
            Some(square) => square.step(side, way).or(Some(square)),
            None => middle,
        };
        aim.pin(square);
    }
    if commands::take_confirm(&ui) {
        match aim.request(**viewer) {
            Some(request) => kit.request(request),
            None => aim.pin(middle),
        }
    }
}
