//! The room's brasswork and trimmings. They show how things stand, and none is a button.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Shadow, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use unicode_segmentation::UnicodeSegmentation;

use super::theme::{GOLD, IVORY, UMBER, light, sans, serif};
use super::{HasPalette, Plate, paint};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::rules::tiles::campaign::Officer;
use crate::rules::{Level, Seat};

/// Lines that are engraved in brass, or ruled on paper.
const ENGRAVED: Color32 = Color32::from_rgb(0xa8, 0x7c, 0x2c);

/// Who a medallion stands for.
#[derive(Clone, Copy)]
pub enum Emblem<'a> {
    /// A person, by the first letter of this name.
    Initial(&'a str),
    /// The second of two people, on enamel of another colour.
    Friend(&'a str),
    Computer(Level),
    Officer(Officer),
}

impl<'a> Emblem<'a> {
    /// Of the person in `seat`.
    pub fn person(seat: Seat, name: &'a str) -> Self {
        match seat {
            Seat::Zero => Self::Initial(name),
            Seat::One => Self::Friend(name),
        }
    }
}

/// Lamplight around `rect`, to be painted before what lies there. `strength` is from 0 to 1.
pub fn glow(ui: &Ui, rect: Rect, radius: f32, strength: f32) {
    if strength <= 0.0 || ui.palette().is_plain {
        return;
    }
    for (blur, spread, share) in [(44, 8, 0.14), (16, 3, 0.36)] {
        let halo = Shadow {
            offset: [0, 0],
            blur,
            spread,
            color: light(Color32::from_rgb(0xff, 0xb0, 0x30), share * strength),
        };
        ui.painter().add(halo.as_shape(rect, radius));
    }
}

/// A brass plate with notched corners and two screws, which says how things stand.
pub fn notched(ui: &Ui, rect: Rect, text: &str) {
    let notch = rect.height() * 0.17;
    let outline = |rect: Rect| notched_outline(rect, notch);
    let shade = Color32::from_black_alpha(170);
    paint::polygon(ui, &outline(rect.translate(vec2(0.0, 3.0))), None, shade);
    paint::polygon(
        ui,
        &outline(rect),
        Some(&Plate::Brass.face()),
        Color32::WHITE,
    );
    for (inset, colour) in [(0.0, UMBER), (4.0, ENGRAVED)] {
        let line = Shape::closed_line(outline(rect.shrink(inset)), Stroke::new(1.0, colour));
        ui.painter().add(line);
    }
    let margin = rect.height() * 0.36;
    screw(ui, rect.left_center() + vec2(margin, 0.0));
    screw(ui, rect.right_center() - vec2(margin, 0.0));
    let room = rect.shrink2(vec2(margin + 10.0, 4.0));
    let font = serif((rect.height() * 0.58).round());
    paint::text(ui, room, Align2::CENTER_CENTER, text, font, UMBER);
}

/// Clockwise from the top left, with a quarter of a circle cut from each corner.
fn notched_outline(rect: Rect, notch: f32) -> Vec<Pos2> {
    const STEPS: usize = 4;
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
    ];
    let arc = |(quarter, corner): (usize, Pos2)| {
        (0..=STEPS).map(move |step| {
            let turns = (quarter as f32 + 1.0 - step as f32 / STEPS as f32) / 4.0;
            corner + notch * Vec2::angled(turns * std::f32::consts::TAU)
        })
    };
    corners.into_iter().enumerate().flat_map(arc).collect()
}

/// A swallow-tailed band of `plate`.
pub fn ribbon(ui: &Ui, rect: Rect, text: &str, plate: Plate) {
    let tail = vec2(rect.height() * 0.3, 0.0);
    let outline = |rect: Rect| {
        vec![
            rect.left_top(),
            rect.right_top(),
            rect.right_center() - tail,
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_center() + tail,
        ]
    };
    let shade = Color32::from_black_alpha(150);
    paint::polygon(ui, &outline(rect.translate(vec2(0.0, 2.5))), None, shade);
    paint::polygon(ui, &outline(rect), Some(&plate.face()), Color32::WHITE);
    let (edge, font) = match plate {
        Plate::Brass | Plate::Paper => (ENGRAVED, serif((rect.height() * 0.68).round())),
        _ => (GOLD, sans((rect.height() * 0.5).round().max(13.0))),
    };
    let edge = Shape::closed_line(outline(rect), Stroke::new(1.0, edge));
    ui.painter().add(edge);
    let room = rect.shrink2(tail + vec2(4.0, 1.0));
    paint::text(ui, room, Align2::CENTER_CENTER, text, font, plate.ink(ui));
}

/// Words on paper, with a tail that points at `tip`, above or below it.
pub fn speech(ui: &Ui, rect: Rect, tip: Pos2, text: &str) {
    const HALF_BASE: f32 = 11.0;
    Plate::Paper.paint_rounded(ui, rect, 12.0);
    if !rect.y_range().contains(tip.y) {
        let base = rect.shrink2(vec2(2.0 * HALF_BASE + 4.0, 1.5)).clamp(tip);
        let across = vec2(HALF_BASE, 0.0);
        let paper = Color32::from_rgb(0xf7, 0xed, 0xd2);
        paint::polygon(ui, &[base - across, tip, base + across], None, paper);
    }
    let room = rect.shrink2(vec2(14.0, 5.0));
    paint::text(ui, room, Align2::LEFT_CENTER, text, sans(16.0), UMBER);
}

