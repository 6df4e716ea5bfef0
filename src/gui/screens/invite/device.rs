//! A friend at this device, who needs only a name.

use bevy_egui::egui::Ui;

use super::page::Page;
use crate::gui::frame::Warning;
use crate::gui::kit::Button;
use crate::gui::screens::name_field::NameField;
use crate::gui::screens::text_field;
use crate::play::Request;
use crate::present::invite::Invite;
use crate::words::say;

/// The sheet's, on a phone.
pub const HEIGHT: f32 = 204.0;

pub fn show(
    ui: &mut Ui,
    page: Page,
    invite: &Invite,
    field: &mut NameField,
    warning: &mut Warning,
) -> Option<Request> {
    let mut page = page.centred(440.0, if page.is_roomy { 214.0 } else { 190.0 });
    page.heading(ui, &invite.question);
    let suggestion = invite.suggestion.as_deref();
    let (row, label) = (page.stack.top(text_field::HEIGHT), say!("web-friend-field"));
    let is_entered = field.show(ui, row, &label, suggestion, warning);

    let foot = page.foot();
    let note = field.note(suggestion, warning);
    page.fill(ui, &note.words, note.is_fault);
    let start = Button::new(&invite.start, ()).primary();
    let is_started = page.show_buttons(ui, foot, vec![start]).is_some();
    (is_entered || is_started).then(|| {
        field.wants_focus = true;
        Request::NameFriend(field.name(suggestion).into())
    })
}
