//! Asks for the player's name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::name_field::{self, NameField};
use super::text_field;
use crate::gui::frame::{Pane, Warning};
use crate::gui::kit::theme::{self, CORAL, GOLD, sans, serif};
use crate::gui::kit::{self, Button, Command, Dialog, Emblem, HasPalette, Kit, ornament, paint};
use crate::play::{AfterRegistering, CurrentPlayer, Request, Screen};
use crate::present::menu::Registration;
use crate::words::say;

enum Action {
    Back,
    Register,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Register), name_field::clear)
        .add_systems(
            EguiPrimaryContextPass,
            show_registration
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Register)),
        );
}

fn show_registration(
    mut kit: Kit,
    player: Res<CurrentPlayer>,
    waiting: Res<AfterRegistering>,
    mut field: ResMut<NameField>,
    mut warning: ResMut<Warning>,
) {
    let registration = Registration::of(&player, &waiting);
    let suggestion = registration.suggestion.as_deref();
    let dialog = Dialog {
        bounds: text_field::above_keyboard(&kit.viewport),
        width: 520.0,
        buttons: vec![
            Button::new(say!("back"), Action::Back).on(Command::Back),
            Button::new(&registration.confirm, Action::Register).primary(),
        ],
    };
    let action = dialog.show_undimmed(&mut kit.ui("register"), |ui| {
        show_heading(ui, &registration, field.name(suggestion));
        ui.add_space(6.0);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), text_field::HEIGHT));
        let label = say!("web-name-field");
        let is_entered = field.show(ui, row, &label, suggestion, &mut warning);
        let note = field.note(suggestion, &warning);
        let ink = if note.is_fault {
            CORAL
        } else {
            ui.palette().note
        };
        kit::label(ui, theme::note(note.words).color(ink));
        is_entered.then_some(Action::Register)
    });
    match action {
        Some(Action::Back) => kit.request(Request::Leave),
        Some(Action::Register) => {
            field.wants_focus = true;
            kit.request(Request::Register(field.name(suggestion).into()));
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
    let title = &registration.title;
    paint::raised(ui, upper, Align2::LEFT_BOTTOM, title, serif(34.0), GOLD);
    let invitation = &registration.invitation;
    let ink = ui.palette().text;
    paint::text(ui, lower, Align2::LEFT_TOP, invitation, sans(16.0), ink);
}
