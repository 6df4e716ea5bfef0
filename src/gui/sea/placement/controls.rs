//! The placement screen's buttons, keys and words.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui};

use super::draft::Draft;
use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use super::tray::paint_tray;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Warning};
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::{CORAL, sans};
use crate::gui::kit::{Bar, Button, Command, HasPalette, Kit, commands, paint};
use crate::gui::sea::overlays::paint_sights;
use crate::play::sea::Placement;
use crate::play::{Arrangement, MenuEntry, Request, Screen};
use crate::present::sea::{overlap, title};
use crate::words::say;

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
    mut warning: ResMut<Warning>,
) {
    let mut ui = kit.ui("placement");
    let layout = PlacementLayout::new(&kit.viewport, &placement);
    let board = layout.board;
    let is_wide = kit.viewport.shape == Shape::Wide;
    let mut draft = Draft::of(&placement);

    board.paint_labels(&ui, placement.rules);
    paint_tray(&ui, &layout, &placement);
    if let Some(ship) = handling.selected.and_then(|index| draft.place_of(index)) {
        paint_sights(&ui, board.rect(ship), board.cell() * 0.25);
    }

    read_keys(&ui, &mut draft, &mut handling);
    show_tools(&mut ui, &layout, &mut draft, &mut handling, is_wide);
    if draft.ships != placement.ships {
        warning.0 = None;
    }
    let mut requests: Vec<Request> = draft.take_requests().collect();

    let start = Button::new(say!("placing-start"), Request::StartBattle)
        .primary()
        .show_key(is_wide);
    requests.extend(start.at(&mut ui, layout.start));
    let trouble = warning.0.clone().or_else(|| overlap(&draft));
    paint_message(
        &ui,
        layout.message,
        trouble,
        guidance(gestures.touch, is_wide),
    );
    requests.extend(show_bar(&mut ui, &kit.viewport, &draft));
    for request in requests {
        kit.request(request);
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
    let shuffle = Tool::Rearrange(Arrangement::Shuffle);
    let clear = Tool::Rearrange(Arrangement::Clear);
    let buttons = [
        Button::new(say!("placing-turn"), Tool::Turn)
            .on(Command::TurnShip)
            .enabled(can_turn),
        Button::new(say!("placing-shuffle"), shuffle).on(Command::Shuffle),
        Button::new(say!("placing-clear"), clear).on(Command::Clear),
    ];
    let buttons = buttons.map(|button| button.show_key(shows_keys));
    match Button::across(ui, layout.tools, buttons) {
        Some(Tool::Turn) => handling.turn(draft, layout.board),
        Some(Tool::Rearrange(arrangement)) => {
            draft.arrange(arrangement);
            *handling = default();
        }
        None => {}
    }
}

fn guidance(is_touch: bool, is_wide: bool) -> String {
    let next = Command::NextShip.key_name();
    if is_touch {
        say!("placing-guide-touch")
    } else if is_wide {
        say!("placing-guide", next)
    } else {
        say!(
            "placing-guide-short",
            next,
            turn = Command::TurnShip.key_name()
        )
    }
}

/// Any `trouble` takes the place of the guidance.
fn paint_message(ui: &Ui, rect: Rect, trouble: Option<String>, guidance: String) {
    let colour = trouble.as_ref().map_or(ui.palette().sea_note, |_| CORAL);
    let words = trouble.unwrap_or(guidance);
    paint::text(ui, rect, Align2::CENTER_CENTER, &words, sans(14.0), colour);
}

fn show_bar(ui: &mut Ui, viewport: &Viewport, placement: &Placement) -> Option<Request> {
    let placed = placement.placed().len();
    let bar = Bar {
        title: &title(placement.rules),
        status: &say!("placing-title"),
        detail: &say!("placing-count", placed, total = placement.ships.len()),
    };
    let back = Button::new(say!("back"), Request::Choose(MenuEntry::Play)).on(Command::Back);
    bar.show(ui, viewport, vec![back])
}
