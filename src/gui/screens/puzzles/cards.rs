//! The puzzles of one topic, each a card that shows the hand to choose from.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::layout::{PuzzlesLayout, grid};
use super::topics::paint_ground;
use crate::ai::tiles::puzzles::dealt::PER_DEPTH;
use crate::gui::art::motion::Pose;
use crate::gui::kit::medal::paint_award;
use crate::gui::kit::theme::{GAP, sans, serif};
use crate::gui::kit::{Button, Feel, HasPalette, Plate, ornament, paint};
use crate::gui::primes::art::{self, CARD};
use crate::play::Request;
use crate::present::puzzles::{Group, Listed};
use crate::rules::tiles::Hand;
use crate::words::say;

pub const LARGEST: Vec2 = vec2(168.0, 190.0);
/// A smaller card has only its number.
const SMALLEST_WITH_PICTURE: Vec2 = vec2(52.0, 56.0);
/// A narrower label leaves out the length of the win.
const NARROWEST_WITH_LENGTH: f32 = 94.0;

pub fn show(ui: &mut Ui, area: Rect, group: Group) -> Option<Request> {
    let next = group.next().map(Listed::number);
    let places = grid(area, group.puzzles.len(), LARGEST);
    let mut picked = None;
    for (&puzzle, rect) in group.puzzles.iter().zip(places) {
        let is_next = next == Some(puzzle.number());
        let button = Button::new(puzzle.spoken(), puzzle.request());
        let pressed = button.painted(ui, rect, |ui, feel| {
            paint_card(ui, rect, puzzle, is_next, feel);
        });
        picked = picked.or(pressed);
    }
    picked
}

/// While a set is being dealt, its puzzles lie face down.
pub fn show_dealing(ui: &Ui, layout: &PuzzlesLayout) {
    let words = say!("puzzles-dealing");
    let ink = ui.palette().text;
    paint::raised(
        ui,
        layout.caption,
        Align2::CENTER_CENTER,
        &words,
        sans(17.0),
        ink,
    );
    for rect in grid(layout.cards, PER_DEPTH, LARGEST) {
        let scale = (rect.size() / CARD).min_elem().min(1.0);
        paint::picture(ui, &art::back(), Pose::new(rect.center(), scale));
    }
}

/// The puzzle that the main button plays is gold.
fn paint_card(ui: &Ui, rect: Rect, puzzle: Listed, is_next: bool, feel: Feel) {
    let rect = rect.translate(vec2(0.0, -3.0 * feel.warmth));
    let plate = if is_next { Plate::Brass } else { Plate::Paper };
    let at_rest = if is_next { 0.6 } else { 0.0 };
    ornament::glow(ui, rect, 9.0, feel.warmth.max(at_rest));
    plate.paint_rounded(ui, rect, 9.0);

    let has_picture = (rect.size() - SMALLEST_WITH_PICTURE).min_elem() >= 0.0;
    let mut label = rect.shrink(GAP);
    if has_picture {
        let inner = rect.shrink(rect.width() / 20.0);
        let label_height = (inner.height() * 0.27).max(18.0);
        let picture;
        (picture, label) = inner.split_top_bottom_at_y(inner.bottom() - label_height);
        paint_ground(ui, picture, puzzle.topic);
        paint_hand(ui, picture, puzzle.hand);
    }
    paint_label(ui, label.translate(vec2(0.0, 2.0)), puzzle, plate);
    if let Some(award) = puzzle.award {
        let diameter = (rect.width() * 0.3).clamp(22.0, 40.0);
        let corner = rect.right_top() + vec2(-0.3, 0.3) * diameter;
        paint_award(ui, corner, diameter, award);
    }
}

fn paint_label(ui: &Ui, rect: Rect, puzzle: Listed, plate: Plate) {
    let number = puzzle.number().to_string();
    let font = serif((rect.height() * 0.9).min(30.0).round());
    if rect.width() < NARROWEST_WITH_LENGTH {
        return paint::letters(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &number,
            font,
            plate.ink(ui),
        );
    }
    let rect = rect.shrink2(vec2(4.0, 0.0));
    let (left, right) = rect.split_left_right_at_fraction(0.38);
    paint::letters(ui, left, Align2::LEFT_CENTER, &number, font, plate.ink(ui));
    let length = say!("puzzles-length", length = puzzle.length);
    paint::letters(
        ui,
        right,
        Align2::RIGHT_CENTER,
        &length,
        sans(14.0),
        plate.note(ui),
    );
}

/// Fans `hand` out within `rect`, with every numeral in sight.
fn paint_hand(ui: &Ui, rect: Rect, hand: Hand) {
    const TILT: f32 = 0.13;
    let covers_two_digits = hand.tiles().rev().skip(1).any(|tile| tile.value() > 9);
    let step = CARD.x * if covers_two_digits { 0.62 } else { 0.5 };
    let last = hand.count() as f32 - 1.0;
    let fan = vec2(CARD.x + step * last, CARD.y) + Vec2::splat(32.0);
    let scale = (rect.size() / fan).min_elem();
    for (index, tile) in hand.tiles().enumerate() {
        let out = index as f32 - last / 2.0;
        let offset = vec2(step * out, 4.0 * out * out) * scale;
        let pose = Pose {
            angle: TILT * out,
            ..Pose::new(rect.center() + offset, scale)
        };
        paint::picture(ui, &art::card(tile), pose);
    }
}
