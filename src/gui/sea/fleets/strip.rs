//! A fleet in one line, for a phone.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Fleet, ships};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Plate, paint};
use crate::present::sea::Class;
use crate::words::say;

/// The least room between classes, and that for the count after a ship that stands for several.
const GAP: f32 = 3.0;
const COUNT: f32 = 20.0;
/// Rather than ships with smaller squares than this, there is only a count.
const SPECK: f32 = 5.0;

pub fn paint(ui: &Ui, rect: Rect, fleet: &Fleet) {
    Plate::Paper.paint_rounded(ui, rect, 4.0);
    let room = rect.shrink2(vec2(5.0, 4.0));
    let each = Line::fit(room, &fleet.classes, true);
    let line = if each.cell >= ships::SMALLEST {
        each
    } else {
        Line::fit(room, &fleet.classes, false)
    };
    if line.cell < SPECK {
        let (owner, count) = (fleet.owner.as_str(), fleet.afloat());
        let (words, ink) = (
            say!("chart-owner-afloat", owner, count),
            Plate::Paper.ink(ui),
        );
        paint::text(ui, room, Align2::CENTER_CENTER, &words, sans(14.0), ink);
        fleet
            .classes
            .iter()
            .for_each(|class| fleet.describe(ui, room, class));
        return;
    }
    let taken: f32 = fleet.classes.iter().map(|class| line.width(class)).sum();
    let gap = (room.width() - taken) / fleet.classes.len() as f32;
    let mut left = room.left() + gap / 2.0;
    for class in &fleet.classes {
        let place = Rect::from_x_y_ranges(left..=left + line.width(class), room.y_range());
        fleet.describe(ui, place, class);
        ships::paint(
            ui,
            place.left_center(),
            line.cell,
            fleet.rules,
            class,
            0..line.drawn(class),
        );
        if line.is_counted(class) {
            let count = format!("×{}", class.afloat);
            let ink = Plate::Paper.ink(ui);
            paint::letters(ui, place, Align2::RIGHT_CENTER, &count, sans(13.0), ink);
        }
        left = place.right() + gap;
    }
}

#[derive(Clone, Copy)]
struct Line {
    cell: f32,
    /// Otherwise one ship stands for its class.
    draws_each: bool,
}

impl Line {
    /// With the largest squares at which `classes` fit.
    fn fit(room: Rect, classes: &[Class], draws_each: bool) -> Self {
        let width_at = |cell| -> f32 {
            let line = Self { cell, draws_each };
            classes.iter().map(|class| line.width(class) + GAP).sum()
        };
        let cell = (room.width() - width_at(0.0)) / (width_at(1.0) - width_at(0.0));
        Self {
            cell: cell.min(room.height()),
            draws_each,
        }
    }

    fn drawn(self, class: &Class) -> usize {
        if self.draws_each { class.total } else { 1 }
    }

    fn is_counted(self, class: &Class) -> bool {
        self.drawn(class) < class.total
    }

    fn width(self, class: &Class) -> f32 {
        let count = if self.is_counted(class) { COUNT } else { 0.0 };
        ships::span(class, self.drawn(class)) * self.cell + count
    }
}
