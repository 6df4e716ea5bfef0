//! The slots of the tray. The ships that lie in them are sprites.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::layout::{NAMED_SLOT, PlacementLayout};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{HasPalette, access, paint};
use crate::play::sea::Placement;
use crate::present::sea::Slot;
use crate::words::say;

pub fn paint_tray(ui: &Ui, layout: &PlacementLayout, placement: &Placement) {
    for &(length, rect) in &layout.slots {
        paint_slot(ui, rect, Slot::of(placement, length));
    }
}

fn paint_slot(ui: &Ui, rect: Rect, Slot { name, left }: Slot) {
    let palette = ui.palette();
    let outline = Stroke::new(1.0, palette.sea_rule);
    ui.painter()
        .rect_stroke(rect, 8, outline, StrokeKind::Inside);
    let inner = rect.shrink2(vec2(10.0, 4.0));
    if rect.height() > NAMED_SLOT {
        paint::letters(
            ui,
            inner,
            Align2::LEFT_TOP,
            &name,
            sans(13.0),
            palette.sea_note,
        );
    }
    access::label(ui, rect, &say!("placing-slot", name, left));
    let count = match left {
        0 => "✓".into(),
        _ => format!("×{left}"),
    };
    paint::letters(
        ui,
        inner,
        Align2::RIGHT_CENTER,
        &count,
        sans(15.0),
        palette.text,
    );
}
