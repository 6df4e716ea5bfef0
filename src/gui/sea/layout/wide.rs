//! A desktop: the target in the middle, the player to its left and the enemy to its right.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::stack::Stack;
use super::{ChartLayout, Panels};
use crate::gui::kit::theme::TOUCH;
use crate::gui::sea::board::{Board, Trim};
use crate::rules::sea::{Rules, Turn};

/// In a larger window the chart stays this size, in the middle.
const LARGEST: Vec2 = vec2(1280.0, 720.0);
/// The height of the line over the target.
const HEADING: f32 = 56.0;
pub const NAMEPLATE: f32 = 56.0;
pub const GAP: f32 = 12.0;
/// The height at which a fleet's sheet looks best, and the least room for props under it.
const SHEET: f32 = 368.0;
const SPARE: f32 = 64.0;
/// In a low window the player's board shrinks, to leave this much for their fleet.
const LOWEST_SHEET: f32 = 150.0;

pub struct Columns {
    pub left: Rect,
    pub middle: Rect,
    pub right: Rect,
}

impl Columns {
    pub fn of(window: Rect) -> Self {
        let size = window.size().min(LARGEST);
        let gap = (size.x / 60.0).round();
        let room = Rect::from_center_size(window.center(), size).shrink2(vec2(gap, 16.0));
        let middle = ((size.x - 160.0) * 0.562).min(room.height() - HEADING);
        let mut row = Stack::new(room, gap);
        let right = row.right(((room.width() - middle) * 0.38).max(200.0).round());
        let middle = row.right(middle.round());
        Self {
            left: row.rest,
            middle,
            right,
        }
    }

    pub fn whole(&self) -> Rect {
        self.left.union(self.right)
    }

    pub fn target(&self, rules: Rules) -> Board {
        let room = self.middle.with_min_y(self.middle.top() + HEADING);
        hang(room, rules, Trim::BROAD.for_rules(rules))
    }
}

/// The largest board that fits `room`, at the top of it.
pub fn hang(room: Rect, rules: Rules, trim: Trim) -> Board {
    let height = Board::within(room, rules, trim).frame().height();
    Board::within(room.with_max_y(room.top() + height), rules, trim)
}

pub fn lay_out(window: Rect, rules: Rules) -> ChartLayout {
    let columns = Columns::of(window);
    let mut layout = ChartLayout::of_boards(columns.target(rules), None);
    let mut left = Stack::new(columns.left, GAP);
    let mut right = Stack::new(columns.right, GAP);
    let heading = Stack::new(columns.middle, 0.0).top(HEADING - 6.0);
    let status = vec2((heading.width() * 0.38).max(190.0), 48.0);
    let mut panels = Panels {
        heading: Some(heading),
        status: Rect::from_center_size(heading.center() - vec2(0.0, 4.0), status),
        player: Some(left.top(NAMEPLATE)),
        buttons: right.top(TOUCH),
        ..Panels::BARE
    };
    if rules.two_fleets {
        let room = left
            .rest
            .with_max_y(left.rest.bottom() - LOWEST_SHEET - GAP);
        let own = hang(room, rules, Trim::CAPTIONED);
        left.top(own.frame().height());
        layout.own = Some(own);
        panels.own_fleet = Some(left.rest);
        panels.opponent = Some(right.top(NAMEPLATE + 8.0));
        panels.speech = right.top(if right.rest.width() < 230.0 {
            108.0
        } else {
            96.0
        });
    } else {
        lay_out_guns(&mut panels, left, rules);
    }
    if rules.turn == Turn::Salvo {
        lay_out_salvo(&mut panels, &mut right);
    }
    let par = if rules.two_fleets { 0.0 } else { 140.0 };
    let has_spare = right.rest.height() - par >= SHEET + GAP + SPARE;
    if has_spare {
        layout.spare = Some(right.bottom(right.rest.height() - par - SHEET - GAP));
    }
    layout.par = (!rules.two_fleets).then(|| right.bottom(par));
    panels.enemy_fleet = right.rest;
    layout.panels = Some(panels);
    layout
}

/// The list of a salvo's squares and Fire, at the foot of `column`.
pub fn lay_out_salvo(panels: &mut Panels, column: &mut Stack) {
    panels.fire = Some(column.bottom(56.0));
    panels.salvo = Some(column.bottom(62.0));
}

/// The left column of a game with one fleet.
fn lay_out_guns(panels: &mut Panels, mut column: Stack, rules: Rules) {
    panels.fire = Some(column.bottom(56.0));
    panels.speech = column.bottom(88.0);
    if rules.has_powers() {
        panels.powers = Some(column.bottom((column.rest.height() * 0.7).min(290.0)));
    }
    panels.tally = Some(column.rest);
}
