//! The player's saved games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GAP, TOUCH};
use crate::gui::kit::{Button, Command, Dialog, Kit, commands};
use crate::play::{Request, Saves, Screen};
use crate::present::saves::{self, SavedGame};
use crate::words::say;

const GIVE_UP_WIDTH: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_saves
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Saves)),
    );
}

fn show_saves(mut kit: Kit, saves: Res<Saves>) {
    let back = Button::new(say!("back"), Request::Leave).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 620.0,
        buttons: vec![back.primary()],
    };
    let request = dialog.show_with_actions(&mut kit.ui("saves"), |ui| {
        ui.label(theme::title(say!("saves-title"), 30.0));
        ui.label(theme::note(say!("saves-note")));
        let typed = commands::take_digit(ui);
        let mut request = None;
        for (game, number) in saves::list(&saves).iter().zip(1..) {
            let by_digit = (typed == Some(number)).then(|| game.resume());
            request = show_game(ui, game, number).or(by_digit).or(request);
        }
        request
    });
    if let Some(request) = request {
        kit.request(request);
    }
}

fn show_game(ui: &mut Ui, game: &SavedGame, number: i32) -> Option<Request> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
    let (left, right) = row.split_left_right_at_x(row.right() - GIVE_UP_WIDTH);
    let title = game.title.as_str();
    let resumed = Button::new(say!("saves-numbered", number, title), game.resume())
        .detail(game.detail())
        .at(ui, left.with_max_x(left.right() - GAP));
    let given_up = game.give_up().and_then(|request| {
        Button::new(say!("saves-give-up"), request)
            .spoken(say!("saves-give-up-spoken", title))
            .at(ui, right)
    });
    given_up.or(resumed)
}
