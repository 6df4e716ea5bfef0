//! Refusals, which each screen shows in its own place, and notices, which wait to be read.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use crate::gui::kit::{Button, Dialog, Kit, keys, theme};
use crate::gui::{Pane, Step};
use crate::play::{Announcement, Screen};

/// Why the last request came to nothing, until something else happens.
#[derive(Resource, Default)]
pub struct Refusal(pub Option<String>);

#[derive(Resource, Default, Deref)]
pub struct Notices(VecDeque<String>);

impl Notices {
    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

pub fn plugin(app: &mut App) {
    let forget_refusal = |mut refusal: ResMut<Refusal>| refusal.0 = None;
    app.init_resource::<Refusal>()
        .init_resource::<Notices>()
        .add_systems(Update, (forget_refusal.run_if(state_changed::<Screen>), listen).chain().in_set(Step::React))
        .add_systems(EguiPrimaryContextPass, show_notice.in_set(Pane::Notice));
}

fn listen(mut announcements: MessageReader<Announcement>, mut refusal: ResMut<Refusal>, mut notices: ResMut<Notices>) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Refused(cause) => refusal.0 = Some(cause.clone()),
            Announcement::Notice(text) => notices.0.push_back(text.clone()),
            _ => refusal.0 = None,
        }
    }
}

fn show_notice(mut kit_and_notices: ParamSet<(Kit, ResMut<Notices>)>) {
    let Some(text) = kit_and_notices.p1().front().cloned() else { return };
    let mut kit = kit_and_notices.p0();
    let dialog = Dialog { bounds: kit.viewport.rect, width: 520.0, buttons: vec![Button::new("OK").primary()] };
    let mut ui = kit.top_ui("notice");
    let pressed = dialog.show(&mut ui, |ui| {
        ui.label(theme::title("Please note", 30.0));
        ui.label(text);
    });
    if pressed.is_some() || keys::take(&ui, Key::Escape) {
        kit_and_notices.p1().dismiss();
    }
}
