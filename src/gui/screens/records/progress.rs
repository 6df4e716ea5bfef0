//! The Progress tab: graphs of one kind of game at a time. A click on a point reviews its game.

use bevy_egui::egui::{Ui, vec2};

use crate::gui::kit;
use crate::gui::kit::theme::GAP;
use crate::play::Request;
use crate::present::records::{Trend, kinds_played};
use crate::store::Entry;
use crate::words::say;

/// There must be at least one game.
pub fn show(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<Request> {
    let kinds = kinds_played(games);
    let arrows = [say!("progress-previous-game"), say!("progress-next-game")];
    let name = |page: usize| kinds[page].to_string();
    kit::pager(ui, arrows, page, kinds.len(), name);

    let trends = Trend::all(games, kinds[*page]);
    let room = bottom - ui.cursor().top();
    let height = (room / trends.len() as f32 - GAP).clamp(120.0, 320.0);
    let mut picked = None;
    for trend in &trends {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        if let Some(point) = trend.graph.show(ui, rect) {
            picked = trend.review_at(point);
        }
    }
    picked
}
