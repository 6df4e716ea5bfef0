//! A way to play, as a picture card on the felt.

use bevy_egui::egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use jiff::civil::Date;

use crate::gui::kit::theme::{sans, serif, wash};
use crate::gui::kit::{Button, Feel, Plate, ornament, paint};
use crate::gui::screens::decor::{RULED, Vignette, tilted};
use crate::present::setup::Way;
use crate::words::{self, say};

const RADIUS: f32 = 12.0;
/// The chosen card's paper has caught the lamp.
const LAMPLIT: Color32 = Color32::from_rgb(0xfb, 0xcf, 0x5e);
/// How far a card rises when it is chosen, as a share of its height.
const RISE: f32 = 0.045;
const SECONDS_TO_RISE: f32 = 0.16;
/// The size of the words on a saved game's ribbon, and the width that it has beyond them.
const RIBBON_LETTERS: f32 = 13.0;
const RIBBON_TAILS: f32 = 30.0;
/// The share of that width in which it can still be read.
const MOST_SHRINKING: f32 = 0.86;
/// A card with a smaller area has its name, but no tagline.
const ROOM_FOR_TAGLINE: f32 = 23_000.0;

pub struct WayCard {
    pub way: Way,
    pub is_chosen: bool,
    /// The words of its ribbon, if it has a saved game.
    pub saved: Option<String>,
    pub today: Date,
    pub place: Rect,
    /// How it lies until it is picked up.
    pub degrees: f32,
    pub is_still: bool,
}

impl WayCard {
    pub fn show(&self, ui: &mut Ui) -> Option<Way> {
        let said = [self.way.to_string(), self.way.tagline()];
        let spoken = words::commas(said.iter().chain(&self.saved));
        Button::new(spoken, self.way)
            .selected(self.is_chosen)
            .painted(ui, self.place, |ui, feel| {
                let raised = self.raised(ui, feel);
                let rect = self.risen_by(raised);
                tilted(ui, rect.center(), self.degrees * (1.0 - raised), || {
                    self.paint(ui, rect, feel);
                });
            })
    }

    /// A strip has its picture beside its words.
    fn is_strip(&self) -> bool {
        self.place.aspect_ratio() > 2.0
    }

    /// A narrow card has two lines for its name.
    fn is_narrow(&self) -> bool {
        self.place.width() < 90.0
    }

    /// From 0 to 1, as it is picked up.
    fn raised(&self, ui: &Ui, feel: Feel) -> f32 {
        let id = ui.id().with(self.way.to_string());
        let seconds = if self.is_still { 0.0 } else { SECONDS_TO_RISE };
        let is_up = self.is_chosen || feel.is_focused;
        ui.ctx().animate_bool_with_time(id, is_up, seconds)
    }

    fn risen_by(&self, raised: f32) -> Rect {
        let rise = if self.is_strip() { 0.0 } else { RISE * raised };
        self.place.translate(vec2(0.0, -rise * self.place.height()))
    }

    fn paint(&self, ui: &Ui, rect: Rect, feel: Feel) {
        let glow = if self.is_chosen {
            1.0
        } else {
            0.6 * feel.warmth
        };
        ornament::glow(ui, rect, RADIUS, glow);
        Plate::Paper.paint_rounded(ui, rect, RADIUS);
        let painter = ui.painter();
        if self.is_chosen {
            let edge = Stroke::new(3.0, LAMPLIT);
            painter.rect(rect, RADIUS, wash(LAMPLIT, 0.55), edge, StrokeKind::Middle);
        }
        let (picture, words) = self.parts(rect);
        Vignette::of_way(self.way, self.today).paint(ui, picture, picture);
        painter.rect_stroke(picture, 4, Stroke::new(2.0, RULED), StrokeKind::Middle);
        if is_small(self.place) {
            self.write_name(ui, words);
        } else {
            self.write(ui, words);
        }

        if let Some(saved) = &self.saved {
            self.paint_ribbon(ui, rect, words, saved);
        }
        if self.is_chosen {
            let diameter = (rect.height() * 0.16).max(28.0);
            ornament::seal(ui, rect.right_top() + vec2(-8.0, 7.0), diameter);
        }
    }

