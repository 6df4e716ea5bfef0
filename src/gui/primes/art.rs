//! The drawings of the card table's pieces.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui, Vec2, pos2, vec2};

use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture, hex};
use crate::gui::kit::paint;
use crate::gui::kit::theme::{CORAL, GOLD};
use crate::present::Side;
use crate::rules::tiles::Tile;
use crate::words::say;

/// A card's natural size.
pub const CARD: Vec2 = vec2(112.0, 160.0);
/// How far below a card's centre its points are.
pub const POINTS_Y: f32 = 52.0;
/// Where a card's shadow lies when the card is flat on the table.
pub const SHADOW: Pose = Pose::new(pos2(0.0, 4.0), 1.0);

#[derive(Component)]
pub struct Shadow;

/// A tag on a card.
#[derive(Clone, Copy)]
pub enum Badge {
    /// It would go bust, at this total.
    Busts(i32),
    /// It has gone bust.
    NoPoints,
    /// The hint's tile.
    Best,
    /// The tile that the coach would have played.
    Better,
    /// The tile that a lesson asks for.
    PlayThis,
}

pub fn card(tile: Tile) -> Drawing {
    let svg = include_str!("../../../assets/primes/card.svg");
    Drawing::new(svg, CARD + Vec2::splat(4.0))
        .with("ink", ink(tile.value()))
        .with("value", tile.value())
        .with("pips", pips(tile.value()))
        .with_text("points", &say!("table-card-points", points = tile.points()))
}

fn ink(value: i32) -> &'static str {
    match value {
        1 => "#2b5d9b",
        2 => "#1d7566",
        3 => "#74469b",
        5 => "#b3312c",
        7 => "#39414d",
        _ => "#7a4a1e",
    }
}

/// So many dots, evenly spaced round a card's numeral.
fn pips(count: i32) -> String {
    let pip = |index| {
        let angle = 360.0 * index as f32 / count as f32;
        format!(r#"<circle cy="-36" r="4.5" transform="rotate({angle})"/>"#)
    };
    (0..count).map(pip).collect()
}

/// Shows a card in egui. A bust has its points covered.
pub fn paint_card(ui: &Ui, tile: Tile, pose: Pose, bust: bool) {
    paint::picture(ui, &card(tile), pose);
    if bust {
        let at = pose.at + vec2(-pose.angle, 1.0) * POINTS_Y * pose.scale;
        paint::picture(ui, &badge(Badge::NoPoints), Pose { at, ..pose });
    }
}

/// A card as a sprite, with its shadow.
pub fn card_sprite(tile: Tile) -> impl Bundle {
    let svg = include_str!("../../../assets/primes/shadow.svg");
    let shadow = Picture::soft(Drawing::new(svg, CARD + Vec2::splat(40.0)));
    (
        Picture::new(card(tile)),
        children![(Shadow, Layer::Beneath, shadow, Motion::at(SHADOW))],
    )
}

/// An edge of colour around a card.
pub fn ring(colour: Color32) -> Drawing {
    let svg = include_str!("../../../assets/primes/ring.svg");
    Drawing::new(svg, CARD + Vec2::splat(16.0)).with("colour", hex(colour))
}

/// Where the next card will lie.
pub fn slot() -> Drawing {
    let svg = include_str!("../../../assets/primes/slot.svg");
    Drawing::new(svg, CARD + Vec2::splat(4.0))
}

pub fn badge(badge: Badge) -> Drawing {
    let label = match badge {
        Badge::Busts(total) => say!("table-badge-busts", total),
        Badge::NoPoints => say!("table-badge-no-points"),
        Badge::Best => say!("table-badge-best"),
        Badge::Better => say!("table-badge-better"),
        Badge::PlayThis => say!("table-badge-play"),
    };
    let svg = include_str!("../../../assets/primes/badge.svg");
    let blank = Drawing::new(svg, vec2(108.0, 32.0));
    let coloured = match badge {
        Badge::Busts(_) | Badge::NoPoints => blank.with("fill", "#4a1512").with("ink", hex(CORAL)),
        _ => blank.with("fill", "#2a1a08").with("ink", hex(GOLD)),
    };
    coloured.with_text("label", &label)
}

/// The face of the coin that stands for a side: an anchor for the near, and a cog for the far.
pub fn coin(side: Side) -> Drawing {
    let svg = include_str!("../../../assets/primes/coin.svg");
    let coin = Drawing::new(svg, Vec2::splat(104.0));
    match side {
        Side::Near => coin
            .with("light", "#f7e2a8")
            .with("dark", "#b8892f")
            .with("anchor", "inline")
            .with("cog", "none"),
        Side::Far => coin
            .with("light", "#d5ebfa")
            .with("dark", "#5b93bd")
            .with("anchor", "none")
            .with("cog", "inline"),
    }
}

/// The brass line around the playing area, which glows while a card may be dropped there.
pub fn oval(size: Vec2, radius: f32, glowing: bool) -> Drawing {
    Drawing::new(include_str!("../../../assets/primes/oval.svg"), size)
        .with("width", size.x)
        .with("height", size.y)
        .with("inner-width", size.x - 4.0)
        .with("inner-height", size.y - 4.0)
        .with("radius", radius)
        .with("glow", if glowing { 1.0 } else { 0.4 })
}
