//! Asks for the player's name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, RichText};

#[cfg(target_family = "wasm")]
use super::web_field::name_field;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Warning};
use crate::gui::kit::theme::{self, CORAL};
use crate::gui::kit::{Button, Command, Dialog, Kit};
use crate::play::{AfterRegistering, CurrentPlayer, Request, Screen};
use crate::present::menu::Registration;
use crate::rules::Name;
use crate::words::{self, say};

#[derive(Resource)]
struct NameField {
    text: String,
    wants_focus: bool,
}

enum Action {
    Back,
    Register,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Register), clear_field)
        .add_systems(
            EguiPrimaryContextPass,
            show_registration
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Register)),
        );
}

fn clear_field(mut commands: Commands) {
    commands.insert_resource(NameField {
        text: String::new(),
        wants_focus: true,
    });
}

fn show_registration(
    mut kit: Kit,
    player: Res<CurrentPlayer>,
    waiting: Res<AfterRegistering>,
    mut field: ResMut<NameField>,
    mut warning: ResMut<Warning>,
) {
    let registration = Registration::of(&player, &waiting);
    let dialog = Dialog {
        bounds: above_keyboard(&kit.viewport),
        width: 520.0,
        buttons: vec![
            Button::new(say!("back"), Action::Back).on(Command::Back),
            Button::new(say!("register-confirm"), Action::Register).primary(),
        ],
    };
    let action = dialog.show_with_actions(&mut kit.ui("register"), |ui| {
        ui.label(theme::title(say!("register-title"), 34.0));
        ui.label(&registration.invitation);
        ui.add_space(6.0);
        let before = field.text.clone();
        let focus = ui.is_enabled() && std::mem::take(&mut field.wants_focus);
        let is_entered = name_field(ui, &mut field.text, focus);
        if field.text != before {
            warning.0 = None;
        }
        ui.label(match &warning.0 {
            Some(warning) => theme::note(warning).color(CORAL),
            None => length_note(&registration, &field.text),
        });
        is_entered.then_some(Action::Register)
    });
    match action {
        Some(Action::Back) => kit.request(Request::Leave),
        Some(Action::Register) => {
            field.wants_focus = true;
            kit.request(Request::Register(field.text.clone()));
        }
        None => {}
    }
}

/// On a phone, the keyboard covers the lower half.
fn above_keyboard(viewport: &Viewport) -> Rect {
    let window = viewport.rect;
    match viewport.shape {
        Shape::Tall => window.with_min_y(-0.4 * window.height()),
        _ => window,
    }
}

fn length_note(registration: &Registration, typed: &str) -> RichText {
    let count = Name::count(typed);
    let note = theme::note(words::sentences([
        &registration.rule,
        &say!("register-typed", count),
    ]));
    if count > *Name::LENGTH.end() {
        note.color(CORAL)
    } else {
        note
    }
}

/// Edits `text`, and says whether Enter was pressed in it.
#[cfg(not(target_family = "wasm"))]
fn name_field(ui: &mut bevy_egui::egui::Ui, text: &mut String, focus: bool) -> bool {
    use bevy_egui::egui;

    use crate::gui::kit::commands;

    let field = egui::TextEdit::singleline(text)
        .font(theme::serif(28.0))
        .horizontal_align(egui::Align::Center)
        .margin(egui::Margin::symmetric(12, 10))
        .desired_width(f32::INFINITY)
        .char_limit(Name::MAX_BYTES + 1);
    let field = ui.add(field);
    if focus {
        field.request_focus();
    }
    field.lost_focus() && commands::take(ui, Command::Confirm)
}