    /// On a narrow card it says only that there is a saved game, and not how far that has come.
    fn paint_ribbon(&self, ui: &Ui, card: Rect, words: Rect, saved: &str) {
        let widest = card.width() - 16.0;
        let needed = |text: &str| paint::width(ui, text, sans(RIBBON_LETTERS)) + RIBBON_TAILS;
        let (text, width) = if needed(saved) * MOST_SHRINKING <= widest {
            (saved.to_owned(), needed(saved).min(widest))
        } else {
            let short = say!("setup-saved-short");
            let width = needed(&short).min(card.width() + 8.0);
            (short, width)
        };
        let is_over_words = self.is_strip() && words.width() >= width;
        let along = if is_over_words { words } else { card };
        let centre = [along.center().x - 8.0, card.top() + 1.0].into();
        let ribbon = Rect::from_center_size(centre, vec2(width, 24.0));
        ornament::ribbon(ui, ribbon, &text, Plate::Navy);
    }

    /// The room for its picture, and for its words.
    fn parts(&self, rect: Rect) -> (Rect, Rect) {
        let inner = rect.shrink((rect.height() * 0.036).max(6.0));
        if self.is_strip() {
            let width = (inner.height() * 1.36).min(inner.width() * 0.44);
            let (picture, words) = inner.split_left_right_at_x(inner.left() + width);
            let margin = if is_small(self.place) { 3.0 } else { 12.0 };
            (picture, words.shrink2(vec2(margin, 0.0)))
        } else {
            let least = match is_small(self.place) {
                true if self.is_narrow() => 40.0,
                true => 26.0,
                false => 58.0,
            };
            let share = if is_small(self.place) { 0.27 } else { 0.36 };
            inner.split_top_bottom_at_y(inner.bottom() - (inner.height() * share).max(least))
        }
    }

    fn write_name(&self, ui: &Ui, room: Rect) {
        let name = self.way.to_string();
        let room = room.with_min_y(room.top() + 3.0);
        let ink = Plate::Paper.ink(ui);
        let font = serif(if self.is_narrow() { 16.0 } else { 20.0 });
        paint::letters(ui, room, Align2::CENTER_CENTER, &name, font, ink);
    }

    fn write(&self, ui: &Ui, room: Rect) {
        let paper = Plate::Paper;
        let is_roomy = room.height() >= 78.0;
        let (name_size, tagline_size) = if is_roomy { (28.0, 14.0) } else { (21.0, 13.0) };
        let spacing = if is_roomy { 3.0 } else { 0.0 };
        let block = Rect::from_center_size(room.center(), room.size().min(vec2(400.0, 78.0)));
        let (upper, lower) = block.split_top_bottom_at_y(block.top() + 1.14 * name_size + spacing);
        let (align, margin) = if self.is_strip() {
            (Align::Min, 0.0)
        } else {
            (Align::Center, (room.width() - 164.0).max(12.0) / 2.0)
        };
        let upper = upper.shrink2(vec2(margin.min(6.0), 0.0));
        let lower = lower.shrink2(vec2(margin, 0.0));
        let name = self.way.to_string();
        let tagline = self.way.tagline();
        let above = Align2([align, Align::Max]);
        let below = Align2([align, Align::Min]);
        paint::letters(ui, upper, above, &name, serif(name_size), paper.ink(ui));
        paint::letters(
            ui,
            lower,
            below,
            &tagline,
            sans(tagline_size),
            paper.note(ui),
        );
        if is_roomy && !self.is_strip() {
            paint_border(ui, room);
        }
    }
}

/// Whether a card in this `place` has only its picture and its name.
pub fn is_small(place: Rect) -> bool {
    place.width() < 180.0 && place.area() < ROOM_FOR_TAGLINE
}

/// A ruled line down the sides of the words and under them, with its corners cut.
fn paint_border(ui: &Ui, room: Rect) {
    const CUT: f32 = 8.0;
    let points = vec![
        room.left_top() + vec2(0.0, 6.0),
        room.left_bottom() - vec2(0.0, CUT),
        room.left_bottom() + vec2(CUT, 0.0),
        room.right_bottom() - vec2(CUT, 0.0),
        room.right_bottom() - vec2(0.0, CUT),
        room.right_top() + vec2(0.0, 6.0),
    ];
    ui.painter().line(points, Stroke::new(1.0, RULED));
}
