//! The gauge's drawings, for any target. Angles are clockwise from the top, in radians.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::art::{Drawing, hex};
use crate::gui::kit::theme::{CORAL, IVORY, UMBER};
use crate::gui::primes::art::{Print, length};
use crate::present;
use crate::rules::tiles::{Target, is_prime};
use crate::words::say;

/// The scale's whole sweep, and how far it runs past the target.
const SWEEP: f32 = 1.5 * PI;
const BEYOND: i32 = 4;
/// Where the red band ends.
const RED_END: f32 = 150.0 * PI / 180.0;
/// The radii of the steps' band, of the figures and the red band, and of the primes' diamonds.
const STEPS: f32 = 105.0;
const FIGURES: f32 = 86.0;
const BANDS: f32 = 91.0;
const DIAMONDS: f32 = 69.0;
/// The radii of the needle's neck, barbs and tip, before it is enlarged.
const LONG_NEEDLE: [f32; 3] = [64.0, 66.0, 84.0];
const SHORT_NEEDLE: [f32; 3] = [51.0, 52.0, 64.0];
const NEEDLE_SCALE: f32 = 1.17;

/// Where the needle points for `total`. It stops at the end of the scale.
pub fn angle(total: f32, target: Target) -> f32 {
    (total * step_angle(target)).min(SWEEP) - SWEEP / 2.0
}

fn step_angle(target: Target) -> f32 {
    SWEEP / (target.get() + BEYOND) as f32
}

fn point(radius: f32, angle: f32) -> Pos2 {
    pos2(radius * angle.sin(), -radius * angle.cos())
}

fn line(from: Pos2, to: Pos2) -> String {
    format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y)
}

fn arc(radius: f32, from: f32, to: f32) -> String {
    let [start, end] = [from, to].map(|angle| point(radius, angle));
    let is_long = u8::from(to - from > PI);
    format!(
        "M{:.1} {:.1}A{radius} {radius} 0 {is_long} 1 {:.1} {:.1}",
        start.x, start.y, end.x, end.y
    )
}

/// All of the gauge that does not move.
pub fn face(target: Target, print: Print) -> Drawing {
    let blank = Drawing::piece(include_str!("../../../../assets/primes/gauge-blank.svg"));
    let glass = Drawing::piece(include_str!("../../../../assets/primes/gauge-glass.svg"));
    blank
        .under(&scale(target, print), Pose::CENTRED)
        .under(&glass, Pose::CENTRED)
}

