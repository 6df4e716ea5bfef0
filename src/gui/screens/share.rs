//! The dialog that passes a game on, as a record or a link.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use super::{Errand, PageAddress};
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{Button, Dialog, Kit, theme};
use crate::play::Review;

/// What came of the last errand, since the dialog opened.
#[derive(Resource, Default)]
pub enum ShareOutcome {
    #[default]
    None,
    Copied,
    NotCopied,
    /// Under this name.
    Saved(String),
    NotSaved,
}

pub fn plugin(app: &mut App) {
    let open = in_state(Overlay::Share).and_then(resource_exists::<Review>);
    app.init_resource::<ShareOutcome>()
        .add_systems(
            OnEnter(Overlay::Share),
            |mut outcome: ResMut<ShareOutcome>| *outcome = default(),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_share.in_set(Pane::Overlay).run_if(open),
        );
}

fn show_share(
    mut kit: Kit,
    (review, outcome): (Res<Review>, Res<ShareOutcome>),
    page: Option<Res<PageAddress>>,
    mut errands: MessageWriter<Errand>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut copied: Local<&'static str>,
) {
    let record = review.record.shared();
    let buttons = vec![Button::new("Done").key(Key::Escape).primary()];
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 480.0,
        buttons,
    }
    .show(&mut kit.ui("share"), |ui| {
        ui.label(theme::title("Share this game", 30.0));
        ui.label(match &*outcome {
            ShareOutcome::None if review.record.daily.is_some() => theme::note(
                "It shows the day's fleet, so pass it only to those who have had their try.",
            ),
            ShareOutcome::None => theme::note(
                "Open, in Records, reviews a record. It holds the player's name and the date.",
            ),
            ShareOutcome::Copied => {
                theme::note(format!("The {} is on the clipboard.", *copied)).color(theme::GOLD)
            }
            ShareOutcome::Saved(name) => theme::note(format!("Saved as {name}")).color(theme::GOLD),
            ShareOutcome::NotCopied => theme::note(format!(
                "The {} could not be copied. You can still save the game.",
                *copied
            ))
            .color(theme::CORAL),
            ShareOutcome::NotSaved => {
                theme::note("It could not be saved. You can still copy it.").color(theme::CORAL)
            }
        });
        if let Some(page) = &page
            && Button::new("Copy a link").key(Key::L).row(ui)
        {
            errands.write(Errand::Copy(page.0.clone() + &record.to_link()));
            *copied = "link";
        }
        if Button::new("Copy the record").key(Key::C).row(ui) {
            errands.write(Errand::Copy(record.to_json()));
            *copied = "record";
        }
        if Button::new("Save it as a file").key(Key::S).row(ui) {
            errands.write(Errand::Save(record.into()));
        }
    });
    if pressed.is_some() {
        overlay.set(Overlay::None);
    }
}
