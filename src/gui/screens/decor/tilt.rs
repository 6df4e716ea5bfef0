//! Paper that lies a little askew.

use std::sync::Arc;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Pos2, Shape, Ui};

/// Turns whatever `paint` paints clockwise about `pivot`, unless the angle is too small to see.
/// Text is at its sharpest upright.
pub fn tilted(ui: &Ui, pivot: Pos2, degrees: f32, paint: impl FnOnce()) {
    let layer = ui.layer_id();
    let next_shape = || ui.graphics_mut(|graphics| graphics.entry(layer).next_idx().0);
    let first = next_shape();
    paint();
    if degrees.abs() < 0.05 {
        return;
    }
    let painted = first..next_shape();
    ui.graphics_mut(|graphics| {
        for index in painted {
            graphics.entry(layer).mutate_shape(ShapeIdx(index), |it| {
                turn(&mut it.shape, pivot, degrees.to_radians());
            });
        }
    });
}

/// The kit paints no curves or ellipses, so those are left as they are.
fn turn(shape: &mut Shape, pivot: Pos2, angle: f32) {
    let rotation = Rot2::from_angle(angle);
    let carry = |point: &mut Pos2| *point = pivot + rotation * (*point - pivot);
    match shape {
        Shape::Vec(parts) => parts.iter_mut().for_each(|part| turn(part, pivot, angle)),
        Shape::Circle(circle) => carry(&mut circle.center),
        Shape::LineSegment { points, .. } => points.iter_mut().for_each(carry),
        Shape::Path(path) => path.points.iter_mut().for_each(carry),
        Shape::Mesh(mesh) => Arc::make_mut(mesh).rotate(rotation, pivot),
        Shape::Rect(rect) => {
            let mut centre = rect.rect.center();
            carry(&mut centre);
            rect.rect.set_center(centre);
            rect.angle += angle;
        }
        Shape::Text(text) => {
            carry(&mut text.pos);
            text.angle += angle;
        }
        _ => {}
    }
}
