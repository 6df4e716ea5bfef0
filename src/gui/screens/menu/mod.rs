//! The front door: the title, a fan of cards and the menu.

mod fan;
mod layout;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui};
use layout::MenuLayout;

use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Sheet, Warning};
use crate::gui::kit::theme::{BRASS, CORAL, GAP, sans, serif};
use crate::gui::kit::{Button, Command, HasPalette, Kit, commands, paint};
use crate::play::{CurrentPlayer, MenuEntry, Refusal, Request, Saves, Screen};
use crate::present::menu::{Entry, Menu};
use crate::present::setup::Title;
use crate::words::say;

/// Of the button beside Continue.
const SAVES_WIDTH: f32 = 72.0;
/// A row that holds several buttons shows their keys only if it is wider than this.
const ROOM_FOR_KEYS: f32 = 340.0;

enum Action {
    Choose(MenuEntry),
    OpenSettings,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(fan::plugin).add_systems(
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
    mut warning: ResMut<Warning>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let menu = Menu::of(&player, &saves);
    let layout = MenuLayout::new(&kit.viewport, menu.entries.len());
    let ui = &mut kit.ui("menu");
    paint_border(ui, &kit.viewport);
    paint_heading(ui, layout.heading);
    let centred = Align2::CENTER_CENTER;
    paint::text(
        ui,
        layout.greeting(),
        centred,
        &menu.greeting,
        serif(26.0),
        ui.palette().text,
    );

    let mut actions = Vec::new();
    for (index, entry) in menu.entries.iter().enumerate() {
        actions.extend(show_entry(ui, layout.entry(index), entry, &menu));
    }
    actions.extend(show_extras(ui, layout.extras, &menu));
    for action in actions {
        match action {
            Action::Choose(entry) => kit.request(Request::Choose(entry)),
            Action::OpenSettings => sheet.set(Sheet::Settings),
        }
    }

    if commands::take_character(ui) {
        warning.0 = Some(Refusal::NoSuchEntry.to_string());
    }
    if let Some(warning) = &warning.0 {
        paint::text(ui, layout.warning(), centred, warning, sans(14.0), CORAL);
    }
}

fn paint_border(ui: &Ui, viewport: &Viewport) {
    let is_wide = viewport.shape == Shape::Wide;
    let border = viewport.rect.shrink(if is_wide { 20.0 } else { 8.0 });
    let stroke = Stroke::new(1.0, BRASS.gamma_multiply(0.4));
    ui.painter()
        .rect_stroke(border, 18, stroke, StrokeKind::Inside);
}

fn paint_heading(ui: &Ui, heading: Rect) {
    let (title, tagline) = heading.split_top_bottom_at_fraction(0.68);
    let large = serif((heading.width() * 0.16).round());
    paint::text(
        ui,
        title,
        Align2::CENTER_BOTTOM,
        &say!("wardroom"),
        large,
        BRASS,
    );

    let games = Title::ALL.map(|title| title.to_string()).join(" · ");
    let small = sans((heading.width() * 0.03).max(15.0).round());
    paint::text(
        ui,
        tagline,
        Align2::CENTER_TOP,
        &games,
        small,
        ui.palette().note,
    );
}

fn button(entry: &Entry) -> Button<Action> {
    Button::new(&entry.label, Action::Choose(entry.leads_to)).on(Command::Entry(entry.leads_to))
}

/// Continue shares its row with the way to the other saved games.
fn show_entry(ui: &mut Ui, row: Rect, entry: &Entry, menu: &Menu) -> Option<Action> {
    let mut own = button(entry);
    if entry.leads_to == menu.main {
        own = own.primary();
    }
    let is_continue = entry.leads_to == MenuEntry::Continue;
    let Some(count) = menu.other_saves.filter(|_| is_continue) else {
        return own.at(ui, row);
    };
    let (left, right) = row.split_left_right_at_x(row.right() - SAVES_WIDTH);
    let resumed = own
        .show_key(row.width() > ROOM_FOR_KEYS)
        .at(ui, left.with_max_x(left.right() - GAP));
    let listed = button(&Entry::new(
        MenuEntry::Saves,
        say!("menu-other-saves", count),
    ))
    .spoken(say!("saves-title"))
    .show_key(false)
    .at(ui, right);
    resumed.or(listed)
}

fn show_extras(ui: &mut Ui, row: Rect, menu: &Menu) -> Option<Action> {
    let settings = Button::new(say!("settings"), Action::OpenSettings).on(Command::Settings);
    let buttons = menu.extras.iter().map(button).chain([settings]);
    let shows_keys = row.width() > ROOM_FOR_KEYS;
    Button::across(ui, row, buttons.map(|button| button.show_key(shows_keys)))
}
