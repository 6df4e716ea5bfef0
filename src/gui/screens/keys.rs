//! The list of keys, which `?` opens on any screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Dialog, Kit, keys, theme};
use crate::play::{Lesson, Review, Screen};

type List = &'static [[&'static str; 2]];

const EVERYWHERE: List = &[
    ["Tab, Shift+Tab", "Move between the buttons"],
    ["Enter", "The focused or the main button"],
    ["Esc", "Go back, or pause"],
    ["Page Up, Down", "Scroll"],
    [
        if cfg!(target_os = "macos") {
            "Control+Command+F"
        } else {
            "F11"
        },
        "Full screen",
    ],
    ["?", "This list"],
];

fn list(screen: Screen, reviewing: bool, learning: bool) -> List {
    match screen {
        _ if reviewing => &[
            ["← →", "Step through the moves"],
            ["Home, End", "The whole game, the last move"],
            ["M", "Next mistake"],
            ["T", "Try again"],
            ["S", "Share"],
        ],
        Screen::Primes if learning => &[
            ["1 2 3 5 7", "Play that tile"],
            ["← → and Enter", "Choose a tile, and play it"],
        ],
        Screen::Primes => &[
            ["1 2 3 5 7", "Play that tile"],
            ["← → and Enter", "Choose a tile, and play it"],
            ["H", "Hint"],
            ["U", "Undo"],
            ["R", "Review a finished round"],
        ],
        Screen::Placement => &[
            ["N", "The next ship"],
            ["Arrows", "Move it"],
            ["R", "Turn it"],
            ["Delete", "Return it to the tray"],
            ["S, C", "Shuffle or clear the fleet"],
        ],
        Screen::Sea => &[
            ["Arrows and Enter", "Aim, and fire"],
            ["1, 2, 3", "The powers, in Battleboats"],
            ["H", "Hint"],
            ["R", "Review a finished game"],
        ],
        Screen::Menu => &[
            ["1, 2, 3, 4", "Register, play, help, exit"],
            ["C, O", "Continue, all saved games"],
            ["P, R, S", "Puzzles, records, settings"],
        ],
        Screen::Setup => &[["1 to 9", "The number of rounds"]],
        Screen::Help => &[["← →", "Turn the page"], ["G", "The guided round"]],
        Screen::Saves => &[["1 to 9", "Continue that game"]],
        Screen::Records => &[["P", "Another player"], ["O", "Open a shared game"]],
        Screen::Habits => &[["F", "Forget me"]],
        Screen::Register | Screen::Puzzles | Screen::Farewell => &[],
    }
}

pub fn plugin(app: &mut App) {
    // There `?` may be part of a name.
    let listening = not(in_state(Screen::Register));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            open_keys.in_set(Pane::Shortcuts).run_if(listening),
            show_keys.in_set(Pane::Sheet).run_if(in_state(Sheet::Keys)),
        ),
    );
}

fn open_keys(mut kit: Kit, now: Res<State<Sheet>>, mut sheet: ResMut<NextState<Sheet>>) {
    if keys::take(&kit.sheet_ui("shortcuts"), Key::Questionmark) {
        sheet.set(if *now == Sheet::Keys {
            Sheet::None
        } else {
            Sheet::Keys
        });
    }
}

fn show_keys(
    mut kit: Kit,
    screen: Res<State<Screen>>,
    (review, lesson): (Option<Res<Review>>, Option<Res<Lesson>>),
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let buttons = vec![Button::new("Done").key(Key::Escape).primary()];
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons,
    }
    .show(&mut kit.sheet_ui("keys"), |ui| {
        ui.label(theme::title("Keys", 30.0));
        kit::pairs(ui, list(**screen, review.is_some(), lesson.is_some()));
        kit::heading(ui, "Everywhere");
        kit::pairs(ui, EVERYWHERE);
    });
    if pressed.is_some() {
        sheet.set(Sheet::None);
    }
}
