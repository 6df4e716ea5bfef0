//! The end of a sea game. It can be put aside, to look at the surviving ships.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::chart::Chart;
use super::layout::ChartLayout;
use crate::gui::frame::{Pane, ResultAside};
use crate::gui::kit::standings::show_standings;
use crate::gui::kit::theme::{self, BRASS, GOLD, TOUCH};
use crate::gui::kit::{Bar, Button, Command, Dialog, Kit, paint};
use crate::play::{Activity, Match, Request, Standings};
use crate::present::Offer;
use crate::present::sea::Ending;
use crate::present::sequel::Sequel;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_result.in_set(Pane::Dialog).run_if(super::under_way),
    );
}

enum ResultAction {
    Ask(Request),
    PutAside,
}

fn show_result(
    mut kit: Kit,
    chart: Chart,
    game: Res<Match>,
    activity: Res<State<Activity>>,
    standings: Res<Standings>,
    mut aside: ResMut<ResultAside>,
) {
    if !(game.finished && chart.shown.is_settled()) {
        aside.0 = false;
        return;
    }
    let mut ui = kit.game_ui("result");
    if aside.0 {
        let bring_back = Button::new(say!("chart-show-result"), ()).primary();
        aside.0 = bring_back.at(&mut ui, spare_place(&chart.layout)).is_none();
        return;
    }
    let ending = Ending::of(&game, chart.sea_game(), chart.viewer(), **activity);
    let dialog = Dialog {
        bounds: Bar::floor(&kit.viewport),
        width: 780.0,
        buttons: buttons(ending.sequel, kit.viewport.rect.width()),
    };
    match dialog.show(&mut ui, |ui| show_ending(ui, &ending, &standings)) {
        Some(ResultAction::Ask(request)) => kit.request(request),
        Some(ResultAction::PutAside) => aside.0 = true,
        None => {}
    }
}

/// Room for one button, where it hides nothing.
fn spare_place(layout: &ChartLayout) -> Rect {
    let under_fleet = layout.enemy_fleet.translate(vec2(0.0, TOUCH + 4.0));
    let room = layout.tools.unwrap_or(under_fleet);
    room.with_min_y(room.bottom() - TOUCH)
}

fn buttons(sequel: Sequel, window_width: f32) -> Vec<Button<ResultAction>> {
    let rematch = if window_width < 520.0 {
        say!("chart-again")
    } else {
        say!("chart-play-again")
    };
    let button = |offer: Offer| Button::new(offer.label, ResultAction::Ask(offer.request));
    vec![
        button(Offer::new(say!("menu"), Request::Leave)).on(Command::Menu),
        Button::new(say!("chart-show-ships"), ResultAction::PutAside).on(Command::Ships),
        button(sequel.review()).on(Command::Review),
        button(sequel.offer(rematch)).primary(),
    ]
}

fn show_ending(ui: &mut Ui, ending: &Ending, standings: &Standings) {
    let verdict = &ending.verdict;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0));
    let font = theme::serif(38.0);
    paint::text(
        ui,
        row,
        Align2::CENTER_CENTER,
        &verdict.headline,
        font,
        BRASS,
    );
    ui.label(&verdict.remark);
    ui.label(theme::note(&verdict.order_sunk));
    if let Some(standing) = &ending.standing {
        ui.label(theme::note(standing).color(GOLD));
    }
    if let Some(kind) = ending.ranking {
        show_standings(ui, standings, kind);
    }
}
