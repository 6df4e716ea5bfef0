//! The frame that Records and Help share: a title, pictured tabs, a page and a row of buttons.

pub mod entry;
mod layout;
pub mod picture;
pub mod tabs;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
pub use layout::Folio;

use crate::gui::art::motion::Pose;
use crate::gui::effects::{Prop, Setting};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, GOLD, serif};
use crate::gui::kit::{Button, paint};

/// The most that one of the buttons takes of their row.
const WIDEST_BUTTON: f32 = 170.0;

/// Lays the props beside the title, where there is room for them.
pub fn furnish(viewport: Res<Viewport>, mut setting: ResMut<Setting>) {
    let folio = Folio::new(&viewport);
    if folio.shape != Shape::Wide {
        return;
    }
    let beside_exit = |left: f32| pos2(folio.exit.left() - left, folio.exit.center().y + 2.0);
    let spyglass = Pose {
        angle: -0.06,
        ..Pose::new(beside_exit(170.0), 0.9)
    };
    setting.props = vec![
        (Prop::Spyglass, spyglass),
        (Prop::Coin, Pose::new(beside_exit(330.0), 0.75)),
    ];
}

impl Folio {
    pub fn show_title(&self, ui: &Ui, title: &str) {
        let size = if self.shape == Shape::Wide {
            38.0
        } else {
            27.0
        };
        paint::raised(
            ui,
            self.title,
            Align2::LEFT_CENTER,
            title,
            serif(size),
            GOLD,
        );
    }

    pub fn show_exit<A>(&self, ui: &mut Ui, button: Button<A>) -> Option<A> {
        button.show_key(self.shape == Shape::Wide).at(ui, self.exit)
    }

    /// Where `count` buttons go: at the right of their row, or all across an upright window.
    pub fn place_of_buttons(&self, count: usize) -> Rect {
        let width = match self.shape {
            Shape::Tall => self.buttons.width(),
            _ => (count as f32 * (WIDEST_BUTTON + GAP)).min(self.buttons.width()),
        };
        Align2::RIGHT_TOP.align_size_within_rect(vec2(width, self.buttons.height()), self.buttons)
    }

    pub fn show_buttons<A>(&self, ui: &mut Ui, buttons: Vec<Button<A>>) -> Option<A> {
        let place = self.place_of_buttons(buttons.len());
        let shows_keys = self.shape == Shape::Wide;
        let buttons = buttons.into_iter();
        Button::across(ui, place, buttons.map(|it| it.show_key(shows_keys)))
    }
}

/// Divides `rect` into an upper part `height` high and the rest, with `gap` between them.
pub fn cut_top(rect: Rect, height: f32, gap: f32) -> (Rect, Rect) {
    let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + height);
    (upper, lower.with_min_y(lower.top() + gap))
}

/// As [`cut_top`], from the left.
pub fn cut_left(rect: Rect, width: f32, gap: f32) -> (Rect, Rect) {
    let (left, right) = rect.split_left_right_at_x(rect.left() + width);
    (left, right.with_min_x(right.left() + gap))
}

/// Shares `rect` equally among `columns` by `rows` cells with `gap` between them, row by row.
pub fn cells(rect: Rect, [columns, rows]: [usize; 2], gap: f32) -> impl Iterator<Item = Rect> {
    let gaps = vec2(gap, gap);
    let pitch = (rect.size() + gaps) / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(rect.min + place * pitch, pitch - gaps)
    })
}
