//! The player's saved games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::folio::{cut_left, entry};
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{self, GAP, TOUCH};
use crate::gui::kit::{self, Button, Command, Dialog, Feel, Kit, Plate, commands, ornament};
use crate::play::{Request, Saves, Screen};
use crate::present::saves::{self, SavedGame};
use crate::words::say;

const ROW: f32 = 64.0;
const GIVE_UP: Vec2 = vec2(76.0, TOUCH);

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
        width: 560.0,
        buttons: vec![back.primary()],
    };
    let request = dialog.show_undimmed(&mut kit.ui("saves"), |ui| {
        kit::title(ui, &say!("saves-title"));
        kit::label(ui, theme::note(say!("saves-note")));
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
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let (slip, beside) = cut_left(row, row.width() - GIVE_UP.x - GAP, GAP);
    let title = game.title.as_str();
    let resumed = Button::new(say!("saves-numbered", number, title), game.resume())
        .detail(game.detail())
        .painted(ui, slip, |ui, feel| {
            paint_slip(ui, slip, game, number, feel)
        });
    let given_up = game.give_up().and_then(|request| {
        Button::new(say!("saves-give-up"), request)
            .spoken(say!("saves-give-up-spoken", title))
            .at(ui, Rect::from_center_size(beside.center(), GIVE_UP))
    });
    given_up.or(resumed)
}

/// A slip of paper with the game's picture, and its key where there is room.
fn paint_slip(ui: &Ui, slip: Rect, game: &SavedGame, number: i32, feel: Feel) {
    ornament::glow(ui, slip, 6.0, feel.warmth);
    Plate::Paper.paint_rounded(ui, slip, 6.0);
    let (_, mut words) = entry::paint_thumbnail(ui, slip.shrink(4.0), game.kind);
    if slip.width() > 360.0 {
        let key;
        (words, key) = cut_left(words, words.width() - 36.0, 0.0);
        let cap = Rect::from_center_size(key.center(), Vec2::splat(28.0));
        ornament::key_cap(ui, cap, &number.to_string());
    }
    entry::paint_words(ui, words, &game.title, &game.detail());
}
