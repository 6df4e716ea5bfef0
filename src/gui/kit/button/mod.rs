//! A button that carries its action, shows its key and answers to it.

mod look;

use bevy_egui::egui::{
    CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
pub use look::segments;

use super::theme::{GAP, TOUCH};
use super::{Command, HasPalette, commands};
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
    is_large: bool,
    /// Whether it is the chosen one, if it is one of several.
    selected: Option<bool>,
    is_enabled: bool,
}

/// How a button is being handled.
#[derive(Clone, Copy)]
pub struct Feel {
    /// From 0 to 1, as the pointer or the focus comes to it.
    pub warmth: f32,
    pub is_held: bool,
    pub is_focused: bool,
}

impl Feel {
    fn of(response: &Response, is_live: bool) -> Self {
        let is_warm = is_live && (response.hovered() || response.has_focus());
        Self {
            warmth: response
                .ctx
                .animate_bool_with_time(response.id, is_warm, 0.12),
            is_held: is_live && response.is_pointer_button_down_on(),
            is_focused: response.has_focus(),
        }
    }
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
            is_large: false,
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

    /// With a title's letters, and its detail centred under them. It needs 60 points of height.
    pub fn large(mut self) -> Self {
        self.is_large = true;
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

    /// Shares `rect` among `buttons`, from left to right. The shares are equal, unless a word
    /// would not fit its own.
    pub fn across(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = Self>) -> Option<A> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let room = rect.width() + GAP - GAP * buttons.len() as f32;
        let mut shares: Vec<_> = buttons.iter().map(|it| it.least_width(ui)).collect();
        if shares.iter().all(|&it| it <= room / buttons.len() as f32) {
            shares.fill(1.0);
        }
        let unit = room / shares.iter().sum::<f32>();
        let mut left = rect.left();
        let places = shares.into_iter().map(|share| {
            let place = Rect::from_x_y_ranges(left..=left + unit * share, rect.y_range());
            left = place.right() + GAP;
            place
        });
        Self::each_at(ui, buttons, places)
    }

    /// Shares `rect` equally among `buttons`, from top to bottom.
    pub fn down(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = Self>) -> Option<A> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let step = (rect.height() + GAP) / buttons.len() as f32;
        let first = rect.with_max_y(rect.top() + step - GAP);
        let places = (0..).map(|row| first.translate(vec2(0.0, step * row as f32)));
        Self::each_at(ui, buttons, places)
    }

    fn each_at(ui: &mut Ui, buttons: Vec<Self>, places: impl Iterator<Item = Rect>) -> Option<A> {
        let mut first_pressed = None;
        for (button, place) in buttons.into_iter().zip(places) {
            first_pressed = first_pressed.or(button.at(ui, place));
        }
        first_pressed
    }

    /// Fills `rect`.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Option<A> {
        self.show(ui, rect, |ui, button, feel| button.paint(ui, rect, feel))
    }

    /// Answers as a button in `rect`, but looks as `paint` has it. The focus ring is added.
    pub fn painted(self, ui: &mut Ui, rect: Rect, paint: impl FnOnce(&Ui, Feel)) -> Option<A> {
        self.show(ui, rect, |ui, _, feel| paint(ui, feel))
    }

    fn show(self, ui: &mut Ui, rect: Rect, paint: impl FnOnce(&Ui, &Self, Feel)) -> Option<A> {
        let is_live = self.is_enabled && ui.is_enabled();
        let response = self.interact(ui, rect, is_live);
        let feel = Feel::of(&response, is_live);
        paint(ui, &self, feel);
        if feel.is_focused {
            let ring = Stroke::new(2.0, ui.palette().text);
            ui.painter()
                .rect_stroke(rect.expand(2.0), 12, ring, StrokeKind::Outside);
        }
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
}
