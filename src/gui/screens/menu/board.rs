//! A numbered board that hangs under the sign.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::Action;
use crate::gui::kit::theme::{UMBER, serif, wash};
use crate::gui::kit::{Command, Feel, Plate, ornament, paint};
use crate::gui::screens::decor::RULED;
use crate::play::MenuEntry;
use crate::present::menu::Entry;

const RADIUS: f32 = 10.0;

/// Play is the main one, so it is gold and a little wider.
pub fn show_board(ui: &mut Ui, rect: Rect, entry: &Entry) -> Option<Action> {
    let command = Command::Entry(entry.leads_to);
    let is_main = entry.leads_to == MenuEntry::Play;
    let board = Board {
        number: command.key_name(),
        label: &entry.label,
        is_main,
        line: rect,
    };
    let button = super::button(entry);
    let button = if is_main { button.primary() } else { button };
    button.painted(ui, board.outline(), |ui, feel| board.paint(ui, feel))
}

struct Board<'a> {
    number: String,
    label: &'a str,
    is_main: bool,
    /// What the boards have in common, which keeps their numbers and labels in line.
    line: Rect,
}

impl Board<'_> {
    fn outline(&self) -> Rect {
        let overhang = if self.is_main { 0.036 } else { 0.0 };
        self.line.expand2(vec2(self.line.width() * overhang, 0.0))
    }

    fn paint(&self, ui: &Ui, feel: Feel) {
        let sink = vec2(0.0, if feel.is_held { 2.0 } else { 0.0 });
        let outline = self.outline().translate(sink);
        let line = self.line.translate(sink);
        let (plate, glow) = if self.is_main {
            (Plate::Brass, 0.7)
        } else {
            (Plate::Walnut, 0.0)
        };
        ornament::glow(ui, outline, RADIUS, glow + 0.6 * feel.warmth);
        plate.paint_rounded(ui, outline, RADIUS);
        let painter = ui.painter();
        painter.rect_filled(outline, RADIUS, wash(RULED, 0.08 * feel.warmth));
        let inlay = Stroke::new(1.0, RULED.gamma_multiply(0.8));
        let inset = (line.height() / 12.0).max(4.5);
        painter.rect_stroke(outline.shrink(inset), 6, inlay, StrokeKind::Inside);

        let unit = line.height();
        let coin = pos2(line.left() + 0.6 * unit, line.center().y);
        self.paint_number(ui, coin, 0.66 * unit);
        let words = line
            .shrink2(vec2(14.0, 0.15 * unit))
            .with_min_x(line.left() + 1.15 * unit);
        let left = Align2::LEFT_CENTER;
        if self.is_main {
            let font = serif((0.64 * unit).round());
            paint::letters(ui, words, left, self.label, font, UMBER);
            paint_arrow(ui, words.right_center() - vec2(0.16 * unit, 0.0), unit);
        } else {
            let font = serif((0.47 * unit).round());
            paint::embossed(ui, words, left, self.label, font, plate.ink(ui));
        }
    }

    fn paint_number(&self, ui: &Ui, centre: Pos2, diameter: f32) {
        let coin = Rect::from_center_size(centre, vec2(diameter, diameter));
        let plate = if self.is_main {
            Plate::Navy
        } else {
            Plate::Brass
        };
        plate.paint_rounded(ui, coin, diameter / 2.0);
        if !self.is_main {
            let milling = Stroke::new(1.0, RULED);
            ui.painter().circle_stroke(centre, 0.41 * diameter, milling);
        }
        let font = serif((0.68 * diameter).round());
        paint::letters(
            ui,
            coin,
            Align2::CENTER_CENTER,
            &self.number,
            font,
            plate.ink(ui),
        );
    }
}

fn paint_arrow(ui: &Ui, centre: Pos2, unit: f32) {
    let corners = [vec2(-0.14, -0.18), vec2(0.14, 0.0), vec2(-0.14, 0.18)];
    let points = corners.map(|corner| centre + corner * unit).to_vec();

    ui.painter()
        .add(Shape::convex_polygon(points, UMBER, Stroke::NONE));
}
