//! The player's saved games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, vec2};

use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GAP, TOUCH};
use crate::gui::kit::{Button, Dialog, Kit, keys};
use crate::play::{Lobby, Request, Screen};

const GIVE_UP_WIDTH: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_saves
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Saves)),
    );
}

fn show_saves(mut kit: Kit, lobby: Res<Lobby>) {
    let buttons = vec![Button::new("Back").key(Key::Escape).primary()];
    let mut request = None;
    let pressed = Dialog {
        bounds: kit.viewport.rect,
        width: 620.0,
        buttons,
    }
    .show(&mut kit.ui("saves"), |ui| {
        ui.label(theme::title("Saved games", 30.0));
        ui.label(theme::note(
            "Each way to play keeps a game of its own. Choose one to continue.",
        ));
        let typed = keys::take_with(ui, keys::digit);
        for (game, number) in lobby.resumable().into_iter().zip(1..) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
            let (left, right) = row.split_left_right_at_x(row.right() - GIVE_UP_WIDTH);
            let resume = Button::new(format!("{number}. {}", game.title)).detail(game.detail());
            if resume.at(ui, left.with_max_x(left.right() - GAP)) || typed == Some(number) {
                request = Some(Request::Resume(game.place.clone()));
            }
            let give_up = Button::new("Give up").spoken(format!("Give up {}", game.title));
            if game.give_up().is_some() && give_up.at(ui, right) {
                request = game.give_up();
            }
        }
    });
    if let Some(request) = pressed.map(|_| Request::Leave).or(request) {
        kit.request(request);
    }
}
