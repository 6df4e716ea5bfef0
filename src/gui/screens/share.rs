//! The dialog that passes a game on, as a record or a link.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{RichText, Ui};

use super::{Errand, PageAddress};
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, theme};
use crate::play::{Activity, Review};
use crate::rules::Record;
use crate::words::say;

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

/// What was last sent to the clipboard.
#[derive(Clone, Copy, Default)]
enum Clipping {
    Link,
    #[default]
    Record,
}

enum Action<'a> {
    CopyLink(&'a PageAddress),
    CopyRecord,
    SaveFile,
    Done,
}

pub fn plugin(app: &mut App) {
    let open = in_state(Overlay::Share).and_then(in_state(Activity::Review));
    app.init_resource::<ShareOutcome>()
        .add_systems(OnEnter(Overlay::Share), forget_outcome)
        .add_systems(
            EguiPrimaryContextPass,
            show_share.in_set(Pane::Overlay).run_if(open),
        );
}

fn forget_outcome(mut outcome: ResMut<ShareOutcome>) {
    *outcome = ShareOutcome::None;
}

fn show_share(
    mut kit: Kit,
    review: Res<Review>,
    outcome: Res<ShareOutcome>,
    page: Option<Res<PageAddress>>,
    mut errands: MessageWriter<Errand>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut clipping: Local<Clipping>,
) {
    let done = Button::new(say!("done"), Action::Done);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 480.0,
        buttons: vec![done.on(Command::Back).primary()],
    };
    let action = dialog.show_with_actions(&mut kit.ui("share"), |ui| {
        kit::title(ui, &say!("share-title"));
        kit::label(ui, status(&review.record, &outcome, *clipping));
        show_ways(ui, page.as_deref())
    });
    let Some(action) = action else { return };

    let record = review.record.shared();
    match action {
        Action::CopyLink(PageAddress(address)) => {
            *clipping = Clipping::Link;
            errands.write(Errand::Copy(format!("{address}{}", record.to_link())));
        }
        Action::CopyRecord => {
            *clipping = Clipping::Record;
            errands.write(Errand::Copy(record.to_json()));
        }
        Action::SaveFile => _ = errands.write(Errand::Save(record.into())),
        Action::Done => overlay.set(Overlay::None),
    }
}

/// What came of the last errand, or before there is one, what sharing gives away.
fn status(record: &Record, outcome: &ShareOutcome, clipping: Clipping) -> RichText {
    let success = |text: String| theme::note(text).color(theme::GOLD);
    let failure = |text: String| theme::note(text).color(theme::CORAL);
    match (outcome, clipping) {
        (ShareOutcome::None, _) if record.daily.is_some() => theme::note(say!("share-about-daily")),
        (ShareOutcome::None, _) => theme::note(say!("share-about")),
        (ShareOutcome::Copied, Clipping::Link) => success(say!("share-link-copied")),
        (ShareOutcome::Copied, Clipping::Record) => success(say!("share-record-copied")),
        (ShareOutcome::NotCopied, Clipping::Link) => failure(say!("share-link-not-copied")),
        (ShareOutcome::NotCopied, Clipping::Record) => failure(say!("share-record-not-copied")),
        (ShareOutcome::Saved(file), _) => success(say!("share-saved", file = file.as_str())),
        (ShareOutcome::NotSaved, _) => failure(say!("share-not-saved")),
    }
}

/// A button for each way to share. Only a web page has links.
fn show_ways<'a>(ui: &mut Ui, page: Option<&'a PageAddress>) -> Option<Action<'a>> {
    let link = page.and_then(|page| {
        Button::new(say!("share-copy-link"), Action::CopyLink(page))
            .on(Command::CopyLink)
            .row(ui)
    });
    let record = Button::new(say!("share-copy-record"), Action::CopyRecord)
        .on(Command::CopyRecord)
        .row(ui);
    let file = Button::new(say!("share-save-file"), Action::SaveFile)
        .on(Command::SaveFile)
        .row(ui);
    link.or(record).or(file)
}
