//! Ships and wrecks, and the wakes and outlines around them.

use bevy_egui::egui::vec2;

use super::{CELL, asset};
use crate::gui::art::Drawing;

/// A square's size in the ships' own files.
const UNIT: f32 = 64.0;
/// The room around a ship for its wake, in the same units.
const WAKE: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Afloat,
    Selected,
    Illegal,
    Wreck,
    /// Known to be there, or about to be.
    Ghost,
    /// Only the outline of its hull.
    Absent,
    /// Out of the water, so with no wake.
    Dry,
    DryWreck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Stern,
    Bow,
}

/// What a type of ship looks like.
struct Build {
    ship: &'static str,
    wreck: &'static str,
    /// Half the width of its hull.
    beam: f32,
}

impl Build {
    fn of(length: u8) -> Self {
        macro_rules! build {
            ($name:literal, $beam:literal) => {
                Self {
                    ship: asset!(concat!("ship-", $name)),
                    wreck: asset!(concat!("wreck-", $name)),
                    beam: $beam,
                }
            };
        }
        match length {
            ..=2 => build!("submarine", 17.0),
            3 => build!("destroyer", 17.0),
            4 => build!("cruiser", 20.5),
            5 => build!("battleship", 25.5),
            _ => build!("carrier", 27.0),
        }
    }
}

pub fn ship(length: u8, look: Look) -> Drawing {
    let build = Build::of(length);
    let (setting, art) = match look {
        Look::Afloat => ("afloat", build.ship),
        Look::Selected => ("selected", build.ship),
        Look::Illegal => ("illegal", build.ship),
        Look::Wreck => ("wreck", build.wreck),
        Look::Ghost => ("ghost", build.ship),
        Look::Absent => ("absent", ""),
        Look::Dry => ("art", build.ship),
        Look::DryWreck => ("art", build.wreck),
    };
    berth(length, setting, art)
}

/// It lies where it lay in the whole ship, so both halves begin with the ship's pose.
pub fn half(length: u8, end: End) -> Drawing {
    let setting = match end {
        End::Stern => "stern",
        End::Bow => "bow",
    };
    berth(length, setting, Build::of(length).ship)
}

/// `art` in one of the settings that `berth.svg` defines.
fn berth(squares: u8, setting: &str, art: &str) -> Drawing {
    let length = UNIT * f32::from(squares);
    let view = vec2(length, UNIT) + vec2(2.0, 2.0) * WAKE;
    Drawing::new(asset!("berth"), view * CELL / UNIT)
        .with("width", view.x)
        .with("middle", length / 2.0)
        .with("slick", length - 6.0)
        .with("hull", hull(length, Build::of(squares).beam))
        .with("setting", setting)
        .with("art", art)
}

/// The outline of a hull, as an SVG path.
fn hull(length: f32, beam: f32) -> String {
    let quarter = beam * 0.75;
    let shoulder = length - 70.0;
    let cheek = length - 28.0;
    let bow = length - 3.0;
    format!(
        "M10 -{quarter}Q17 -{beam} 54 -{beam}H{shoulder}Q{cheek} -{beam} {bow} 0\
         Q{cheek} {beam} {shoulder} {beam}H54Q17 {beam} 10 {quarter}Q-3 0 10 -{quarter}Z"
    )
}
