//! The two seats, on the water or the felt, and how the two have fared before.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Emblem, Plate, ornament, paint};
use crate::gui::online::paint_bars;
use crate::gui::primes::art::back;
use crate::gui::screens::decor::turned;
use crate::gui::screens::folio::picture::{paint_felt, paint_frame, paint_water};
use crate::gui::sea::Stack;
use crate::gui::sea::art::{CELL, Hull, Look, Piece};
use crate::present::room::SeatText;
use crate::present::{BySide, Side};
use crate::rules::{Game, Record};
use crate::words::say;

/// The height that a seat needs for its ship or its cards, under its medallion.
const ROOM_FOR_PIECES: f32 = 170.0;
/// In a narrower or a lower frame each medallion is beside its nameplate.
const SIDE_BY_SIDE: Vec2 = vec2(300.0, 116.0);
const PLATE: Vec2 = vec2(250.0, 58.0);

pub struct Seats<'a> {
    pub sitters: BySide<SeatText>,
    /// A guest does not know it at first.
    pub game: Option<&'a Game>,
    pub tally: Option<String>,
}

impl Seats<'_> {
    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let canvas = paint_frame(ui, rect);
        match self.game {
            Some(Game::Primes(_)) => paint_felt(ui, canvas),
            _ => paint_water(ui, canvas),
        }
        let margin = (canvas.height() * 0.045).min(14.0);
        let mut room = Stack::new(canvas.shrink(margin), margin);
        if let Some(tally) = &self.tally {
            let line = room.bottom((canvas.height() * 0.1).clamp(24.0, 32.0));
            let width = line.width().min(480.0);
            let line = Rect::from_center_size(line.center(), vec2(width, line.height()));
            ornament::ribbon(ui, line, tally, Plate::Navy);
        }
        let room = room.rest;
        if room.width() < SIDE_BY_SIDE.x {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
            self.paint_seat(ui, Side::Near, upper.shrink(2.0));
            return self.paint_seat(ui, Side::Far, lower.shrink(2.0));
        }
        if room.height() >= SIDE_BY_SIDE.y {
            let rose = Prop::Rose.drawing();
            let diameter = (room.width() * 0.17).min(room.height() * 0.5);
            let at = room.lerp_inside([0.5, 0.26]);
            paint::picture(ui, &rose, Pose::new(at, diameter / rose.size.x));
        }
        let left = room.with_max_x(room.lerp_inside([0.485, 0.0]).x);
        let right = room.with_min_x(room.lerp_inside([0.515, 0.0]).x);
        self.paint_seat(ui, Side::Near, left);
        self.paint_seat(ui, Side::Far, right);
    }

    fn paint_seat(&self, ui: &Ui, side: Side, room: Rect) {
        let sitter = &self.sitters[side];
        let mut stack = Stack::new(room, 4.0);
        let least = if sitter.note.is_some() { 44.0 } else { 32.0 };
        let height = (room.height() * 0.23).clamp(least, PLATE.y);
        let (medallion, plate) = if room.height() < height + 50.0 {
            (
                stack.left(room.height().min(room.width() * 0.26)),
                stack.rest,
            )
        } else {
            let plate = stack.bottom(height);
            if room.height() >= ROOM_FOR_PIECES {
                let row = stack.bottom(room.height() * 0.26);
                self.paint_pieces(ui, row, sitter.name.is_some());
            }
            (stack.rest, plate)
        };
        let diameter = medallion
            .size()
            .min_elem()
            .min(0.6 * room.width())
            .min(120.0);
        let seat = side.seat(Record::OWNER);
        match &sitter.name {
            Some(name) => {
                ornament::medallion(ui, medallion.center(), diameter, Emblem::person(seat, name))
            }
            None => paint_vacancy(ui, medallion.center(), diameter),
        }
        let size = vec2(plate.width().min(PLATE.x), height);
        paint_nameplate(ui, Rect::from_center_size(plate.center(), size), sitter);
    }

    /// A ship or a hand of cards, of which an empty seat has only a trace.
    fn paint_pieces(&self, ui: &Ui, row: Rect, is_taken: bool) {
        if !matches!(self.game, Some(Game::Primes(_))) {
            let look = if is_taken { Look::Afloat } else { Look::Absent };
            let scale = (row.size() / vec2(5.3 * CELL, 1.1 * CELL)).min_elem();
            let ship = Piece::Ship(Hull::usual(5), look).drawing();
            return paint::picture(ui, &ship, Pose::new(row.center(), scale));
        }
        let card = back();
        let scale = 0.9 * row.height() / card.size.y;
        for place in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            let at = row.center() + vec2(52.0 * place, 3.0 * place * place - 6.0) * scale;
            let pose = Pose {
                opacity: if is_taken { 1.0 } else { 0.25 },
                ..turned(at, scale, 7.0 * place)
            };
            paint::picture(ui, &card, pose);
        }
    }
}

/// A dashed ring, where a medallion will be.
fn paint_vacancy(ui: &Ui, centre: Pos2, diameter: f32) {
    const DASHES: u8 = 24;
    let radius = 0.47 * diameter;
    ui.painter()
        .circle_filled(centre, radius, Color32::from_black_alpha(150));
    let on_ring = |dash: f32| {
        centre + radius * Vec2::angled(dash / f32::from(DASHES) * std::f32::consts::TAU)
    };
    let dash = |start: f32| {
        Shape::line_segment(
            [on_ring(start), on_ring(start + 0.55)],
            Stroke::new(2.0, GOLD),
        )
    };
    ui.painter().extend((0..DASHES).map(f32::from).map(dash));
    let room = Rect::from_center_size(centre, Vec2::splat(diameter));
    let font = serif((0.56 * diameter).round());
    paint::letters(ui, room, Align2::CENTER_CENTER, "?", font, GOLD);
}

fn paint_nameplate(ui: &Ui, plate: Rect, sitter: &SeatText) {
    let leather = Plate::Leather;
    leather.paint(ui, plate);
    let name = sitter.name.clone().unwrap_or_else(|| say!("invite-vacant"));
    let margin = if plate.width() >= 200.0 { 14.0 } else { 8.0 };
    let mut room = Stack::new(plate.shrink2(vec2(margin, plate.height() * 0.09)), 0.0);
    let Some(note) = &sitter.note else {
        let font = serif((plate.height() * 0.5).max(19.0).round());
        return paint::letters(
            ui,
            room.rest,
            Align2::CENTER_CENTER,
            &name,
            font,
            leather.ink(ui),
        );
    };
    let (left, is_roomy) = (Align2::LEFT_CENTER, plate.height() >= 54.0);
    let lower = room.bottom(room.rest.height() * 0.44);
    if let Some(presence) = sitter.presence {
        let bars = Rect::from_center_size(room.right(22.0).center(), vec2(20.0, 15.0));
        paint_bars(ui, bars, presence);
    }
    let (large, small) = if is_roomy { (23.0, 14.0) } else { (19.0, 13.0) };
    paint::text(ui, room.rest, left, &name, serif(large), leather.ink(ui));
    paint::text(ui, lower, left, note, sans(small), leather.note(ui));
}
