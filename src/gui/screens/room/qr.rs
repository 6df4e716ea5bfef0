//! A link as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::gui::screens::decor::RULED;

/// The clear margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;
const DARK: Color32 = Color32::from_rgb(0x0b, 0x16, 0x22);

/// It keeps the code of the last link, which is slow to work out.
#[derive(Default)]
pub struct Qr {
    link: String,
    code: Option<QrCode>,
}

impl Qr {
    /// On a white square. Every module is the same whole number of pixels.
    pub fn paint(&mut self, ui: &Ui, square: Rect, link: &str) {
        if self.link != link {
            self.link = link.into();
            self.code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
        }
        let Some(code) = &self.code else { return };
        let edge = Stroke::new(1.0, RULED);
        ui.painter()
            .rect(square, 4, Color32::WHITE, edge, StrokeKind::Outside);

        let density = ui.pixels_per_point();
        let across = (code.size() + 2 * QUIET_ZONE) as f32;
        let pixels = (square.width() * density / across).floor().max(1.0);
        let half = Vec2::splat(pixels * code.size() as f32 / 2.0);
        let corner = (square.center() * density - half).round();
        let mut mesh = Mesh::default();
        for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
            if code.get_module(x, y) {
                let at = corner + vec2(x as f32, y as f32) * pixels;
                let module = Rect::from_min_size(at, Vec2::splat(pixels));
                mesh.add_colored_rect(module / density, DARK);
            }
        }
        ui.painter().add(mesh);
    }
}
