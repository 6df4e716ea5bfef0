//! The list of keys, which `?` opens on any screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::key_lists::{KeyLists, Row, arrows, row};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, commands, full_screen, theme};
use crate::play::{Activity, MenuEntry, Screen};
use crate::words::say;

pub fn plugin(app: &mut App) {
    // There `?` may be part of a name.
    let listening = not(in_state(Screen::Register));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            toggle_keys.in_set(Pane::Shortcuts).run_if(listening),
            show_keys.in_set(Pane::Sheet).run_if(in_state(Sheet::Keys)),
        ),
    );
}

fn toggle_keys(mut kit: Kit, now: Res<State<Sheet>>, mut sheet: ResMut<NextState<Sheet>>) {
    if commands::take(&kit.sheet_ui("shortcuts"), Command::Keys) {
        let is_open = *now == Sheet::Keys;
        sheet.set(if is_open { Sheet::None } else { Sheet::Keys });
    }
}

fn show_keys(
    mut kit: Kit,
    screen: Res<State<Screen>>,
    activity: Res<State<Activity>>,
    games: Res<KeyLists>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let done = Button::new(say!("done"), Sheet::None).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![done.primary()],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("keys"), |ui| {
        ui.label(theme::title(say!("keys-title"), 30.0));
        kit::pairs(ui, &here(**screen, **activity, &games));
        kit::heading(ui, &say!("keys-everywhere"));
        kit::pairs(ui, &everywhere());
    });
    if let Some(next) = pressed {
        sheet.set(next);
    }
}

fn everywhere() -> Vec<Row> {
    vec![
        [say!("keys-tabs"), say!("keys-move-focus")],
        row(&[Command::Confirm], say!("keys-confirm")),
        row(&[Command::Back], say!("keys-back")),
        [say!("keys-page-up-and-down"), say!("keys-scroll")],
        [full_screen::key_name(), say!("keys-full-screen")],
        row(&[Command::Keys], say!("keys-this-list")),
    ]
}

fn here(screen: Screen, activity: Activity, games: &KeyLists) -> Vec<Row> {
    match screen {
        _ if activity == Activity::Review => in_review(),
        Screen::Menu => in_menu(),
        Screen::Setup => vec![[say!("keys-digits"), say!("keys-rounds")]],
        Screen::Help => vec![
            [
                arrows(Command::PreviousPage, Command::NextPage),
                say!("keys-turn-page"),
            ],
            row(&[Command::Entry(MenuEntry::Guide)], say!("keys-guide")),
        ],
        Screen::Saves => vec![[say!("keys-digits"), say!("keys-continue")]],
        Screen::Records => vec![
            row(&[Command::OtherPlayer], say!("keys-other-player")),
            row(&[Command::OpenGame], say!("keys-open-game")),
        ],
        Screen::Habits => vec![row(&[Command::Forget], say!("keys-forget"))],
        _ => games
            .get(&screen)
            .map_or_else(Vec::new, |list| list(activity)),
    }
}

fn in_review() -> Vec<Row> {
    vec![
        [
            arrows(Command::PreviousMove, Command::NextMove),
            say!("keys-step"),
        ],
        row(&[Command::WholeGame, Command::LastMove], say!("keys-jump")),
        row(&[Command::NextMistake], say!("keys-next-mistake")),
        row(&[Command::TryAgain], say!("keys-try-again")),
        row(&[Command::Share], say!("keys-share")),
    ]
}

fn in_menu() -> Vec<Row> {
    use MenuEntry::{Continue, Exit, Help, Play, Puzzles, Records, Register, Saves};

    let entries = [Register, Play, Help, Exit].map(Command::Entry);
    let saves = [Continue, Saves].map(Command::Entry);
    let extras = [
        Command::Entry(Puzzles),
        Command::Entry(Records),
        Command::Settings,
    ];
    vec![
        row(&entries, say!("keys-menu-entries")),
        row(&saves, say!("keys-menu-saves")),
        row(&extras, say!("keys-menu-extras")),
    ]
}
