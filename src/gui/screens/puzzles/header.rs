//! Along the top: the way back, the title, and the choice of Classic or dealt hands.

use bevy_egui::egui::{Align2, Ui};

use super::layout::PuzzlesLayout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GOLD, serif};
use crate::gui::kit::{Button, Command, Plate, paint, segments};
use crate::play::Request;
use crate::present::puzzles::PuzzleList;
use crate::words::say;

pub fn show(ui: &mut Ui, layout: &PuzzlesLayout, list: &PuzzleList) -> Option<Request> {
    if let Some(rect) = layout.title {
        let title = say!("puzzles-title");
        let font = serif((rect.height() * 0.74).round());
        paint::raised(ui, rect, Align2::CENTER_CENTER, &title, font, GOLD);
    }
    let back = Button::new(say!("back"), Request::Leave)
        .on(Command::Back)
        .show_key(layout.shape == Shape::Wide)
        .at(ui, layout.back);
    // It hides the chain of the lantern behind it.
    Plate::Walnut.paint_rounded(ui, layout.tabs, layout.tabs.height() / 2.0);
    let tabs = list
        .tabs()
        .map(|(offer, is_chosen)| Button::offer(offer).selected(is_chosen));
    back.or(segments(ui, layout.tabs, tabs))
}
