//! Records: each player's past games, results, progress and commendations, and the rankings.

mod awards;
mod blank;
mod dialog;
mod games;
mod leaf;
mod podium;
mod progress;
mod rankings;
mod results;
mod tabs;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
pub use tabs::Tab;

use super::folio::{self, Folio};
use super::{Errand, Wanted};
use crate::gui::frame::{Overlay, Pane, Step};
use crate::gui::kit::{Button, Command, Kit};
use crate::play::{CurrentPlayer, Match, Records, Request, Screen, Standings};
use crate::present::records::{
    Cabinet, Results, first_player, kinds_played, next_player, player_name,
};
use crate::store::Entry;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let furnish = folio::furnish.run_if(in_state(Screen::Records));
    app.init_resource::<OnShow>()
        .add_systems(Update, furnish.in_set(Step::Arrange))
        .add_systems(OnExit(Screen::Menu), reset)
        .add_systems(
            EguiPrimaryContextPass,
            show_records
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Records)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            dialog::show
                .in_set(Pane::Overlay)
                .run_if(in_state(Overlay::Ranking).and_then(resource_exists::<Match>)),
        );
}

/// Where the player has got to in Records. It outlasts a review.
#[derive(Resource, Default)]
struct OnShow {
    /// Nothing while it is whoever is playing. A guest has no name.
    player: Option<Option<String>>,
    tab: Tab,
    /// Of the games, the results, the kinds of game or the rankings.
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
    let folio = Folio::new(&kit.viewport);
    let ui = &mut kit.ui("records");
    show_header(ui, &folio, &player, &mut on_show);
    let picked = show_page(ui, &folio, &records, &standings, &player, &mut on_show);
    let pressed = folio.show_buttons(ui, buttons(&records, &player));
    let back = Button::new(say!("back"), Request::Leave).on(Command::Back);
    let request = folio.show_exit(ui, back).or(picked);
    let action = request.map(Action::Request).or(pressed);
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
    let open = Button::new(say!("records-open"), Action::OpenGame);
    let mut buttons = vec![open.on(Command::OpenGame)];
    if let Some(other) = next_player(records, player) {
        let label = say!("records-show-player", name = player_name(&other));
        buttons.push(Button::new(label, Action::ShowPlayer(other)).on(Command::OtherPlayer));
    }
    buttons
}

fn show_header(ui: &mut Ui, folio: &Folio, player: &Option<String>, on_show: &mut OnShow) {
    let title = match on_show.tab {
        Tab::Rankings => say!("records-title-everyone"),
        _ => say!("records-title", name = player_name(player)),
    };
    folio.show_title(ui, &title);
    let tabs = Tab::ALL.map(|tab| tab.pictured(on_show.tab));
    if let Some(tab) = folio::tabs::show(ui, folio, &tabs) {
        on_show.tab = tab;
        on_show.page = 0;
        on_show.page_of_places = 0;
    }
}

/// Returns the request to review a game, or to play a first one.
fn show_page(
    ui: &mut Ui,
    folio: &Folio,
    records: &Records,
    standings: &Standings,
    player: &Option<String>,
    on_show: &mut OnShow,
) -> Option<Request> {
    let games: Vec<&Entry> = records.games_of(player).collect();
    let page = &mut on_show.page;
    match on_show.tab {
        Tab::Rankings => rankings::show(ui, folio, standings, page, &mut on_show.page_of_places),
        Tab::Awards => awards::show(ui, folio.page, &Cabinet::of(records, player), page),
        Tab::Results if !Results::of(records, player).is_empty() => {
            results::show(ui, folio, records, player, page)
        }
        tab @ Tab::Results => return blank::show(ui, folio, tab),
        tab if games.is_empty() => return blank::show(ui, folio, tab),
        Tab::Progress if kinds_played(&games).is_empty() => {
            return blank::show(ui, folio, Tab::Progress);
        }
        Tab::Games => return games::show(ui, folio.page, &games, page),
        Tab::Progress => return progress::show(ui, folio.page, &games, page),
    }
    None
}
