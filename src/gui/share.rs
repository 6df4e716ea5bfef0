//! Games going out, as a record or a link, and games coming in.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::Pane;
#[cfg(not(target_family = "wasm"))]
use super::desktop::{page_address, save_record};
use super::kit::{Button, Dialog, Kit, theme};
use super::screens::Overlay;
#[cfg(target_family = "wasm")]
use super::web::{page_address, save_record};
use crate::play::{Announcement, Request, Review, Storage, replay};
use crate::rules::Record;

pub fn plugin(app: &mut App) {
    let open = in_state(Overlay::Share).and_then(resource_exists::<Review>);
    app.add_systems(EguiPrimaryContextPass, show_share.in_set(Pane::Overlay).run_if(open));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Update, super::desktop::open_dropped_file.in_set(super::Step::Input));
}

/// Opens a record that has come from `source`, or says what is wrong with it.
pub fn receive(source: &str, record: Result<Record, String>, commands: &mut Commands) {
    let checked = record.and_then(|record| replay(&record).map(|_| record));
    commands.queue(|world: &mut World| world.resource_mut::<NextState<Overlay>>().set(Overlay::None));
    match checked {
        Ok(record) => commands.write_message(Request::Open(record)),
        Err(cause) => commands.write_message(Announcement::Notice(format!(
            "{source} cannot be opened: {}.",
            cause.trim_end_matches('.')
        ))),
    };
}

fn show_share(
    mut kit: Kit,
    review: Res<Review>,
    mut storage: Option<ResMut<Storage>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut outcome: Local<Option<String>>,
) {
    let record = review.record.shared();
    let buttons = vec![Button::new("Done").key(Key::Escape).primary()];
    let pressed = Dialog { bounds: kit.viewport.rect, width: 480.0, buttons }.show(&mut kit.ui("share"), |ui| {
        ui.label(theme::title("Share this game", 30.0));
        ui.label(match &*outcome {
            Some(outcome) => theme::note(outcome).color(theme::GOLD),
            None if review.record.daily.is_some() => {
                theme::note("It shows the day's fleet, so pass it only to those who have had their try.")
            }
            None => {
                theme::note("Dropping a record on Wardroom opens its review. It holds the player's name and the date.")
            }
        });
        if let Some(page) = page_address()
            && Button::new("Copy a link").key(Key::L).row(ui)
        {
            ui.ctx().copy_text(page + &record.to_link());
            *outcome = Some("The link is on the clipboard.".into());
        }
        if Button::new("Copy the record").key(Key::C).row(ui) {
            ui.ctx().copy_text(record.to_json());
            *outcome = Some("The record is on the clipboard.".into());
        }
        if Button::new("Save it as a file").key(Key::S).row(ui) {
            *outcome = Some(save_record(&record, storage.as_deref_mut()));
        }
    });
    if pressed.is_some() {
        *outcome = None;
        overlay.set(Overlay::None);
    }
}
