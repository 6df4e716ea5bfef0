//! What lies over everything while a ship is handled: its berth, the ship itself, and its tag.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::handling::ShipHandling;
use super::sprites::hull;
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{CORAL, IVORY, UMBER, sans, wash};
use crate::gui::kit::{ornament, paint};
use crate::gui::sea::art::{CELL, Look, Piece};
use crate::gui::sea::board::Board;
use crate::play::sea::Placement;
use crate::present::sea::ruling;
use crate::rules::sea::Ship;

/// The colour of a berth that is free.
const MINT: Color32 = Color32::from_rgb(0xb0, 0xff, 0xd4);
const TAG_HEIGHT: f32 = 28.0;
const TAIL: f32 = 7.0;
const SEAL: f32 = 22.0;

pub fn paint_markings(ui: &Ui, board: Board, placement: &Placement, handling: &ShipHandling) {
    let place = handling.selected.and_then(|index| placement.ships[index].1);
    let lit = place.map(Ship::squares).unwrap_or_default();
    board.paint_lit_labels(ui, placement.rules, lit);

    let Some(index) = handling.selected else {
        return;
    };
    let carried = handling.carried(index, board);
    let ruling = ruling(placement, index).filter(|ruling| carried.is_some() || ruling.is_err());
    let berth = place.map(|ship| board.rect(ship)).zip(ruling);
    if let Some((rect, ruling)) = &berth {
        paint_berth(ui, *rect, if ruling.is_ok() { MINT } else { CORAL });
    }
    if let Some(pose) = carried {
        paint_lifted_ship(ui, placement, index, pose);
    }
    if let Some((rect, ruling)) = berth {
        paint_tag(ui, rect, board.frame(), &ruling);
    }
}

fn paint_berth(ui: &Ui, rect: Rect, colour: Color32) {
    let outline = Stroke::new(2.5, colour);
    ui.painter()
        .rect(rect, 8, wash(colour, 0.14), outline, StrokeKind::Inside);
}

/// It hides the ship's own sprite, which would pass under the piers and the buttons.
fn paint_lifted_ship(ui: &Ui, placement: &Placement, index: usize, pose: Pose) {
    let (length, _) = placement.ships[index];
    let cell = CELL * pose.scale;
    let size = vec2(f32::from(length) - 0.3, 0.55) * cell;
    let beneath = Rect::from_center_size(pose.at + vec2(0.2, 0.42) * cell, size);
    let shadow = RectShape::filled(beneath, cell / 3.0, Color32::from_black_alpha(165));
    ui.painter()
        .add(shadow.with_blur_width(cell * 0.45).with_angle(pose.angle));
    paint::picture(
        ui,
        &Piece::Ship(hull(placement, index), Look::Dry).drawing(),
        pose,
    );
}

/// It points down at `berth`, and keeps between the sides of `frame`.
fn paint_tag(ui: &Ui, berth: Rect, frame: Rect, ruling: &Result<String, String>) {
    let (Ok(words) | Err(words)) = ruling;
    let font = sans(15.0);
    let text_width = paint::width(ui, words, font.clone());
    let size = vec2((text_width + SEAL + 22.0).min(frame.width()), TAG_HEIGHT);
    let tip = berth.center_top() - vec2(0.0, 2.0);
    let left = (tip.x - size.x / 2.0)
        .min(frame.right() - size.x)
        .max(frame.left());
    let tag = Rect::from_min_size(pos2(left, (tip.y - TAIL - size.y).max(0.0)), size);

    let shadow = RectShape::filled(
        tag.translate(vec2(0.0, 3.0)),
        6,
        Color32::from_black_alpha(150),
    );
    ui.painter().add(shadow.with_blur_width(8.0));
    ui.painter().rect_filled(tag, 6, IVORY);
    let base = pos2(tip.x, tag.bottom() - 1.0);
    let across = vec2(TAIL + 1.0, 0.0);
    paint::polygon(
        ui,
        &[base - across, base + across.yx(), base + across],
        None,
        IVORY,
    );

    let seal = tag.left_center() + vec2(5.0 + SEAL / 2.0, 0.0);
    if ruling.is_ok() {
        ornament::seal(ui, seal, SEAL);
    } else {
        let cross = Drawing::piece(include_str!("../../../../assets/fleet/seal-cross.svg"));
        paint::picture(ui, &cross, Pose::new(seal, SEAL / cross.size.x));
    }
    let line = tag.with_min_x(tag.left() + SEAL + 10.0);
    paint::letters(ui, line, Align2::LEFT_CENTER, words, font, UMBER);
}
