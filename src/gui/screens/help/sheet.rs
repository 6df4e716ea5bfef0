//! A page's words, on a sheet of paper.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, FontId, Galley, Pos2, Rect, Stroke, TextFormat, Ui, vec2};

use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, access, lines, ornament, paint};
use crate::gui::screens::decor::RED_INK;
use crate::gui::screens::folio::{Folio, cut_left, cut_top};
use crate::present::help::Topic;

/// The sizes that the text may have. It gets the first that fits.
const SIZES: [f32; 6] = [18.0, 17.0, 16.0, 15.0, 14.0, 13.0];
/// The width that the page's number takes beside the title.
const NUMBER: f32 = 96.0;

/// The gist and the text, set at one size.
struct Prose {
    gist: Arc<Galley>,
    text: Arc<Galley>,
    gap: f32,
}

impl Prose {
    fn set(ui: &Ui, topic: &Topic, width: f32, size: f32) -> Self {
        let set = |words: &str, font: FontId, leading: f32, colour| {
            let format = TextFormat {
                line_height: Some((font.size * leading).round()),
                ..TextFormat::simple(font, colour)
            };
            let mut job = LayoutJob::single_section(words.into(), format);
            job.wrap.max_width = width;
            lines::lay_out(ui, job)
        };
        let gist_font = serif((1.9 * size - 7.0).round());
        Self {
            gist: set(&topic.gist, gist_font, 1.12, RED_INK),
            text: set(&topic.text, sans(size), 1.36, Plate::Paper.ink(ui)),
            gap: 0.5 * size,
        }
    }

    fn fitted(ui: &Ui, topic: &Topic, room: Rect, largest: f32) -> Self {
        let sizes = SIZES.into_iter().filter(|size| *size <= largest);
        let mut settings = sizes.map(|size| Self::set(ui, topic, room.width(), size));
        let fitting = settings.find(|prose| prose.height() <= room.height());
        fitting.unwrap_or_else(|| Self::set(ui, topic, room.width(), SIZES[SIZES.len() - 1]))
    }

    fn height(&self) -> f32 {
        self.gist.size().y + self.gap + self.text.size().y
    }

    fn show(self, ui: &Ui, corner: Pos2) {
        let below = corner + vec2(0.0, self.gist.size().y + self.gap);
        for (galley, at) in [(self.gist, corner), (self.text, below)] {
            access::label(ui, Rect::from_min_size(at, galley.size()), galley.text());
            ui.painter().galley(at, galley, Plate::Paper.ink(ui));
        }
    }
}

/// Returns what is left of the page, for the picture.
pub fn show(ui: &Ui, folio: &Folio, topic: &Topic, number: &str) -> Rect {
    let page = folio.page;
    let (mut sheet, mut rest) = match folio.shape {
        Shape::Wide => cut_top(page, (0.33 * page.height()).max(196.0), folio.gap),
        Shape::Tall => cut_top(page, 0.48 * page.height(), folio.gap),
        Shape::Low => cut_left(page, (0.44 * page.width()).max(262.0), folio.gap),
    };
    let (margin, title_size, largest) = match folio.shape {
        Shape::Wide => (vec2(32.0, 18.0), 32.0, 18.0),
        Shape::Tall | Shape::Low => (vec2(16.0, 14.0), 24.0, 16.0),
    };
    let (heading, body) = cut_top(sheet.shrink2(margin), title_size + 8.0, 10.0);
    let prose = Prose::fitted(ui, topic, body, largest);
    if folio.shape == Shape::Tall {
        let height = body.top() + prose.height() + margin.y + 2.0 - page.top();
        (sheet, rest) = cut_top(page, height, folio.gap);
    }

    ornament::sheet(ui, sheet);
    let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
    let (title, corner) = cut_left(heading, heading.width() - NUMBER, 0.0);
    paint::text(
        ui,
        title,
        Align2::LEFT_CENTER,
        &topic.title,
        serif(title_size),
        ink,
    );
    let rule = Stroke::new(1.0, note.gamma_multiply(0.5));
    ui.painter()
        .hline(heading.x_range(), heading.bottom(), rule);
    prose.show(ui, body.min);
    paint::text(ui, corner, Align2::RIGHT_CENTER, number, sans(13.0), note);
    rest
}