/// A word or two on a small plate with round ends.
pub fn pill(ui: &Ui, rect: Rect, text: &str, plate: Plate) {
    plate.paint_rounded(ui, rect, rect.height() / 2.0);
    let room = rect.shrink2(vec2(rect.height() * 0.28, 1.0));
    let font = sans((rect.height() * 0.54).round().max(13.0));
    paint::text(ui, room, Align2::CENTER_CENTER, text, font, plate.ink(ui));
}

/// An ivory key, with its name on it.
pub fn key_cap(ui: &Ui, rect: Rect, name: &str) {
    Plate::Paper.paint_rounded(ui, rect, 5.0);
    let font = sans((rect.height() * 0.52).round().max(13.0));
    let room = rect.shrink(2.0);
    paint::letters(ui, room, Align2::CENTER_CENTER, name, font, UMBER);
}

/// The key of a button that is a picture, on its lower right corner.
pub fn corner_key(ui: &Ui, within: Rect, name: &str, ink: Color32) {
    let cap = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(22.0), within);
    let outline = Stroke::new(1.0, ink.gamma_multiply(0.6));
    ui.painter()
        .rect_stroke(cap, 5, outline, StrokeKind::Inside);
    paint::letters(ui, cap, Align2::CENTER_CENTER, name, sans(13.0), ink);
}

/// A sheet of paper with a ruled border, held by a screw.
pub fn sheet(ui: &Ui, rect: Rect) {
    Plate::Paper.paint_rounded(ui, rect, 4.0);
    let rule = Stroke::new(1.0, ENGRAVED);
    ui.painter()
        .rect_stroke(rect.shrink(5.0), 2, rule, StrokeKind::Inside);
    screw(ui, pos2(rect.center().x, rect.top() + 6.0));
}

pub fn medallion(ui: &Ui, centre: Pos2, diameter: f32, emblem: Emblem) {
    const NATURAL_DIAMETER: f32 = 100.0;
    let face = |officer| Drawing::piece(portrait(officer));
    let drawing = match emblem {
        Emblem::Initial(_) => enamel(["#3f7b69", "#0f5a43", "#06241b"]),
        Emblem::Friend(_) => enamel(["#b04a48", "#7c1620", "#30070c"]),
        Emblem::Computer(Level::Easy) => face(Officer::Cook),
        Emblem::Computer(Level::Normal) => face(Officer::Navigator),
        Emblem::Computer(Level::Hard) => face(Officer::Captain),
        Emblem::Computer(Level::Impossible) => face(Officer::Admiral),
        Emblem::Officer(officer) => face(officer),
    };
    let pose = Pose::new(centre, diameter / NATURAL_DIAMETER);
    paint::picture(ui, &drawing, pose);
    if let Emblem::Initial(name) | Emblem::Friend(name) = emblem {
        let initial = name
            .graphemes(true)
            .next()
            .unwrap_or_default()
            .to_uppercase();
        let room = Rect::from_center_size(centre, Vec2::splat(diameter));
        let font = serif((diameter * 0.56).round());
        paint::embossed(ui, room, Align2::CENTER_CENTER, &initial, font, IVORY);
    }
}

/// A blank medallion.
fn enamel([light, middle, dark]: [&str; 3]) -> Drawing {
    Drawing::piece(include_str!("../../../assets/room/medallion.svg"))
        .with("light", light)
        .with("middle", middle)
        .with("dark", dark)
}

/// The SVG of an officer's medallion.
pub fn portrait(officer: Officer) -> &'static str {
    match officer {
        Officer::Cook => include_str!("../../../assets/room/officer-cook.svg"),
        Officer::Bosun => include_str!("../../../assets/room/officer-bosun.svg"),
        Officer::Purser => include_str!("../../../assets/room/officer-purser.svg"),
        Officer::Gunner => include_str!("../../../assets/room/officer-gunner.svg"),
        Officer::Surgeon => include_str!("../../../assets/room/officer-surgeon.svg"),
        Officer::Navigator => include_str!("../../../assets/room/officer-navigator.svg"),
        Officer::Captain => include_str!("../../../assets/room/officer-captain.svg"),
        Officer::Admiral => include_str!("../../../assets/room/officer-admiral.svg"),
    }
}

/// Around a medallion with this `diameter`, once it has `grown` from 0 to 1.
pub fn laurel(ui: &Ui, centre: Pos2, diameter: f32, grown: f32) {
    const WREATHED: f32 = 100.0;
    let laurel = Drawing::piece(include_str!("../../../assets/score/laurel.svg"));
    let growth = 0.6 + 0.4 * EaseFunction::BackOut.sample_clamped(grown);
    paint::picture(ui, &laurel, Pose::new(centre, growth * diameter / WREATHED));
}

/// 72 by 118 points.
pub fn lantern(is_lit: bool) -> Drawing {
    Drawing::piece(match is_lit {
        true => include_str!("../../../assets/room/lantern.svg"),
        false => include_str!("../../../assets/room/lantern-out.svg"),
    })
}

/// A green seal with a tick.
pub fn seal(ui: &Ui, centre: Pos2, diameter: f32) {
    let seal = Drawing::piece(include_str!("../../../assets/room/seal.svg"));
    paint::picture(ui, &seal, Pose::new(centre, diameter / seal.size.x));
}

pub fn screw(ui: &Ui, centre: Pos2) {
    let screw = Drawing::piece(include_str!("../../../assets/room/screw.svg"));
    paint::picture(ui, &screw, Pose::new(centre, 1.0));
}
