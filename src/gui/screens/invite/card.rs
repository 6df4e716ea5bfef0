//! The card of the game that is about to be played.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, ornament, paint};
use crate::gui::screens::decor::{RULED, Vignette};
use crate::gui::screens::folio::picture::paint_vignette;
use crate::gui::sea::Stack;
use crate::present::invite::GameCard;
use crate::present::records::DOT;
use crate::present::setup::{PrimesMode, Way};
use crate::rules::Game;

/// The least height of the picture over the words. In a broad card it can go beside them instead.
const PICTURE: f32 = 70.0;
const BROAD: f32 = 280.0;
/// A card this high has larger letters.
const ROOMY: f32 = 230.0;

/// With no `game`, it is one that the friend has chosen.
pub fn paint_card(ui: &Ui, rect: Rect, game: Option<&Game>) {
    let (paper, card) = (
        Plate::Paper,
        game.map_or_else(GameCard::unknown, GameCard::of),
    );
    ornament::sheet(ui, rect);
    let (margin, gap, title, toss) = match rect.height() >= ROOMY {
        true => (16.0, 8.0, 34.0, 30.0),
        false => (12.0, 3.0, 24.0, 20.0),
    };
    let mut page = Stack::new(rect.shrink(margin), gap);
    let left = Align2::LEFT_CENTER;
    let heading = page.top(title);
    let font = serif((title * 0.82).round());
    paint::text(ui, heading, left, &card.title, font, paper.ink(ui));
    let rule = Stroke::new(1.0, RULED);
    ui.painter()
        .hline(heading.x_range(), heading.bottom(), rule);
    let toss = page.bottom(toss);

    let is_broad = rect.width() >= BROAD;
    let line = if is_broad || card.terms.len() > 3 {
        21.0
    } else {
        36.0
    };
    let height = page.rest.height() - gap - (line * card.terms.len() as f32).max(44.0);
    if height >= PICTURE && rect.height() >= ROOMY {
        paint_vignette(ui, page.top(height.min(240.0)), &picture_of(game));
    } else if is_broad {
        let picture = page.left(rect.width() * 0.28).shrink(3.0);
        paint_vignette(ui, picture, &picture_of(game));
    }
    write_terms(ui, page.rest, &card.terms);
    paint_toss(ui, toss, &card.toss);
}

/// A line each, or one paragraph where lines would be crowded.
fn write_terms(ui: &Ui, room: Rect, terms: &[String]) {
    let (left, ink) = (Align2::LEFT_CENTER, Plate::Paper.note(ui));
    let height = room.height() / terms.len() as f32;
    if height < 17.0 {
        return paint::text(ui, room, left, &terms.join(DOT), sans(13.0), ink);
    }
    let font = sans(if height >= 20.0 { 14.0 } else { 13.0 });
    let mut lines = Stack::new(room, 0.0);
    for term in terms {
        paint::text(ui, lines.top(height), left, term, font.clone(), ink);
    }
}

fn picture_of(game: Option<&Game>) -> Vignette {
    let mode = match game {
        Some(Game::Sea(log)) => return Vignette::of_rules(log.rules),
        Some(Game::Primes(log)) if log.setup.variant.is_classic() => PrimesMode::Classic,
        Some(Game::Primes(_)) => PrimesMode::Dealt,
        None => PrimesMode::Puzzles,
    };
    Vignette::of_way(Way::Primes(mode), Default::default())
}

fn paint_toss(ui: &Ui, row: Rect, words: &str) {
    let coin = Prop::Coin.drawing();
    let at = row.left_center() + vec2(row.height() / 2.0, 0.0);
    paint::picture(ui, &coin, Pose::new(at, row.height() / coin.size.y));
    let line = row.with_min_x(row.left() + row.height() + 6.0);
    let ink = Plate::Paper.ink(ui);
    paint::text(ui, line, Align2::LEFT_CENTER, words, sans(14.0), ink);
}
