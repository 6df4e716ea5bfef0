//! The help's rows of cards.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{CORAL, colour_of, sans, serif};
use crate::gui::kit::{HasPalette, paint};
use crate::gui::primes::art::{self, CARD};
use crate::present::Side;
use crate::present::help::Turn;
use crate::rules::tiles::Tile;
use crate::words::say;

/// From one card to the next, in card widths.
const PITCH: f32 = 1.12;
/// The ways from a card to its captions.
const ABOVE: f32 = -1.0;
const BELOW: f32 = 1.0;

pub fn show_tiles(ui: &mut Ui, tiles: &[Tile]) {
    let is_narrow = ui.available_width() < 400.0;
    let size = if is_narrow { 12.0 } else { 14.0 };
    for (pose, &tile) in make_row(ui, tiles.len(), 1.0, 28.0).into_iter().zip(tiles) {
        paint::picture(ui, &art::card(tile), pose);
        let adds = say!("help-adds", value = tile.value());
        caption(ui, pose, ABOVE, &adds, sans(size), ui.palette().note);
        let scores = say!("help-scores", points = tile.points());
        caption(ui, pose, BELOW, &scores, sans(size), ui.palette().text);
    }
}

pub fn show_round(ui: &mut Ui, turns: &[Turn]) {
    let largest = if turns.len() > 5 { 0.6 } else { 0.85 };
    for (pose, turn) in make_row(ui, turns.len(), largest, 26.0)
        .into_iter()
        .zip(turns)
    {
        let colour = colour_of(turn.side);
        paint::picture(ui, &art::ring(colour), pose);
        art::paint_card(ui, turn.tile, pose, turn.is_bust);
        let mover = match turn.side {
            Side::Near => say!("help-you"),
            Side::Far => say!("help-computer"),
        };
        caption(ui, pose, ABOVE, &mover, sans(13.0), colour);
        if turn.is_bust {
            let bust = say!("help-total-bust", total = turn.total);
            caption(ui, pose, BELOW, &bust, serif(22.0), CORAL);
        } else {
            let total = turn.total.to_string();
            caption(ui, pose, BELOW, &total, serif(22.0), ui.palette().text);
        }
    }
}

/// Makes room for `count` cards, at no more than the scale `largest`, with `margin` points above
/// and below. Returns their poses.
fn make_row(ui: &mut Ui, count: usize, largest: f32, margin: f32) -> Vec<Pose> {
    let step = (ui.available_width() / count as f32).min(CARD.x * largest * PITCH);
    let scale = step / PITCH / CARD.x;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CARD.y * scale + 2.0 * margin));
    let middle = (count - 1) as f32 / 2.0;
    let pose = |index| {
        Pose::new(
            row.center() + vec2(step * (index as f32 - middle), 0.0),
            scale,
        )
    };
    (0..count).map(pose).collect()
}

fn caption(ui: &Ui, card: Pose, direction: f32, text: &str, font: FontId, colour: Color32) {
    let centre = card.at + vec2(0.0, direction * (CARD.y * card.scale / 2.0 + 15.0));
    let rect = Rect::from_center_size(centre, vec2(CARD.x * card.scale * PITCH, 18.0));
    paint::text(ui, rect, Align2::CENTER_CENTER, text, font, colour);
}
