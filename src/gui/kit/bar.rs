//! The walnut rail across the top of a game.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::theme::{BRASS, GAP, TOUCH, sans, serif};
use super::{Button, HasPalette, Plate, paint};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::words::say;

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
        let is_wide = viewport.shape == Shape::Wide;
        viewport.rect.with_min_y(if is_wide { 60.0 } else { 54.0 })
    }

    /// Returns the action of the button pressed.
    pub fn show<A>(self, ui: &mut Ui, viewport: &Viewport, buttons: Vec<Button<A>>) -> Option<A> {
        let rail = viewport.rect.with_max_y(Self::floor(viewport).top());
        paint_rail(ui, rail);

        let is_wide = viewport.shape == Shape::Wide;
        let margin = if is_wide { 22.0 } else { 12.0 };
        let button_width = if is_wide { 140.0 } else { 62.0 };
        let inner = rail.shrink2(vec2(margin, (rail.height() - TOUCH) / 2.0));
        let width = |button: &Button<A>| button.least_width(ui).max(button_width) + GAP;
        let controls_left = inner.right() + GAP - buttons.iter().map(width).sum::<f32>();
        let words = inner.with_max_x(controls_left - GAP);
        if is_wide {
            self.write_in_one_line(ui, words.shrink2(vec2(0.0, 8.0)), rail.center().x);
        } else {
            self.write_in_two_lines(ui, words);
        }
        let buttons = buttons.into_iter().map(|button| button.show_key(is_wide));
        Button::across(ui, inner.with_min_x(controls_left), buttons)
    }

    /// The status is centred on `centre`, as far as the buttons leave room.
    fn write_in_one_line(&self, ui: &Ui, rect: Rect, centre: f32) {
        let half_width = (0.2 * rect.width()).clamp(130.0, 220.0);
        paint::text(
            ui,
            rect,
            Align2::LEFT_CENTER,
            self.title,
            serif(26.0),
            BRASS,
        );
        let centre = centre.min(rect.right() - half_width);
        let middle =
            Rect::from_x_y_ranges(centre - half_width..=centre + half_width, rect.y_range());
        let status = say!("bar-status", status = self.status, detail = self.detail);
        let ink = ui.palette().text;
        paint::text(ui, middle, Align2::CENTER_CENTER, &status, sans(16.0), ink);
    }

    fn write_in_two_lines(&self, ui: &Ui, rect: Rect) {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.58);
        let ink = ui.palette().text;
        paint::text(
            ui,
            upper,
            Align2::LEFT_BOTTOM,
            self.status,
            serif(21.0),
            BRASS,
        );
        paint::text(ui, lower, Align2::LEFT_TOP, self.detail, sans(13.0), ink);
    }
}

fn paint_rail(ui: &Ui, rail: Rect) {
    if ui.palette().is_plain {
        ui.painter().rect_filled(rail, 0, ui.palette().panel);
    } else {
        paint::surface(ui, rail, 0, &Plate::Walnut.face(), Color32::WHITE);
    }
    let edge = Stroke::new(2.0, BRASS.gamma_multiply(0.85));
    ui.painter().hline(rail.x_range(), rail.bottom(), edge);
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
