//! Asks for the player's name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, RichText, Ui, vec2};

#[cfg(target_family = "wasm")]
use super::web_field::name_field;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Warning};
use crate::gui::kit::theme::{self, CORAL, GOLD, sans, serif};
use crate::gui::kit::{Button, Command, Dialog, Emblem, HasPalette, Kit, ornament, paint};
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
    let suggestion = registration.suggestion.as_deref().unwrap_or_default();
    let dialog = Dialog {
        bounds: above_keyboard(&kit.viewport),
        width: 520.0,
        buttons: vec![
            Button::new(say!("back"), Action::Back).on(Command::Back),
            Button::new(say!("register-confirm"), Action::Register).primary(),
        ],
    };
    let action = dialog.show_undimmed(&mut kit.ui("register"), |ui| {
        show_heading(ui, &registration, registration.name(&field.text));
        ui.add_space(6.0);
        let before = field.text.clone();
        let focus = ui.is_enabled() && std::mem::take(&mut field.wants_focus);
        let is_entered = name_field(ui, &mut field.text, suggestion, focus);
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
            kit.request(Request::Register(registration.name(&field.text).into()));
        }
        None => {}
    }
}

/// The title and the invitation, beside the medallion that `name` would have.
fn show_heading(ui: &mut Ui, registration: &Registration, name: &str) {
    const MEDALLION: f32 = 76.0;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), MEDALLION + 8.0));
    let centre = row.left_center() + vec2(MEDALLION / 2.0 + 2.0, 0.0);
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    ornament::medallion(ui, centre, MEDALLION, Emblem::Initial(name.unwrap_or("?")));
    let words = row.with_min_x(row.left() + MEDALLION + 16.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
    let title = say!("register-title");
    paint::raised(ui, upper, Align2::LEFT_BOTTOM, &title, serif(34.0), GOLD);
    let invitation = &registration.invitation;
    let ink = ui.palette().text;
    paint::text(ui, lower, Align2::LEFT_TOP, invitation, sans(16.0), ink);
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
    if typed.is_empty() {
        return theme::note(match registration.suggestion {
            Some(_) => say!("register-keep-or-type"),
            None => registration.rule.clone(),
        });
    }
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

/// Edits `text`, which shows `suggestion` while it is empty, and says whether Enter was pressed in it.
#[cfg(not(target_family = "wasm"))]
fn name_field(ui: &mut Ui, text: &mut String, suggestion: &str, focus: bool) -> bool {
    use bevy_egui::egui;

    use crate::gui::kit::{Plate, commands};

    let ink = Plate::Paper.ink(ui);
    let is_suggesting = text.is_empty() && !suggestion.is_empty();
    // A suggestion looks selected, since typing replaces it.
    let hint = RichText::new(suggestion)
        .font(serif(28.0))
        .background_color(GOLD);
    let field = egui::TextEdit::singleline(text)
        .font(serif(28.0))
        .text_color(ink)
        .background_color(theme::IVORY)
        .hint_text(hint)
        .horizontal_align(egui::Align::Center)
        .margin(egui::Margin::symmetric(12, 10))
        .desired_width(f32::INFINITY)
        .char_limit(Name::MAX_BYTES + 1);
    let on_paper = |ui: &mut Ui| {
        let visuals = ui.visuals_mut();
        visuals.weak_text_color = Some(ink);
        visuals.selection.bg_fill = GOLD;
        visuals.selection.stroke.color = ink;
        visuals.text_cursor.stroke = if is_suggesting {
            egui::Stroke::NONE
        } else {
            egui::Stroke::new(2.0, ink)
        };
        ui.add(field)
    };
    let field = ui.scope(on_paper).inner;
    if focus {
        field.request_focus();
    }
    field.lost_focus() && commands::take(ui, Command::Confirm)
}
