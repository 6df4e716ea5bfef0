//! Records: each player's past games, results and progress, and the rankings.

mod games;
mod paging;
mod progress;
mod rankings;
mod results;
mod tabs;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use tabs::Tab;

use super::{Errand, Wanted};
use crate::gui::frame::Pane;
use crate::gui::kit::{self, Button, Command, Dialog, Kit, theme};
use crate::play::{CurrentPlayer, Records, Request, Screen, Standings};
use crate::present::records::{first_player, next_player, player_name};
use crate::store::Entry;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<OnShow>()
        .add_systems(OnExit(Screen::Menu), reset)
        .add_systems(
            EguiPrimaryContextPass,
            show_records
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Records)),
        );
}

/// Where the player has got to in Records. It outlasts a review.
#[derive(Resource, Default)]
struct OnShow {
    /// Nothing while it is whoever is playing. A guest has no name.
    player: Option<Option<String>>,
    tab: Tab,
    /// Of the games, the kinds of game or the rankings.
    page: usize,
    /// Of the places in a ranking.
    page_of_places: usize,
}

enum Action {
    Request(Request),
    OpenGame,
    ShowPlayer(Option<String>),
}

fn reset(mut on_show: ResMut<OnShow>) {
    *on_show = default();
}

fn show_records(
    mut kit: Kit,
    records: Res<Records>,
    standings: Res<Standings>,
    current: Res<CurrentPlayer>,
    mut on_show: ResMut<OnShow>,
    mut errands: MessageWriter<Errand>,
) {
    let chosen = on_show.player.clone();
    let player = chosen.unwrap_or_else(|| first_player(&records, &current));
    let height = kit::page_height(kit.viewport.rect, 540.0);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 800.0,
        buttons: buttons(&records, &player),
    };
    let action = dialog.show_with_actions(&mut kit.ui("records"), |ui| {
        let bottom = ui.cursor().top() + height;
        ui.set_min_height(height);
        show_header(ui, &player, &mut on_show);
        show_tab(ui, &records, &standings, &player, &mut on_show, bottom).map(Action::Request)
    });
    match action {
        Some(Action::Request(request)) => kit.request(request),
        Some(Action::OpenGame) => _ = errands.write(Errand::Pick(Wanted::Game)),
        Some(Action::ShowPlayer(player)) => {
            on_show.player = Some(player);
            on_show.page = 0;
        }
        None => {}
    }
}

fn buttons(records: &Records, player: &Option<String>) -> Vec<Button<Action>> {
    let back = Button::new(say!("back"), Action::Request(Request::Leave));
    let open = Button::new(say!("records-open"), Action::OpenGame);
    let mut buttons = vec![back.on(Command::Back).primary(), open.on(Command::OpenGame)];
    if let Some(other) = next_player(records, player) {
        let label = say!("records-show-player", name = player_name(&other));
        buttons.push(Button::new(label, Action::ShowPlayer(other)).on(Command::OtherPlayer));
    }
    buttons
}

fn show_header(ui: &mut Ui, player: &Option<String>, on_show: &mut OnShow) {
    let title = match on_show.tab {
        Tab::Rankings => say!("records-title-everyone"),
        _ => say!("records-title", name = player_name(player)),
    };
    ui.label(theme::title(title, 28.0));
    if let Some(tab) = tabs::show(ui, on_show.tab) {
        on_show.tab = tab;
        on_show.page = 0;
        on_show.page_of_places = 0;
    }
}

/// Fills `ui` down to `bottom`, and returns the request to review a game if one is picked.
fn show_tab(
    ui: &mut Ui,
    records: &Records,
    standings: &Standings,
    player: &Option<String>,
    on_show: &mut OnShow,
    bottom: f32,
) -> Option<Request> {
    let games: Vec<&Entry> = records.games_of(player).collect();
    let page = &mut on_show.page;
    match on_show.tab {
        Tab::Rankings => rankings::show(ui, standings, page, &mut on_show.page_of_places),
        _ if games.is_empty() => _ = ui.label(theme::note(say!("records-no-games"))),
        Tab::Results => results::show(ui, records, player),
        Tab::Games => return games::show(ui, &games, page, bottom),
        Tab::Progress => return progress::show(ui, &games, page, bottom),
    }
    None
}
