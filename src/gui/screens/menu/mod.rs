//! The front door: the sign, the boards that hang from it, and the table under them.

mod board;
mod layout;
mod rail;
mod scenery;
mod sign;
#[cfg(test)]
mod tests;
mod ticket;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use layout::MenuLayout;
use ticket::TodaysTry;

use crate::gui::frame::{Pane, Sheet, Warning};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Button, Command, Emblem, HasPalette, Kit, Plate, commands, ornament, paint};
use crate::play::{CurrentPlayer, Refusal, Request, Saves, Screen};
use crate::present::daily::Ticket;
use crate::present::menu::{Entry, Menu};

enum Action {
    Send(Request),
    Open(Sheet),
}

pub fn plugin(app: &mut App) {
    app.add_plugins((scenery::plugin, ticket::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            show_menu
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Menu)),
        );
}

fn show_menu(
    mut kit: Kit,
    player: Res<CurrentPlayer>,
    saves: Res<Saves>,
    todays: Res<TodaysTry>,
    mut warning: ResMut<Warning>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let menu = Menu::of(&player, &saves);
    let ticket = Ticket::new(saves.today, todays.0.as_ref());
    let layout = MenuLayout::new(&kit.viewport, menu.saved.is_some());
    let ui = &mut kit.ui("menu");
    sign::paint_lettering(ui, layout.sign);
    match &warning.0 {
        Some(warning) => paint_warning(ui, layout.greeting, warning),
        None => paint_greeting(ui, layout.greeting, &menu),
    }

    let mut actions = Vec::new();
    for (index, entry) in menu.entries.iter().enumerate() {
        actions.extend(board::show_board(ui, layout.board(index), entry));
    }
    actions.extend(ticket::show_ticket(ui, layout.ticket, &ticket));
    actions.extend(rail::show_rail(ui, layout.rail, kit.viewport.shape, &menu));
    for action in actions {
        match action {
            Action::Send(request) => kit.request(request),
            Action::Open(opened) => sheet.set(opened),
        }
    }
    if commands::take_character(ui) {
        warning.0 = Some(Refusal::NoSuchEntry.to_string());
    }
}

fn button(entry: &Entry) -> Button<Action> {
    let choose = Action::Send(Request::Choose(entry.leads_to));
    Button::new(&entry.label, choose).on(Command::Entry(entry.leads_to))
}

/// The player's medallion and the greeting, centred together.
fn paint_greeting(ui: &Ui, rect: Rect, menu: &Menu) {
    let ink = ui.palette().text;
    let font = serif((rect.height() * 0.41).round().max(20.0));
    let Some(name) = &menu.player else {
        return paint::raised(ui, rect, Align2::CENTER_CENTER, &menu.greeting, font, ink);
    };
    let diameter = rect.height() * 0.9;
    let indent = diameter * 1.25;
    let painter = ui.painter();
    let line = painter.layout_no_wrap(menu.greeting.clone(), font.clone(), ink);
    let spare = (rect.width() - indent - line.size().x).max(0.0);
    let both = rect.with_min_x(rect.left() + spare / 2.0);
    let centre = both.left_center() + vec2(diameter / 2.0, 0.0);
    ornament::medallion(ui, centre, diameter, Emblem::Initial(name));
    let words = both.with_min_x(both.left() + indent);
    paint::raised(ui, words, Align2::LEFT_CENTER, &menu.greeting, font, ink);
}

fn paint_warning(ui: &Ui, rect: Rect, warning: &str) {
    Plate::Red.paint(ui, rect);
    let ink = Plate::Red.ink(ui);
    let room = rect.shrink2(vec2(10.0, 3.0));
    paint::text(ui, room, Align2::CENTER_CENTER, warning, sans(15.0), ink);
}
