//! A brass-edged panel, with a body that scrolls when it must and buttons that never do.

use bevy_egui::egui::{
    Align, Color32, Key, Layout, Rect, ScrollArea, Shadow, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    vec2,
};

use bevy_egui::egui::scroll_area::ScrollSource;

use super::theme::{BRASS, TOUCH};
use super::{Button, HasPalette, access, keys};

pub struct Dialog {
    /// The dialog is centred in this, and dims it.
    pub bounds: Rect,
    pub width: f32,
    /// Left to right, along the bottom.
    pub buttons: Vec<Button>,
}

impl Dialog {
    /// Returns the index of the button pressed.
    pub fn show(self, ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> Option<usize> {
        let compact = self.bounds.width() < 520.0 || self.bounds.height() < 520.0;
        let (margin, padding) = if compact {
            (8.0, vec2(16.0, 12.0))
        } else {
            (20.0, vec2(40.0, 26.0))
        };
        let footer = if self.buttons.is_empty() {
            0.0
        } else {
            TOUCH + padding.y * 0.8
        };
        let room = self.bounds.shrink(margin);
        // The body's height is known only once it is laid out, so a change repeats the pass.
        let measured = ui
            .data(|data| data.get_temp(ui.id()))
            .unwrap_or(room.height());
        let size = vec2(self.width, measured + footer + 2.0 * padding.y).min(room.size());
        let panel = Rect::from_center_size(room.center(), size);

        let painter = ui.painter();
        painter.rect_filled(self.bounds, 0, Color32::from_black_alpha(150));
        painter.add(
            Shadow {
                offset: [0, 10],
                blur: 30,
                spread: 0,
                color: Color32::from_black_alpha(150),
            }
            .as_shape(panel, 16),
        );
        painter.rect(
            panel,
            16,
            ui.palette().panel,
            Stroke::new(1.5, BRASS),
            StrokeKind::Inside,
        );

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
                body(ui);
            });
        if (scrolled.content_size.y - measured).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(ui.id(), scrolled.content_size.y));
            ui.ctx().request_discard("a dialog changed height");
            ui.ctx().request_repaint();
        }
        let row = inner.with_min_y(inner.bottom() - TOUCH);
        Button::across(
            ui,
            row,
            self.buttons
                .into_iter()
                .map(|button| button.show_key(!compact)),
        )
    }
}

/// The height of a body that fills `window`, up to `most` unless the window is upright.
pub fn page_height(window: Rect, most: f32) -> f32 {
    let compact = window.width() < 520.0 || window.height() < 520.0;
    (window.height() - if compact { 96.0 } else { 160.0 }).min(if window.aspect_ratio() < 1.15 {
        740.0
    } else {
        most
    })
}

fn scroll_by_keys(ui: &Ui, page: f32) {
    let free = keys::nothing_focused(ui);
    let distance = keys::take_with(ui, |key| match key {
        Key::ArrowDown if free => Some(-60.0),
        Key::ArrowUp if free => Some(60.0),
        Key::PageDown => Some(-0.7 * page),
        Key::PageUp => Some(0.7 * page),
        _ => None,
    });
    if let Some(distance) = distance {
        ui.scroll_with_delta(Vec2::Y * distance);
    }
}
