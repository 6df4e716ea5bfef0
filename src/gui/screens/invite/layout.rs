//! Where the parts of the invitation go.

use bevy_egui::egui::{Rect, vec2};

use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::sea::Stack;

/// The least height of the paper with the name field.
const SHEET: f32 = 148.0;

pub struct InviteLayout {
    pub title: Rect,
    pub back: Rect,
    /// The paper with the name field. It is at the top, since a phone's keyboard covers the rest.
    pub sheet: Rect,
    pub seats: Rect,
    pub card: Rect,
    pub start: Rect,
}

impl InviteLayout {
    pub fn new(viewport: &Viewport) -> Self {
        let (most, margin, gap) = match viewport.shape {
            Shape::Wide => (vec2(1080.0, 700.0), 16.0, 16.0),
            Shape::Tall => (vec2(560.0, 860.0), GAP, 10.0),
            Shape::Low => (vec2(900.0, 480.0), 7.0, GAP),
        };
        let room = viewport.rect.shrink(margin);
        let room = Rect::from_center_size(room.center(), room.size().min(most));
        let mut page = Stack::new(room, gap);
        let mut header = Stack::new(page.top(TOUCH), gap);
        let back = header.right(if viewport.shape == Shape::Wide {
            120.0
        } else {
            80.0
        });
        let height = page.rest.height();
        let [sheet, seats, card, start] = if viewport.shape == Shape::Tall {
            let sheet = page.top(SHEET);
            let start = page.bottom(62.0);
            let card = page.bottom((height * 0.27).max(150.0));
            [sheet, page.rest, card, start]
        } else {
            let mut column = Stack::new(page.right((room.width() * 0.3).max(236.0)), gap);
            let start = column.bottom((height * 0.13).max(60.0));
            let sheet = page.top((height * 0.36).max(SHEET));
            [sheet, page.rest, column.rest, start]
        };
        Self {
            title: header.rest.shrink2(vec2(4.0, 0.0)),
            back,
            sheet,
            seats,
            card,
            start,
        }
    }
}
