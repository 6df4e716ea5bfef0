//! The Games tab: a button for each past game, newest first.

use bevy_egui::egui::Ui;

use super::paging;
use crate::gui::kit::Button;
use crate::gui::kit::theme::TOUCH;
use crate::play::Request;
use crate::present::records::{DOT, PastGame};
use crate::store::Entry;
use crate::words::{self, say};

/// A game's button and the gap below it.
const ROW_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<Request> {
    let room = bottom - ui.cursor().top() - TOUCH;
    let per_page = ((room / ROW_HEIGHT) as usize).max(2);
    let arrows = [say!("records-previous-games"), say!("records-next-games")];
    paging::show(ui, arrows, page, games.len(), per_page);

    let mut picked = None;
    for game in games.iter().skip(*page * per_page).take(per_page) {
        picked = show_game(ui, PastGame::of(game)).or(picked);
    }
    picked
}

fn show_game(ui: &mut Ui, game: PastGame) -> Option<Request> {
    let label = [game.title, words::date_and_time(game.date)].join(DOT);
    let has_review = game.review.is_some();
    let detail = if has_review {
        [game.outcome, say!("records-review")].join(DOT)
    } else {
        game.outcome
    };
    let button = Button::new(label, game.review).detail(detail);
    button.enabled(has_review).row(ui).flatten()
}
