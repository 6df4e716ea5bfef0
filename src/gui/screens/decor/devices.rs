//! The picture of play between two devices.

use bevy_egui::egui::{pos2, vec2};

use super::gallery::ship;
use super::vignette::{Figure, Ground, Pattern, Vignette};
use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;

impl Vignette {
    /// A computer and a phone, with what carries their game `between` them.
    pub fn of_two_devices(between: Prop) -> Self {
        let drawing = between.drawing();
        let (ground, height) = match between {
            Prop::Lantern => (Ground::Teal, 70.0),
            Prop::Rose => (Ground::Night, 62.0),
            _ => (Ground::Sea, 36.0),
        };
        let scale = height / drawing.size.y;
        let at = |x, y| Pose::new(pos2(x, y), 1.0);
        Self {
            ground,
            pattern: Pattern::Chart,
            core: vec2(268.0, 92.0),
            figures: vec![
                (Figure::Wake, at(24.0, -6.0)),
                (Figure::Device(vec2(98.0, 62.0)), at(-72.0, 0.0)),
                ship(2, [-72.0, 0.0], 1.0, 0.0),
                (Figure::Device(vec2(50.0, 78.0)), at(96.0, 0.0)),
                ship(2, [96.0, 0.0], 0.8, -90.0),
                (Figure::Piece(drawing), Pose::new(pos2(24.0, -6.0), scale)),
            ],
        }
    }
}
