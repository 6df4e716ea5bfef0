//! A button that carries its action, shows its key and answers to it.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use unicode_segmentation::UnicodeSegmentation;

use super::theme::{BRASS, GAP, GOLD, TOUCH, UMBER, sans, wash};
use super::{Command, HasPalette, commands, paint};
use crate::gui::art::Drawing;
use crate::play::Request;
use crate::present::Offer;
use crate::words::say;

/// Showing it returns its action, in the frame in which it is pressed.
#[derive(Clone)]
pub struct Button<A> {
    action: A,
    label: String,
    detail: Option<String>,
    spoken: Option<String>,
    command: Option<Command>,
    shows_key: bool,
    is_primary: bool,
    /// Whether it is the chosen one, if it is one of several.
    selected: Option<bool>,
    is_enabled: bool,
}

impl Button<Request> {
    pub fn offer(offer: Offer) -> Self {
        Self::new(offer.label, offer.request)
    }
}

impl<A> Button<A> {
    pub fn new(label: impl Into<String>, action: A) -> Self {
        Self {
            action,
            label: label.into(),
            detail: None,
            spoken: None,
            command: None,
            shows_key: true,
            is_primary: false,
            selected: None,
            is_enabled: true,
        }
    }

    /// What a screen reader calls it, where the label alone would not do.
    pub fn spoken(mut self, words: impl Into<String>) -> Self {
        self.spoken = Some(words.into());
        self
    }

    /// A second, smaller line.
    pub fn detail(mut self, detail: String) -> Self {
        self.detail = Some(detail);
        self
    }

    pub fn on(mut self, command: Command) -> Self {
        self.command = Some(command);
        self
    }

    /// The screen's main action: brass, and pressed by Enter while nothing else has the focus.
    pub fn primary(mut self) -> Self {
        self.is_primary = true;
        self.command.get_or_insert(Command::Confirm);
        self
    }

    /// Makes it one of several, and says whether it is the chosen one.
    pub fn selected(mut self, is_selected: bool) -> Self {
        self.selected = Some(is_selected);
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    pub fn show_key(mut self, shows_key: bool) -> Self {
        self.shows_key = shows_key;
        self
    }

    /// Fills the next row of `ui`.
    pub fn row(self, ui: &mut Ui) -> Option<A> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
        self.at(ui, rect)
    }

