//! The dock's rim, piers and ropes. Its water and its ships are sprites.

use bevy_egui::egui::epaint::{QuadraticBezierShape, RectShape};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::bays::{Bay, Berth, BerthState, Dock, RIM};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{GOLD, UMBER, sans};
use crate::gui::kit::{HasPalette, Plate, access, paint};
use crate::play::sea::Placement;
use crate::present::sea::Mooring;

const HEMP: Color32 = Color32::from_rgb(0xe6, 0xcf, 0x9c);
const FOAM: Color32 = Color32::from_rgb(0xdf, 0xf4, 0xff);
const TARNISH: Color32 = Color32::from_rgb(0xb9, 0x88, 0x36);
const TAR: Color32 = Color32::from_rgb(0x23, 0x13, 0x03);
/// A pier this large has room to show a ship's length, and to say its count in words.
const LONG_PIER: Vec2 = vec2(270.0, 26.0);
/// From one square of a ship's length to the next, on its nameplate.
const PIP_STEP: f32 = 11.0;

/// `in_hand` is the index of any ship that is being carried.
pub fn paint_dock(ui: &Ui, dock: &Dock, placement: &Placement, in_hand: Option<usize>) {
    for bay in &dock.bays {
        paint_pier(ui, bay, &Mooring::of(placement, bay.ships.clone(), in_hand));
        if bay.rect.left() > dock.frame.left() + 2.0 * RIM {
            let wall = Stroke::new(3.0, TAR);
            ui.painter()
                .vline(bay.rect.left(), bay.rect.y_range(), wall);
        }
    }
    for berth in &dock.berths {
        match berth.state(placement, in_hand) {
            BerthState::Occupied => paint_ropes(ui, berth),
            BerthState::Vacated => paint_tick(ui, berth.rect.center()),
            BerthState::InHand => {}
        }
    }
    paint_rim(ui, dock.frame);
}

fn paint_rim(ui: &Ui, frame: Rect) {
    let bands = [
        (-1.0, RIM + 1.5, TAR),
        (0.0, RIM - 0.5, TARNISH),
        (0.8, 1.8, GOLD),
    ];
    for (inset, width, colour) in bands {
        let stroke = Stroke::new(width, colour);
        ui.painter().rect_stroke(
            frame.shrink(inset),
            11.0 - inset,
            stroke,
            StrokeKind::Inside,
        );
    }
}

fn paint_pier(ui: &Ui, bay: &Bay, mooring: &Mooring) {
    let pier = bay.pier();
    let edge = pier.with_min_y(pier.bottom()).expand2(vec2(-4.0, 3.0));
    let shade = RectShape::filled(edge, 0, Color32::from_black_alpha(170));
    ui.painter().add(shade.with_blur_width(9.0));
    if ui.palette().is_plain {
        ui.painter().rect_filled(pier, 0, ui.palette().panel);
    } else {
        let planks = Drawing::piece(include_str!("../../../../assets/fleet/pier.svg"));
        paint::surface(ui, pier, 0, &planks, Color32::WHITE);
    }
    access::label(ui, bay.rect, &mooring.sentence());

    let is_long = pier.width() >= LONG_PIER.x && pier.height() >= LONG_PIER.y;
    let margin = if is_long {
        vec2(8.0, 4.5)
    } else {
        vec2(3.0, 3.0)
    };
    let row = pier.shrink2(margin).translate(vec2(0.0, -1.0));
    let (count, width) = match is_long {
        true => (mooring.status(), 88.0),
        false => (mooring.count(), 24.0),
    };
    let tag = row.with_min_x(row.right() - width);
    ui.painter().rect_filled(tag, 3, TAR);
    let ink = ui.palette().text;
    paint::letters(ui, tag, Align2::CENTER_CENTER, &count, sans(13.0), ink);
    let (name, pips) = match is_long {
        true => (&mooring.name, bay.length),
        false => (&mooring.label, 0),
    };
    paint_nameplate(ui, row.with_max_x(tag.left() - 2.0), name, pips);
}

/// At the left of `room`, as long as it needs to be.
fn paint_nameplate(ui: &Ui, room: Rect, name: &str, pips: u8) {
    let font = sans(if pips > 0 { 14.0 } else { 13.0 });
    let padding = if pips > 0 { 8.0 } else { 4.0 };
    let name_width = paint::width(ui, name, font.clone());
    let pips_width = f32::from(pips) * PIP_STEP + padding - 4.0;
    let width = name_width + pips_width + 2.0 * padding + 1.0;
    let plate = room.with_max_x(room.right().min(room.left() + width));
    Plate::Brass.paint_rounded(ui, plate, 3.0);

    let inner = plate.shrink2(vec2(padding, 0.0));
    let line = inner.with_max_x(inner.right() - pips_width);
    paint::letters(ui, line, Align2::LEFT_CENTER, name, font, UMBER);
    for pip in 0..pips {
        let at = inner.right_center() - vec2((f32::from(pip) + 0.4) * PIP_STEP, 0.0);
        ui.painter()
            .rect_filled(Rect::from_center_size(at, Vec2::splat(9.0)), 1, UMBER);
    }
}

/// From the pier to the ship's bow and stern.
fn paint_ropes(ui: &Ui, berth: &Berth) {
    let bollard = Drawing::piece(include_str!("../../../../assets/fleet/bollard.svg"));
    let ship = berth.rect;
    for side in [-1.0, 1.0] {
        let cleat = ship.center() + vec2(side * 0.28, -0.2) * ship.size();
        let top = pos2(cleat.x - side * 4.0, berth.quayside);
        let slack = top.lerp(cleat, 0.5) + vec2(side * 6.0, 0.0);
        let rope = Stroke::new(1.4, HEMP);
        let points = [top, slack, cleat];
        let curve =
            QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, rope);
        ui.painter().add(curve);
        paint::picture(ui, &bollard, Pose::new(top, 1.0));
    }
}

fn paint_tick(ui: &Ui, centre: Pos2) {
    let points = [vec2(-6.0, 0.0), vec2(-1.5, 4.5), vec2(6.5, -4.5)];
    let line = points.map(|point| centre + point).to_vec();
    ui.painter().line(line, Stroke::new(2.2, FOAM));
}
