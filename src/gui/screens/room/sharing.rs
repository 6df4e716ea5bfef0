//! The sheet of a room that is open: its code, its link and its QR code.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, MessageWriter, Res};
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::qr::Qr;
use crate::gui::kit::theme::{GAP, IVORY, sans};
use crate::gui::kit::{Button, Command, Plate, access, paint};
use crate::gui::screens::decor::RULED;
use crate::gui::screens::invite::letters::Letters;
use crate::gui::screens::invite::page::Page;
use crate::gui::screens::{Errand, ShareOutcome};
use crate::gui::sea::Stack;
use crate::present::room::{RoomText, spelt};
use crate::protocol::RoomLink;
use crate::words::say;

/// The sheet's, on a phone.
pub const HEIGHT: f32 = 372.0;
/// The height within the margins that has room for the QR code under the link.
const QR_BELOW: f32 = 340.0;
/// A narrower sheet has the link under the QR code too.
const LINK_BESIDE_QR: f32 = 700.0;

#[derive(SystemParam)]
pub struct Sharing<'w, 's> {
    outcome: Res<'w, ShareOutcome>,
    errands: MessageWriter<'w, Errand>,
    qr: Local<'s, Qr>,
}

impl Sharing<'_, '_> {
    /// A room with no page cannot be played in a browser.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut page: Page,
        text: &RoomText,
        link: &RoomLink,
        has_page: bool,
    ) {
        let size = page.stack.rest.size();
        let is_upright = size.x < 1.6 * size.y && size.y >= QR_BELOW;
        let early_foot = (!is_upright && size.x < LINK_BESIDE_QR).then(|| page.foot());
        let (square, caption) = if is_upright {
            cut_below(&mut page)
        } else {
            cut_beside(&mut page)
        };
        let foot = early_foot.unwrap_or_else(|| page.foot());

        page.heading(ui, &text.heading);
        let line = page.stack.top(if page.is_roomy { 22.0 } else { 34.0 });
        match *self.outcome {
            ShareOutcome::Copied => page.write(ui, line, &say!("share-link-copied"), false),
            ShareOutcome::NotCopied => page.write(ui, line, &say!("room-not-copied"), true),
            _ => page.write(ui, line, &text.text, false),
        }
        let tiles = Letters {
            letters: &link.code.letters(),
            plate: Plate::Navy,
            has_caret: false,
        };
        let room = page.stack.rest.with_max_y(page.stack.rest.bottom() - GAP);
        let row = Letters::fit(room, Align2::LEFT_CENTER);
        tiles.paint(ui, row);
        access::label(ui, row, &spelt(link.code));

        let link = link.to_string();
        self.show_link(ui, foot, &link, page.is_roomy);
        self.qr.paint(ui, square, &link);
        let words = if has_page {
            say!("room-scan")
        } else {
            say!("room-scan-no-page")
        };
        let ink = Plate::Paper.note(ui);
        paint::text(ui, caption, Align2::CENTER_CENTER, &words, sans(14.0), ink);
    }

    fn show_link(&mut self, ui: &mut Ui, row: Rect, link: &str, is_roomy: bool) {
        let mut row = Stack::new(row, GAP);
        let button = row.right(if is_roomy { 130.0 } else { 76.0 });
        let edge = Stroke::new(1.0, RULED);
        ui.painter()
            .rect(row.rest, 8, IVORY, edge, StrokeKind::Inside);
        let (line, font) = (
            row.rest.shrink2(vec2(10.0, 3.0)),
            sans(if is_roomy { 18.0 } else { 14.0 }),
        );
        paint::text(
            ui,
            line,
            Align2::LEFT_CENTER,
            link,
            font,
            Plate::Paper.ink(ui),
        );

        let label = match *self.outcome {
            ShareOutcome::Copied => say!("room-copied"),
            _ => say!("room-copy"),
        };
        let copy = Button::new(label, Errand::Copy(link.into()))
            .spoken(say!("room-copy-spoken"))
            .on(Command::CopyLink)
            .primary();
        self.errands
            .write_batch(copy.show_key(is_roomy).at(ui, button));
    }
}

/// Takes a square for the QR code from the right, with its caption under it.
fn cut_beside(page: &mut Page) -> (Rect, Rect) {
    const CAPTION: f32 = 38.0;
    let room = page.stack.rest;
    let side = (room.height() - CAPTION).min(room.width() * 0.37).floor();
    let column = page.stack.right(side);
    page.stack.right(if page.is_roomy { 16.0 } else { 4.0 });
    let both = Rect::from_center_size(column.center(), vec2(side, side + CAPTION));
    both.split_top_bottom_at_y(both.top() + side)
}

/// Takes it from the bottom, with its caption beside it.
fn cut_below(page: &mut Page) -> (Rect, Rect) {
    const SIDE: f32 = 148.0;
    let row = page.stack.bottom(SIDE).shrink2(Vec2::X * 2.0);
    page.stack.bottom(4.0);
    let (caption, square) = row.split_left_right_at_x(row.right() - SIDE);
    (square, caption.shrink(GAP))
}