    /// Shares `rect` equally among `buttons`, from left to right.
    pub fn across(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = Self>) -> Option<A> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let step = (rect.width() + GAP) / buttons.len() as f32;
        let size = vec2(step - GAP, rect.height());
        Self::each_at(ui, buttons, |place| {
            Rect::from_min_size(rect.min + vec2(step * place, 0.0), size)
        })
    }

    /// Shares `rect` equally among `buttons`, from top to bottom.
    pub fn down(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = Self>) -> Option<A> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let step = (rect.height() + GAP) / buttons.len() as f32;
        let size = vec2(rect.width(), step - GAP);
        Self::each_at(ui, buttons, |place| {
            Rect::from_min_size(rect.min + vec2(0.0, step * place), size)
        })
    }

    fn each_at(ui: &mut Ui, buttons: Vec<Self>, rect_of: impl Fn(f32) -> Rect) -> Option<A> {
        let mut first_pressed = None;
        for (place, button) in buttons.into_iter().enumerate() {
            let pressed = button.at(ui, rect_of(place as f32));
            first_pressed = first_pressed.or(pressed);
        }
        first_pressed
    }

    /// Fills `rect`.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Option<A> {
        let is_live = self.is_enabled && ui.is_enabled();
        let response = self.interact(ui, rect, is_live);
        self.paint(ui, rect, &response, is_live);
        if is_live {
            return self.is_pressed(ui, response).then_some(self.action);
        }
        // At the end of its range an arrow does nothing, rather than move the focus.
        if let Some(command) = self.command {
            commands::discard_arrow(ui, command);
        }
        None
    }

    fn interact(&self, ui: &mut Ui, rect: Rect, is_live: bool) -> Response {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        // One that its own press disables keeps the focus, or the next Enter would go to another.
        let keeps_focus = ui.is_enabled() && ui.memory(|memory| memory.has_focus(id));
        let sense = match (is_live, keeps_focus) {
            (true, _) => Sense::click(),
            (false, true) => Sense::focusable_noninteractive(),
            (false, false) => Sense::hover(),
        };
        let response = ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(WidgetType::Button, is_live, self.spoken_name())
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response
    }

    fn spoken_name(&self) -> String {
        let label = self.label.as_str();
        match (&self.spoken, self.detail.as_deref()) {
            (Some(spoken), _) => spoken.clone(),
            (None, Some(detail)) => say!("button-with-detail", label, detail),
            (None, None) => label.into(),
        }
    }

    fn is_pressed(&self, ui: &Ui, response: Response) -> bool {
        let is_default = self.is_primary && commands::nothing_focused(ui);
        if is_default && (commands::take(ui, Command::Down) || commands::take(ui, Command::Up)) {
            response.request_focus();
        }
        let shortcut = self.command.filter(|&command| command != Command::Confirm);
        let has_shortcut = shortcut.is_some_and(|command| commands::take(ui, command));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
            || has_shortcut
            || (is_default && commands::take(ui, Command::Confirm))
    }

    fn is_brass(&self) -> bool {
        self.is_primary || self.selected == Some(true)
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response, is_live: bool) {
        let is_hovered = is_live && response.hovered();
        let warmth = ui
            .ctx()
            .animate_bool_with_time(response.id, is_hovered, 0.12);
        let is_held = is_live && response.is_pointer_button_down_on();
        let rect = if is_held { rect.shrink(1.0) } else { rect };
        self.paint_plate(ui, rect, warmth);
        if response.has_focus() {
            let ring = Stroke::new(2.0, ui.palette().text);
            ui.painter()
                .rect_stroke(rect.expand(1.0), 9, ring, StrokeKind::Outside);
        }
        self.paint_words(ui, rect);
    }

    fn paint_plate(&self, ui: &Ui, rect: Rect, warmth: f32) {
        let glow = if self.is_brass() {
            let brass = Drawing::new(
                include_str!("../../../assets/room/brass.svg"),
                vec2(4.0, 48.0),
            );
            paint::surface(ui, rect, 8, &brass, Color32::WHITE);
            wash(Color32::WHITE, 0.15 * warmth)
        } else {
            let palette = ui.palette();
            let opacity = if self.is_enabled { 1.0 } else { 0.5 };
            let colour = palette.outline.lerp_to_gamma(GOLD, warmth);
            let outline = Stroke::new(1.0, colour.gamma_multiply(opacity));
            ui.painter()
                .rect(rect, 8, palette.inset, outline, StrokeKind::Inside);
            wash(BRASS, 0.05 * warmth)
        };
        ui.painter().rect_filled(rect, 8, glow);
    }

    fn paint_words(&self, ui: &Ui, rect: Rect) {
        let colour = if self.is_brass() {
            UMBER
        } else {
            ui.palette().text
        };
        let ink = colour.gamma_multiply(if self.is_enabled { 1.0 } else { 0.4 });
        if let Some(detail) = &self.detail {
            let room = rect.shrink2(vec2(12.0, 0.0));
            return paint::two_lines(ui, room, [&self.label, detail], ink);
        }
        let margins = if self.selected.is_some() { 8.0 } else { 16.0 };
        let mut line = Rect::from_center_size(rect.center(), vec2(rect.width() - margins, 22.0));
        let mut align = Align2::CENTER_CENTER;
        if let Some(command) = self.command.filter(|_| self.shows_key) {
            let cap = paint_key_cap(ui, rect, &command.key_name(), ink);
            line = line
                .with_min_x(rect.left() + 15.0)
                .with_max_x(cap.left() - 4.0);
            align = Align2::LEFT_CENTER;
        }
        paint::letters(ui, line, align, &self.label, sans(16.0), ink);
    }
}

/// Paints a cap at the right of `button`, and returns where.
fn paint_key_cap(ui: &Ui, button: Rect, name: &str, ink: Color32) -> Rect {
    let size = vec2(17.0 + 7.0 * name.graphemes(true).count() as f32, 22.0);
    let cap = Align2::RIGHT_CENTER.align_size_within_rect(size, button.shrink(11.0));
    let outline = Stroke::new(1.0, ink.gamma_multiply(0.45));
    ui.painter()
        .rect_stroke(cap, 5, outline, StrokeKind::Inside);
    paint::letters(ui, cap, Align2::CENTER_CENTER, name, sans(12.0), ink);
    cap
}
