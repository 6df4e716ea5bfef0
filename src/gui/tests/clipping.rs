//! Finds text that does not fit, among the shapes of a frame.

use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Context, Id, Rect, Shape};

use crate::gui::kit::lines::{Overflows, splits_a_word};

/// In points. Words that have had to shrink below this cannot be read on a phone.
const SMALLEST_LETTERS: f32 = 10.0;
/// In points. Two texts may come this far into each other's bounds without touching.
const TOLERANCE: f32 = 2.5;

/// What is wrong with the frame that `egui` has just made of these `shapes`.
pub fn faults(egui: &Context, shapes: &[ClippedShape]) -> Vec<String> {
    let overflows = egui.data_mut(|data| data.remove_temp::<Overflows>(Id::NULL));
    let mut faults: Vec<_> = (overflows.unwrap_or_default().0.iter())
        .map(|text| format!("overflows: {text}"))
        .collect();
    // Each text, with its ink's bounds, until a plate or a dialog is painted over it.
    let mut in_sight: Vec<(&str, Rect)> = Vec::new();
    for ClippedShape { clip_rect, shape } in shapes {
        let ink = shape.visual_bounding_rect();
        let Shape::Text(text) = shape else {
            in_sight.retain(|&(_, beneath)| !(is_solid(shape) && ink.intersects(beneath)));
            continue;
        };
        let words = text.galley.text();
        let seen = ink.intersect(*clip_rect).shrink(TOLERANCE / 2.0);
        // Figures and single letters lie on squares and cards, whose size is the same in any language.
        if words.chars().filter(|it| it.is_alphabetic()).count() < 2 || !seen.is_positive() {
            continue;
        }
        let fault = fault_of(text, ink, *clip_rect, egui.content_rect());
        faults.extend(fault.map(|fault| format!("{fault}: {words}")));
        // The bounds of a tilted text are much larger than its ink.
        if text.angle != 0.0 {
            continue;
        }
        // A text may lie on its own shadow.
        let collisions = in_sight
            .iter()
            .filter(|&&(other, place)| other != words && place.intersects(seen));
        faults.extend(collisions.map(|(other, _)| format!("collides: {words} / {other}")));
        in_sight.push((words, seen));
    }
    faults
}

fn is_solid(shape: &Shape) -> bool {
    match shape {
        Shape::Rect(rect) => rect.fill.a() > 127,
        _ => matches!(shape, Shape::Mesh(_)),
    }
}

/// What scrolls is cut at its top and bottom, so only the sides of its `clip` count.
fn fault_of(text: &TextShape, ink: Rect, clip: Rect, window: Rect) -> Option<&'static str> {
    let mut sections = text.galley.job.sections.iter();
    let is_tiny = sections.any(|it| it.format.font_id.size < SMALLEST_LETTERS);
    let ink = ink.shrink(1.0);
    let is_cut = ink.left() < clip.left()
        || ink.right() > clip.right()
        || (clip.contains_rect(window) && !window.contains_rect(ink));
    [
        (is_cut || text.galley.elided, "is cut off"),
        (splits_a_word(&text.galley), "splits a word"),
        (is_tiny, "is tiny"),
    ]
    .into_iter()
    .find_map(|(is_so, fault)| is_so.then_some(fault))
}
