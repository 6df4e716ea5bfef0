//! What Impossible has learned of the player, as two heat maps.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::art::Piece;
use super::board::{Board, LABELS};
use super::overlays::paint_heat;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GOLD, sans};
use crate::gui::kit::{Button, Command, Dialog, HasPalette, Kit, paint};
use crate::play::{HabitsOnShow, MenuEntry, Request, Screen};
use crate::present::habits::{self, HeatMap, MAP_RULES};
use crate::rules::sea::Squares;
use crate::words::say;

/// In more than this width, the maps stand side by side.
const TWO_MAPS_WIDTH: f32 = 520.0;

enum Action {
    AskToForget,
    Keep,
    Forget,
    Back,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_habits
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Habits)),
    );
}

fn show_habits(mut kit: Kit, learned: Res<HabitsOnShow>, mut is_asking: Local<bool>) {
    let (buttons, status) = if *is_asking {
        (answers(), say!("habits-forget-warning"))
    } else {
        (offers(&learned), habits::summary(&learned))
    };
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 860.0,
        buttons,
    };
    let action = dialog.show(&mut kit.ui("habits"), |ui| {
        ui.label(theme::title(say!("habits-title"), 30.0));
        ui.label(theme::note(status).color(GOLD));
        show_maps(ui, &habits::maps(&learned));
        ui.label(theme::note(habits::rule()));
    });
    match action {
        Some(Action::AskToForget) => *is_asking = true,
        Some(Action::Keep) => *is_asking = false,
        Some(Action::Forget) => {
            *is_asking = false;
            kit.request(Request::Forget);
        }
        Some(Action::Back) => kit.request(Request::Choose(MenuEntry::Play)),
        None => {}
    }
}

fn offers(learned: &HabitsOnShow) -> Vec<Button<Action>> {
    vec![
        Button::new(say!("habits-forget"), Action::AskToForget)
            .on(Command::Forget)
            .enabled(habits::can_forget(learned)),
        Button::new(say!("back"), Action::Back)
            .on(Command::Back)
            .primary(),
    ]
}

/// Yes is in another place and on another key than the button that asked.
fn answers() -> Vec<Button<Action>> {
    vec![
        Button::new(say!("habits-forget-no"), Action::Keep)
            .on(Command::Back)
            .primary(),
        Button::new(say!("habits-forget-yes"), Action::Forget).on(Command::Yes),
    ]
}

fn show_maps(ui: &mut Ui, maps: &[HeatMap]) {
    if maps.len() > 1 && ui.available_width() > TWO_MAPS_WIDTH {
        ui.columns(maps.len(), |columns| {
            for (column, map) in columns.iter_mut().zip(maps) {
                show_map(column, map);
            }
        });
    } else {
        for map in maps {
            show_map(ui, map);
        }
    }
}

fn show_map(ui: &mut Ui, map: &HeatMap) {
    let size = (ui.available_width() - LABELS - 8.0).min(330.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), size + LABELS + 32.0));
    let top = room.with_max_y(room.top() + 20.0);
    let ink = ui.palette().text;
    paint::text(ui, top, Align2::CENTER_CENTER, &map.title, sans(15.0), ink);

    let centre = room.center() + vec2(LABELS - 8.0, LABELS + 16.0) / 2.0;
    let grid = Rect::from_center_size(centre, vec2(size, size));
    let board = Board::new(grid.min, size, MAP_RULES);
    let water = Piece::Board(board.side).drawing();
    paint::picture(ui, &water, board.pose(grid.center()));
    board.paint_labels(ui, MAP_RULES);
    paint_heat(ui, board, Squares::board(board.side), &map.heat);
}
