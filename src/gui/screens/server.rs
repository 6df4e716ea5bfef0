//! The dialog that names the server for online games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::text_field::{self, Field, FieldKind};
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{self, CORAL};
use crate::gui::kit::{self, Button, Command, Dialog, Kit};
use crate::play::{Call, CurrentPlayer, Request};
use crate::present::room::HomeServer;
use crate::protocol::{BadAddress, Server};
use crate::words::say;

#[derive(Resource, Default)]
struct ServerForm {
    text: String,
    wants_focus: bool,
    /// Why the text could not be saved, until it changes.
    fault: Option<BadAddress>,
    /// What was open before.
    opener: Sheet,
}

enum Action {
    Back,
    Save,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ServerForm>()
        .add_systems(OnEnter(Sheet::Server), open)
        .add_systems(
            EguiPrimaryContextPass,
            show_form
                .in_set(Pane::Sheet)
                .run_if(in_state(Sheet::Server)),
        );
}

fn open(
    player: Res<CurrentPlayer>,
    mut transitions: MessageReader<StateTransitionEvent<Sheet>>,
    mut form: ResMut<ServerForm>,
) {
    let opener = transitions.read().last().and_then(|change| change.exited);
    let named = player.profile.server.as_ref();
    *form = ServerForm {
        text: named.map(Server::to_string).unwrap_or_default(),
        wants_focus: true,
        fault: None,
        opener: opener.unwrap_or_default(),
    };
}

fn show_form(
    mut kit: Kit,
    home: Option<Res<HomeServer>>,
    mut form: ResMut<ServerForm>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let dialog = Dialog {
        bounds: text_field::above_keyboard(&kit.viewport),
        width: 560.0,
        buttons: vec![
            Button::new(say!("back"), Action::Back).on(Command::Back),
            Button::new(say!("server-save"), Action::Save).primary(),
        ],
    };
    let action = dialog.show_with_actions(&mut kit.sheet_ui("server"), |ui| {
        kit::title(ui, &say!("server-title"));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), text_field::HEIGHT));
        let field = Field {
            kind: FieldKind::Address,
            label: &say!("server-field"),
            suggestion: &say!("server-example"),
        };
        let ServerForm {
            text,
            wants_focus,
            fault,
            ..
        } = &mut *form;
        let before = text.clone();
        let is_entered = field.show(ui, row.shrink(1.0), text, wants_focus);
        fault.take_if(|_| *text != before);
        kit::label(
            ui,
            match (fault, &home) {
                (Some(fault), _) => theme::note(fault.to_string()).color(CORAL),
                (None, Some(_)) => theme::note(say!("server-about-on-page")),
                (None, None) => theme::note(say!("server-about")),
            },
        );
        is_entered.then_some(Action::Save)
    });
    match action.map(|action| (action, Server::named_by(&form.text).err())) {
        Some((Action::Back, _)) => sheet.set(form.opener),
        Some((Action::Save, None)) => {
            kit.request(Request::Online(Call::NameServer(form.text.clone())));
            sheet.set(form.opener);
        }
        Some((Action::Save, fault)) => (form.fault, form.wants_focus) = (fault, true),
        None => {}
    }
}
