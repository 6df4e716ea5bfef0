//! The bar, the powers and Fire, and playing by keyboard.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Rect, vec2};

use super::aim::{Aim, Tool};
use super::layout::ChartLayout;
use super::volley::Shown;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::kit::{Bar, Button, Kit, keys};
use crate::play::sea::{Sea, act, wording};
use crate::play::{Match, Request, WallClock, earlier_day};
use crate::rules::Side;
use crate::rules::sea::{Action, Power, Square, Variant};

pub fn plugin(app: &mut App) {
    let at_chart = (show_tools, show_bar, read_keys)
        .chain()
        .in_set(Pane::Bar)
        .run_if(super::under_way);
    app.add_systems(EguiPrimaryContextPass, at_chart);
}

fn show_bar(
    mut kit: Kit,
    (game, shown, clock): (Res<Match>, Res<Shown>, Res<WallClock>),
    mut overlay: ResMut<NextState<Overlay>>,
    mut aim: ResMut<Aim>,
) {
    let (mut ui, variant) = (kit.game_ui("bar"), shown.sea_game.variant);
    if aim.tool != Tool::Shot && keys::take(&ui, Key::Escape) {
        aim.tool = Tool::Shot;
    }
    let standing = match game.counts() {
        _ if game.is_on_show() => "shared",
        true => "ranked",
        false => "practice",
    };
    let detail = match variant {
        Variant::Battle { .. } if !game.counts() => format!("{}, {standing}", game.record.level),
        Variant::Battle {
            hide_wrecks: true, ..
        } => format!("{}, wrecks hidden", game.record.level),
        Variant::Battle { .. } => game.record.level.to_string(),
        Variant::Challenge if let Some(day) = earlier_day(&game.record, clock.today()) => {
            format!("daily of {day}, {standing}")
        }
        Variant::Challenge if game.record.daily.is_some() => format!("daily, {standing}"),
        Variant::Challenge => standing.into(),
        Variant::Boats(mode) => format!("{mode}, {standing}"),
    };
    let bar = Bar {
        title: wording::title(variant),
        status: &wording::progress(&shown.sea_game),
        detail: &detail,
    };
    let buttons = vec![
        Button::new("Hint").key(Key::H).enabled(!game.finished),
        Button::new("Menu").key(Key::Escape),
    ];
    match bar.show(&mut ui, &kit.viewport, buttons) {
        Some(0) => kit.request(Request::Hint),
        Some(_) if !game.finished => overlay.set(Overlay::Pause),
        Some(_) if shown.is_settled() => kit.request(Request::Leave),
        _ => {}
    }
}

fn show_tools(mut kit: Kit, (sea, layout): (Res<Sea>, Res<ChartLayout>), mut aim: ResMut<Aim>) {
    let Some(rect) = layout.tools.filter(|_| sea.turn().is_some()) else {
        return;
    };
    let (mut ui, roomy) = (kit.game_ui("tools"), layout.prompt.is_some());
    let powers = Power::ALL
        .into_iter()
        .zip([Key::Num1, Key::Num2, Key::Num3])
        .filter(|_| sea.variant.is_boats());
    let mut buttons: Vec<Button> = powers
        .map(|(power, key)| {
            let (left, chosen) = (sea.uses_left(power), aim.tool.power() == Some(power));
            let label = match (power, aim.tool) {
                (Power::Drone, Tool::DroneRow) => "Drone: row".into(),
                (Power::Drone, Tool::DroneColumn) => {
                    if roomy { "Drone: column" } else { "Drone: col" }.into()
                }
                _ if roomy => format!("{}: {left} left", power.name()),
                (Power::Coordinates, _) => format!("Coords ×{left}"),
                _ => format!("{} ×{left}", power.name()),
            };
            Button::new(label)
                .key(key)
                .show_key(roomy)
                .selected(chosen)
                .enabled(left > 0)
        })
        .collect();
    let fire = match (aim.tool, aim.square) {
        (Tool::Shot | Tool::Missile, Some(square)) if roomy || buttons.is_empty() => {
            format!("Fire at {}", sea.variant.name(square))
        }
        (Tool::Shot | Tool::Missile, _) => "Fire".into(),
        (Tool::DroneRow | Tool::DroneColumn, _) => "Scan".into(),
        (Tool::Coordinates, _) => "Use".into(),
    };
    let ready = match aim.action() {
        Some(Action::Fire(square)) => sea.view(Side::Player).untried().contains(square),
        power => power.is_some(),
    };
    buttons.push(Button::new(fire).selected(ready).enabled(ready));

    let pressed = if rect.height() > 2.0 * TOUCH {
        let step = (rect.height() + GAP) / buttons.len() as f32;
        let place = |index| {
            Rect::from_min_size(
                rect.min + vec2(0.0, step * index as f32),
                vec2(rect.width(), step - GAP),
            )
        };
        buttons
            .into_iter()
            .enumerate()
            .filter_map(|(index, button)| button.at(&mut ui, place(index)).then_some(index))
            .max()
    } else {
        Button::across(&mut ui, rect, buttons)
    };
    match (
        pressed.map(|index| Power::ALL.get(index).filter(|_| sea.variant.is_boats())),
        aim.action(),
    ) {
        (Some(Some(&power)), _) => aim.tool = aim.tool.cycled(power),
        (Some(None), Some(action)) => kit.request(act(Side::Player, action)),
        _ => {}
    }
}

fn read_keys(mut kit: Kit, sea: Res<Sea>, mut aim: ResMut<Aim>) {
    let (ui, side) = (kit.game_ui("keys"), sea.variant.side());
    if sea.turn().is_none() {
        return;
    }
    let middle = Square::on(side, (i32::from(side) - 1) / 2, (i32::from(side) - 1) / 2);
    while let Some(way) = keys::take_arrow(&ui) {
        let square = aim
            .square
            .map_or(middle, |square| square.step(side, way).or(Some(square)));
        aim.pin(square);
    }
    if keys::take_confirm(&ui) {
        match aim.action() {
            Some(action) => kit.request(act(Side::Player, action)),
            None => aim.pin(middle),
        }
    }
}
