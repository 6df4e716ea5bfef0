//! The lettering on the sign.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Rect, Ui, Vec2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{HasPalette, access, paint};
use crate::present::setup::Title;
use crate::words::say;

/// The gilding, at the head of a letter and at its foot.
const GILT: [Color32; 2] = [
    Color32::from_rgb(0xff, 0xf7, 0xd0),
    Color32::from_rgb(0xdd, 0xa0, 0x34),
];
/// The letters' thickness, and the shadow under that.
const BEVEL: Color32 = Color32::from_rgb(0x8a, 0x5c, 0x1a);
const SHADOW: Color32 = Color32::from_rgb(0x05, 0x0a, 0x14);

pub fn paint_lettering(ui: &Ui, sign: Pose) {
    let place = |y: f32, size: Vec2| {
        Rect::from_center_size(sign.at + vec2(0.0, y * sign.scale), size * sign.scale)
    };
    // The games' names do not shrink with the sign, so on a small one the title gives way.
    let is_small = sign.scale < 0.8;
    let (title, games) = if is_small {
        (place(-12.0, vec2(440.0, 96.0)), 46.0)
    } else {
        (place(-6.0, vec2(480.0, 108.0)), 49.0)
    };
    paint_gilded(ui, title, &say!("wardroom"));

    let names = Title::ALL.map(|title| title.to_string()).join(" · ");
    let line = place(games, vec2(490.0, 20.0));
    let font = sans((15.0 * sign.scale).round().max(13.0));
    paint::text(
        ui,
        line,
        Align2::CENTER_CENTER,
        &names,
        font,
        ui.palette().note,
    );
}

/// Carved and gilded letters, as large as `rect` allows.
fn paint_gilded(ui: &Ui, rect: Rect, text: &str) {
    access::label(ui, rect, text);
    let painter = ui.painter();
    let lay_out = |size: f32| painter.layout_no_wrap(text.into(), serif(size.floor()), BEVEL);
    let full = lay_out(rect.height());
    let size = rect.height() * (rect.width() / full.size().x).min(1.0);
    let galley = lay_out(size);
    let corner = rect.center() - galley.size() / 2.0;
    let depth = size / 32.0;
    for side in [-0.5, 0.5] {
        let beneath = corner + vec2(side, 2.0) * depth;
        painter.galley_with_override_text_color(beneath, galley.clone(), SHADOW);
    }
    painter.galley(corner + vec2(0.0, depth), galley.clone(), BEVEL);
    painter.galley(corner, gilded(galley), BEVEL);
}

/// Shades the letters from head to foot.
fn gilded(mut galley: Arc<Galley>) -> Arc<Galley> {
    let [head, foot] = GILT;
    for placed in &mut Arc::make_mut(&mut galley).rows {
        let visuals = &mut Arc::make_mut(&mut placed.row).visuals;
        let bounds = visuals.mesh_bounds;
        for vertex in &mut visuals.mesh.vertices {
            let depth = (vertex.pos.y - bounds.top()) / bounds.height();
            vertex.color = head.lerp_to_gamma(foot, depth);
        }
    }
    galley
}
