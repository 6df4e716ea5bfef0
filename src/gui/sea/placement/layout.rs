//! Where the board, the tray and the buttons lie.

use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::Bar;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::sea::art::CELL;
use crate::gui::sea::board::{Board, LABELS};
use crate::play::sea::Placement;
use crate::rules::sea::Rules;

/// A slot higher than this has room for its ships' name.
pub const NAMED_SLOT: f32 = 44.0;

pub struct PlacementLayout {
    pub board: Board,
    /// A slot in the tray for each length of ship.
    pub slots: Vec<(u8, Rect)>,
    pub message: Rect,
    pub tools: Rect,
    pub start: Rect,
}

impl PlacementLayout {
    pub fn new(viewport: &Viewport, placement: &Placement) -> Self {
        let floor = Bar::floor(viewport);
        let rules = placement.rules;
        let (board, column) = match viewport.shape {
            Shape::Tall => board_above_column(floor, rules),
            Shape::Wide => board_beside_column(floor, rules, 30.0),
            Shape::Low => board_beside_column(floor, rules, 6.0),
        };
        let start = column.with_min_y(column.bottom() - TOUCH);
        let tools = start.translate(vec2(0.0, -TOUCH - GAP));
        let message_height = if column.height() > 330.0 { 64.0 } else { 40.0 };
        let message = column
            .with_min_y(tools.top() - message_height)
            .with_max_y(tools.top() - 2.0);
        Self {
            board,
            slots: slots(column.with_max_y(message.top()), rules),
            message,
            tools,
            start,
        }
    }

    fn slot(&self, length: u8) -> Option<Rect> {
        let slot = self.slots.iter().find(|(other, _)| *other == length);
        slot.map(|&(_, rect)| rect)
    }

    /// How a ship lies in the tray, under its name if there is room for one.
    pub fn in_tray(&self, length: u8) -> Pose {
        let slot = self.slot(length).unwrap_or(Rect::ZERO);
        let name_height = if slot.height() > NAMED_SLOT {
            20.0
        } else {
            0.0
        };
        let berth = slot
            .with_min_y(slot.top() + name_height)
            .shrink2(vec2(8.0, 0.0));
        let scale = ((berth.width() - 26.0) / (6.0 * CELL)).min(berth.height() / CELL);
        let half_length = CELL * f32::from(length) * scale / 2.0;
        Pose::new(berth.left_center() + vec2(half_length, 0.0), scale)
    }

    /// The ship under `point`: the selected one if several are, or the next in a slot of the tray.
    pub fn ship_at(
        &self,
        placement: &Placement,
        selected: Option<usize>,
        point: Pos2,
    ) -> Option<usize> {
        let is_there = |&index: &usize| match placement.ships[index] {
            (_, Some(ship)) => self.board.rect(ship).contains(point),
            (length, None) => self.slot(length).is_some_and(|slot| slot.contains(point)),
        };
        let fleet = 0..placement.ships.len();
        selected.into_iter().chain(fleet).find(is_there)
    }
}

/// The board, and the column that holds everything else.
fn board_above_column(floor: Rect, rules: Rules) -> (Board, Rect) {
    let width = floor.width().min(620.0);
    let room = Rect::from_center_size(floor.center(), vec2(width, floor.height())).shrink(8.0);
    let size = (room.width() - LABELS - 6.0).min(room.height() - 290.0);
    let left = room.center().x + (LABELS - 6.0 - size) / 2.0;
    let board = Board::new(pos2(left, room.top() + LABELS), size, rules);
    (board, room.with_min_y(board.grid.bottom() + 14.0))
}

fn board_beside_column(floor: Rect, rules: Rules, margin: f32) -> (Board, Rect) {
    let size = (floor.height() - 2.0 * margin - LABELS - 4.0).min(floor.width() * 0.5);
    let width = (size + LABELS + 2.0 * margin + 420.0).min(floor.width() - 2.0 * margin);
    let room = Rect::from_center_size(floor.center(), vec2(width, size + LABELS + 4.0));
    let board = Board::new(room.min + vec2(LABELS, LABELS), size, rules);
    (board, room.with_min_x(board.grid.right() + 8.0 + margin))
}

/// In one column, or in two if the tray is low.
fn slots(tray: Rect, rules: Rules) -> Vec<(u8, Rect)> {
    let mut lengths = rules.lengths();
    lengths.dedup();
    let columns = if tray.height() > 270.0 { 1 } else { 2 };
    let rows = lengths.len().div_ceil(columns);
    let height = (tray.height() / rows as f32).min(84.0);
    let size = vec2(tray.width() / columns as f32, height);
    let slot = |index: usize| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(tray.min + size * place, size).shrink(2.0)
    };
    lengths.into_iter().zip((0..).map(slot)).collect()
}
