//! The drawings of the sea games.

mod frame;
mod ships;

use bevy::prelude::Component;
use bevy_egui::egui::{Vec2, vec2};
pub use frame::{Edge, Frame};
pub use ships::{End, Hull, Look};

use crate::gui::art::{Drawing, Picture};
use crate::rules::sea::Power;

/// A square's natural size.
pub const CELL: f32 = 40.0;
/// How much larger than a square an effect is drawn, so that one image serves it at every size.
const EFFECT_SIZE: f32 = 8.0;

/// The text of a file in `assets/sea`.
macro_rules! asset {
    ($name:expr) => {
        include_str!(concat!("../../../../assets/sea/", $name, ".svg"))
    };
}
use asset;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// One side of a board's frame.
    Rail(Frame, Edge),
    /// A line of the grid, this many points long, lying across.
    GridLine(u16),
    Rose,
    /// Lying across, with its bow to the right.
    Ship(Hull, Look),
    /// Half of a ship that has broken in two.
    Half(Hull, End),
    Miss,
    /// A square beside a wreck, where no ship can be.
    Clear,
    Hit,
    /// Where a ship went down whose wreck is hidden.
    Debris,
    /// A square on which ships overlap.
    Cross,
    LastShot,
    Pennant,
    Reticle,
    /// It marks a boat that Coordinates has found.
    Pin,
    Badge(Power),
    /// A shell that has yet to be fired.
    Round,
    Shell,
    Missile,
    Drone,
    Splash,
    Ripple,
    Blast,
    Glow,
    Smoke,
}

impl Piece {
    pub fn drawing(self) -> Drawing {
        let svg = match self {
            Self::Rail(frame, edge) => return frame.rail(edge),
            Self::GridLine(length) => return grid_line(length.into()),
            Self::Ship(hull, look) => return ships::ship(hull, look),
            Self::Half(hull, end) => return ships::half(hull, end),
            Self::Rose => asset!("rose"),
            Self::Miss => asset!("miss"),
            Self::Clear => asset!("clear"),
            Self::Hit => asset!("hit"),
            Self::Debris => asset!("debris"),
            Self::Cross => asset!("cross"),
            Self::LastShot => asset!("last-shot"),
            Self::Pennant => asset!("pennant"),
            Self::Reticle => asset!("reticle"),
            Self::Pin => asset!("pin"),
            Self::Badge(Power::Missile) => asset!("power-missile"),
            Self::Badge(Power::Drone) => asset!("power-drone"),
            Self::Badge(Power::Coordinates) => asset!("power-coordinates"),
            Self::Round => asset!("round"),
            Self::Shell => asset!("shell"),
            Self::Missile => asset!("missile"),
            Self::Drone => asset!("drone"),
            Self::Splash => asset!("splash"),
            Self::Ripple => asset!("ripple"),
            Self::Blast => asset!("blast"),
            Self::Glow => asset!("glow"),
            Self::Smoke => asset!("smoke"),
        };
        Drawing::new(svg, Vec2::splat(CELL))
    }

    /// What its sprite shows, which is [`Self::enlargement`] times its natural size.
    pub fn picture(self) -> Picture {
        let mut drawing = self.drawing();
        drawing.size *= self.enlargement();
        if self.is_effect() {
            Picture::soft(drawing)
        } else {
            Picture::new(drawing)
        }
    }

    pub fn enlargement(self) -> f32 {
        if self.is_effect() { EFFECT_SIZE } else { 1.0 }
    }

    /// Whether it grows and shrinks as it plays.
    fn is_effect(self) -> bool {
        use Piece::{Blast, Drone, Glow, Missile, Ripple, Shell, Smoke, Splash};
        matches!(
            self,
            Shell | Missile | Drone | Splash | Ripple | Blast | Glow | Smoke
        )
    }
}

/// The sea, `size` points to a side.
pub fn water(size: f32) -> Drawing {
    Drawing::new(asset!("water"), Vec2::splat(size))
}

/// The light and shade that roll over the sea.
pub fn swell(size: f32) -> Drawing {
    Drawing::new(asset!("swell"), Vec2::splat(size))
}

fn grid_line(length: f32) -> Drawing {
    Drawing::new(asset!("grid-line"), vec2(length, 2.0))
}
