//! The walnut rail across the top of a game.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::theme::{BRASS, GAP, TOUCH, sans, serif};
use super::{Button, HasPalette, paint};
use crate::gui::art::Drawing;
use crate::gui::frame::viewport::{Shape, Viewport};

pub struct Bar<'a> {
    pub title: &'a str,
    /// How the game stands. It takes the title's place on a phone.
    pub status: &'a str,
    /// More about the game, such as the level.
    pub detail: &'a str,
}

impl Bar<'_> {
    /// The part of the window below the bar.
    pub fn floor(viewport: &Viewport) -> Rect {
        viewport.rect.with_min_y(if viewport.shape == Shape::Wide {
            60.0
        } else {
            54.0
        })
    }

    /// Returns the index of the button pressed.
    pub fn show(self, ui: &mut Ui, viewport: &Viewport, buttons: Vec<Button>) -> Option<usize> {
        let rail = viewport.rect.with_max_y(Self::floor(viewport).top());
        let walnut = Drawing::new(
            include_str!("../../../assets/room/walnut.svg"),
            vec2(320.0, 60.0),
        );
        paint::surface(ui, rail, 0, &walnut, Color32::WHITE);
        ui.painter().hline(
            rail.x_range(),
            rail.bottom(),
            Stroke::new(2.0, BRASS.gamma_multiply(0.85)),
        );

        let wide = viewport.shape == Shape::Wide;
        let (margin, button_width) = if wide { (22.0, 120.0) } else { (12.0, 62.0) };
        let inner = rail.shrink2(vec2(margin, (rail.height() - TOUCH) / 2.0));
        let (words, controls) = inner.split_left_right_at_x(
            inner.right() + GAP - buttons.len() as f32 * (button_width + GAP),
        );
        let words = words
            .shrink2(vec2(0.0, 8.0))
            .with_max_x(words.right() - GAP);
        if wide {
            paint::text(
                ui,
                words,
                Align2::LEFT_CENTER,
                self.title,
                serif(26.0),
                BRASS,
            );
            let centre = rail.center().x.min(words.right() - 130.0);
            let middle = Rect::from_x_y_ranges(centre - 130.0..=centre + 130.0, words.y_range());
            paint::text(
                ui,
                middle,
                Align2::CENTER_CENTER,
                &format!("{} · {}", self.status, self.detail),
                sans(16.0),
                ui.palette().text,
            );
        } else {
            let (upper, lower) = words
                .expand2(vec2(0.0, 8.0))
                .split_top_bottom_at_fraction(0.58);
            paint::text(
                ui,
                upper,
                Align2::LEFT_BOTTOM,
                self.status,
                serif(21.0),
                BRASS,
            );
            paint::text(
                ui,
                lower,
                Align2::LEFT_TOP,
                self.detail,
                sans(13.0),
                ui.palette().text,
            );
        }
        Button::across(
            ui,
            controls,
            buttons.into_iter().map(|button| button.show_key(wide)),
        )
    }
}

/// In a review: the room left for the table, and the coach's panel.
pub fn share_floor(viewport: &Viewport) -> (Rect, Rect) {
    let floor = Bar::floor(viewport);
    let (table, panel) = match viewport.shape {
        Shape::Wide => floor
            .shrink(12.0)
            .split_left_right_at_x(floor.right() - 392.0),
        Shape::Low => floor.split_left_right_at_x(floor.right() - (floor.width() * 0.4).max(296.0)),
        Shape::Tall => {
            floor.split_top_bottom_at_y(floor.bottom() - (floor.height() * 0.44).max(280.0))
        }
    };
    (
        table,
        Rect::from_center_size(panel.center(), panel.size().min(vec2(620.0, 680.0))).shrink(6.0),
    )
}
