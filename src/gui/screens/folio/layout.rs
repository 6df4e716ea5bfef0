//! Where the parts of a folio lie, in a window of each shape.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{cut_left, cut_top};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};

/// In a larger window it is centred.
const LARGEST: Vec2 = vec2(1400.0, 1000.0);
/// What the props take of a wide window's top row.
const PROPS: f32 = 360.0;

pub struct Folio {
    pub shape: Shape,
    pub title: Rect,
    /// For the button that leaves.
    pub exit: Rect,
    pub tabs: Rect,
    pub page: Rect,
    pub buttons: Rect,
    /// What to leave between the sheets and pictures of a page.
    pub gap: f32,
}

impl Folio {
    pub fn new(viewport: &Viewport) -> Self {
        let window = viewport.rect;
        let room = Rect::from_center_size(window.center(), window.size().min(LARGEST));
        match viewport.shape {
            Shape::Wide => Self::wide(room.shrink2(vec2(20.0, 14.0))),
            Shape::Tall => Self::tall(room.shrink(GAP)),
            Shape::Low => Self::low(room.shrink2(vec2(GAP, 6.0))),
        }
    }

    fn wide(room: Rect) -> Self {
        let (top, body) = cut_top(room, TOUCH, 20.0);
        let (title, exit) = cut_left(top, top.width() - 120.0, 0.0);
        let (tabs, right) = cut_left(body, (0.23 * room.width()).min(290.0), 28.0);
        let (page, buttons) = cut_top(right, right.height() - TOUCH - 14.0, 14.0);
        Self {
            shape: Shape::Wide,
            title: title.with_max_x(title.right() - PROPS),
            exit,
            tabs,
            page,
            buttons,
            gap: 16.0,
        }
    }

    fn tall(room: Rect) -> Self {
        let (top, body) = cut_top(room, TOUCH, GAP);
        let (title, exit) = cut_left(top, top.width() - 84.0 - GAP, GAP);
        let (tabs, rest) = cut_top(body, (0.11 * room.height()).min(110.0), 14.0);
        let (page, buttons) = cut_top(rest, rest.height() - TOUCH - 10.0, 10.0);
        Self {
            shape: Shape::Tall,
            title,
            exit,
            tabs,
            page,
            buttons,
            gap: 10.0,
        }
    }

    /// The buttons join the title, to leave the page all the height that there is.
    fn low(room: Rect) -> Self {
        let (top, body) = cut_top(room, TOUCH, GAP);
        let (rest, exit) = cut_left(top, top.width() - 84.0 - GAP, GAP);
        let (title, buttons) = cut_left(rest, 0.48 * rest.width(), GAP);
        let (tabs, page) = cut_left(body, 0.17 * room.width(), 14.0);
        Self {
            shape: Shape::Low,
            title,
            exit,
            tabs,
            page,
            buttons,
            gap: 10.0,
        }
    }
}
