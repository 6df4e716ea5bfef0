//! The end of a sea game. It can be put aside, to look at the surviving ships.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, vec2};

use super::layout::ChartLayout;
use super::volley::Shown;
use crate::gui::frame::{Pane, ResultAside};
use crate::gui::kit::standings::show_standings;
use crate::gui::kit::theme::{self, TOUCH};
use crate::gui::kit::{Bar, Button, Dialog, Kit, paint};
use crate::play::sea::wording;
use crate::play::{Match, Request, Retry, Sequel, Standings, standing_of};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_result.in_set(Pane::Dialog).run_if(super::under_way),
    );
}

fn show_result(
    mut kit: Kit,
    (game, standings, retry): (Res<Match>, Res<Standings>, Option<Res<Retry>>),
    (shown, layout): (Res<Shown>, Res<ChartLayout>),
    mut aside: ResMut<ResultAside>,
) {
    let sea_game = &shown.sea_game;
    if !(game.finished && shown.is_settled()) {
        aside.0 = false;
        return;
    }
    let mut ui = kit.game_ui("result");
    if aside.0 {
        let under_fleet = layout.enemy_fleet.translate(vec2(0.0, TOUCH + 4.0));
        let room = layout.tools.unwrap_or(under_fleet);
        let place = room.with_min_y(room.bottom() - TOUCH);
        aside.0 = !Button::new("Result").primary().at(&mut ui, place);
        return;
    }
    let sequel = Sequel::after(&game, retry.as_deref());
    let rematch = if kit.viewport.rect.width() < 520.0 {
        "Again"
    } else {
        "Play again"
    };
    let buttons = vec![
        Button::new("Menu").key(Key::M),
        Button::new("Ships").key(Key::S),
        Button::new(sequel.review_label()).key(Key::R),
        Button::new(sequel.label(rematch)).primary(),
    ];
    let pressed = Dialog {
        bounds: Bar::floor(&kit.viewport),
        width: 780.0,
        buttons,
    }
    .show(&mut ui, |ui| {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0));
        paint::text(
            ui,
            row,
            Align2::CENTER_CENTER,
            &wording::headline(sea_game, &game.record.names()),
            theme::serif(38.0),
            theme::BRASS,
        );
        ui.label(wording::remark(sea_game));
        ui.label(theme::note(wording::order_sunk(sea_game)));
        if let Some(standing) = standing_of(&game) {
            ui.label(theme::note(standing).color(theme::GOLD));
        }
        if !(sea_game.variant.is_battle() || game.is_on_show()) {
            show_standings(ui, &standings, game.record.kind());
        }
    });
    aside.0 = pressed == Some(1);
    match pressed {
        Some(0) => kit.request(Request::Leave),
        Some(2) => kit.request(Request::Review),
        Some(3) => kit.request(sequel.request()),
        _ => {}
    }
}