fn scale(target: Target, print: Print) -> Drawing {
    let at = |total: i32| angle(total as f32, target);
    let goal = at(target.get());
    let half_wedge = (0.85 * step_angle(target)).min(PI / 20.0);
    let red_start = goal + half_wedge;

    let tick = |total| line(point(STEPS - 5.0, at(total)), point(STEPS + 5.0, at(total)));
    let diamond = |total| {
        let degrees = at(total).to_degrees();
        format!(r#"<path transform="rotate({degrees})" d="M0-{DIAMONDS}l4 5.5-4 5.5-4-5.5Z"/>"#)
    };
    let hatches = (0..).map(|index| red_start + 0.052 * index as f32);
    let hatching: String = hatches
        .take_while(|&angle| angle < RED_END - 0.06)
        .map(|angle| line(point(103.0, angle), point(110.0, angle + 0.052)))
        .collect();
    let primes = (0..target.get()).filter(|&total| is_prime(total));

    Drawing::piece(include_str!("../../../../assets/primes/gauge-scale.svg"))
        .with("bust-arc", arc(BANDS, red_start, RED_END))
        .with("hatching", hatching)
        .with("target-arc", arc(BANDS, goal - half_wedge, red_start))
        .with("rail", arc(STEPS - 5.0, at(0), goal - half_wedge))
        .with("ticks", (0..target.get()).map(tick).collect::<String>())
        .with("primes", primes.map(diamond).collect::<String>())
        .with("target-angle", goal.to_degrees())
        .with("plate-scale", print.enlargement().powf(0.65))
        .with("lettering", lettering(target, red_start, print))
        .with_text("target", &say!("table-gauge-target", target = target.get()))
        .with_text("bust", &say!("table-bust"))
        .with_text("total", &say!("table-gauge-total"))
}

/// The figures and words on the dial. The smallest gauge keeps only its target.
fn lettering(target: Target, red_start: f32, print: Print) -> String {
    let at = |total: i32| angle(total as f32, target);
    let growth = print.enlargement().sqrt();
    let figure = |total: i32, radius, size: f32, ink: &str| {
        let Pos2 { x, y } = point(radius, at(total)) + vec2(0.0, 0.32 * size);
        let style = format!(r#"font-size="{size}" font-family="serif" fill="{ink}""#);
        format!(r#"<text x="{x}" y="{y}" {style} text-anchor="middle">{total}</text>"#)
    };
    let goal = figure(target.get(), BANDS - 1.0, 25.0 * growth.min(1.2), "#fff");
    if print == Print::Largest {
        return goal;
    }
    let word = |centre: Pos2, degrees: f32, size: f32, ink: &str, blank: &str| {
        let place = format!("translate({} {}) rotate({degrees})", centre.x, centre.y);
        let style = format!(r#"font-size="{size}" fill="{ink}" stroke="{ink}" stroke-width=".6""#);
        let text = format!(r#"<text y="6" {style} text-anchor="middle">{blank}</text>"#);
        format!(r#"<g transform="{place}">{text}</g>"#)
    };
    let umber = hex(UMBER);
    let size = 17.0 * print.enlargement();
    let red_middle = (red_start + RED_END) / 2.0;
    let bust_size = size.min(92.0 / length(&say!("table-bust")));
    let upright = red_middle.to_degrees() - 180.0;

    let fives = (0..target.get() - 1).step_by(5);
    let mut elements: String = fives
        .map(|total| figure(total, FIGURES, 20.0 * growth, &umber))
        .collect();
    elements += &goal;
    elements += &word(
        point(BANDS - 3.0, red_middle),
        upright,
        bust_size,
        "#fff",
        "{bust}",
    );
    elements + &word(pos2(-4.0, 84.0), 0.0, size, &umber, "{total}")
}

pub fn shadow() -> Drawing {
    Drawing::piece(include_str!("../../../../assets/primes/gauge-shadow.svg"))
}

/// The needle and its hub, pointing at `total`.
pub fn needle(total: f32, target: Target) -> (Drawing, Pose) {
    let [neck, barbs, tip] = needle_radii(total, target);
    let drawing = Drawing::piece(include_str!("../../../../assets/primes/gauge-needle.svg"))
        .with("neck", neck)
        .with("barbs", barbs)
        .with("tip", tip);
    let pose = Pose {
        angle: angle(total, target),
        ..Pose::new(Pos2::ZERO, NEEDLE_SCALE)
    };
    (drawing, pose)
}

/// On the target the needle stops short, to leave the target's figure in sight.
fn needle_radii(total: f32, target: Target) -> [f32; 3] {
    if (total - target.get() as f32).abs() < 0.75 {
        SHORT_NEEDLE
    } else {
        LONG_NEEDLE
    }
}

/// The band from `step` to the next: green once it is reached, and amber in a preview.
pub fn step(step: i32, target: Target, is_reached: bool) -> (Drawing, Pose) {
    let half = step_angle(target) / 2.0 - 0.006;
    let band = arc(STEPS, -half, half);
    let colour = if is_reached { "#1f8a62" } else { "#f5a81c" };
    let style = format!(r#"fill="none" stroke="{colour}" stroke-width="9.4""#);
    let element = format!(r#"<path transform="translate(0 {STEPS})" d="{band}" {style}/>"#);
    let angle = angle(step as f32 + 0.5, target);
    let pose = Pose::new(point(STEPS, angle), 1.0);
    (
        Drawing::of(&element, vec2(32.0, 16.0)),
        Pose { angle, ..pose },
    )
}

/// The figure on the needle's hub.
pub fn total(total: i32, target: Target) -> Drawing {
    let ink = if target.busts(total) { CORAL } else { IVORY };
    Drawing::piece(include_str!("../../../../assets/primes/gauge-total.svg"))
        .with("ink", hex(ink))
        .with("total", total)
}

/// The plate under the hub, which says how far `total` is from the target.
pub fn distance(total: i32, target: Target, print: Print) -> (Drawing, Pose) {
    let distance = present::primes::distance(total, target);
    let drawing = Drawing::piece(include_str!("../../../../assets/primes/gauge-distance.svg"))
        .with("lettering", (7.6 / length(&distance)).min(1.0))
        .with_text("distance", &distance);
    (
        drawing,
        Pose::new(pos2(-3.0, 86.0), print.enlargement().min(1.7)),
    )
}

/// The tab on the rim that points at a would-be total.
pub fn tab(total: i32, target: Target, print: Print) -> (Drawing, Pose) {
    let angle = angle(total as f32, target);
    let fill = if target.busts(total) {
        "#8f1613"
    } else {
        "#142a4d"
    };
    let drawing = Drawing::piece(include_str!("../../../../assets/primes/gauge-tab.svg"))
        .with("angle", angle.to_degrees())
        .with("fill", fill)
        .with("total", total);
    let scale = print.enlargement().powf(0.65);
    (drawing, Pose::new(point(134.0, angle), scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_needle_stops_short_of_the_targets_figure() {
        const HALF_FIGURE: f32 = 15.0;
        let target = Target::default();
        let covers_figures = |total| {
            let [.., tip] = needle_radii(total, target);
            tip * NEEDLE_SCALE > BANDS - HALF_FIGURE
        };
        assert_eq!([20.0, 21.0, 22.0].map(covers_figures), [true, false, true]);
    }
}
