//! The room's furniture for egui: one theme, and the widgets that every screen is built from.

pub mod access;
mod bar;
mod bindings;
mod button;
pub mod commands;
pub mod commendation;
mod copy_result;
mod dialog;
mod fields;
pub mod full_screen;
mod graph;
pub mod hatching;
pub mod honours;
pub mod key_lists;
mod letters;
pub mod lines;
pub mod medal;
pub mod ornament;
pub mod paint;
mod palette;
mod plate;
pub mod punctuation;
pub mod standings;
pub mod theme;
mod warming;

pub use bar::{Bar, share_floor};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, UiBuilder};
use bevy_egui::{EguiContext, PrimaryEguiContext};
pub use bindings::Command;
pub use button::{Button, Feel, segments};
pub use copy_result::{CopyResult, Copying};
pub use dialog::Dialog;
pub use fields::{heading, labelled, ladder, pairs, remark, stepper, switch, title};
pub use letters::{FindFonts, Letters};
pub use lines::label;
pub use ornament::Emblem;
pub use palette::HasPalette;
pub use plate::Plate;

use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Notices, Overlay, Sheet};
use crate::play::{Announcement, Question, Request};

/// What a system needs to draw a screen and act on it.
#[derive(SystemParam)]
pub struct Kit<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    pub viewport: Res<'w, Viewport>,
    notices: Res<'w, Notices>,
    question: Option<Res<'w, Question>>,
    sheet: Res<'w, State<Sheet>>,
    overlay: Option<Res<'w, State<Overlay>>>,
    requests: MessageWriter<'w, Request>,
}

impl Kit<'_, '_> {
    /// A surface that covers the window, over those made before it. A sheet, a question or a
    /// notice disables it.
    pub fn ui(&mut self, name: &str) -> egui::Ui {
        let mut ui = self.sheet_ui(name);
        if *self.sheet != Sheet::None {
            ui.disable();
        }
        ui
    }

    /// As [`Self::ui`], for the sheets themselves.
    pub fn sheet_ui(&mut self, name: &str) -> egui::Ui {
        let mut ui = self.question_ui(name);
        if self.question.is_some() {
            ui.disable();
        }
        ui
    }

    /// As [`Self::ui`], for the question itself.
    pub fn question_ui(&mut self, name: &str) -> egui::Ui {
        let mut ui = self.top_ui(name);
        if !self.notices.is_empty() {
            ui.disable();
        }
        ui
    }

    /// As [`Self::ui`], for the game itself, which an overlay disables too.
    pub fn game_ui(&mut self, name: &str) -> egui::Ui {
        let mut ui = self.ui(name);
        let overlay = self.overlay.as_deref();
        if overlay.is_some_and(|overlay| *overlay != Overlay::None) {
            ui.disable();
        }
        ui
    }

    /// As [`Self::ui`], for the notices themselves.
    pub fn top_ui(&mut self, name: &str) -> egui::Ui {
        egui::Ui::new(
            self.context.get_mut().clone(),
            Id::new(name),
            UiBuilder::new().max_rect(self.viewport.rect),
        )
    }

    pub fn request(&mut self, request: Request) {
        self.requests.write(request);
    }
}

pub fn plugin(app: &mut App) {
    // A test rests far more often than a player does.
    if !cfg!(test) {
        app.add_plugins(warming::plugin);
    }
    app.add_plugins((access::plugin, letters::plugin, palette::plugin))
        .add_systems(Update, give_enter_to_hint.in_set(super::Step::React))
        .add_systems(Startup, |mut egui: Single<&mut EguiContext>| {
            theme::apply(egui.get_mut())
        });
}

/// A hint points at a move, so the next Enter makes that move rather than pressing Hint again.
fn give_enter_to_hint(
    mut announcements: MessageReader<Announcement>,
    mut egui: Single<&mut EguiContext>,
) {
    for announcement in announcements.read() {
        if announcement.is_hint() {
            egui.get_mut().memory_mut(|memory| memory.stop_text_input());
        }
    }
}
