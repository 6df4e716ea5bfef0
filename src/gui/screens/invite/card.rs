//! The card of the game that is about to be played.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, ornament, paint};
use crate::gui::screens::decor::{RULED, Vignette};
use crate::gui::screens::folio::picture::paint_vignette;
use crate::gui::sea::Stack;
use crate::present::invite::Invite;

/// A card this high has its picture over its words, and one this wide may have it beside them.
const UPRIGHT: f32 = 330.0;
const BROAD: f32 = 300.0;

pub fn paint_card(ui: &Ui, rect: Rect, invite: &Invite, picture: &Vignette) {
    let paper = Plate::Paper;
    ornament::sheet(ui, rect);
    let is_upright = rect.height() >= UPRIGHT;
    let (margin, gap) = if is_upright {
        (18.0, 10.0)
    } else {
        (12.0, 3.0)
    };
    let mut page = Stack::new(rect.shrink(margin), gap);
    if !is_upright && rect.width() >= BROAD {
        let left = page.left(rect.width() * 0.3);
        paint_vignette(ui, left.shrink(2.0), picture);
        page.left(4.0);
    }
    let left = Align2::LEFT_CENTER;
    let heading = page.top(if is_upright { 36.0 } else { 24.0 });
    let font = serif((heading.height() * 0.82).round());
    paint::text(ui, heading, left, &invite.game, font, paper.ink(ui));
    let rule = Stroke::new(1.0, RULED);
    ui.painter()
        .hline(heading.x_range(), heading.bottom(), rule);

    let toss = page.bottom(if is_upright { 34.0 } else { 20.0 });
    paint_toss(ui, toss, &invite.toss);
    let count = invite.terms.len() as f32;
    if is_upright {
        let height = page.rest.height() - gap - 24.0 * count;
        paint_vignette(ui, page.top(height.min(240.0)), picture);
    }
    let height = (page.rest.height() / count).min(26.0);
    let font = sans(if height >= 20.0 { 15.0 } else { 13.0 });
    let mut lines = Stack::new(page.rest, 0.0);
    for term in &invite.terms {
        paint::text(
            ui,
            lines.top(height),
            left,
            term,
            font.clone(),
            paper.note(ui),
        );
    }
}

fn paint_toss(ui: &Ui, row: Rect, words: &str) {
    let coin = Prop::Coin.drawing();
    let at = row.left_center() + vec2(row.height() / 2.0, 0.0);
    paint::picture(ui, &coin, Pose::new(at, row.height() / coin.size.y));
    let line = row.with_min_x(row.left() + row.height() + 6.0);
    let ink = Plate::Paper.ink(ui);
    paint::text(ui, line, Align2::LEFT_CENTER, words, sans(14.0), ink);
}
