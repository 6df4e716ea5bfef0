//! The placement screen's buttons, keys and words.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::dock::paint_dock;
use super::draft::Draft;
use super::handling::ShipHandling;
use super::layout::{Headings, PlacementLayout};
use super::margin::{paint_key, paint_margin};
use super::markings::paint_markings;
use crate::gui::frame::Pane;
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::{CORAL, GOLD, sans, serif};
use crate::gui::kit::{Button, Command, HasPalette, Kit, commands, ornament, paint};
use crate::play::sea::Placement;
use crate::play::{Arrangement, MenuEntry, Request, Screen};
use crate::present::sea::{margin_rule, placing_game, placing_title, readiness};
use crate::rules::Record;
use crate::words::say;

/// A caption this wide has room to name the keys.
const LONG_CAPTION: f32 = 540.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_placement
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Placement)),
    );
}

fn show_placement(
    mut kit: Kit,
    placement: Res<Placement>,
    gestures: Res<Gestures>,
    mut handling: ResMut<ShipHandling>,
) {
    let mut ui = kit.ui("placement");
    let layout = PlacementLayout::new(&kit.viewport, &placement);
    let shows_keys = layout.headings.is_some();
    if layout.headings.is_some() || layout.friend.is_none() {
        ornament::glow(&ui, layout.title, 12.0, 0.3);
        ornament::notched(&ui, layout.title, &placing_title(&placement));
    }
    if let Some(headings) = &layout.headings {
        paint_headings(&ui, headings, &placement);
    }
    if let Some(caption) = layout.board.caption() {
        let is_in_trouble = handling.has_sprung_back || !placement.clashes().is_empty();
        paint_caption(&ui, caption, &placement, is_in_trouble, gestures.touch);
    }
    paint_margin(&ui, layout.board, &placement, handling.in_hand());
    paint_dock(&ui, &layout.dock, &placement, handling.in_hand());

    let mut draft = Draft::of(&placement);
    read_keys(&ui, &mut draft, &mut handling);
    show_tools(&mut ui, &layout, &mut draft, &mut handling, shows_keys);
    if draft.ships != placement.ships {
        handling.has_sprung_back = false;
    }
    let mut requests: Vec<Request> = draft.take_requests().collect();
    requests.extend(show_ready(&mut ui, layout.ready, &draft, shows_keys));
    let back = way_out(&placement).on(Command::Back);
    requests.extend(back.show_key(shows_keys).at(&mut ui, layout.back));
    for request in requests {
        kit.request(request);
    }
    paint_markings(&ui, layout.board, &placement, &handling);
}

/// Once a fleet is hidden or a room is open, the set-up is settled, and the menu offers to continue.
fn way_out(placement: &Placement) -> Button<Request> {
    match placement.placer() == Record::OWNER && placement.rival.is_none() {
        true => Button::new(say!("back"), Request::Choose(MenuEntry::Play)),
        false => Button::new(say!("curtain-menu"), Request::Leave),
    }
}

fn read_keys(ui: &Ui, draft: &mut Draft, handling: &mut ShipHandling) {
    if handling.is_holding() && commands::take(ui, Command::Back) {
        handling.put_back(draft);
    }
    if commands::take(ui, Command::NextShip)
        || (commands::nothing_focused(ui) && commands::take(ui, Command::Select))
    {
        handling.select_next(draft);
    }
    while let Some(way) = commands::take_arrow(ui) {
        match handling.selected_on_board(draft) {
            Some(index) => draft.arrange(Arrangement::Nudge(index, way)),
            None => handling.select_next(draft),
        }
    }
    if let Some(index) = handling.selected
        && commands::take(ui, Command::RemoveShip)
    {
        draft.arrange(Arrangement::Put(index, None));
        *handling = default();
    }
}

enum Tool {
    Turn,
    /// A change to the whole fleet.
    Rearrange(Arrangement),
}

