//! What a result shows, apart from its buttons and its honours.

use bevy_egui::egui::{Align2, FontId, Rect, Stroke, StrokeKind, Ui, vec2};

use super::layout::ResultLayout;
use super::trophy::Trophy;
use crate::gui::kit::theme::{GOLD, SKY, sans, serif};
use crate::gui::kit::{HasPalette, Plate, ornament, paint};
use crate::gui::sea::layout::Stack;
use crate::gui::sea::medals::paint_lines;
use crate::present::sea::{Ending, Hits, MedalLine};

/// In less width than this the words are smaller.
const NARROW: f32 = 290.0;

pub struct Panel<'a> {
    pub ending: &'a Ending,
    /// Which daily challenge it was, and the streak, or else how two people stand.
    pub occasion: Option<String>,
    /// Online, who has asked for a rematch, or what stands in its way.
    pub rematch_note: Option<String>,
    pub appraisal: Vec<String>,
    pub trophy: Trophy,
    /// The angle at which the trophy hangs.
    pub swing: f32,
    pub hits: Vec<Hits>,
    pub lines: Option<[MedalLine; 3]>,
}

impl Panel<'_> {
    /// A loser is not shown the medals that they missed.
    pub fn medal_lines(&self) -> Option<&[MedalLine; 3]> {
        self.lines.as_ref().filter(|_| self.ending.is_won)
    }

    pub fn paint(&self, ui: &Ui, layout: &ResultLayout) {
        Plate::Leather.paint_rounded(ui, layout.panel, 14.0);
        self.trophy.paint(ui, layout.trophy, self.swing);
        self.paint_headline(ui, layout.headline);
        if let Some((rect, words)) = layout.occasion.zip(self.occasion.as_ref()) {
            paint::text(ui, rect, Align2::CENTER_CENTER, words, sans(15.0), GOLD);
        }
        self.paint_words(ui, layout.words);
        match (layout.measure, self.medal_lines()) {
            (Some(rect), Some(lines)) => paint_lines(ui, rect, lines),
            (Some(rect), None) => paint_hits(ui, rect, &self.hits),
            (None, _) => {}
        }
        let small_print = [
            layout.order_sunk.zip(Some(&self.ending.verdict.sunk)),
            layout.strip.zip(self.ending.standing.as_ref()),
        ];
        let ink = ui.palette().note;
        for (rect, words) in small_print.into_iter().flatten() {
            paint::text(ui, rect, Align2::CENTER_CENTER, words, sans(13.0), ink);
        }
        if let Some((rect, words)) = layout.strip.zip(self.rematch_note.as_ref()) {
            let ink = ui.palette().text;
            paint::text(ui, rect, Align2::CENTER_CENTER, words, sans(15.0), ink);
        }
    }

    fn paint_headline(&self, ui: &Ui, rect: Rect) {
        let headline = &self.ending.verdict.headline;
        if self.ending.is_won {
            ornament::glow(ui, rect, 12.0, 0.6);
            ornament::notched(ui, rect, headline);
        } else {
            paint::raised(ui, rect, Align2::CENTER_CENTER, headline, serif(28.0), GOLD);
            let rule = Stroke::new(1.0, ui.palette().outline);
            ui.painter().hline(rect.x_range(), rect.bottom(), rule);
        }
    }

    /// The first words, and those that follow. A win begins with what it took, and a loss with how
    /// close it was.
    fn words(&self) -> (&str, String) {
        let remark = &self.ending.verdict.remark;
        match self.appraisal.split_first().filter(|_| !self.ending.is_won) {
            Some((margin, [])) => (margin, remark.clone()),
            Some((margin, rest)) => (margin, rest.join("\n")),
            None => (remark, self.appraisal.join("\n")),
        }
    }

    fn paint_words(&self, ui: &Ui, rect: Rect) {
        const GAP: f32 = 5.0;
        let (first, rest) = self.words();
        let (large, small) = if rect.width() < NARROW {
            (serif(19.0), sans(14.0))
        } else {
            (serif(24.0), sans(15.0))
        };
        let height_of = |words: &str, font: &FontId| {
            let lines = ui
                .painter()
                .layout(words.into(), font.clone(), GOLD, rect.width());
            lines.size().y.ceil()
        };
        let first_height = height_of(first, &large).min(rect.height() / 2.0);
        let needed = first_height + GAP + height_of(&rest, &small);
        let size = vec2(rect.width(), rect.height().min(needed));
        let mut lines = Stack::new(Rect::from_center_size(rect.center(), size), GAP);
        let line = lines.top(first_height);
        paint::text(ui, line, Align2::CENTER_CENTER, first, large, GOLD);
        let ink = ui.palette().text;
        paint::text(ui, lines.rest, Align2::CENTER_CENTER, &rest, small, ink);
    }
}

/// A row for each shooter, with a peg for every hit that they needed, filled if they made it.
fn paint_hits(ui: &Ui, rect: Rect, shooters: &[Hits]) {
    let height = rect.height() / shooters.len() as f32;
    let palette = ui.palette();
    let mut rows = Stack::new(rect, 0.0);
    for (hits, colour) in shooters.iter().zip([GOLD, SKY]) {
        let mut row = Stack::new(rows.top(height), 1.0);
        let (name, score) = row.top(19.0).split_left_right_at_fraction(0.55);
        paint::text(
            ui,
            name,
            Align2::LEFT_CENTER,
            &hits.name,
            serif(17.0),
            colour,
        );
        paint::text(
            ui,
            score,
            Align2::RIGHT_CENTER,
            &hits.score(),
            sans(13.0),
            palette.text,
        );

        let step = row.rest.width() / hits.needed as f32;
        let first = Rect::from_min_size(row.rest.min, vec2(step * 0.8, 10.0));
        for peg in 0..hits.needed {
            let place = first.translate(vec2(step * (peg as f32 + 0.1), 0.0));
            let (fill, edge) = match peg < hits.made {
                true => (colour, colour),
                false => (palette.inset, palette.outline),
            };
            ui.painter()
                .rect(place, 2, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        }
    }
}
