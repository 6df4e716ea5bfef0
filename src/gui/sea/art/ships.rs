//! Ships and wrecks, and the wakes and outlines around them.

use bevy_egui::egui::vec2;

use super::{CELL, asset};
use crate::gui::art::Drawing;
use crate::rules::sea::{Rules, Vessel};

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

/// Which drawing a ship has, and the squares over which that is stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    length: u8,
    /// The length of the ship that the drawing was made for.
    model: u8,
}

impl Hull {
    pub fn usual(length: u8) -> Self {
        let model = length.clamp(1, 6);
        Self { length, model }
    }

    /// It looks like what it is called. The boxed game's ships are a square shorter than their
    /// namesakes, but for its Submarine.
    pub fn of(rules: Rules, Vessel { length, nth }: Vessel) -> Self {
        match (rules.has_boxed_names(), nth) {
            (false, _) => Self::usual(length),
            (true, 0) => Self {
                length,
                model: length + 1,
            },
            (true, _) => Self { length, model: 2 },
        }
    }
}

/// What a type of ship looks like.
struct Build {
    ship: &'static str,
    wreck: &'static str,
    /// Half the width of its hull.
    beam: f32,
}

impl Build {
    fn of(hull: Hull) -> Self {
        macro_rules! build {
            ($name:literal, $beam:literal) => {
                Self {
                    ship: asset!(concat!("ship-", $name)),
                    wreck: asset!(concat!("wreck-", $name)),
                    beam: $beam,
                }
            };
        }
        match hull.model {
            ..=1 => build!("launch", 14.0),
            2 => build!("submarine", 17.0),
            3 => build!("destroyer", 17.0),
            4 => build!("cruiser", 20.5),
            5 => build!("battleship", 25.5),
            _ => build!("carrier", 27.0),
        }
    }
}

pub fn ship(hull: Hull, look: Look) -> Drawing {
    let build = Build::of(hull);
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
    berth(hull, setting, art)
}

/// It lies where it lay in the whole ship, so both halves begin with the ship's pose.
pub fn half(hull: Hull, end: End) -> Drawing {
    let setting = match end {
        End::Stern => "stern",
        End::Bow => "bow",
    };
    berth(hull, setting, Build::of(hull).ship)
}

/// `art` in one of the settings that `berth.svg` defines.
fn berth(hull: Hull, setting: &str, art: &str) -> Drawing {
    let length = UNIT * f32::from(hull.length);
    let view = vec2(length, UNIT) + vec2(2.0, 2.0) * WAKE;
    Drawing::new(asset!("berth"), view * CELL / UNIT)
        .with("width", view.x)
        .with("middle", length / 2.0)
        .with("slick", length - 6.0)
        .with("stretch", f32::from(hull.length) / f32::from(hull.model))
        .with("hull", outline(length, Build::of(hull).beam))
        .with("setting", setting)
        .with("art", art)
}

/// The outline of a hull, as an SVG path.
fn outline(length: f32, beam: f32) -> String {
    let quarter = beam * 0.75;
    let waist = (length / 2.0).min(54.0);
    let shoulder = (length - 70.0).max(waist);
    let cheek = (length - 28.0).max(0.75 * length);
    let bow = length - 3.0;
    format!(
        "M10 -{quarter}Q17 -{beam} {waist} -{beam}H{shoulder}Q{cheek} -{beam} {bow} 0\
         Q{cheek} {beam} {shoulder} {beam}H{waist}Q17 {beam} 10 {quarter}Q-3 0 10 -{quarter}Z"
    )
}
