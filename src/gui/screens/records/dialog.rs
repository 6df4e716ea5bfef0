//! The ranking that opens over a result.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::rankings::paint_stage;
use crate::gui::frame::Overlay;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::standings::{Ruling, show_standings};
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Button, Command, Dialog, Kit, Plate};
use crate::play::{Match, Standings};
use crate::rules::Kind;
use crate::words::say;

/// The podium's height when it is over the list, and the most that it has beside it.
const PODIUM_OVER: f32 = 190.0;
const PODIUM_BESIDE: f32 = 376.0;

pub fn show(
    mut kit: Kit,
    game: Res<Match>,
    standings: Res<Standings>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 900.0,
        buttons: vec![Button::new(say!("back"), ()).on(Command::Back).primary()],
    };
    let shape = kit.viewport.shape;
    let body = |ui: &mut Ui| show_body(ui, shape, &standings, game.record.kind());
    if dialog.show(&mut kit.ui("ranking"), body).is_some() {
        overlay.set(Overlay::None);
    }
}

fn show_body(ui: &mut Ui, shape: Shape, standings: &Standings, kind: Kind) {
    let ruling = Ruling {
        least_rows: if shape == Shape::Wide { 8 } else { 5 },
        row_height: 40.0,
    };
    let width = ui.available_width();
    let frame = if shape == Shape::Tall {
        let (_, frame) = ui.allocate_space(vec2(width, PODIUM_OVER));
        show_standings(ui, standings, kind, ruling);
        frame
    } else {
        let beside = |ui: &mut Ui| {
            let (corner, width) = (ui.cursor().min, 0.4 * width);
            ui.add_space(width + GAP);
            let sheet = show_standings(ui, standings, kind, ruling);
            Rect::from_min_size(corner, vec2(width, sheet.height().min(PODIUM_BESIDE)))
        };
        ui.horizontal_top(beside).inner
    };
    Plate::Navy.paint(ui, frame);
    paint_stage(ui, frame.shrink(12.0), standings, kind);
}
