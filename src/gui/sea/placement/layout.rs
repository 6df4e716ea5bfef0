//! Where the board, the dock and the buttons lie.

use bevy_egui::egui::{Align2, Pos2, Rect, vec2};

use super::bays::Dock;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::sea::board::{Board, Trim};
use crate::gui::sea::layout::Stack;
use crate::play::sea::Placement;
use crate::rules::sea::Rules;

/// On a phone: the margin of the window, and the space between one part and the next.
const MARGIN: f32 = 7.0;
const LOWEST_DOCK: f32 = 122.0;
const READY_HEIGHT: f32 = 56.0;
const SMALL_BUTTON: f32 = 62.0;
/// The height of the rules' heading and of one card.
const AGREED_RULES: f32 = 190.0;

pub struct PlacementLayout {
    pub board: Board,
    pub dock: Dock,
    pub title: Rect,
    pub back: Rect,
    /// Turn, Random and Clear.
    pub tools: [Rect; 3],
    pub ready: Rect,
    /// Only a wide window has room for these.
    pub headings: Option<Headings>,
    /// A column for the rules, in a window that is wider still.
    pub rules: Option<Rect>,
    /// Online only. On a phone it takes the place of the title.
    pub friend: Option<FriendPlaces>,
}

#[derive(Clone, Copy)]
pub struct FriendPlaces {
    pub nameplate: Rect,
    pub signal: Rect,
}

impl FriendPlaces {
    fn in_row(row: Rect) -> Self {
        let mut row = Stack::new(row, MARGIN);
        let signal = row.right(SMALL_BUTTON);
        Self {
            nameplate: row.rest,
            signal,
        }
    }

    /// Under the card of the agreed rules, which is all that is then left of their `column`.
    fn under_rules(column: &mut Rect) -> Self {
        let mut stack = Stack::new(*column, 14.0);
        *column = stack.top(AGREED_RULES);
        Self {
            nameplate: stack.top(64.0),
            signal: stack.top(TOUCH),
        }
    }
}

pub struct Headings {
    pub game: Rect,
    pub count: Rect,
    pub dock: Rect,
}

impl PlacementLayout {
    pub fn new(viewport: &Viewport, placement: &Placement) -> Self {
        let is_online = placement.rival.is_some();
        let mut layout = match viewport.shape {
            Shape::Wide => return Self::wide(viewport.rect, placement.rules, is_online),
            Shape::Tall => Self::tall(viewport.rect, placement.rules),
            Shape::Low => Self::low(viewport.rect, placement.rules),
        };
        layout.friend =
            is_online.then(|| FriendPlaces::in_row(layout.title.expand2(vec2(0.0, 1.0))));
        layout
    }

    /// The ship under `point`: the selected one if several are, or one that waits in that bay.
    pub fn ship_at(
        &self,
        placement: &Placement,
        selected: Option<usize>,
        point: Pos2,
    ) -> Option<usize> {
        let place = |index: usize| placement.ships[index].1;
        let is_there = |ship| self.board.rect(ship).contains(point);
        let mut fleet = selected.into_iter().chain(0..placement.ships.len());
        fleet
            .find(|&index| place(index).is_some_and(is_there))
            .or_else(|| {
                self.dock
                    .ships_at(point)
                    .find(|&index| place(index).is_none())
            })
    }

