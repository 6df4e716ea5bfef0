//! The help's rows of cards.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::illustration::Spread;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{HasPalette, Plate, ornament, paint};
use crate::gui::primes::art::{CARD, paint_card};
use crate::present::Side;
use crate::present::help::Turn;
use crate::rules::tiles::Tile;
use crate::words::say;

/// A card and the space around it.
const BERTH: Vec2 = vec2(CARD.x + 12.0, CARD.y + 10.0);
/// The height of the caption above a card, and of the one below.
const CAPTION: f32 = 24.0;

/// A card's place, between its two captions.
struct Place {
    pose: Pose,
    above: Rect,
    below: Rect,
}

fn places(room: Rect, count: usize) -> impl Iterator<Item = Place> {
    let Spread { scale, cells } = Spread::new(room, count, BERTH, 2.0 * CAPTION, 1.2);
    cells.into_iter().map(move |cell| {
        let size = vec2((cell.width() - 3.0).min(104.0), CAPTION - 2.0);
        Place {
            pose: Pose::new(cell.center(), scale),
            above: Align2::CENTER_TOP.align_size_within_rect(size, cell.shrink(1.0)),
            below: Align2::CENTER_BOTTOM.align_size_within_rect(size, cell.shrink(1.0)),
        }
    })
}

fn caption(ui: &Ui, rect: Rect, words: &str) {
    let font = sans(if rect.width() > 90.0 { 16.0 } else { 13.0 });
    paint::text(
        ui,
        rect,
        Align2::CENTER_CENTER,
        words,
        font,
        ui.palette().text,
    );
}

pub fn show_tiles(ui: &Ui, room: Rect, tiles: &[Tile]) {
    for (place, &tile) in places(room, tiles.len()).zip(tiles) {
        paint_card(ui, tile, place.pose, false);
        caption(ui, place.above, &say!("help-adds", value = tile.value()));
        caption(
            ui,
            place.below,
            &say!("help-scores", points = tile.points()),
        );
    }
}

pub fn show_round(ui: &Ui, room: Rect, turns: &[Turn]) {
    for (place, turn) in places(room, turns.len()).zip(turns) {
        paint_card(ui, turn.tile, place.pose, turn.is_bust);
        let (mover, plate) = player(turn.side);
        ornament::pill(ui, place.above, &mover, plate);
        let total = turn.total;
        let is_roomy = place.below.width() > 90.0;
        let words = match (turn.is_bust, is_roomy) {
            (true, _) => say!("help-total-bust", total),
            (false, true) => say!("help-total", total),
            (false, false) => total.to_string(),
        };
        caption(ui, place.below, &words);
    }
}

/// What a side is called in an example, and the plate that it has at the table.
pub fn player(side: Side) -> (String, Plate) {
    match side {
        Side::Near => (say!("help-you"), Plate::Navy),
        Side::Far => (say!("help-computer"), Plate::Leather),
    }
}
