//! The end of a game: the result, with every board in sight beside it or above it.

use bevy_egui::egui::{Rect, vec2};

use super::stack::Stack;
use super::wide::{Columns, hang};
use super::{ChartLayout, TITLE};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::sea::board::{Board, Trim};
use crate::rules::sea::Rules;

const GAP: f32 = 8.0;
/// The same, on a desktop.
const GUTTER: f32 = 16.0;
/// The least and the greatest height of a fleet's sheet.
const SHEET: [f32; 2] = [180.0, 368.0];
/// The least room for a result.
const WIDTH: f32 = 330.0;
const HEIGHT: f32 = 340.0;

pub fn lay_out(viewport: &Viewport, rules: Rules) -> ChartLayout {
    let (result, mut layout) = match viewport.shape {
        Shape::Wide if rules.two_fleets => wide_battle(viewport.rect, rules),
        Shape::Wide => wide(viewport.rect, rules),
        Shape::Tall => tall(viewport.rect, rules),
        Shape::Low => low(viewport.rect, rules),
    };
    layout.result = Some(result);
    layout.has_titles = true;
    layout
}

/// The result between the two boards, each with its fleet under it.
fn wide_battle(window: Rect, rules: Rules) -> (Rect, ChartLayout) {
    let room = Columns::of(window).whole();
    let width = (0.31 * room.width()).max(WIDTH).round();
    let side = (room.width() - width) / 2.0 - GUTTER;
    let mut row = Stack::new(room, GUTTER);
    let (own, own_fleet) = board_over_fleet(row.left(side), rules);
    let (target, enemy_fleet) = board_over_fleet(row.right(side), rules);
    let mut layout = ChartLayout::of_boards(target, Some(own));
    layout.final_fleets = [Some(enemy_fleet), Some(own_fleet)];
    (row.rest, layout)
}

fn board_over_fleet(room: Rect, rules: Rules) -> (Board, Rect) {
    let [least, most] = SHEET;
    let heights = room.top() + TITLE..=room.bottom() - least - GUTTER;
    let board = hang(
        Rect::from_x_y_ranges(room.x_range(), heights),
        rules,
        Trim::CAPTIONED,
    );
    let top = board.frame().bottom() + GUTTER;
    let heights = top..=room.bottom().min(top + most);
    let sheet = Rect::from_x_y_ranges(board.frame().x_range(), heights);
    (board, sheet)
}

/// The target stays where it was, unless the result needs some of its room.
fn wide(window: Rect, rules: Rules) -> (Rect, ChartLayout) {
    let mut columns = Columns::of(window);
    let lack = (WIDTH - columns.left.width()).max(0.0);
    columns.left.max.x += lack;
    columns.middle.min.x += lack;
    let target = columns.target(rules);
    let mut right = Stack::new(columns.right.with_min_y(target.frame().top()), GUTTER);
    let mut layout = ChartLayout::of_boards(target, None);
    layout.final_fleets = [Some(right.top(SHEET[1])), None];
    layout.spare = Some(right.bottom(right.rest.height().min(140.0)));
    (columns.left, layout)
}

fn tall(window: Rect, rules: Rules) -> (Rect, ChartLayout) {
    let size = window.size().min(vec2(636.0, 900.0));
    let room = Rect::from_center_size(window.center(), size).shrink(GAP);
    let boards = if rules.two_fleets { 2.0 } else { 1.0 };
    let height = (room.width() / boards + TITLE).min(room.height() - HEIGHT - GAP);
    let mut column = Stack::new(room, GAP);
    let layout = boards_in(column.top(height), rules);
    (column.rest, layout)
}

fn low(window: Rect, rules: Rules) -> (Rect, ChartLayout) {
    let mut row = Stack::new(window.shrink(6.0), GAP);
    let width = if rules.two_fleets {
        WIDTH - 20.0
    } else {
        (row.rest.width() - row.rest.height()).clamp(WIDTH, 440.0)
    };
    let result = row.right(width);
    (result, boards_in(row.rest, rules))
}

/// Side by side and the same size, under their titles.
fn boards_in(room: Rect, rules: Rules) -> ChartLayout {
    let mut row = Stack::new(room.with_min_y(room.top() + TITLE), GAP);
    let board = |room| Board::within(room, rules, Trim::SLIM.for_rules(rules));
    let own = rules
        .two_fleets
        .then(|| board(row.left((room.width() - GAP) / 2.0)));
    ChartLayout::of_boards(board(row.rest), own)
}
