//! Drawing straight into a rectangle.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Color32, FontId, Image, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::punctuation::break_after_full_stops;
use super::theme::sans;
use super::{HasPalette, access};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;

/// As [`letters`], and a screen reader finds it.
pub fn text(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    access::label(ui, rect, text);
    letters(ui, rect, align, text, font, colour);
}

/// Writes `text` within `rect`, wrapping it and then shrinking it until it fits.
pub fn letters(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    let lay_out = |size: f32| {
        let mut job = LayoutJob::simple(
            text.to_owned(),
            FontId {
                size,
                ..font.clone()
            },
            colour,
            rect.width(),
        );
        job.halign = align.x();
        ui.painter().layout_job(job)
    };
    let sizes = (0..=10).map(|step| (font.size * (1.0 - 0.05 * step as f32)).round());
    let mut galleys = sizes.map(lay_out);
    let fitting = galleys.find(|galley| galley.rows.len() == 1 || galley.size().y <= rect.height());
    let galley = fitting.unwrap_or_else(|| lay_out(font.size / 2.0));
    let top = align.align_size_within_rect(galley.size(), rect).top();
    ui.painter()
        .galley(Pos2::new(align.pos_in_rect(&rect).x, top), galley, colour);
}

/// A line with a smaller one under it, set to the left.
pub fn two_lines(ui: &Ui, rect: Rect, [first, second]: [&str; 2], colour: Color32) {
    let line = |y: f32| {
        Rect::from_center_size(
            rect.center() + Vec2::new(0.0, y),
            Vec2::new(rect.width(), 18.0),
        )
    };
    letters(
        ui,
        line(-9.0),
        Align2::LEFT_CENTER,
        first,
        sans(15.0),
        colour,
    );
    letters(
        ui,
        line(10.0),
        Align2::LEFT_CENTER,
        second,
        sans(13.0),
        ui.palette().note,
    );
}

/// A dark inset with an outline.
pub fn plaque(ui: &Ui, rect: Rect, outline: Stroke) {
    ui.painter()
        .rect(rect, 12, ui.palette().inset, outline, StrokeKind::Inside);
}

/// A sentence or two on a plaque. Two get a line each, if there is room.
pub fn bubble(ui: &Ui, rect: Rect, words: &str, colour: Color32, outline: Stroke) {
    plaque(ui, rect, outline);
    let is_short = words.graphemes(true).count() < 64;
    let words = if is_short {
        break_after_full_stops(words)
    } else {
        words.to_owned()
    };
    let inner = rect.shrink2(Vec2::new(14.0, 6.0));
    text(ui, inner, Align2::LEFT_CENTER, &words, sans(15.0), colour);
}

/// Stretches `drawing` over `rect`.
pub fn surface(ui: &Ui, rect: Rect, radius: u8, drawing: &Drawing, tint: Color32) {
    let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
    ui.painter().add(
        RectShape::filled(rect, radius, tint).with_texture(drawing.texture(ui.ctx(), 1.0), whole),
    );
}

/// Shows `drawing` as a sprite with this pose would.
pub fn picture(ui: &Ui, drawing: &Drawing, pose: Pose) {
    let rect = Rect::from_center_size(pose.at, drawing.size * pose.scale);
    // In steps, so that resizing the window does not leave a texture behind for every size.
    let texture = drawing.texture(ui.ctx(), (pose.scale * 8.0).round().max(1.0) / 8.0);
    let image = Image::new((texture, rect.size())).rotate(pose.angle, Vec2::splat(0.5));
    image
        .tint(Color32::WHITE.gamma_multiply(pose.opacity))
        .paint_at(ui, rect);
}
