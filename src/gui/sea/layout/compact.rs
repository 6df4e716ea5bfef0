//! A phone: the enemy at the top, and the player's things under the target or beside it.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::stack::Stack;
use super::{ChartLayout, Panels};
use crate::gui::kit::theme::TOUCH;
use crate::gui::sea::board::{Board, Trim};
use crate::rules::sea::{Rules, Turn};

const LARGEST: Vec2 = vec2(636.0, 900.0);
const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
/// The least heights of the parts.
const STRIP: f32 = 30.0;
const OWN_BOARD: f32 = 152.0;
const SPEECH: f32 = 60.0;
const POWERS: f32 = 58.0;
const PAR: f32 = 40.0;
const TALLY: f32 = 56.0;
/// In this much height, the status has a row of its own.
const AMPLE: f32 = 336.0;

pub fn tall(window: Rect, rules: Rules) -> ChartLayout {
    let size = window.size().min(LARGEST);
    let room = Rect::from_center_size(window.center(), size).shrink(MARGIN);
    let mut column = Stack::new(room, GAP);
    let panels = lay_out_head(&mut column, rules);
    let beneath = match rules {
        _ if rules.two_fleets => OWN_BOARD,
        _ if rules.has_powers() => POWERS + GAP + SPEECH,
        _ => PAR + GAP + SPEECH,
    };
    let spare = column.rest.height() - beneath - TOUCH - 2.0 * GAP;
    let target = column.top(spare.min(room.width()).floor());
    lay_out_foot(target, panels, column, rules)
}

pub fn low(window: Rect, rules: Rules) -> ChartLayout {
    let size = window
        .size()
        .min(vec2(2.4 * window.height(), window.width()));
    let room = Rect::from_center_size(window.center(), size).shrink(GAP);
    let mut row = Stack::new(room, MARGIN);
    let target = row.left(room.height().min(room.width() * 0.52).floor());
    let mut column = Stack::new(row.rest, GAP);
    let panels = lay_out_head(&mut column, rules);
    lay_out_foot(target, panels, column, rules)
}

/// A nameplate, the buttons and the enemy's fleet.
fn lay_out_head(column: &mut Stack, rules: Rules) -> Panels {
    let mut row = Stack::new(column.top(TOUCH), GAP);
    Panels {
        buttons: row.right(108.0),
        opponent: rules.two_fleets.then_some(row.rest),
        player: (!rules.two_fleets).then_some(row.rest),
        enemy_fleet: column.top(STRIP),
        ..Panels::BARE
    }
}

fn lay_out_foot(target: Rect, mut panels: Panels, mut column: Stack, rules: Rules) -> ChartLayout {
    let target = Board::within(target, rules, Trim::SLIM.for_rules(rules));
    let mut layout = ChartLayout::of_boards(target, None);
    lay_out_guns(&mut panels, &mut column, rules);
    if rules.two_fleets {
        layout.own = Some(lay_out_home(&mut panels, column, rules));
    } else {
        let has_par = column.rest.height() >= SPEECH + GAP + PAR;
        layout.par = has_par.then(|| column.bottom(PAR));
        let has_tally = column.rest.height() >= SPEECH + GAP + TALLY;
        panels.speech = if has_tally {
            column.top(SPEECH)
        } else {
            column.rest
        };
        panels.tally = has_tally.then_some(column.rest);
    }
    layout.panels = Some(panels);
    layout
}

/// The status, the powers and Fire.
fn lay_out_guns(panels: &mut Panels, column: &mut Stack, rules: Rules) {
    let is_ample = column.rest.height() >= AMPLE;
    let is_salvo = rules.turn == Turn::Salvo;
    let status_width = (column.rest.width() * 0.46).min(if is_salvo { 132.0 } else { 170.0 });
    if is_ample {
        let mut row = Stack::new(column.top(34.0), GAP);
        panels.status = row.left(status_width);
        panels.last_shot = (!is_salvo).then_some(row.rest);
        panels.salvo = is_salvo.then_some(row.rest);
    }
    panels.powers = rules.has_powers().then(|| column.top(POWERS));
    let mut row = Stack::new(column.top(if is_ample { 52.0 } else { TOUCH }), GAP);
    if !is_ample {
        panels.status = row.left(status_width).shrink2(vec2(0.0, 5.0));
    }
    panels.fire = Some(row.rest);
}

/// The player's board and fleet, with the speech under them or else beside the board.
fn lay_out_home(panels: &mut Panels, mut column: Stack, rules: Rules) -> Board {
    let is_speech_under = column.rest.height() >= OWN_BOARD + GAP + SPEECH;
    let side = |room: Rect| room.height().min(room.width() * 0.54).floor();
    if is_speech_under {
        let spare = column.rest.height() - side(column.rest) - GAP;
        panels.speech = column.bottom(spare.clamp(SPEECH, 2.0 * SPEECH));
    }
    let is_strip_over = !is_speech_under && column.rest.height() >= OWN_BOARD + GAP + STRIP;
    panels.own_fleet = is_strip_over.then(|| column.top(STRIP));
    let mut row = Stack::new(column.rest, GAP);
    let own = Board::within(row.left(side(row.rest)), rules, Trim::SLIM);
    if is_speech_under {
        panels.own_fleet = Some(row.rest);
    } else {
        panels.own_fleet.get_or_insert_with(|| row.top(STRIP));
        panels.speech = row.rest;
    }
    own
}
