//! The two drawings of the round's total: as a numeral, and as a track to the target.

use std::ops::Range;

use bevy_egui::egui::{Color32, vec2};

use crate::gui::art::{Drawing, hex};
use crate::gui::kit::theme::{CORAL, GOLD, IVORY, SAGE, colour_of};
use crate::present::Side;
use crate::present::primes::distance;
use crate::rules::tiles::{Target, Tile};
use crate::words::say;

/// The style of a step that is still to go.
const NOTCH: &str = r#"fill="black" fill-opacity=".6" stroke="white" stroke-opacity=".05""#;

/// The total, and under it how that stands, or what `next` would make of it.
pub fn total(total: i32, next: Option<Tile>, target: Target, size: f32) -> Drawing {
    let coming = total + next.map_or(0, Tile::value);
    let caption = match next.map(Tile::value) {
        Some(tile) if target.busts(coming) => say!("table-preview-busts", tile, total = coming),
        Some(tile) => say!("table-preview-makes", tile, total = coming),
        None => distance(total, target),
    };
    let caption_size = (size * 0.16).max(13.0);
    let caption_y = size * 0.27 + caption_size * 1.2;
    let caption_colour = unless_bust(if next.is_some() { GOLD } else { SAGE }, coming, target);
    let numeral_colour = unless_bust(IVORY, total, target);
    let elements = [
        text(
            0.0,
            size * 0.22,
            size,
            "serif",
            numeral_colour,
            &total.to_string(),
        ),
        text(
            0.0,
            caption_y,
            caption_size,
            "sans",
            caption_colour,
            "{caption}",
        ),
    ];
    let width = (size * 1.2).max(caption_size * 9.0);
    let height = size * 0.7 + caption_size * 2.4;
    Drawing::of(&elements.concat(), vec2(width, height)).with_text("caption", &caption)
}

/// A bar for each tile played, as far as `shown`, one for `next`, and a notch for each step left.
pub fn track(
    played: &[(Side, Tile)],
    shown: i32,
    next: Option<Tile>,
    target: Target,
    width: f32,
) -> Drawing {
    let goal = target.get();
    let x = |step: i32| width * (step.min(goal) as f32 / goal as f32 - 0.5);
    let bar = |steps: Range<i32>, style: &str| {
        let left = x(steps.start) + 1.2;
        let length = x(steps.end) - x(steps.start) - 2.4;
        format!(r#"<rect x="{left}" y="-17" width="{length}" height="14" rx="3" {style}/>"#)
    };

    let mut elements = String::new();
    let mut reached = 0;
    for &(side, tile) in played {
        let end = (reached + tile.value()).min(shown);
        if end > reached {
            let colour = unless_bust(colour_of(side), end, target);
            // The far side's bars are hollow, so that colour is not all that tells them apart.
            let style = match side {
                Side::Near => outlined(colour, 1.0),
                Side::Far => outlined(colour, 0.12),
            };
            elements += &bar(reached..end, &style);
        }
        reached = end;
    }
    let coming = reached + next.map_or(0, Tile::value);
    if coming > reached && reached < goal {
        let hollow = outlined(unless_bust(GOLD, coming, target), 0.12);
        elements += &bar(
            reached..coming,
            &format!(r#"{hollow} stroke-dasharray="3 2""#),
        );
    }
    elements.extend((coming..goal).map(|step| bar(step..step + 1, NOTCH)));
    elements += &text(x(0) + 5.0, 14.0, 13.0, "sans", SAGE, "0");
    elements += &text(x(goal) - 8.0, 14.0, 13.0, "sans", SAGE, &goal.to_string());
    Drawing::of(&elements, vec2(width + 8.0, 40.0))
}

fn unless_bust(colour: Color32, total: i32, target: Target) -> Color32 {
    if target.busts(total) { CORAL } else { colour }
}

fn outlined(colour: Color32, fill_opacity: f32) -> String {
    let colour = hex(colour);
    format!(r#"fill="{colour}" fill-opacity="{fill_opacity}" stroke="{colour}" stroke-width="1.4""#)
}

fn text(x: f32, y: f32, size: f32, family: &str, colour: Color32, markup: &str) -> String {
    let fill = hex(colour);
    let font = format!(r#"font-size="{size}" font-family="{family}""#);
    format!(r#"<text x="{x}" y="{y}" {font} text-anchor="middle" fill="{fill}">{markup}</text>"#)
}
