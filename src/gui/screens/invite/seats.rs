//! The two seats, on the water or the felt, and how the two have fared before.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Emblem, Plate, ornament, paint};
use crate::gui::primes::art::back;
use crate::gui::screens::decor::turned;
use crate::gui::screens::folio::picture::{paint_felt, paint_frame, paint_water};
use crate::gui::sea::Stack;
use crate::gui::sea::art::{CELL, Hull, Look, Piece};
use crate::rules::{BySeat, Seat};
use crate::words::say;

/// The height that a seat needs for its ship or its cards, under its medallion.
const ROOM_FOR_PIECES: f32 = 170.0;

pub struct Seats<'a> {
    /// The friend's is empty until one is typed.
    pub names: BySeat<&'a str>,
    pub is_at_sea: bool,
    pub tally: Option<String>,
}

impl Seats<'_> {
    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let canvas = paint_frame(ui, rect);
        if self.is_at_sea {
            paint_water(ui, canvas);
        } else {
            paint_felt(ui, canvas);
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
        let rose = Prop::Rose.drawing();
        let diameter = (room.width() * 0.17).min(room.height() * 0.6);
        let at = room.lerp_inside([0.5, 0.3]);
        paint::picture(ui, &rose, Pose::new(at, diameter / rose.size.x));
        let left = room.with_max_x(room.lerp_inside([0.46, 0.0]).x);
        let right = room.with_min_x(room.lerp_inside([0.54, 0.0]).x);
        self.paint_seat(ui, Seat::Zero, left);
        self.paint_seat(ui, Seat::One, right);
    }

    fn paint_seat(&self, ui: &Ui, seat: Seat, room: Rect) {
        let name = Some(self.names[seat]).filter(|name| !name.is_empty());
        let mut stack = Stack::new(room, 4.0);
        let plate = stack.bottom((room.height() * 0.2).clamp(28.0, 54.0));
        if room.height() >= ROOM_FOR_PIECES {
            let row = stack.bottom(room.height() * 0.26);
            self.paint_pieces(ui, row, name.is_some());
        }
        let diameter = stack.rest.size().min_elem().min(120.0);
        let emblem = Emblem::person(seat, name.unwrap_or("?"));
        ornament::medallion(ui, stack.rest.center(), diameter, emblem);

        let plate = Rect::from_center_size(plate.center(), plate.size().min(vec2(250.0, 54.0)));
        let leather = Plate::Leather;
        leather.paint(ui, plate);
        let (line, centred) = (plate.shrink2(vec2(8.0, 2.0)), Align2::CENTER_CENTER);
        match name {
            Some(name) => {
                let font = serif((plate.height() * 0.55).max(19.0).round());
                paint::letters(ui, line, centred, name, font, leather.ink(ui));
            }
            None => {
                let vacant = say!("invite-vacant");
                paint::letters(ui, line, centred, &vacant, sans(15.0), leather.note(ui));
            }
        }
    }

    /// A ship or a hand of cards, of which an empty seat has only a trace.
    fn paint_pieces(&self, ui: &Ui, row: Rect, is_taken: bool) {
        if self.is_at_sea {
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
