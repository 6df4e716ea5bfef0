//! The pause menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::decor::Vignette;
use super::folio::picture::paint_vignette;
use crate::gui::frame::{Overlay, Pane, Sheet};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, theme};
use crate::gui::online::Remote;
use crate::play::{Activity, Bookmark, Match, Online, Request, Storage};
use crate::present::online::friend_name;
use crate::present::setup::{Title, Way};
use crate::rules::{Record, Seat};
use crate::words::{self, say};

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    BackToReview,
    HowToPlay,
    Open(Sheet),
    Resign(Seat),
    MainMenu,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), |mut storage: ResMut<Storage>| {
        storage.retry()
    });
    app.add_systems(
        EguiPrimaryContextPass,
        show_pause
            .in_set(Pane::Overlay)
            .run_if(in_state(Overlay::Pause).and_then(in_state(Sheet::None))),
    );
}

fn show_pause(
    mut kit: Kit,
    storage: Res<Storage>,
    game: Res<Match>,
    activity: Res<State<Activity>>,
    remote: Remote,
    mut overlay: ResMut<NextState<Overlay>>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 400.0,
        buttons: Vec::new(),
    };
    let has_picture = kit.viewport.rect.height() >= 620.0;
    let choice = dialog.show_with_actions(&mut kit.ui("pause"), |ui| {
        kit::title(ui, &title(remote.online()));
        if has_picture {
            show_picture(ui, &game.record);
        }
        kit::label(
            ui,
            theme::note(match remote.online() {
                Some(online) => waiting_note(online, &storage),
                None if storage.is_saved(&game.record) => say!("pause-saved"),
                None => say!("pause-unsaved"),
            }),
        );
        ui.add_space(6.0);
        show_choices(ui, **activity, resignations(&game), remote.is_on())
    });
    match choice {
        Some(Choice::Resume) => overlay.set(Overlay::None),
        Some(Choice::BackToReview) => {
            overlay.set(Overlay::None);
            kit.request(Request::Close);
        }
        Some(Choice::HowToPlay) => overlay.set(Overlay::Help),
        Some(Choice::Open(chosen)) => sheet.set(chosen),
        Some(Choice::Resign(seat)) => {
            overlay.set(Overlay::None);
            kit.request(Request::Resign(seat));
        }
        Some(Choice::MainMenu) => kit.request(Request::Leave),
        None => {}
    }
}

/// Online nothing stands still, and the room is named instead.
fn title(online: Option<&Online>) -> String {
    match online {
        Some(online) => say!("pause-room", code = online.link().code.to_string()),
        None => say!("pause-title"),
    }
}

fn waiting_note(online: &Online, storage: &Storage) -> String {
    match online.bookmark() {
        Some(Bookmark::Room(save)) if !storage.is_room_saved(&save) => say!("pause-unsaved"),
        _ if online.is_hosted_here() => say!("pause-hosted", name = friend_name(online)),
        _ => say!("pause-online"),
    }
}

fn show_picture(ui: &mut Ui, record: &Record) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 124.0));
    let is_variant = record
        .variant()
        .is_some_and(|variant| !variant.is_classic());
    let picture = match Way::of(record.kind()).filter(|_| is_variant || record.is_for_two()) {
        Some(way) => Vignette::of_way(way, record.daily.unwrap_or_default()),
        None => Vignette::of_title(Title::of(&record.game)),
    };
    paint_vignette(ui, rect.shrink(2.0), &picture);
}

/// Either of two people may resign a game that is still theirs to play, each at their own screen.
fn resignations(game: &Match) -> Vec<Button<Choice>> {
    if !game.record.is_for_two() || game.finished || game.is_on_show() {
        return Vec::new();
    }
    if game.record.is_online() {
        return vec![Button::new(
            say!("pause-resign-own"),
            Choice::Resign(Record::OWNER),
        )];
    }
    let names = words::names(&game.record);
    let button = |seat| {
        let label = say!("pause-resign", name = names[seat].as_str());
        Button::new(label, Choice::Resign(seat))
    };
    Seat::BOTH.map(button).into()
}

fn show_choices(
    ui: &mut Ui,
    activity: Activity,
    resignations: Vec<Button<Choice>>,
    is_online: bool,
) -> Option<Choice> {
    let resume = Button::new(say!("pause-resume"), Choice::Resume).on(Command::Back);
    let review = Button::new(say!("pause-back-to-review"), Choice::BackToReview);
    let help = Button::new(say!("pause-how-to-play"), Choice::HowToPlay);
    let sheets = [
        Button::new(say!("settings"), Choice::Open(Sheet::Settings)).on(Command::Settings),
        Button::new(say!("keys-title"), Choice::Open(Sheet::Keys)).on(Command::Keys),
    ];
    let leaving = match is_online {
        true => say!("pause-leave"),
        false => say!("pause-main-menu"),
    };
    let menu = Button::new(leaving, Choice::MainMenu);

    let mut choice = resume.primary().row(ui);
    if activity == Activity::Retry {
        choice = review.on(Command::Review).row(ui).or(choice);
    }
    let (help, menu) = (help.on(Command::HowToPlay), menu.on(Command::Menu));
    // The last two share a row, so that a phone on its side has room for the resignations.
    let rows = match resignations.is_empty() {
        true => [vec![help], sheets.into(), vec![menu]],
        false => [resignations, sheets.into(), vec![help, menu]],
    };
    for buttons in rows {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH + 4.0));
        choice = Button::across(ui, row, buttons).or(choice);
    }
    choice
}
