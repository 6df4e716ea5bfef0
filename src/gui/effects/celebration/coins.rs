//! Two fountains of spinning brass coins, from the window's lower corners.

use bevy_egui::egui::{Color32, Image, Rect, Ui, Vec2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::gui::effects::Prop;

const COINS: usize = 56;
/// For how many seconds they keep coming.
const POURING: f32 = 0.8;
/// In window heights a second, each second.
const GRAVITY: f32 = 2.6;

pub fn paint(ui: &Ui, window: Rect, seconds: f32) {
    let texture = Prop::Coin.drawing().texture(ui.ctx(), 1.0);
    let largest = (window.size().min_elem() / 15.0).min(48.0);
    // Every frame throws the same coins, and shows where they have got to.
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let corners = [(window.left_bottom(), 1.0), (window.right_bottom(), -1.0)];
    for (corner, inwards) in corners.into_iter().cycle().take(COINS) {
        let flight = seconds - POURING * rng.random::<f32>().powi(2);
        let speed = vec2(
            inwards * rng.random_range(0.03..0.24),
            -rng.random_range(1.2..2.15),
        );
        let diameter = largest * rng.random_range(0.55..1.0);
        let spin = flight * rng.random_range(7.0..15.0);
        let tilt = rng.random_range(-1.5..1.5) + flight * inwards;

        let travel = speed * flight + vec2(0.0, GRAVITY * flight * flight / 2.0);
        let at = corner + vec2(0.0, largest) + travel * window.size();
        let facing = spin.cos().abs();
        let size = diameter * vec2(facing.max(0.14), 1.0);
        Image::new((texture, size))
            .rotate(tilt, Vec2::splat(0.5))
            .tint(Color32::from_gray((190.0 + 65.0 * facing) as u8))
            .paint_at(ui, Rect::from_center_size(at, size));
    }
}
