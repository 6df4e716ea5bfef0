//! The rules of a battle, as a card with a picture.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::Vignette;
use crate::gui::kit::theme::{BRASS, sans, serif};
use crate::gui::kit::{Button, Plate, access, ornament, paint};
use crate::present::setup::RulesText;
use crate::rules::sea::Rules;
use crate::words;

const RADIUS: f32 = 10.0;
/// The heights that a card needs for its gist, and for its fleet too.
const ROOM_FOR_GIST: f32 = 68.0;
const ROOM_FOR_FLEET: f32 = 96.0;
/// The width that its words keep, and the least that is worth giving to a picture.
const WORDS: f32 = 142.0;
const NARROWEST_PICTURE: f32 = 48.0;

pub struct RuleCard {
    pub rules: Rules,
    pub is_chosen: bool,
    pub place: Rect,
}

impl RuleCard {
    /// Whether a card in this `place` has no room to explain its rules.
    pub fn is_terse(place: Rect) -> bool {
        place.height() < ROOM_FOR_GIST || place.width() < WORDS
    }

    /// As a button, which returns its rules when it is pressed.
    pub fn show(&self, ui: &mut Ui) -> Option<Rules> {
        let text = RulesText::of(self.rules);
        Button::new(spoken(&text), self.rules)
            .selected(self.is_chosen)
            .painted(ui, self.place, |ui, feel| {
                let glow = if self.is_chosen {
                    0.8
                } else {
                    0.6 * feel.warmth
                };
                ornament::glow(ui, self.place, RADIUS, glow);
                self.paint_face(ui, &text);
            })
    }

    /// Where there is nothing to choose.
    pub fn paint(&self, ui: &Ui) {
        let text = RulesText::of(self.rules);
        access::label(ui, self.place, &spoken(&text));
        self.paint_face(ui, &text);
    }

    fn paint_face(&self, ui: &Ui, text: &RulesText) {
        let plate = if self.is_chosen {
            Plate::Paper
        } else {
            Plate::Leather
        };
        plate.paint_rounded(ui, self.place, RADIUS);
        if Self::is_terse(self.place) {
            let room = self.place.shrink(5.0);
            let ink = plate.title(ui);
            paint::letters(
                ui,
                room,
                Align2::CENTER_CENTER,
                &text.name,
                serif(20.0),
                ink,
            );
        } else {
            let room = self.paint_picture(ui, self.place.shrink2(vec2(9.0, 5.0)));
            self.write(ui, room, text, plate);
        }
        if self.is_chosen {
            ornament::seal(ui, self.place.right_top() + vec2(-7.0, 5.0), 24.0);
        }
    }

    /// At the left of `room`, if it fits. Returns what is left for the words.
    fn paint_picture(&self, ui: &Ui, room: Rect) -> Rect {
        let width = (room.width() - WORDS - 9.0).min(room.height() * 0.86);
        if width < NARROWEST_PICTURE {
            return room.shrink2(vec2(3.0, 0.0));
        }
        let (left, words) = room.split_left_right_at_x(room.left() + width);
        let picture = left.shrink2(vec2(0.0, 4.0));
        Vignette::of_rules(self.rules).paint(ui, picture, picture);
        let edge = Stroke::new(1.5, BRASS);
        ui.painter()
            .rect_stroke(picture, 4, edge, StrokeKind::Middle);
        words.with_min_x(words.left() + 9.0)
    }

    fn write(&self, ui: &Ui, room: Rect, text: &RulesText, plate: Plate) {
        let has_fleet = self.place.height() >= ROOM_FOR_FLEET;
        let (name_size, size) = if has_fleet {
            (25.0, 14.0)
        } else {
            (20.0, 13.0)
        };
        let mut lines = vec![(text.name.as_str(), serif(name_size), plate.title(ui))];
        if has_fleet {
            lines.push((&text.fleet, sans(size), plate.ink(ui)));
        }
        lines.extend(text.gist().map(|part| (part, sans(size), plate.note(ui))));
        let leading = if has_fleet { 5.0 } else { 3.5 };
        let height: f32 = lines.iter().map(|(_, font, _)| font.size + leading).sum();
        let mut top = room.center().y - height / 2.0;
        for (words, font, ink) in lines {
            let line = room.with_min_y(top).with_max_y(top + font.size + leading);
            paint::letters(ui, line, Align2::LEFT_CENTER, words, font, ink);
            top = line.bottom();
        }
    }
}

fn spoken(text: &RulesText) -> String {
    words::commas([&text.title].into_iter().chain(&text.parts()))
}
