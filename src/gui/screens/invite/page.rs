//! The sheet of paper on which the invitation and the room say their main piece.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::kit::theme::{TOUCH, sans, serif};
use crate::gui::kit::{Button, Plate, ornament, paint};
use crate::gui::screens::decor::RED_INK;
use crate::gui::sea::Stack;

/// The most that a button takes of a centred row.
const WIDEST_BUTTON: f32 = 240.0;

/// It is filled from the top, and from the bottom for its buttons.
#[derive(Clone, Copy)]
pub struct Page {
    pub stack: Stack,
    /// A desktop's has larger letters, and shows keys.
    pub is_roomy: bool,
    align: Align2,
}

impl Page {
    /// Paints the paper.
    pub fn lay(ui: &Ui, rect: Rect) -> Self {
        ornament::sheet(ui, rect);
        let is_roomy = rect.width() >= 700.0 && rect.height() >= 280.0;
        let (margin, gap) = match is_roomy {
            true => (vec2(32.0, 24.0), 8.0),
            false => (vec2(16.0, 15.0), 4.0),
        };
        Self {
            stack: Stack::new(rect.shrink2(margin), gap),
            is_roomy,
            align: Align2::LEFT_CENTER,
        }
    }

    /// Keeps only the middle, at most this large, and centres what is written there.
    pub fn centred(mut self, width: f32, height: f32) -> Self {
        let rest = &mut self.stack.rest;
        *rest = Rect::from_center_size(rest.center(), rest.size().min(vec2(width, height)));
        self.align = Align2::CENTER_CENTER;
        self
    }

    /// The part of the same paper that lies in `rect`.
    pub fn part(mut self, rect: Rect) -> Self {
        self.stack.rest = rect;
        self
    }

    pub fn heading(&mut self, ui: &Ui, text: &str) {
        self.title(ui, text, if self.is_roomy { 32.0 } else { 23.0 });
    }

    pub fn subheading(&mut self, ui: &Ui, text: &str) {
        self.title(ui, text, if self.is_roomy { 24.0 } else { 19.0 });
    }

    fn title(&mut self, ui: &Ui, text: &str, size: f32) {
        let line = self.stack.top(size + 5.0);
        paint::text(
            ui,
            line,
            self.align,
            text,
            serif(size),
            Plate::Paper.ink(ui),
        );
    }

    /// Small print in `rect`, which is red if it tells of a fault.
    pub fn write(&self, ui: &Ui, rect: Rect, text: &str, is_fault: bool) {
        let ink = if is_fault {
            RED_INK
        } else {
            Plate::Paper.note(ui)
        };
        let font = sans(if self.is_roomy { 16.0 } else { 14.0 });
        paint::text(ui, rect, self.align, text, font, ink);
    }

    /// Small print, in all the room that is left. Words at the left follow their heading closely.
    pub fn fill(&self, ui: &Ui, text: &str, is_fault: bool) {
        let align = if self.is_centred() {
            self.align
        } else {
            Align2::LEFT_TOP
        };
        Self { align, ..*self }.write(ui, self.stack.rest, text, is_fault);
    }

    fn is_centred(&self) -> bool {
        self.align == Align2::CENTER_CENTER
    }

    /// Takes a row for buttons from the bottom.
    pub fn foot(&mut self) -> Rect {
        self.stack.bottom(if self.is_roomy { 52.0 } else { TOUCH })
    }

    pub fn show_buttons<A>(&self, ui: &mut Ui, row: Rect, buttons: Vec<Button<A>>) -> Option<A> {
        let width = match self.is_centred() {
            true => row.width().min(WIDEST_BUTTON * buttons.len() as f32),
            false => row.width(),
        };
        let has_keys = self.is_roomy && width / buttons.len() as f32 >= 170.0;
        let row = self
            .align
            .align_size_within_rect(vec2(width, row.height()), row);
        Button::across(
            ui,
            row,
            buttons.into_iter().map(|button| button.show_key(has_keys)),
        )
    }
}
