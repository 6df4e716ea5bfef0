//! The drawings of the card table.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui, Vec2, pos2, vec2};

use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture, hex};
use crate::gui::kit::paint;
use crate::gui::kit::theme::{CORAL, GOLD, IVORY, SAGE, colour_of};
use crate::play::primes::wording;
use crate::rules::Side;
use crate::rules::primes::{Target, Tile};

/// A card's natural size.
pub const CARD: Vec2 = vec2(112.0, 160.0);
/// How far below a card's centre its points are.
pub const POINTS_Y: f32 = 52.0;
/// Where a card's shadow lies when the card is flat on the table.
pub const SHADOW: Pose = Pose::new(pos2(0.0, 4.0), 1.0);

pub fn card(tile: Tile) -> Drawing {
    let ink = match tile {
        Tile::One => "#2b5d9b",
        Tile::Two => "#1d7566",
        Tile::Three => "#74469b",
        Tile::Five => "#b3312c",
        Tile::Seven => "#39414d",
    };
    let pip = |index| {
        format!(
            r#"<circle cy="-36" r="4.5" transform="rotate({})"/>"#,
            360.0 * index as f32 / tile.value() as f32
        )
    };
    Drawing::new(
        include_str!("../../../assets/primes/card.svg"),
        CARD + Vec2::splat(4.0),
    )
    .with("ink", ink)
    .with("value", tile)
    .with("pips", (0..tile.value()).map(pip).collect::<String>())
    .with(
        "points",
        format!(
            "+{} {}",
            tile.points(),
            if tile.points() == 1 { "pt" } else { "pts" }
        ),
    )
}

/// Shows a card in egui. A bust has its points covered.
pub fn paint_card(ui: &Ui, tile: Tile, pose: Pose, bust: bool) {
    paint::picture(ui, &card(tile), pose);
    if bust {
        let at = pose.at + vec2(-pose.angle, 1.0) * POINTS_Y * pose.scale;
        paint::picture(ui, &badge("no points", true), Pose { at, ..pose });
    }
}

#[derive(Component)]
pub struct Shadow;

/// A card as a sprite, with its shadow.
pub fn card_sprite(tile: Tile) -> impl Bundle {
    let shadow = Drawing::new(
        include_str!("../../../assets/primes/shadow.svg"),
        CARD + Vec2::splat(40.0),
    );
    (
        Picture::new(card(tile)),
        children![(
            Shadow,
            Layer::Beneath,
            Picture::soft(shadow),
            Motion::at(SHADOW)
        )],
    )
}

/// An edge of colour around a card.
pub fn ring(colour: Color32) -> Drawing {
    Drawing::new(
        include_str!("../../../assets/primes/ring.svg"),
        CARD + Vec2::splat(16.0),
    )
    .with("colour", hex(colour))
}

/// Where the next card will lie.
pub fn slot() -> Drawing {
    Drawing::new(
        include_str!("../../../assets/primes/slot.svg"),
        CARD + Vec2::splat(4.0),
    )
}

pub fn badge(label: &str, warning: bool) -> Drawing {
    let (fill, ink) = if warning {
        ("#4a1512", CORAL)
    } else {
        ("#2a1a08", GOLD)
    };
    let badge = Drawing::new(
        include_str!("../../../assets/primes/badge.svg"),
        vec2(108.0, 32.0),
    );
    badge
        .with("fill", fill)
        .with("ink", hex(ink))
        .with("label", label)
}

/// The face of the coin that means `side` starts: an anchor for the player, a cog for the computer.
pub fn coin(side: Side) -> Drawing {
    let (light, dark, anchor, cog) = match side {
        Side::Player => ("#f7e2a8", "#b8892f", "inline", "none"),
        Side::Computer => ("#d5ebfa", "#5b93bd", "none", "inline"),
    };
    let coin = Drawing::new(
        include_str!("../../../assets/primes/coin.svg"),
        Vec2::splat(104.0),
    );
    coin.with("light", light)
        .with("dark", dark)
        .with("anchor", anchor)
        .with("cog", cog)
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

fn text(x: f32, y: f32, size: f32, family: &str, colour: Color32, text: &str) -> String {
    let fill = hex(colour);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-family="{family}" text-anchor="middle" fill="{fill}">{text}</text>"#
    )
}

/// The round total, and under it how that stands, or what `next` would make of it.
pub fn total(total: i32, next: Option<Tile>, target: Target, size: f32) -> Drawing {
    let coming = total + next.map_or(0, Tile::value);
    let (line, colour) = match next {
        Some(tile) if target.busts(coming) => (format!("+{tile} busts: {coming}"), CORAL),
        Some(tile) => (format!("+{tile} makes {coming}"), GOLD),
        None => (wording::distance(total, target), SAGE),
    };
    let warn = |total, colour| if target.busts(total) { CORAL } else { colour };
    let small = (size * 0.16).max(13.0);
    let numeral = text(
        0.0,
        size * 0.22,
        size,
        "serif",
        warn(total, IVORY),
        &total.to_string(),
    );
    let line = text(
        0.0,
        size * 0.27 + small * 1.2,
        small,
        "sans",
        warn(coming, colour),
        &line,
    );
    Drawing::of(
        &(numeral + &line),
        vec2(size * 1.2, size * 0.7).max(vec2(small * 9.0, 0.0)) + vec2(0.0, small * 2.4),
    )
}

/// The way to the target: a bar for each tile played, up to `shown`, and a notch for each step left.
pub fn track(
    played: &[(Side, Tile)],
    shown: i32,
    next: Option<Tile>,
    target: Target,
    width: f32,
) -> Drawing {
    let goal = target.get();
    let x = |step: i32| width * (step.min(goal) as f32 / goal as f32 - 0.5);
    let bar = |from: i32, to: i32, style: &str| {
        format!(
            r#"<rect x="{}" y="-17" width="{}" height="14" rx="3" {style}/>"#,
            x(from) + 1.2,
            x(to) - x(from) - 2.4
        )
    };
    let warn = |total, colour| if target.busts(total) { CORAL } else { colour };
    let (mut elements, mut reached) = (String::new(), 0);
    for &(side, tile) in played {
        let end = (reached + tile.value()).min(shown);
        if end > reached {
            // The computer's bars are hollow, so that colour is not all that tells them from the player's.
            let (colour, fill) = (
                hex(warn(end, colour_of(side))),
                if side == Side::Player { 1.0 } else { 0.12 },
            );
            elements += &bar(
                reached,
                end,
                &format!(
                    r#"fill="{colour}" fill-opacity="{fill}" stroke="{colour}" stroke-width="1.4""#
                ),
            );
        }
        reached = end;
    }
    let coming = reached + next.map_or(0, Tile::value);
    if coming > reached && reached < goal {
        let colour = hex(warn(coming, GOLD));
        let dashed = format!(
            r#"fill="{colour}" fill-opacity=".12" stroke="{colour}" stroke-width="1.4" stroke-dasharray="3 2""#
        );
        elements += &bar(reached, coming, &dashed);
    }
    elements.extend((coming..goal).map(|step| {
        bar(
            step,
            step + 1,
            r#"fill="black" fill-opacity=".6" stroke="white" stroke-opacity=".05""#,
        )
    }));
    elements += &text(x(0) + 5.0, 14.0, 13.0, "sans", SAGE, "0");
    elements += &text(x(goal) - 8.0, 14.0, 13.0, "sans", SAGE, &goal.to_string());
    Drawing::of(&elements, vec2(width + 8.0, 40.0))
}
