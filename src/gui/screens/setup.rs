//! The choices before a game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Ui, vec2};

use super::Refusal;
use crate::gui::Pane;
use crate::gui::kit::theme::{self, CORAL, SAGE};
use crate::gui::kit::{self, Button, Dialog, Kit, keys, paint};
use crate::gui::viewport::Shape;
use crate::play::primes::wording;
use crate::play::{Lobby, Request, Screen};
use crate::rules::primes::{Length, Log, Setup, Target};
use crate::rules::{Game, Level};
use crate::store::Profile;

/// The choices so far, which start as last time's.
#[derive(Resource, Deref, DerefMut)]
struct Draft(Profile);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), |lobby: Res<Lobby>, mut commands: Commands| {
        commands.insert_resource(Draft(lobby.profile.clone()));
    })
    .add_systems(EguiPrimaryContextPass, show_setup.in_set(Pane::Screen).run_if(in_state(Screen::Setup)));
}

fn show_setup(mut kit: Kit, lobby: Res<Lobby>, mut draft: ResMut<Draft>, mut refusal: ResMut<Refusal>) {
    let low = kit.viewport.shape == Shape::Low;
    let buttons = vec![Button::new("Back").key(Key::Escape), Button::new("Deal").primary()];
    let dialog = Dialog { bounds: kit.viewport.rect, width: if low { 820.0 } else { 560.0 }, buttons };
    let pressed = dialog.show(&mut kit.ui("setup"), |ui| {
        ui.label(theme::title(wording::TITLE, if low { 26.0 } else { 34.0 }));
        let Profile { level, primes, .. } = &mut draft.0;
        if let Some(digit) = keys::take_with(ui, keys::digit) {
            refusal.0 = Length::try_from(i64::from(digit)).map(|length| primes.length = length).err();
        }
        if low {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns(2, |columns| {
                opponent(&mut columns[0], level, wording::level);
                columns[1].spacing_mut().item_spacing.y = 4.0;
                rounds(&mut columns[1], primes);
                house_rules(&mut columns[1], primes);
            });
        } else {
            heading(ui, "Length");
            rounds(ui, primes);
            opponent(ui, level, wording::level);
            heading(ui, "House rules");
            house_rules(ui, primes);
        }
        if let Some(warning) = refusal.0.clone().or_else(|| lobby.replacement_warning()) {
            ui.label(theme::note(warning).color(CORAL));
        }
    });
    match pressed {
        Some(0) => kit.request(Request::Leave),
        Some(_) => kit.request(Request::NewGame(Game::Primes(Log::new(draft.primes)), draft.level)),
        None => {}
    }
}

fn heading(ui: &mut Ui, text: &str) {
    let (_, row) = ui
        .allocate_space(vec2(ui.available_width(), if ui.ctx().content_rect().height() > 700.0 { 32.0 } else { 22.0 }));
    paint::text(ui, row, Align2::LEFT_BOTTOM, text, theme::serif(21.0), theme::BRASS);
}

fn opponent(ui: &mut Ui, level: &mut Level, describe: fn(Level) -> &'static str) {
    heading(ui, "Opponent");
    kit::choices(ui, &Level::ALL, level);
    let (_, row) =
        ui.allocate_space(vec2(ui.available_width(), if ui.available_width() < 440.0 { 36.0 } else { 20.0 }));
    paint::text(ui, row, Align2::LEFT_TOP, describe(*level), theme::sans(14.0), SAGE);
}

fn rounds(ui: &mut Ui, setup: &mut Setup) {
    let length = kit::stepper(ui, "Rounds", "From 1 to 9", setup.length.get(), Length::RANGE);
    setup.length = i64::from(length).try_into().unwrap_or(setup.length);
}

fn house_rules(ui: &mut Ui, setup: &mut Setup) {
    kit::switch(ui, "Take turns to start", "Toss only for round 1", &mut setup.alternate);
    let target = kit::stepper(ui, "Target", "22 to 28 are the fairest", setup.target.get(), Target::RANGE);
    setup.target = i64::from(target).try_into().unwrap_or(setup.target);
}
