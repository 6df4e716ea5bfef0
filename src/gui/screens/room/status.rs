//! The sheet of a room that is connecting, waiting for a fleet, or has ended.

use bevy_egui::egui::{Align2, Ui};

use crate::gui::kit::{Button, Plate, access, ornament};
use crate::gui::screens::folio::picture::paint_fitted;
use crate::gui::screens::invite::letters::Letters;
use crate::gui::screens::invite::page::Page;
use crate::play::Request;
use crate::present::Offer;
use crate::present::room::{RoomText, Wait, spelt};
use crate::words::say;

/// The sheet's, on a phone.
pub const HEIGHT: f32 = 270.0;

pub enum Action {
    Send(Box<Request>),
    AskForCode,
}

pub fn show(ui: &mut Ui, page: Page, text: &RoomText) -> Option<Action> {
    let is_fault = matches!(text.wait, Wait::Retry | Wait::Nothing);
    let whole = page.stack.rest;
    if whole.width() >= 780.0 {
        let (mut margins, lantern) = (page.stack, ornament::lantern(!is_fault));
        for margin in [margins.left(96.0), margins.right(96.0)] {
            paint_fitted(ui, margin, &lantern);
        }
    }
    let buttons = buttons(text);
    let mut page = page.centred(560.0, if buttons.is_empty() { 190.0 } else { 256.0 });
    page.heading(ui, &text.heading);
    let letters = Vec::from_iter(text.code.iter().flat_map(|code| code.letters()));
    let tiles = Letters {
        letters: &letters,
        plate: Plate::Navy,
        has_caret: false,
    };
    page.stack.top(0.0);
    let row = Letters::fit(
        page.stack.top(if is_fault { 48.0 } else { 64.0 }),
        Align2::CENTER_CENTER,
    );
    tiles.paint(ui, row);
    let foot = (!buttons.is_empty()).then(|| page.foot());
    page.fill(ui, &text.text, is_fault);
    if let Some(code) = text.code {
        access::label(ui, row, &spelt(code));
    }
    page.show_buttons(ui, foot?, buttons)
}

/// The last is the main one.
fn buttons(text: &RoomText) -> Vec<Button<Action>> {
    let sending = |offer: Offer| Button::new(offer.label, Action::Send(offer.request.into()));
    let mut buttons = Vec::from_iter(text.remedy.clone().map(sending));
    if text.is_code_in_doubt {
        buttons.push(Button::new(say!("room-other-code"), Action::AskForCode));
    } else if buttons.is_empty() && text.wait == Wait::Nothing {
        buttons.push(sending(Offer::new(say!("room-menu"), Request::Leave)));
    }
    let main = buttons.pop().map(Button::primary);
    buttons.extend(main);
    buttons
}
