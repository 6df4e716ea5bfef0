//! The daily challenge, as a ticket on the table.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::Action;
use crate::gui::frame::Step;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Button, Command, Feel, Plate, ornament, paint};
use crate::gui::screens::decor::{RED_INK, RULED, Vignette, tilted};
use crate::play::{Request, Saves, Screen, Storage};
use crate::present::daily::Ticket;
use crate::store::Try;

const GREEN_INK: Color32 = Color32::from_rgb(0x13, 0x5c, 0x38);
const DEGREES: f32 = -2.5;
const SEAL: f32 = 20.0;
/// A wider ticket shows its key.
const ROOM_FOR_KEY: f32 = 310.0;

/// The try that counts today, once somebody has begun it.
#[derive(Resource, Default)]
pub struct TodaysTry(pub Option<Try>);

pub fn plugin(app: &mut App) {
    app.init_resource::<TodaysTry>().add_systems(
        Update,
        look_up_try
            .in_set(Step::React)
            .run_if(in_state(Screen::Menu))
            .run_if(resource_changed::<Saves>),
    );
}

/// The saves are listed afresh on coming to the menu, and after an import.
fn look_up_try(saves: Res<Saves>, mut storage: ResMut<Storage>, mut todays: ResMut<TodaysTry>) {
    let mut tries = storage.ledger().daily.into_iter();
    todays.0 = tries.find(|each| each.day == saves.today);
}

pub fn show_ticket(ui: &mut Ui, rect: Rect, ticket: &Ticket) -> Option<Action> {
    Button::new(ticket.sentence(), Action::Send(Request::Daily))
        .on(Command::Daily)
        .painted(ui, rect, |ui, feel| {
            let degrees = if feel.is_focused { 0.0 } else { DEGREES };
            tilted(ui, rect.center(), degrees, || paint(ui, rect, ticket, feel));
        })
}

fn paint(ui: &Ui, rect: Rect, ticket: &Ticket, feel: Feel) {
    ornament::glow(ui, rect, 6.0, feel.warmth);
    Plate::Paper.paint_rounded(ui, rect, 6.0);
    let rule = Stroke::new(1.0, RULED);
    ui.painter()
        .rect_stroke(rect.shrink(5.0), 3, rule, StrokeKind::Inside);

    let inner = rect.shrink(11.0);
    let (picture, words) = inner.split_left_right_at_x(inner.left() + inner.height());
    Vignette::of_ticket().paint(ui, picture, picture);
    let has_key = rect.width() > ROOM_FOR_KEY;
    write(ui, words.with_min_x(words.left() + 11.0), ticket, has_key);
    if has_key {
        let key = Command::Daily.key_name();
        ornament::corner_key(ui, inner, &key, Plate::Paper.note(ui));
    }

    let above = rect.center_top() - vec2(0.0, 7.0);
    let ribbon = Rect::from_center_size(above, vec2(168.0, 28.0));
    ornament::ribbon(ui, ribbon, &ticket.date, Plate::Red);
}

fn write(ui: &Ui, rect: Rect, ticket: &Ticket, has_key: bool) {
    let (title, rest) = rect.split_top_bottom_at_fraction(0.44);
    let (terms, mut state) = rest.split_top_bottom_at_fraction(0.48);
    let paper = Plate::Paper;
    let left = Align2::LEFT_CENTER;
    let large = serif((title.height() * 0.78).round());
    let small = sans((terms.height() * 0.68).round().max(13.0));
    paint::letters(ui, title, left, &ticket.title, large, paper.ink(ui));
    paint::letters(
        ui,
        terms,
        left,
        &ticket.terms,
        small.clone(),
        paper.note(ui),
    );
    if has_key {
        state.max.x -= 24.0;
    }
    let mut ink = RED_INK;
    if ticket.is_won {
        ornament::seal(ui, state.left_center() + egui::Vec2::X * SEAL / 2.0, SEAL);
        state.min.x += SEAL + 4.0;
        ink = GREEN_INK;
    }
    paint::letters(ui, state, left, &ticket.state, small, ink);
}
