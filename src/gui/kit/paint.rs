//! Drawing straight into a rectangle.

use bevy_egui::egui::epaint::{Mesh, RectShape, Vertex, WHITE_UV};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Image, Pos2, Rect, Ui, Vec2};
use unicode_width::UnicodeWidthStr;

use super::{access, lines};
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
            // The same lines then serve for every colour, and for a shadow.
            Color32::PLACEHOLDER,
            rect.width(),
        );
        job.halign = align.x();
        lines::lay_out(ui, job)
    };
    let sizes = (0..=10).map(|step| (font.size * (1.0 - 0.05 * step as f32)).round());
    let mut galleys = sizes.map(lay_out);
    let fits = |galley: &Galley| {
        let wraps_well = !is_one_word(text) && !lines::splits_a_word(galley);
        galley.rows.len() == 1 || (wraps_well && galley.size().y <= rect.height())
    };
    let galley = galleys.find(|galley| fits(galley)).unwrap_or_else(|| {
        #[cfg(test)]
        lines::Overflows::note(ui, rect, text);
        lay_out(font.size / 2.0)
    });
    let top = align.align_size_within_rect(galley.size(), rect).top();
    ui.painter()
        .galley(Pos2::new(align.pos_in_rect(&rect).x, top), galley, colour);
}

/// How wide `text` is on one line.
pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    let line = (ui.painter()).layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    line.size().x
}

/// Anything longer is taken for a sentence in a script that has no spaces.
fn is_one_word(text: &str) -> bool {
    const LONGEST_WORD: usize = 20;
    !text.contains(char::is_whitespace) && text.width() <= LONGEST_WORD
}

/// As [`text`], for a title that stands out from what it lies on.
pub fn raised(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    access::label(ui, rect, text);
    embossed(ui, rect, align, text, font, colour);
}

/// As [`letters`], with a shadow.
pub fn embossed(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    let beneath = rect.translate(Vec2::new(0.0, (font.size / 18.0).max(1.0)));
    letters(
        ui,
        beneath,
        align,
        text,
        font.clone(),
        Color32::from_black_alpha(210),
    );
    letters(ui, rect, align, text, font, colour);
}

/// Stretches `drawing` over `rect`.
pub fn surface(ui: &Ui, rect: Rect, radius: u8, drawing: &Drawing, tint: Color32) {
    let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
    ui.painter().add(
        RectShape::filled(rect, radius, tint).with_texture(drawing.texture(ui.ctx(), 1.0), whole),
    );
}

/// Fills an outline that can be seen whole from its middle, with `face` stretched over it.
pub fn polygon(ui: &Ui, outline: &[Pos2], face: Option<&Drawing>, tint: Color32) {
    let bounds = Rect::from_points(outline);
    let sum = outline
        .iter()
        .fold(Vec2::ZERO, |sum, point| sum + point.to_vec2());
    let middle = (sum / outline.len() as f32).to_pos2();
    let mut mesh = face.map_or_else(Mesh::default, |face| {
        Mesh::with_texture(face.texture(ui.ctx(), 1.0))
    });
    for &pos in outline.iter().chain([&middle]) {
        let within = ((pos - bounds.min) / bounds.size()).to_pos2();
        let uv = if face.is_some() { within } else { WHITE_UV };
        mesh.vertices.push(Vertex {
            pos,
            uv,
            color: tint,
        });
    }
    let count = outline.len() as u32;
    for index in 0..count {
        mesh.add_triangle(index, (index + 1) % count, count);
    }
    ui.painter().add(mesh);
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
