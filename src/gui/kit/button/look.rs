//! How buttons look: walnut at rest, gold when they are the main or the chosen one, and dashed when
//! they cannot be used.

use bevy_egui::egui::epaint::tessellator::path::rounded_rectangle;
use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use unicode_width::UnicodeWidthStr;

use super::{Button, Feel};
use crate::gui::kit::theme::{GAP, GOLD, TOUCH, sans, serif, wash};
use crate::gui::kit::{HasPalette, Plate, ornament, paint};

const NARROW_MARGIN: f32 = 4.0;
const RADIUS: f32 = 9.0;
/// The least of a button's width that its label keeps, or else its key is not shown.
const LABEL_ROOM: f32 = 40.0;

/// A dark capsule of choices, of which the chosen one is gold. Each gets room for its label.
pub fn segments<A>(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = Button<A>>,
) -> Option<A> {
    Plate::Well.paint_rounded(ui, rect, rect.height() / 2.0);
    let buttons: Vec<_> = buttons.into_iter().collect();
    let share = |button: &Button<A>| 5.0 + button.label.width() as f32;
    let unit = rect.width() / buttons.iter().map(share).sum::<f32>();
    let mut rest = rect;
    let mut first_pressed = None;
    for button in buttons {
        let own;
        (own, rest) = rest.split_left_right_at_x(rest.left() + unit * share(&button));
        let pressed = button.show(ui, own, |ui, button, feel| {
            button.paint_segment(ui, own.shrink(3.0), feel);
        });
        first_pressed = first_pressed.or(pressed);
    }
    first_pressed
}

