//! What the menu, the set-up and registration are decorated with.

mod devices;
pub mod drapes;
mod gallery;
pub mod keepsakes;
mod rule_card;
mod rule_pictures;
mod tilt;
mod vignette;

use bevy_egui::egui::{Color32, Pos2, Rect, Shadow, Stroke, Ui, pos2, vec2};
pub use rule_card::RuleCard;
pub use tilt::tilted;
pub use vignette::Vignette;

use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::effects::{Felt, Prop};
use crate::gui::kit::theme::BRASS;
use crate::gui::kit::{HasPalette, paint};

/// Lines that are engraved in brass, or ruled on paper.
pub const RULED: Color32 = Color32::from_rgb(0xa8, 0x7c, 0x2c);
/// For what matters most on paper.
pub const RED_INK: Color32 = Color32::from_rgb(0xa3, 0x1f, 0x1c);

/// A lantern, and enough chain to reach the top of the window.
pub fn hung_lantern(at: Pos2, scale: f32) -> Vec<(Prop, Pose)> {
    const CHAIN: f32 = 176.0;
    /// From a lantern's centre up to its ring.
    const RING: f32 = 54.0;
    let ring = at.y - RING * scale;
    let length = CHAIN * scale;
    let chains = (0..(ring / length).ceil() as u8).map(|index| {
        let middle = pos2(at.x, ring - (f32::from(index) + 0.5) * length);
        (Prop::Chain, Pose::new(middle, scale))
    });
    chains
        .chain([(Prop::Lantern, Pose::new(at, scale))])
        .collect()
}

/// The card table, which runs off the sides and under the rail.
pub fn felt_below(room: Rect, top: f32, rim: f32) -> Felt {
    let rect = room.expand2(vec2(4.0, 200.0)).with_min_y(top);
    Felt { rect, rim }
}

/// A pose that is turned clockwise by so many `degrees`.
pub fn turned(at: Pos2, scale: f32, degrees: f32) -> Pose {
    Pose {
        angle: degrees.to_radians(),
        ..Pose::new(at, scale)
    }
}

/// The walnut rail along the bottom of the window.
pub fn paint_rail(ui: &Ui, rail: Rect) {
    let shadow = Shadow {
        offset: [0, -3],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(170),
    };
    ui.painter().add(shadow.as_shape(rail, 0));
    if ui.palette().is_plain {
        ui.painter().rect_filled(rail, 0, ui.palette().panel);
    } else {
        let wood = Drawing::piece(include_str!("../../../../assets/menu/rail.svg"));
        paint::surface(ui, rail, 0, &wood, Color32::WHITE);
    }
    ui.painter()
        .hline(rail.x_range(), rail.top(), Stroke::new(3.0, BRASS));
}
