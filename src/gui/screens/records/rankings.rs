//! The Rankings tab: one ranking at a time, a page of places at a time.

use bevy_egui::egui::Ui;

use super::paging;
use crate::gui::kit::{self, standings::show_places};
use crate::play::Standings;
use crate::present::standings::{PLACES, list_title};
use crate::words::say;

/// `ranking` is an index into [`Standings::KINDS`].
pub fn show(ui: &mut Ui, standings: &Standings, ranking: &mut usize, page: &mut usize) {
    let kinds = Standings::KINDS;
    let before = *ranking;
    let arrows = [say!("ranking-previous"), say!("ranking-next")];
    let title = |index: usize| list_title(kinds[index]);
    kit::pager(ui, arrows, ranking, kinds.len(), title);
    if *ranking != before {
        *page = 0;
    }

    let kind = kinds[*ranking];
    let length = standings.length(kind);
    if length > PLACES {
        let arrows = [say!("ranking-previous-places"), say!("ranking-next-places")];
        paging::show(ui, arrows, page, length, PLACES);
    }
    show_places(ui, standings, kind, *page);
}
