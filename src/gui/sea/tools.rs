//! The buttons for the powers, and the one that fires.

use bevy::prelude::*;

use super::aim::{Aim, Tool};
use super::layout::ChartLayout;
use crate::gui::kit::theme::TOUCH;
use crate::gui::kit::{Button, Command, Kit};
use crate::play::Viewer;
use crate::play::sea::Sea;
use crate::present::sea::{Stock, powers};
use crate::rules::Seat;
use crate::rules::sea::{Action, Power, SeaGame};
use crate::words::say;

enum ToolAction {
    Choose(Power),
    Fire,
}

pub fn show_tools(
    mut kit: Kit,
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    layout: Res<ChartLayout>,
    mut aim: ResMut<Aim>,
) {
    let Some(rect) = layout.tools.filter(|_| sea.turn().is_some()) else {
        return;
    };
    let mut ui = kit.game_ui("tools");
    let is_roomy = layout.is_roomy();
    let mut buttons: Vec<_> = powers(&sea, **viewer)
        .into_iter()
        .map(|stock| power_button(stock, aim.tool, is_roomy))
        .collect();
    let names_square = is_roomy || buttons.is_empty();
    buttons.push(fire_button(&sea, **viewer, &aim, names_square));

    let pressed = if rect.height() > 2.0 * TOUCH {
        Button::down(&mut ui, rect, buttons)
    } else {
        Button::across(&mut ui, rect, buttons)
    };
    match (pressed, aim.request(**viewer)) {
        (Some(ToolAction::Choose(power)), _) => aim.tool = aim.tool.cycled(power),
        (Some(ToolAction::Fire), Some(request)) => kit.request(request),
        _ => {}
    }
}

fn power_button(Stock { power, left }: Stock, tool: Tool, is_roomy: bool) -> Button<ToolAction> {
    let label = match (power, tool) {
        (Power::Drone, Tool::DroneRow) => say!("chart-drone-row"),
        (Power::Drone, Tool::DroneColumn) if is_roomy => say!("chart-drone-column"),
        (Power::Drone, Tool::DroneColumn) => say!("chart-drone-column-short"),
        _ if is_roomy => say!("chart-power", power = power.to_string(), left),
        (Power::Coordinates, _) => say!("chart-coordinates-short", left),
        _ => say!("chart-power-short", power = power.to_string(), left),
    };
    Button::new(label, ToolAction::Choose(power))
        .on(Command::Power(power))
        .show_key(is_roomy)
        .selected(tool.power() == Some(power))
        .enabled(left > 0)
}

fn fire_button(
    sea_game: &SeaGame,
    viewer: Seat,
    aim: &Aim,
    names_square: bool,
) -> Button<ToolAction> {
    let label = match (aim.tool, aim.square) {
        (Tool::Shot | Tool::Missile, Some(square)) if names_square => {
            say!("chart-fire-at", square = sea_game.rules.name(square))
        }
        (Tool::Shot | Tool::Missile, _) => say!("chart-fire"),
        (Tool::DroneRow | Tool::DroneColumn, _) => say!("chart-fly-drone"),
        (Tool::Coordinates, _) => say!("chart-use-coordinates"),
    };
    let is_ready = match aim.action() {
        Some(Action::Fire(square)) => sea_game.view(viewer).untried().contains(square),
        power => power.is_some(),
    };
    Button::new(label, ToolAction::Fire)
        .selected(is_ready)
        .enabled(is_ready)
}
