//! The things that lie on the desk, on each side of a screen that does not fill it.

use bevy_egui::egui::{Rect, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::{Prop, Setting};

/// They need this much room on each side.
const SPARE: f32 = 110.0;

/// `used` is the part of the desk that the screen takes, in the middle of the window.
pub fn furnish(setting: &mut Setting, used: Rect) {
    if used.left() < SPARE {
        return;
    }
    let left = |y: f32| pos2(used.left() - 62.0, used.top() + y * used.height());
    let right = |y: f32| pos2(used.right() + 62.0, left(y).y);
    let things = [
        (Prop::Spyglass, left(0.22), 1.68),
        (Prop::Rope, left(0.84) - vec2(32.0, 0.0), 0.4),
        (Prop::Dividers, right(0.2), 0.2),
        (Prop::Coin, right(0.68), 0.3),
        (Prop::Cup, right(0.88) + vec2(16.0, 0.0), 0.0),
    ];
    for (prop, at, angle) in things {
        let pose = Pose::new(at, 1.0);
        setting.props.push((prop, Pose { angle, ..pose }));
    }
}