impl<A> Button<A> {
    /// Enough for a finger, and for its longest word in small letters.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let words = self.label.split(' ');
        let widths = words.map(|word| paint::width(ui, word, sans(12.0)) + 2.0 * NARROW_MARGIN);
        widths.fold(TOUCH, f32::max)
    }

    pub(super) fn paint(&self, ui: &Ui, rect: Rect, feel: Feel) {
        let rect = rect.translate(vec2(0.0, if feel.is_held { 1.5 } else { 0.0 }));
        let plate = self.plate();
        if self.is_enabled {
            self.paint_plate(ui, rect, feel);
        } else {
            paint_dashed(ui, rect);
        }
        let ink = if self.is_enabled {
            plate.ink(ui)
        } else {
            dim(ui)
        };
        let room = self.paint_key(ui, rect, ink);
        match &self.detail {
            _ if self.is_large => self.paint_large_words(ui, rect, room, ink),
            Some(detail) => {
                let (upper, lower) = room
                    .shrink2(vec2(4.0, 3.0))
                    .split_top_bottom_at_fraction(0.52);
                paint::letters(ui, upper, Align2::LEFT_BOTTOM, &self.label, sans(15.0), ink);
                paint::letters(
                    ui,
                    lower,
                    Align2::LEFT_TOP,
                    detail,
                    sans(13.0),
                    plate.note(ui),
                );
            }
            None => self.paint_label(ui, rect, room, ink),
        }
    }

    /// It is centred on the button, as far as the key allows.
    fn paint_label(&self, ui: &Ui, button: Rect, room: Rect, ink: Color32) {
        let font = sans(16.0);
        let lettering = paint::width(ui, &self.label, font.clone());
        let mirrored = room.with_min_x(button.left() + button.right() - room.right());
        let is_clear = lettering + 3.0 * GAP < mirrored.width();
        let line = if is_clear { mirrored } else { room };
        let line = line.shrink2(vec2(0.0, 4.0));
        paint::letters(ui, line, Align2::CENTER_CENTER, &self.label, font, ink);
    }

    fn plate(&self) -> Plate {
        match self.is_brass() {
            _ if !self.is_enabled => Plate::Well,
            true => Plate::Brass,
            false => Plate::Walnut,
        }
    }

    fn paint_plate(&self, ui: &Ui, rect: Rect, feel: Feel) {
        let at_rest = if self.is_primary && ui.is_enabled() {
            0.55
        } else {
            0.0
        };
        ornament::glow(ui, rect, RADIUS, at_rest + 0.45 * feel.warmth);
        self.plate().paint_rounded(ui, rect, RADIUS);
        ui.painter()
            .rect_filled(rect, RADIUS, wash(GOLD, 0.04 * feel.warmth));
        if self.is_large {
            let engraved = Stroke::new(1.0, Color32::from_rgb(0xa8, 0x7c, 0x2c));
            ui.painter()
                .rect_stroke(rect.shrink(5.0), 5, engraved, StrokeKind::Inside);
        }
    }

    /// Paints a cap with its key, if it shows one, and returns the room that is left for words.
    fn paint_key(&self, ui: &Ui, button: Rect, ink: Color32) -> Rect {
        let is_crowded = self.selected.is_some() || button.width() < self.least_width(ui) + GAP;
        let room = button.shrink2(vec2(if is_crowded { NARROW_MARGIN } else { 8.0 }, 0.0));
        let Some(name) = self
            .command
            .filter(|_| self.shows_key)
            .map(|it| it.key_name())
        else {
            return room;
        };
        let size = vec2(16.0 + 7.0 * name.width() as f32, 22.0);
        let align = if self.is_large {
            Align2::RIGHT_TOP
        } else {
            Align2::RIGHT_CENTER
        };
        let cap = align.align_size_within_rect(size, button.shrink(11.0));
        if cap.left() - room.left() < LABEL_ROOM {
            return room;
        }
        let outline = Stroke::new(1.0, ink.gamma_multiply(0.6));
        ui.painter()
            .rect_stroke(cap, 5, outline, StrokeKind::Inside);
        paint::letters(ui, cap, Align2::CENTER_CENTER, &name, sans(13.0), ink);
        room.with_max_x(cap.left() - 4.0)
    }

    /// The label is centred on the button, and keeps clear of the key.
    fn paint_large_words(&self, ui: &Ui, button: Rect, room: Rect, ink: Color32) {
        let inner = button.shrink2(vec2(12.0, 6.0));
        let detail_height = if self.detail.is_some() { 20.0 } else { 0.0 };
        let (upper, lower) = inner.split_top_bottom_at_y(inner.bottom() - detail_height);
        let beside_key = (inner.right() - room.right() + 4.0).max(0.0);
        let upper = upper.shrink2(vec2(beside_key, 0.0));
        let font = serif((upper.height() * 0.95).min(40.0).round());
        paint::letters(ui, upper, Align2::CENTER_CENTER, &self.label, font, ink);
        if let Some(detail) = &self.detail {
            let note = self.plate().note(ui);
            paint::letters(ui, lower, Align2::CENTER_CENTER, detail, sans(14.0), note);
        }
    }

    fn paint_segment(&self, ui: &Ui, rect: Rect, feel: Feel) {
        let radius = rect.height() / 2.0;
        let ink = if self.is_brass() {
            Plate::Brass.paint_rounded(ui, rect, radius);
            Plate::Brass.ink(ui)
        } else if self.is_enabled {
            ui.painter()
                .rect_filled(rect, radius, wash(GOLD, 0.05 * feel.warmth));
            ui.palette().text
        } else {
            dim(ui)
        };
        let line = rect.shrink2(vec2(3.0, 2.0));
        paint::letters(
            ui,
            line,
            Align2::CENTER_CENTER,
            &self.label,
            sans(16.0),
            ink,
        );
    }
}

/// The ink of what cannot be used.
fn dim(ui: &Ui) -> Color32 {
    ui.palette().note.lerp_to_gamma(Color32::BLACK, 0.3)
}

fn paint_dashed(ui: &Ui, rect: Rect) {
    let palette = ui.palette();
    ui.painter().rect_filled(rect, RADIUS, palette.inset);
    let mut outline = Vec::new();
    rounded_rectangle(&mut outline, rect.shrink(0.5), RADIUS.into());
    outline.extend(outline.first().copied());
    let dashes = Shape::dashed_line(&outline, Stroke::new(1.2, palette.outline), 6.0, 4.0);
    ui.painter().extend(dashes);
}
