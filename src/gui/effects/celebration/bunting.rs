//! Signal flags on lines that run from above the window down to its sides, as on a ship dressed
//! overall.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::epaint::QuadraticBezierShape;
use bevy_egui::egui::{Color32, Image, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::gui::art::Drawing;
use crate::gui::kit::theme::PARCHMENT;

/// The drawing has this many flags side by side, each of this size.
const FLAGS: usize = 8;
const FLAG: Vec2 = vec2(40.0, 48.0);
/// How long the lines take to drop, and to be hauled away, in seconds.
const DROP: f32 = 0.55;
const HAUL: f32 = 0.4;

/// `seconds` have passed, and `left` are to come.
pub fn paint(ui: &Ui, window: Rect, seconds: f32, left: f32) {
    let dropped = EaseFunction::BackOut.sample_clamped(seconds / DROP);
    let kept = EaseFunction::CubicOut.sample_clamped(left / HAUL);
    let flutter = |flag: usize| 0.3 * (-0.9 * seconds).exp() * (9.0 * seconds + flag as f32).sin();
    hang(ui, window, dropped * kept, flutter);
}

pub fn paint_still(ui: &Ui, window: Rect) {
    hang(ui, window, 1.0, |_| 0.0);
}

/// `lowered` is 0 out of sight, and 1 in place. `flutter` turns each flag, in radians.
fn hang(ui: &Ui, window: Rect, lowered: f32, flutter: impl Fn(usize) -> f32) {
    let scale = (window.size().min_elem() / 640.0).clamp(0.6, 1.1);
    let depth = (0.22 * window.height()).min(0.2 * window.width());
    let top = window.top() - FLAG.y * scale - (1.0 - lowered) * 1.2 * depth;
    let low = top + FLAG.y * scale + depth;
    for (side, first_flag) in [(window.left(), 0), (window.right(), FLAGS / 2)] {
        let across = |share: f32| side + share * (window.center().x - side);
        let points = [
            pos2(across(-0.04), low),
            pos2(across(0.5), low - 0.15 * depth),
            pos2(across(0.95), top),
        ];
        let rope = Stroke::new(2.0, PARCHMENT);
        let line =
            QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, rope);
        ui.painter().add(line.clone());
        let count = (points[0].distance(points[2]) / (1.05 * FLAG.x * scale)) as usize;
        for flag in 0..count {
            let along = (flag as f32 + 0.5) / count as f32;
            let way = line.sample(along + 0.01) - line.sample(along);
            let angle = (way.y / way.x).atan() + flutter(flag);
            paint_flag(ui, first_flag + flag, line.sample(along), angle, scale);
        }
    }
}

fn paint_flag(ui: &Ui, flag: usize, hoist: Pos2, angle: f32, scale: f32) {
    let flags = Drawing::piece(include_str!("../../../../assets/cheer/flags.svg"));
    let width = 1.0 / FLAGS as f32;
    let own = Rect::from_min_size(pos2((flag % FLAGS) as f32 * width, 0.0), vec2(width, 1.0));
    let size = FLAG * scale;
    let place = Rect::from_min_size(hoist - vec2(size.x / 2.0, 2.0), size);
    Image::new((flags.texture(ui.ctx(), 1.0), size))
        .uv(own)
        .rotate(angle, vec2(0.5, 0.0))
        .paint_at(ui, place);
}
