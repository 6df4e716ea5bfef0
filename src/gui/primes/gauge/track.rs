//! The straight track to the target, on which a distance is easier to read than on the dial.

use std::ops::Range;

use bevy_egui::egui::{Color32, vec2};

use crate::gui::art::{Drawing, hex};
use crate::gui::kit::theme::{CORAL, GOLD, IVORY, colour_of};
use crate::gui::primes::layout::TRACK_HEIGHT;
use crate::present::Side;
use crate::present::primes::distance;
use crate::rules::tiles::{Target, Tile};
use crate::words::say;

/// The style of a step that is still to go.
const NOTCH: &str = r##"fill="#5c4a34""##;
/// From the plate's edge to the ends of the track.
const MARGIN: f32 = 6.0;

/// A bar for each tile played, one for `next`, a notch for each step left, and how that stands.
pub fn drawing(played: &[(Side, Tile)], next: Option<Tile>, target: Target, width: f32) -> Drawing {
    let goal = target.get();
    let x = |step: i32| (width - 2.0 * MARGIN) * (step.min(goal) as f32 / goal as f32 - 0.5);
    let bar = |steps: Range<i32>, style: &str| {
        let left = x(steps.start) + 1.0;
        let length = x(steps.end) - x(steps.start) - 2.0;
        format!(r#"<rect x="{left}" y="-13" width="{length}" height="8" rx="2" {style}/>"#)
    };
    let unless_bust = |colour, total| if target.busts(total) { CORAL } else { colour };

    let mut elements = plate(width);
    let mut total = 0;
    for &(side, tile) in played {
        let end = total + tile.value();
        // The far side's bars are hollow, so that colour is not all that tells them apart.
        let style = outlined(unless_bust(colour_of(side), end), side == Side::Near);
        elements += &bar(total..end, &style);
        total = end;
    }
    let coming = total + next.map_or(0, Tile::value);
    if coming > total {
        let hollow = outlined(unless_bust(IVORY, coming), false);
        elements += &bar(
            total..coming,
            &format!(r#"{hollow} stroke-dasharray="3 2""#),
        );
    }
    elements.extend((coming..goal).map(|step| bar(step..step + 1, NOTCH)));

    let ink = hex(unless_bust(
        if next.is_some() { GOLD } else { IVORY },
        coming,
    ));
    let style = format!(r#"font-size="14" fill="{ink}" stroke="{ink}" stroke-width=".3""#);
    elements += &format!(r#"<text y="10.5" {style} text-anchor="middle">{{caption}}</text>"#);
    Drawing::of(&elements, vec2(width, TRACK_HEIGHT))
        .with_text("caption", &caption(total, next, target))
}

fn caption(total: i32, next: Option<Tile>, target: Target) -> String {
    let Some(tile) = next.map(Tile::value) else {
        return distance(total, target);
    };
    let total = total + tile;
    if target.busts(total) {
        say!("table-preview-busts", tile, total)
    } else {
        say!("table-preview-makes", tile, total)
    }
}

fn plate(width: f32) -> String {
    let size = vec2(width, TRACK_HEIGHT) - vec2(2.0, 2.0);
    let place = format!(r#"x="{}" y="{}""#, -size.x / 2.0, -size.y / 2.0);
    let style = r##"rx="6" fill="#1a0f08" stroke="#c79a48" stroke-width="1.4""##;
    format!(
        r#"<rect {place} width="{}" height="{}" {style}/>"#,
        size.x, size.y
    )
}

fn outlined(colour: Color32, is_filled: bool) -> String {
    let colour = hex(colour);
    let fill_opacity = if is_filled { 1.0 } else { 0.2 };
    format!(r#"fill="{colour}" fill-opacity="{fill_opacity}" stroke="{colour}" stroke-width="1.2""#)
}
