//! Medals, for honours and for the first places of a ranking.

use bevy_egui::egui::{Pos2, Ui, Vec2};

use super::{ornament, paint};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::present::puzzles::Award;

const MEDAL: &str = include_str!("../../../assets/cheer/medal.svg");
const DIAMETER: f32 = 48.0;

#[derive(Clone, Copy)]
pub enum Metal {
    Gold,
    Silver,
    Bronze,
}

/// What is struck on a medal's face.
#[derive(Clone, Copy)]
pub enum Device {
    Blank,
    Star,
    Crown,
    Chevrons,
    Cup,
    /// An SVG path within 12 units of the middle.
    Other(&'static str),
}

impl Metal {
    /// In the order of the places that earn them.
    pub const PODIUM: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    fn shades(self) -> [&'static str; 3] {
        match self {
            Self::Gold => ["#fff0b8", "#e0b048", "#8a5f1a"],
            Self::Silver => ["#ffffff", "#bcc5cc", "#66717b"],
            Self::Bronze => ["#ffd9b0", "#d4915a", "#7a4520"],
        }
    }
}

impl Device {
    fn outline(self) -> &'static str {
        match self {
            Self::Blank => "",
            Self::Other(outline) => outline,
            Self::Star => "M0-12 3-4H11.5L5 1.5 7 10 0 5-7 10-5 1.5-11.5-4H-3Z",
            Self::Crown => "M-11-7-5-1 0-10 5-1 11-7 8 5H-8ZM-8 6.5H8V9H-8Z",
            Self::Chevrons => {
                "M0-12 9-6V-2L0-8-9-2V-6ZM0-6 9 0V4L0-2-9 4V0Z\
                 M0 0 9 6V10L0 4-9 10V6Z"
            }
            Self::Cup => {
                "M-7-10H7Q8 1 1.5 3V7H6V10H-6V7H-1.5V3Q-8 1-7-10Z\
                 M7-8H12Q12-1 6 0L10-6H7ZM-7-8H-12Q-12-1-6 0L-10-6H-7Z"
            }
        }
    }
}

pub fn drawing(metal: Metal, device: Device) -> Drawing {
    let [light, middle, dark] = metal.shades();
    Drawing::new(MEDAL, Vec2::splat(DIAMETER))
        .with("light", light)
        .with("middle", middle)
        .with("dark", dark)
        .with("device", device.outline())
}

pub fn paint(ui: &Ui, centre: Pos2, diameter: f32, metal: Metal, device: Device) {
    let pose = Pose::new(centre, diameter / DIAMETER);
    paint::picture(ui, &drawing(metal, device), pose);
}

/// What a puzzle has earned.
pub fn paint_award(ui: &Ui, centre: Pos2, diameter: f32, award: Award) {
    match award {
        Award::Seal => ornament::seal(ui, centre, diameter),
        Award::Star => paint(ui, centre, diameter, Metal::Gold, Device::Star),
    }
}
