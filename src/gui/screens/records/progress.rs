//! The Progress tab: graphs of one kind of game at a time. A click on a point reviews its game.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::leaf::show_arrows;
use crate::gui::kit::theme::{GAP, GOLD, TOUCH, serif};
use crate::gui::kit::{Plate, paint};
use crate::gui::screens::decor::Vignette;
use crate::gui::screens::folio::picture::paint_vignette;
use crate::gui::screens::folio::{cells, cut_left, cut_top};
use crate::play::Request;
use crate::present::records::{Trend, kinds_played};
use crate::rules::Kind;
use crate::store::Entry;
use crate::words::say;

/// There must be at least one game.
pub fn show(ui: &mut Ui, panel: Rect, games: &[&Entry], page: &mut usize) -> Option<Request> {
    Plate::Walnut.paint(ui, panel);
    let margin = if panel.size().min_elem() > 400.0 {
        20.0
    } else {
        10.0
    };
    let (top, room) = cut_top(panel.shrink(margin), TOUCH, margin / 2.0);
    let kinds = kinds_played(games);
    let arrows = [say!("progress-previous-game"), say!("progress-next-game")];
    let middle = show_arrows(ui, top, arrows, page, kinds.len());
    show_kind(ui, middle, kinds[*page]);

    let trends = Trend::all(games, kinds[*page]);
    let mut picked = None;
    for (trend, rect) in trends.iter().zip(cells(room, [1, trends.len()], GAP)) {
        if let Some(point) = trend.graph.show(ui, rect) {
            picked = trend.review_at(point);
        }
    }
    picked
}

/// Its picture and its name, centred together.
fn show_kind(ui: &Ui, room: Rect, kind: Kind) {
    const PICTURE: f32 = 56.0;
    let name = kind.to_string();
    let font = serif(if room.width() > 360.0 { 30.0 } else { 20.0 });
    let lettering = paint::width(ui, &name, font.clone());
    let width = (PICTURE + 2.0 * GAP + lettering).min(room.width());
    let both = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let (picture, words) = cut_left(both, PICTURE, 1.5 * GAP);
    paint_vignette(ui, picture, &Vignette::of_kind(kind));
    paint::raised(ui, words, Align2::LEFT_CENTER, &name, font, GOLD);
}
