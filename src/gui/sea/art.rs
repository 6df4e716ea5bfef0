//! The drawings of the sea games.

use bevy::prelude::Component;
use bevy_egui::egui::{Vec2, vec2};

use crate::gui::art::Drawing;

/// A square's natural size.
pub const CELL: f32 = 40.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// With this many squares to a side.
    Board(u8),
    /// Of this length, lying across.
    Ship(u8, Look),
    Miss,
    Hit,
    /// A square of a wreck, or one where ships overlap.
    Cross,
    Ripple,
    Blast,
    Shell,
    Missile,
    Drone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Afloat,
    Selected,
    Illegal,
    Wreck,
    /// Known to be there, or about to be.
    Ghost,
}

impl Piece {
    pub fn drawing(self) -> Drawing {
        let svg = match self {
            Self::Board(side) => return board(side),
            Self::Ship(length, look) => return ship(length, look),
            Self::Miss => include_str!("../../../assets/sea/miss.svg"),
            Self::Hit => include_str!("../../../assets/sea/hit.svg"),
            Self::Cross => include_str!("../../../assets/sea/cross.svg"),
            Self::Ripple => include_str!("../../../assets/sea/ripple.svg"),
            Self::Blast => include_str!("../../../assets/sea/blast.svg"),
            Self::Shell => include_str!("../../../assets/sea/shell.svg"),
            Self::Missile => include_str!("../../../assets/sea/missile.svg"),
            Self::Drone => include_str!("../../../assets/sea/drone.svg"),
        };
        Drawing::new(svg, Vec2::splat(CELL))
    }
}

fn board(side: u8) -> Drawing {
    let size = CELL * f32::from(side);
    let grid =
        (1..side).map(|line| format!("M{at} 0V{size}M0 {at}H{size}", at = CELL * f32::from(line)));
    Drawing::new(
        include_str!("../../../assets/sea/board.svg"),
        Vec2::splat(size + 14.0),
    )
    .with("outer", size + 14.0)
    .with("frame", size + 11.0)
    .with("size", size)
    .with("grid", grid.collect::<String>())
}

fn ship(squares: u8, look: Look) -> Drawing {
    let [hull, deck, bridge, edge] = match look {
        Look::Afloat => ["#8795a1", "#5b6975", "#c3ccd4", "#0b1a26"],
        Look::Selected => ["#b7c2cb", "#6f7d89", "#f6efdd", "#ffd977"],
        Look::Illegal => ["#c4584c", "#7d2a22", "#f0b3a8", "#ffe2dc"],
        Look::Wreck => ["#4b3b3b", "#382b2b", "#65504d", "#140c0a"],
        Look::Ghost => ["#2c6a92", "#235a7f", "#4785ad", "#ffd977"],
    };
    let length = CELL * f32::from(squares);
    let offsets: &[f32] = match squares {
        ..=2 => &[],
        3 => &[30.0, -32.0],
        4 => &[38.0, -42.0],
        _ => &[32.0, 58.0, -34.0, -62.0],
    };
    let turret = |x: &f32| {
        format!(
            r#"<circle cx="{x}" r="4.5"/><path d="M{x} 0h{}"/>"#,
            14.0 * x.signum()
        )
    };
    let shown = |shown| if shown { "inline" } else { "none" };
    Drawing::new(
        include_str!("../../../assets/sea/ship.svg"),
        vec2(length, CELL),
    )
    .with("length", length)
    .with("shoulder", length - 38.0)
    .with("middle", length / 2.0 - 4.0)
    .with("carrier", shown(squares >= 6))
    .with("gunship", shown(squares < 6))
    .with("turrets", offsets.iter().map(turret).collect::<String>())
    .with(
        "dashes",
        if matches!(look, Look::Ghost | Look::Illegal) {
            "5 3"
        } else {
            "none"
        },
    )
    .with("hull", hull)
    .with("deck", deck)
    .with("bridge", bridge)
    .with("edge", edge)
}