    /// The board and a column beside it, in the middle of the window, under a row of headings.
    fn wide(window: Rect, rules: Rules, is_online: bool) -> Self {
        const HEADER: f32 = 58.0;
        const GUTTER: f32 = 24.0;
        const RULES: f32 = 274.0;
        let room = window.shrink2(vec2(18.0, 16.0)).translate(vec2(0.0, -4.0));
        let side = (room.height() - HEADER).min(room.width() - GUTTER - 320.0);
        let has_rules = room.width() >= side + 2.0 * GUTTER + RULES + 284.0;
        let aside = if has_rules { RULES + GUTTER } else { 0.0 };
        let width = (aside + side + GUTTER + 380.0).min(room.width());
        let all = Rect::from_center_size(room.center(), vec2(width, side + HEADER));
        let whole = all.with_min_x(all.left() + aside);
        let (left, right) = whole.split_left_right_at_x(whole.left() + side);
        let board = Board::within(left.with_min_y(left.top() + HEADER), rules, Trim::BROAD);

        let mut column = Stack::new(right.with_min_x(right.left() + GUTTER), HEADER - TOUCH);
        let header = column.top(TOUCH);
        let back = header.with_min_x(header.right() - 120.0);
        let ready = column.bottom(68.0);
        let pair = column.bottom(TOUCH);
        let turn = column.bottom(TOUCH);
        let [random, clear] = share(pair);
        let mut aside = has_rules.then(|| all.with_max_x(all.left() + RULES));
        let friend = is_online.then(|| match &mut aside {
            Some(aside) => FriendPlaces::under_rules(aside),
            None => FriendPlaces::in_row(column.top(TOUCH + 4.0)),
        });

        let plate = vec2((side * 0.49).round(), 48.0);
        let title = Align2::CENTER_TOP.align_size_within_rect(plate, left);
        let line = left.with_max_y(left.top() + 44.0).shrink2(vec2(4.0, 0.0));
        let headings = Headings {
            game: line.with_max_x(title.left() - GAP),
            count: line.with_min_x(title.right() + GAP),
            dock: header.with_max_x(back.left() - GAP),
        };
        Self {
            board,
            dock: Dock::new(column.rest, rules, board.cell()),
            title,
            back,
            tools: [turn, random, clear],
            ready,
            headings: Some(headings),
            rules: aside,
            friend,
        }
    }

    fn tall(window: Rect, rules: Rules) -> Self {
        let size = vec2(window.width().min(620.0), window.height());
        let column = Rect::from_center_size(window.center(), size).shrink(MARGIN);
        Self::compact(column, rules, |column| {
            let trim = Trim::CAPTIONED.size();
            let highest = column.rest.height() - MARGIN - LOWEST_DOCK;
            let height = (column.rest.width() - trim.x + trim.y).min(highest);
            column.top(height)
        })
    }

    fn low(window: Rect, rules: Rules) -> Self {
        let room = window.shrink(MARGIN);
        let trim = Trim::CAPTIONED.size();
        let board_width = (room.height() - trim.y + trim.x).min(room.width() - 300.0);
        let width = (board_width + 480.0).min(room.width());
        let room = Rect::from_center_size(room.center(), vec2(width, room.height()));
        let (left, right) = room.split_left_right_at_x(room.left() + board_width);
        Self::compact(right.with_min_x(right.left() + MARGIN), rules, |_| left)
    }

    /// The title over `column` and the buttons under it. `room_for_board` may take from what lies
    /// between them, and the dock has the rest.
    fn compact(
        column: Rect,
        rules: Rules,
        room_for_board: impl FnOnce(&mut Stack) -> Rect,
    ) -> Self {
        let mut column = Stack::new(column, MARGIN);
        let header = column.top(TOUCH);
        let back = header.with_min_x(header.right() - 68.0);
        let ready = column.bottom(READY_HEIGHT);
        let tools = share(column.bottom(TOUCH));
        let board = Board::within(room_for_board(&mut column), rules, Trim::CAPTIONED);
        Self {
            board,
            dock: Dock::new(column.rest, rules, board.cell()),
            title: header.with_max_x(back.left() - GAP).shrink2(vec2(0.0, 1.0)),
            back,
            tools,
            ready,
            headings: None,
            rules: None,
            friend: None,
        }
    }
}

/// Equal parts of `row`, from left to right.
fn share<const N: usize>(row: Rect) -> [Rect; N] {
    let step = (row.width() + GAP) / N as f32;
    let first = row.with_max_x(row.left() + step - GAP);
    std::array::from_fn(|index| first.translate(vec2(step * index as f32, 0.0)))
}
