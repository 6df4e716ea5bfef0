//! A ruled sheet that shows a long list a page at a time.

use std::ops::Range;

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::gui::kit::theme::{GAP, TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, Plate, ornament, paint};
use crate::gui::screens::folio::{cells, cut_left, cut_top};
use crate::words::say;

/// The width of the arrows and the numbers between them.
const PAGER: f32 = 230.0;
/// A narrower sheet has tighter margins, and its pager takes the heading's place.
const NARROW: f32 = 520.0;

pub struct Leaf {
    pub heading: String,
    /// What a screen reader calls the two arrows.
    pub arrows: [String; 2],
    pub count: usize,
    /// The list runs across them, and then down.
    pub columns: usize,
    /// The least height of a row. Rows grow a little to fill the sheet.
    pub row_height: f32,
    pub most_rows: usize,
    /// Small print under the list.
    pub footnote: Option<String>,
}

/// The part of the list that is on show.
pub struct Rows {
    pub indices: Range<usize>,
    pub places: Vec<Rect>,
    /// All the room that the list has.
    pub room: Rect,
}

impl Leaf {
    pub fn show(self, ui: &mut Ui, sheet: Rect, page: &mut usize) -> Rows {
        ornament::sheet(ui, sheet);
        let is_narrow = sheet.width() < NARROW;
        let margin = vec2(if is_narrow { 12.0 } else { 26.0 }, 12.0);
        let (top, body) = cut_top(sheet.shrink2(margin), TOUCH + 4.0, 0.0);
        let room = self.show_footnote(ui, body);
        let rows = ((room.height() / self.row_height) as usize).clamp(1, self.most_rows);
        let per_page = rows * self.columns;
        self.show_top(ui, top.with_max_y(top.top() + TOUCH), page, per_page);

        let indices = self.indices(*page, per_page);
        let height = room.height().min(1.3 * self.row_height * rows as f32);
        let ruled = room.with_max_y(room.top() + height);
        let places: Vec<Rect> = cells(ruled, [self.columns, rows], 0.0).collect();
        let rule = Stroke::new(1.0, Plate::Paper.note(ui).gamma_multiply(0.3));
        for row in places
            .iter()
            .take(if self.count == 0 { 1 } else { per_page })
        {
            ui.painter().hline(row.x_range(), row.top(), rule);
        }
        Rows {
            indices,
            places,
            room,
        }
    }

    fn indices(&self, page: usize, per_page: usize) -> Range<usize> {
        page * per_page..self.count.min((page + 1) * per_page)
    }

    /// Returns the room above it.
    fn show_footnote(&self, ui: &Ui, body: Rect) -> Rect {
        let Some(footnote) = &self.footnote else {
            return body;
        };
        let note = Plate::Paper.note(ui);
        let galley = ui
            .painter()
            .layout(footnote.clone(), sans(13.0), note, body.width());
        let (room, foot) = cut_top(body, body.height() - galley.size().y - 3.0, 2.0);
        paint::text(ui, foot, Align2::LEFT_BOTTOM, footnote, sans(13.0), note);
        room
    }

    fn show_top(&self, ui: &mut Ui, top: Rect, page: &mut usize, per_page: usize) {
        let pages = self.count.div_ceil(per_page).max(1);
        let (heading, pager) = match pages {
            1 => (Some(top), None),
            _ if top.width() < 2.0 * PAGER => (None, Some(top)),
            _ => {
                let (heading, pager) = cut_left(top, top.width() - PAGER - GAP, GAP);
                (Some(heading), Some(pager))
            }
        };
        let ink = Plate::Paper.ink(ui);
        if let Some(heading) = heading {
            let line = heading.shrink2(vec2(4.0, 4.0));
            paint::text(
                ui,
                line,
                Align2::LEFT_CENTER,
                &self.heading,
                serif(28.0),
                ink,
            );
        }
        *page = (*page).min(pages - 1);
        if let Some(pager) = pager {
            let middle = show_arrows(ui, pager, self.arrows.clone(), page, pages);
            let shown = self.indices(*page, per_page);
            let (first, last, count) = (shown.start + 1, shown.end, self.count);
            let numbers = say!("records-page", first, last, count);
            paint::text(ui, middle, Align2::CENTER_CENTER, &numbers, sans(15.0), ink);
        }
    }
}

/// An arrow at each end of `row`, which take `index` round `count` places. Returns the room
/// between them. The arrow keys go to the first pair on the screen.
pub fn show_arrows(
    ui: &mut Ui,
    row: Rect,
    [previous, next]: [String; 2],
    index: &mut usize,
    count: usize,
) -> Rect {
    if count > 1 {
        let end = |align: Align2| align.align_size_within_rect(vec2(TOUCH, TOUCH), row);
        let arrow = |command: Command, step| Button::new(command.key_name(), step).on(command);
        let back = arrow(Command::PreviousPage, count - 1).spoken(previous);
        let on = arrow(Command::NextPage, 1).spoken(next);
        let back = back.at(ui, end(Align2::LEFT_CENTER));
        *index += on.at(ui, end(Align2::RIGHT_CENTER)).or(back).unwrap_or(0);
    }
    *index %= count;
    row.shrink2(vec2(TOUCH + GAP / 2.0, 0.0))
}
