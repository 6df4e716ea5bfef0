use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::theme::{BRASS, GAP, GOLD, TOUCH, UMBER, sans, wash};
use super::{HasPalette, keys, paint};
use crate::gui::art::Drawing;

/// A button that shows its key and answers to it.
#[derive(Clone)]
pub struct Button {
    label: String,
    detail: Option<String>,
    spoken: Option<String>,
    key: Option<Key>,
    show_key: bool,
    brass: bool,
    primary: bool,
    enabled: bool,
    stretch: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: None,
            spoken: None,
            key: None,
            show_key: true,
            brass: false,
            primary: false,
            enabled: true,
            stretch: false,
        }
    }

    /// What a screen reader calls it, where the label alone would not do.
    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self {
            spoken: Some(words.into()),
            ..self
        }
    }

    /// A second, smaller line.
    pub fn detail(self, detail: String) -> Self {
        Self {
            detail: Some(detail),
            ..self
        }
    }

    pub fn key(self, key: Key) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }

    /// The screen's main action: brass, and pressed by Enter while nothing else has the focus.
    pub fn primary(self) -> Self {
        Self {
            brass: true,
            primary: true,
            key: self.key.or(Some(Key::Enter)),
            ..self
        }
    }

    /// The chosen one of several.
    pub fn selected(self, selected: bool) -> Self {
        Self {
            brass: selected,
            stretch: true,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn show_key(self, show_key: bool) -> Self {
        Self { show_key, ..self }
    }

    /// Fills the next row of `ui`, and says whether it was pressed.
    pub fn row(self, ui: &mut Ui) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
        self.at(ui, rect)
    }

    /// Shares `rect` equally among `buttons`, and returns the index of the one pressed.
    pub fn across(
        ui: &mut Ui,
        rect: Rect,
        buttons: impl IntoIterator<Item = Self, IntoIter: ExactSizeIterator>,
    ) -> Option<usize> {
        let buttons = buttons.into_iter();
        let step = (rect.width() + GAP) / buttons.len() as f32;
        let place = |index| {
            Rect::from_min_size(
                rect.min + vec2(step * index as f32, 0.0),
                vec2(step - GAP, rect.height()),
            )
        };
        let pressed: Vec<bool> = buttons
            .enumerate()
            .map(|(index, button)| button.at(ui, place(index)))
            .collect();
        pressed.into_iter().position(|pressed| pressed)
    }

    /// Fills `rect`, and says whether it was pressed.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> bool {
        let live = self.enabled && ui.is_enabled();
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        // One that is disabled by its own press keeps the focus, or the next Enter would go to another.
        let keeps_focus = ui.is_enabled() && ui.memory(|memory| memory.has_focus(id));
        let sense = match (live, keeps_focus) {
            (true, _) => Sense::click(),
            (false, true) => Sense::focusable_noninteractive(),
            (false, false) => Sense::hover(),
        };
        let response = ui.interact(rect, id, sense);
        let label = || {
            self.detail.as_ref().map_or(self.label.clone(), |detail| {
                format!("{}. {detail}", self.label)
            })
        };
        response.widget_info(|| WidgetInfo {
            selected: self.stretch.then_some(self.brass),
            ..WidgetInfo::labeled(
                WidgetType::Button,
                live,
                self.spoken.clone().unwrap_or_else(label),
            )
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.paint(ui, rect, &response, live);
        if !live {
            // At the end of its range an arrow does nothing, rather than move the focus.
            keys::take_with(ui, |key| {
                (Some(key) == self.key && keys::is_arrow(key)).then_some(())
            });
            return false;
        }
        let unfocused = self.primary && keys::nothing_focused(ui);
        if unfocused && (keys::take(ui, Key::ArrowDown) || keys::take(ui, Key::ArrowUp)) {
            response.request_focus();
        }
        let shortcut = self
            .key
            .is_some_and(|key| key != Key::Enter && keys::take(ui, key));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
            || shortcut
            || (unfocused && keys::take(ui, Key::Enter))
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response, live: bool) {
        let warmth = ui
            .ctx()
            .animate_bool_with_time(response.id, live && response.hovered(), 0.12);
        let rect = if response.is_pointer_button_down_on() && live {
            rect.shrink(1.0)
        } else {
            rect
        };
        if self.brass {
            let brass = Drawing::new(
                include_str!("../../../assets/room/brass.svg"),
                vec2(4.0, 48.0),
            );
            paint::surface(ui, rect, 8, &brass, Color32::WHITE);
            ui.painter()
                .rect_filled(rect, 8, wash(Color32::WHITE, 0.15 * warmth));
        } else {
            let outline = ui
                .palette()
                .outline
                .lerp_to_gamma(GOLD, warmth)
                .gamma_multiply(if self.enabled { 1.0 } else { 0.5 });
            ui.painter().rect(
                rect,
                8,
                ui.palette().inset,
                Stroke::new(1.0, outline),
                StrokeKind::Inside,
            );
            ui.painter()
                .rect_filled(rect, 8, wash(BRASS, 0.05 * warmth));
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect.expand(1.0),
                9,
                Stroke::new(2.0, ui.palette().text),
                StrokeKind::Outside,
            );
        }
        let ink = if self.brass { UMBER } else { ui.palette().text }
            .gamma_multiply(if self.enabled { 1.0 } else { 0.4 });
        let line = Rect::from_center_size(
            rect.center(),
            vec2(rect.width() - if self.stretch { 8.0 } else { 16.0 }, 22.0),
        );
        if let Some(detail) = &self.detail {
            return paint::two_lines(
                ui,
                rect.shrink2(vec2(12.0, 0.0)),
                [&self.label, detail],
                ink,
            );
        }
        let Some(key) = self.key.filter(|_| self.show_key) else {
            return paint::letters(
                ui,
                line,
                Align2::CENTER_CENTER,
                &self.label,
                sans(16.0),
                ink,
            );
        };
        let name = match key {
            Key::Escape => "Esc",
            Key::Questionmark => "?",
            key => key.name(),
        };
        let cap = Align2::RIGHT_CENTER.align_size_within_rect(
            vec2(17.0 + 7.0 * name.len() as f32, 22.0),
            rect.shrink(11.0),
        );
        ui.painter().rect_stroke(
            cap,
            5,
            Stroke::new(1.0, ink.gamma_multiply(0.45)),
            StrokeKind::Inside,
        );
        paint::letters(ui, cap, Align2::CENTER_CENTER, name, sans(12.0), ink);
        let line = line
            .with_min_x(rect.left() + 15.0)
            .with_max_x(cap.left() - 4.0);
        paint::letters(ui, line, Align2::LEFT_CENTER, &self.label, sans(16.0), ink);
    }
}
