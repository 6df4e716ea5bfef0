//! A brass-edged panel, with a body that scrolls when it must and buttons that never do.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use super::theme::TOUCH;
use super::{Button, Command, Plate, access, commands, ornament};

/// The most that one of the buttons takes of their row.
const WIDEST_BUTTON: f32 = 320.0;

pub struct Dialog<A> {
    /// The dialog is centred in this, and dims it.
    pub bounds: Rect,
    pub width: f32,
    /// Left to right, along the bottom.
    pub buttons: Vec<Button<A>>,
}

impl<A> Dialog<A> {
    /// Returns the action of the button pressed.
    pub fn show(self, ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> Option<A> {
        self.show_with_actions(ui, |ui| {
            body(ui);
            None
        })
    }

    /// As [`Self::show`], for a body that has actions of its own. The buttons' come first.
    pub fn show_with_actions(
        self,
        ui: &mut Ui,
        body: impl FnOnce(&mut Ui) -> Option<A>,
    ) -> Option<A> {
        let dusk = Color32::from_black_alpha(190);
        ui.painter().rect_filled(self.bounds, 0, dusk);
        self.show_undimmed(ui, body)
    }

    /// As [`Self::show_with_actions`], where there is nothing behind it but the room.
    pub fn show_undimmed(self, ui: &mut Ui, body: impl FnOnce(&mut Ui) -> Option<A>) -> Option<A> {
        let is_compact = is_compact(self.bounds);
        let room = self.bounds.shrink(if is_compact { 4.0 } else { 20.0 });
        let padding = if is_compact {
            vec2(20.0, 16.0)
        } else {
            vec2(42.0, 28.0)
        };
        let footer = if self.buttons.is_empty() {
            0.0
        } else {
            TOUCH + padding.y * 0.8
        };
        // The body's height is known only once it is laid out, so a change repeats the pass.
        let measured = ui
            .data(|data| data.get_temp(ui.id()))
            .unwrap_or(room.height());
        let size = vec2(self.width, measured + footer + 2.0 * padding.y).min(room.size());
        let panel = Rect::from_center_size(room.center(), size);
        paint_panel(ui, self.bounds, panel);

        let inner = panel.shrink2(padding);
        let mut body_ui = ui.new_child(
            UiBuilder::new()
                .max_rect(inner.with_max_y(inner.bottom() - footer + 1.0))
                .layout(Layout::top_down(Align::Center)),
        );
        access::dialog(&body_ui);
        let scrolled = ScrollArea::vertical()
            .scroll_source(ScrollSource::ALL)
            .auto_shrink([false, true])
            .show(&mut body_ui, |ui| {
                if measured + footer > inner.height() + 1.0 {
                    scroll_by_keys(ui, inner.height());
                }
                // Room for the focus ring of a button at the edge.
                ui.set_clip_rect(ui.clip_rect().expand(3.0));
                body(ui)
            });
        if (scrolled.content_size.y - measured).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(ui.id(), scrolled.content_size.y));
            ui.ctx().request_discard("a dialog changed height");
            ui.ctx().request_repaint();
        }

        let width = inner.width().min(WIDEST_BUTTON * self.buttons.len() as f32);
        let row = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width, TOUCH), inner);
        let buttons = self.buttons.into_iter();
        Button::across(ui, row, buttons.map(|button| button.show_key(!is_compact)))
            .or(scrolled.inner)
    }
}

fn is_compact(bounds: Rect) -> bool {
    bounds.width() < 520.0 || bounds.height() < 520.0
}

fn paint_panel(ui: &Ui, bounds: Rect, panel: Rect) {
    const FRAME: f32 = 7.0;
    Plate::Walnut.paint_rounded(ui, panel, 18.0);
    Plate::Leather.paint_rounded(ui, panel.shrink(FRAME), 12.0);
    if !is_compact(bounds) {
        let screws = panel.shrink(FRAME + 14.0);
        for corner in [
            screws.left_top(),
            screws.right_top(),
            screws.left_bottom(),
            screws.right_bottom(),
        ] {
            ornament::screw(ui, corner);
        }
    }
}

fn scroll_by_keys(ui: &Ui, page: f32) {
    let mut distances = vec![
        (Command::PageDown, -0.7 * page),
        (Command::PageUp, 0.7 * page),
    ];
    if commands::nothing_focused(ui) {
        distances.extend([(Command::Down, -60.0), (Command::Up, 60.0)]);
    }
    if let Some(distance) = commands::take_any(ui, distances) {
        ui.scroll_with_delta(Vec2::Y * distance);
    }
}
