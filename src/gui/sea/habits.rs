//! What Impossible has learned of the player, as two heat maps.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::art::Piece;
use super::board::{Board, LABELS};
use super::overlays::paint_heat;
use crate::ai::sea::Chances;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GOLD, sans};
use crate::gui::kit::{Button, Dialog, HasPalette, Kit, paint};
use crate::play::{HabitsOnShow, MenuEntry, Request};
use crate::rules::sea::{Squares, Variant};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_habits
            .in_set(Pane::Screen)
            .run_if(resource_exists::<HabitsOnShow>),
    );
}

fn show_habits(mut kit: Kit, learned: Res<HabitsOnShow>, mut asking: Local<bool>) {
    let known = !learned.memory.is_empty();
    // The second press is in another place and on another key than the first.
    let buttons = match *asking {
        true => vec![
            Button::new("Keep it").key(Key::Escape).primary(),
            Button::new("Yes, forget me").key(Key::Y),
        ],
        false => {
            vec![
                Button::new("Forget me").key(Key::F).enabled(known),
                Button::new("Back").key(Key::Escape).primary(),
            ]
        }
    };
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 860.0,
        buttons,
    }
    .show(&mut kit.ui("habits"), |ui| {
        ui.label(theme::title("What it has learned", 30.0));

        ui.label(
            theme::note(if *asking {
                "Forgetting cannot be undone.".into()
            } else {
                learned.words()
            })
            .color(GOLD),
        );
        let maps = [
            learned.expected.clone().unwrap_or_default(),
            learned.earliness(),
        ];
        match (known, ui.available_width() > 520.0) {
            (false, _) => {}
            (true, true) => ui.columns(2, |columns| {
                (0..2).for_each(|map| {
                    show_map(&mut columns[map], HabitsOnShow::MAPS[map], &maps[map])
                })
            }),
            (true, false) => {
                (0..2).for_each(|map| show_map(ui, HabitsOnShow::MAPS[map], &maps[map]))
            }
        }
        ui.label(theme::note(HabitsOnShow::RULE));
    });
    match pressed {
        Some(0) => *asking = !*asking,
        Some(_) if std::mem::take(&mut *asking) => kit.request(Request::Forget),
        Some(_) => kit.request(Request::Choose(MenuEntry::Play)),
        None => {}
    }
}

fn show_map(ui: &mut Ui, title: &str, chances: &Chances) {
    let size = (ui.available_width() - LABELS - 8.0).min(330.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), size + LABELS + 32.0));
    paint::text(
        ui,
        room.with_max_y(room.top() + 20.0),
        Align2::CENTER_CENTER,
        title,
        sans(15.0),
        ui.palette().text,
    );
    let grid = Rect::from_center_size(
        room.center() + vec2(LABELS - 8.0, LABELS + 16.0) / 2.0,
        vec2(size, size),
    );
    let board = Board::new(grid.min, size, Variant::Challenge);
    paint::picture(
        ui,
        &Piece::Board(board.side).drawing(),
        board.pose(grid.center()),
    );
    board.paint_labels(ui, Variant::Challenge);
    paint_heat(ui, board, Squares::board(board.side), chances);
}
