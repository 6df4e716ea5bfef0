//! A win's honours, as ribbons that unfurl one after another.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{self, Align2, Color32, Id, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::medal::{self, Device, Metal};
use super::theme::{GAP, GOLD, sans};
use super::{access, paint};
use crate::play::{Honour, Honours};
use crate::present::honours::label;

const WIDEST: f32 = 230.0;
const TALLEST: f32 = 36.0;
/// How long a ribbon takes to unfurl, in seconds.
pub const UNFURLING: f32 = 0.35;
const SILK: Color32 = Color32::from_rgb(0x9c, 0x1c, 0x20);
const SHEEN: Color32 = Color32::from_rgb(0xb2, 0x28, 0x2a);

/// What passes between the ribbons and whoever times them. It is kept in egui's own data.
#[derive(Clone, Default)]
pub struct Stage {
    /// Whether a result has shown the strip since this was last cleared.
    pub is_open: bool,
    /// How far each ribbon has unfurled, from 0 to 1.
    pub unfurled: Vec<f32>,
}

impl Stage {
    pub fn with<T>(context: &egui::Context, act: impl FnOnce(&mut Self) -> T) -> T {
        context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
    }
}

/// Centres the ribbons in `strip`. They begin to arrive when it is first shown.
pub fn show(ui: &Ui, strip: Rect, honours: &Honours) {
    let unfurled = Stage::with(ui.ctx(), |stage| {
        stage.is_open = true;
        stage.unfurled.clone()
    });
    let count = honours.len() as f32;
    let pitch = (strip.width() / count).min(WIDEST);
    let size = vec2(pitch - GAP / 2.0, strip.height().min(TALLEST));
    for (index, (&honour, unfurled)) in honours.iter().zip(unfurled).enumerate() {
        let offset = (index as f32 - (count - 1.0) / 2.0) * pitch;
        let place = Rect::from_center_size(strip.center() + vec2(offset, 0.0), size);
        access::piece(ui, ("honour", index), place, false, || label(honour));
        if unfurled > 0.0 {
            paint_honour(ui, place, honour, unfurled);
        }
    }
}

/// The medal drops into place, and its ribbon runs out from behind it.
fn paint_honour(ui: &Ui, place: Rect, honour: Honour, unfurled: f32) {
    let is_narrow = place.width() < 150.0;
    let diameter = place.height() * if is_narrow { 0.75 } else { 1.1 };
    let landing = EaseFunction::CubicOut.sample_clamped(unfurled);
    let centre = place.left_center() + vec2(diameter / 2.0, 0.0);
    let notch = if is_narrow { 4.0 } else { 10.0 };
    let inset = if is_narrow { 0.0 } else { 3.0 };
    let full = place.with_min_x(centre.x).shrink2(vec2(0.0, inset));
    let length = (full.width() * landing).max(notch);
    paint_ribbon(ui, full.with_max_x(full.left() + length), notch);

    let words = full
        .with_min_x(place.left() + diameter)
        .with_max_x(full.right() - 1.6 * notch);
    let ink = Color32::WHITE.gamma_multiply(unfurled.powi(4));
    let font = sans(if is_narrow { 13.0 } else { 15.0 });
    paint::letters(ui, words, Align2::CENTER_CENTER, &label(honour), font, ink);
    let dropping = diameter * (1.6 - 0.6 * landing);
    medal::paint(ui, centre, dropping, Metal::Gold, device(honour));
}

/// With a swallow's tail, `notch` points deep.
fn paint_ribbon(ui: &Ui, rect: Rect, notch: f32) {
    let fork = pos2(rect.right() - notch, rect.center().y);
    let upper = vec![rect.left_top(), rect.right_top(), fork, rect.left_center()];
    let seam = [rect.left_center(), fork];
    let lower = vec![seam[0], fork, rect.right_bottom(), rect.left_bottom()];
    let hem = vec![upper[0], upper[1], fork, lower[2], lower[3]];
    ui.painter().extend([
        Shape::line_segment(seam, Stroke::new(2.0, SILK)),
        Shape::convex_polygon(upper, SHEEN, Stroke::NONE),
        Shape::convex_polygon(lower, SILK, Stroke::NONE),
        Shape::line(hem, Stroke::new(1.2, GOLD)),
    ]);
}

fn device(honour: Honour) -> Device {
    match honour {
        Honour::FirstWin(..) => Device::Star,
        Honour::FewestTurns(_) | Honour::FewestShots(_) => Device::Crown,
        Honour::Streak(_) => Device::Chevrons,
        Honour::Place(_) => Device::Cup,
    }
}
