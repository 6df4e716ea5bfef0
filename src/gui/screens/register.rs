//! Asks for the player's name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key};

#[cfg(target_family = "wasm")]
use super::web_field::name_field;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Refusal};
use crate::gui::kit::theme::{self, CORAL};
use crate::gui::kit::{Button, Dialog, Kit, keys};
use crate::play::{Lobby, Request, Screen};
use crate::rules;

#[derive(Resource, Default)]
struct Draft {
    name: String,
    wants_focus: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Register), |mut commands: Commands| {
        commands.insert_resource(Draft {
            name: String::new(),
            wants_focus: true,
        });
    })
    .add_systems(
        EguiPrimaryContextPass,
        show_registration
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Register)),
    );
}

fn show_registration(
    mut kit: Kit,
    lobby: Res<Lobby>,
    mut draft: ResMut<Draft>,
    mut refusal: ResMut<Refusal>,
) {
    // On a phone, the keyboard covers the lower half.
    let whole = kit.viewport.rect;
    let centre_in = if kit.viewport.shape == Shape::Tall {
        whole.with_min_y(-0.4 * whole.height())
    } else {
        whole
    };
    let buttons = vec![
        Button::new("Back").key(Key::Escape),
        Button::new("Register").primary(),
    ];
    let mut entered = false;
    let pressed = Dialog {
        bounds: centre_in,
        width: 520.0,
        buttons,
    }
    .show(&mut kit.ui("register"), |ui| {
        ui.label(theme::title("Register a player", 34.0));
        ui.label(match &lobby.profile.name {
            None if lobby.after_registering.is_some() => Lobby::REGISTER_FIRST.into(),
            None => "What shall we call you at the table?".into(),
            Some(name) => format!("{name} is playing now. Another name switches player."),
        });
        ui.add_space(6.0);
        let Draft { name, wants_focus } = &mut *draft;
        let before = name.clone();
        entered = name_field(ui, name, ui.is_enabled() && std::mem::take(wants_focus));
        if *name != before {
            refusal.0 = None;
        }
        let count = rules::Name::count(&draft.name);
        let rule = theme::note(format!("{} You have typed {count}.", Lobby::NAME_RULE));
        ui.label(match &refusal.0 {
            Some(cause) => theme::note(cause).color(CORAL),
            None if count > *rules::Name::LENGTH.end() => rule.color(CORAL),
            None => rule,
        });
    });
    if pressed == Some(0) {
        kit.request(Request::Leave);
    } else if entered || pressed.is_some() {
        draft.wants_focus = true;
        kit.request(Request::Register(draft.name.clone()));
    }
}

/// Edits `text`, and says whether Enter was pressed in it.
#[cfg(not(target_family = "wasm"))]
fn name_field(ui: &mut egui::Ui, text: &mut String, focus: bool) -> bool {
    let field = egui::TextEdit::singleline(text)
        .font(theme::serif(28.0))
        .horizontal_align(egui::Align::Center)
        .margin(egui::Margin::symmetric(12, 10))
        .desired_width(f32::INFINITY)
        .char_limit(rules::Name::MAX_BYTES + 1);
    let field = ui.add(field);
    if focus {
        field.request_focus();
    }
    field.lost_focus() && keys::take(ui, Key::Enter)
}
