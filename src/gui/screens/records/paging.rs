//! Arrows that go through a long list a page at a time.

use bevy_egui::egui::Ui;

use crate::gui::kit;
use crate::words::say;

/// `arrows` are what a screen reader calls the two buttons.
pub fn show(ui: &mut Ui, arrows: [String; 2], page: &mut usize, count: usize, per_page: usize) {
    kit::pager(ui, arrows, page, count.div_ceil(per_page), |page| {
        let first = page * per_page + 1;
        let last = count.min((page + 1) * per_page);
        say!("records-page", first, last, count)
    });
}
