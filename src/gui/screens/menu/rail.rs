//! The menu's lesser entries, along the bottom.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Action, button};
use crate::gui::frame::Sheet;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::kit::{Button, Command};
use crate::gui::screens::decor::paint_rail;
use crate::play::MenuEntry;
use crate::present::menu::{Entry, Menu, Saved};
use crate::words::say;

/// The widths that the buttons have where there is room.
const CONTINUE: f32 = 372.0;
const SAVES: f32 = 104.0;
const JOIN: f32 = 164.0;
const EXTRA: f32 = 124.0;

/// A button, and the width that it would like.
type Claim = (Button<Action>, f32);

pub fn show_rail(ui: &mut Ui, rail: Rect, shape: Shape, menu: &Menu) -> Option<Action> {
    paint_rail(ui, rail);
    let mut saved = menu.saved.as_ref().map_or_else(Vec::new, ways_back);
    let settings =
        Button::new(say!("settings"), Action::Open(Sheet::Settings)).on(Command::Settings);
    let join = Button::new(say!("menu-join"), Action::Open(Sheet::Join)).on(Command::Join);
    let extras = menu.extras.iter().map(button).chain([settings]);
    let extras = [(join, JOIN)]
        .into_iter()
        .chain(extras.map(|button| (button, EXTRA)));

    let inner = rail.shrink(GAP).translate(vec2(0.0, 1.0));
    let upper = inner.with_max_y(inner.top() + TOUCH);
    let lower = inner.with_min_y(inner.bottom() - TOUCH);
    if shape == Shape::Tall {
        let resumed = show_row(ui, upper, saved);
        resumed.or(show_row(ui, lower, extras.collect()))
    } else {
        saved.extend(extras);
        show_row(ui, lower, saved)
    }
}

fn ways_back(saved: &Saved) -> Vec<Claim> {
    let label = say!("menu-other-saves", count = saved.others);
    let list = button(&Entry::new(MenuEntry::Saves, label)).spoken(say!("saves-title"));
    vec![(button(&saved.newest), CONTINUE), (list, SAVES)]
}

/// Centres the buttons in `row`. If it is too short for them they shrink, and show no keys.
fn show_row(ui: &mut Ui, row: Rect, claims: Vec<Claim>) -> Option<Action> {
    let gaps = GAP * (claims.len() as f32 - 1.0);
    let wanted: f32 = claims.iter().map(|(_, width)| width).sum();
    let squeeze = ((row.width() - gaps) / wanted).min(1.0);
    let mut left = row.center().x - (wanted * squeeze + gaps) / 2.0;
    let mut first_pressed = None;
    for (button, width) in claims {
        let place = row.with_min_x(left).with_max_x(left + width * squeeze);
        let pressed = button.show_key(squeeze >= 1.0).at(ui, place);
        first_pressed = first_pressed.or(pressed);
        left = place.right() + GAP;
    }
    first_pressed
}
