//! One flare of lamplight, in rays that leave the middle of the window clear.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2};

use crate::gui::kit::theme::wash;

const RAYS: usize = 18;
const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xc8, 0x58);
/// How long the flare takes to rise, and to die away, in seconds.
const RISE: f32 = 0.18;
const FALL: f32 = 1.7;
const BRIGHTEST: f32 = 0.34;

pub fn paint(ui: &Ui, window: Rect, seconds: f32) {
    let risen = (seconds / RISE).min(1.0);
    let left = (1.0 - seconds / FALL).max(0.0);
    let light = wash(LAMPLIGHT, BRIGHTEST * risen * left * left);
    let reach = window.size() * (0.75 + 0.5 * seconds);
    let half_width = 0.4 * TAU / RAYS as f32;
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let angle = TAU * ray as f32 / RAYS as f32 + 0.22 * seconds;
        let point =
            |turn: f32, out: f32| window.center() + Vec2::angled(angle + turn) * reach * out;
        // A kite that is bright in its middle, and clear all round its edge.
        let middle = mesh.vertices.len() as u32;
        mesh.colored_vertex(point(0.0, 0.5), light);
        for (turn, out) in [
            (0.0, 0.16),
            (half_width, 0.6),
            (0.0, 1.1),
            (-half_width, 0.6),
        ] {
            mesh.colored_vertex(point(turn, out), Color32::TRANSPARENT);
        }
        for corner in 1..=4 {
            mesh.add_triangle(middle, middle + corner, middle + corner % 4 + 1);
        }
    }
    ui.painter().add(mesh);
}
