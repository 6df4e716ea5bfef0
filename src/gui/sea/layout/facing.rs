//! Two people at a desktop: each one's waters keep their side, with the turn between them.

use bevy_egui::egui::{Rect, vec2};

use super::stack::Stack;
use super::wide::{Columns, GAP, NAMEPLATE, hang, lay_out_salvo};
use super::{ChartLayout, Panels};
use crate::gui::kit::theme::TOUCH;
use crate::gui::sea::board::{Board, Trim};
use crate::rules::sea::{Rules, Turn};
use crate::rules::{BySeat, Seat};

const GUTTER: f32 = 18.0;
/// The least room between the boards, and for a fleet under one.
const MIDDLE: f32 = 236.0;
const SHEET: f32 = 140.0;
const SIGNPOST: f32 = 88.0;
const SPEECH: f32 = 112.0;
/// The room that the things which are only for show need.
const SPARE: [f32; 2] = [260.0, 140.0];

/// One person's things.
struct Quarters {
    nameplate: Rect,
    board: Board,
    fleet: Rect,
}

pub fn lay_out(window: Rect, rules: Rules, shooter: Seat) -> ChartLayout {
    let room = Columns::of(window).whole();
    let trim = Trim::CAPTIONED.size();
    let tallest = room.height() - NAMEPLATE - SHEET - 2.0 * GAP;
    let widest = (room.width() - MIDDLE) / 2.0 - GUTTER;
    let width = widest.min(tallest - trim.y + trim.x).floor();
    let mut row = Stack::new(room, GUTTER);
    let (left, right) = (row.left(width), row.right(width));
    let quarters = BySeat::new(
        Quarters::within(left, rules),
        Quarters::within(right, rules),
    );
    let (own, enemy) = (&quarters[shooter], &quarters[shooter.other()]);

    let mut column = Stack::new(row.rest, GAP);
    let mut panels = Panels {
        status: column.top(NAMEPLATE).shrink2(vec2(0.0, 3.0)),
        signpost: Some(column.top(SIGNPOST)),
        buttons: column.bottom(TOUCH),
        player: Some(own.nameplate),
        opponent: Some(enemy.nameplate),
        own_fleet: Some(own.fleet),
        enemy_fleet: enemy.fleet,
        ..Panels::BARE
    };
    panels.speech = column.top(SPEECH);
    if rules.turn == Turn::Salvo {
        lay_out_salvo(&mut panels, &mut column);
    }
    let has_spare = column.rest.width() >= SPARE[0] && column.rest.height() >= SPARE[1];
    let spare = Rect::from_center_size(column.rest.center(), vec2(200.0, 110.0));
    ChartLayout {
        panels: Some(panels),
        spare: has_spare.then_some(spare),
        ..ChartLayout::of_boards(enemy.board, Some(own.board))
    }
}

impl Quarters {
    fn within(room: Rect, rules: Rules) -> Self {
        let mut column = Stack::new(room, GAP);
        let nameplate = column.top(NAMEPLATE);
        let board = hang(column.rest, rules, Trim::CAPTIONED);
        column.top(board.frame().height());
        Self {
            nameplate,
            board,
            fleet: column.rest,
        }
    }
}