fn show_tools(
    ui: &mut Ui,
    layout: &PlacementLayout,
    draft: &mut Draft,
    handling: &mut ShipHandling,
    shows_keys: bool,
) {
    let can_turn = handling.is_holding() || handling.selected_on_board(draft).is_some();
    let turn = if shows_keys {
        say!("placing-turn-ship")
    } else {
        say!("placing-turn")
    };
    let shuffle = Tool::Rearrange(Arrangement::Shuffle);
    let clear = Tool::Rearrange(Arrangement::Clear);
    let buttons = [
        Button::new(turn, Tool::Turn)
            .on(Command::TurnShip)
            .enabled(can_turn),
        Button::new(say!("placing-shuffle"), shuffle).on(Command::Shuffle),
        Button::new(say!("placing-clear"), clear).on(Command::Clear),
    ];
    for (button, rect) in buttons.into_iter().zip(layout.tools) {
        match button.show_key(shows_keys).at(ui, rect) {
            Some(Tool::Turn) => handling.turn(draft, layout.board),
            Some(Tool::Rearrange(arrangement)) => {
                draft.arrange(arrangement);
                *handling = default();
            }
            None => {}
        }
    }
}

fn show_ready(ui: &mut Ui, rect: Rect, placement: &Placement, shows_key: bool) -> Option<Request> {
    let is_ready = placement.check().is_ok();
    let button = Button::new(say!("placing-start"), Request::StartBattle)
        .detail(readiness(placement))
        .primary()
        .large()
        .enabled(is_ready)
        .show_key(shows_key && is_ready);
    let pressed = button.at(ui, rect);
    if is_ready {
        return pressed;
    }
    paint_progress(ui, rect, placement.placed().len(), placement.ships.len());
    // Asking too soon is refused, and a screen reader says why.
    let is_asked = commands::nothing_focused(ui) && commands::take(ui, Command::Confirm);
    is_asked.then_some(Request::StartBattle)
}

/// A dash for each ship along the top of `button`, lit and thicker once it is placed.
fn paint_progress(ui: &Ui, button: Rect, placed: usize, total: usize) {
    let step = (0.8 * button.width() / total as f32).min(40.0);
    for ship in 0..total {
        let along = step * (ship as f32 - (total as f32 - 1.0) / 2.0);
        let centre = pos2(button.center().x + along, button.top() + 6.0);
        let (height, colour) = if ship < placed {
            (4.0, GOLD)
        } else {
            (2.0, ui.palette().outline)
        };
        let dash = Rect::from_center_size(centre, vec2(step - 4.0, height));
        ui.painter().rect_filled(dash, 2, colour);
    }
}

fn paint_headings(ui: &Ui, headings: &Headings, placement: &Placement) {
    let ink = ui.palette().text;
    let game = placing_game(placement);
    paint::raised(
        ui,
        headings.game,
        Align2::LEFT_BOTTOM,
        &game,
        sans(15.0),
        ink,
    );
    let placed = placement.placed().len();
    let count = say!("placing-count", placed, total = placement.ships.len());
    paint::raised(
        ui,
        headings.count,
        Align2::RIGHT_BOTTOM,
        &count,
        sans(15.0),
        ink,
    );
    let dock = say!("placing-dock");
    paint::raised(
        ui,
        headings.dock,
        Align2::LEFT_BOTTOM,
        &dock,
        serif(28.0),
        GOLD,
    );
}

/// How ships are handled, until the first one has a margin to explain or one breaks a rule.
fn paint_caption(ui: &Ui, rect: Rect, placement: &Placement, is_in_trouble: bool, is_touch: bool) {
    let ink = if is_in_trouble {
        CORAL
    } else {
        ui.palette().text
    };
    let words = match margin_rule(placement) {
        Some(rule) if !placement.placed().is_empty() => return paint_key(ui, rect, &rule, ink),
        _ if is_in_trouble => say!("placing-no-overlap"),
        _ if is_touch => say!("placing-guide-touch"),
        _ if rect.width() < LONG_CAPTION => say!("placing-guide-short"),
        _ => say!("placing-guide", next = Command::NextShip.key_name()),
    };
    // A guest has seen no set-up, and a narrow screen names the rules nowhere else.
    let words = match placement.rival.is_some() && rect.width() < LONG_CAPTION && !is_in_trouble {
        true => say!(
            "placing-guide-online",
            rules = placing_game(placement),
            guide = words
        ),
        false => words,
    };
    paint::text(ui, rect, Align2::CENTER_CENTER, &words, sans(14.0), ink);
}
