//! The bar across the top of a review.

use bevy::prelude::*;

use crate::gui::frame::Overlay;
use crate::gui::kit::{Bar, Button, Command, Kit};
use crate::play::{Request, Review};
use crate::present::review::{Control, can_share, place};
use crate::words::{self, say};

enum Action {
    Share,
    Close,
}

pub fn show(mut kit: Kit, review: Res<Review>, mut overlay: ResMut<NextState<Overlay>>) {
    let summary = review.record.summary();
    let bar = Bar {
        title: &say!("review"),
        status: &place(&review),
        detail: &words::against(summary.game, summary.level),
    };
    let buttons = vec![
        Button::new(say!("review-share"), Action::Share)
            .on(Command::Share)
            .enabled(can_share(&review)),
        Button::new(Control::Close.label(), Action::Close).on(Command::Back),
    ];
    match bar.show(&mut kit.game_ui("review bar"), &kit.viewport, buttons) {
        Some(Action::Share) => overlay.set(Overlay::Share),
        Some(Action::Close) => kit.request(Request::Close),
        None => {}
    }
}
