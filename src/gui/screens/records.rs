//! Records: each player's results, progress and past games, and the rankings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Stroke, Ui, vec2};

use super::{Errand, Wanted};
use crate::gui::frame::Pane;
use crate::gui::kit::HasPalette;
use crate::gui::kit::standings::{PLACES, show_list};
use crate::gui::kit::theme::{self, sans};
use crate::gui::kit::{self, Button, Dialog, Graph, Kit, Mark, access, paint};
use crate::play::sea::wording::list_title;
use crate::play::{Lobby, Records, Request, Screen, Standings};
use crate::rules::{Ending, Kind};
use crate::store::Entry;

/// How many games a graph looks back over.
const GRAPHED: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Games,
    Results,
    Progress,
    Rankings,
}

/// What is on show. It outlasts a review.
#[derive(Resource, Default)]
struct Place {
    /// Nothing while it is whoever is playing.
    player: Option<Option<String>>,
    tab: Tab,
    /// Of the games, the kinds of game or the rankings.
    page: usize,
    /// Of the places in a ranking.
    places: usize,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Place>()
        .add_systems(OnExit(Screen::Menu), |mut place: ResMut<Place>| {
            *place = default()
        })
        .add_systems(
            EguiPrimaryContextPass,
            show_records
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Records)),
        );
}

fn show_records(
    mut kit: Kit,
    (records, standings, lobby): (Res<Records>, Res<Standings>, Res<Lobby>),
    mut place: ResMut<Place>,
    mut errands: MessageWriter<Errand>,
) {
    let player = place
        .player
        .clone()
        .unwrap_or_else(|| records.spelling_of(lobby.profile.name.as_ref()));
    let players = records.players();
    let other = players
        .iter()
        .find(|name| **name > player)
        .or(players.first())
        .filter(|name| **name != player);
    let mut buttons = vec![
        Button::new("Back").key(Key::Escape).primary(),
        Button::new("Open a game").key(Key::O),
    ];
    buttons
        .extend(other.map(|name| Button::new(format!("Show {}", Records::name(name))).key(Key::P)));
    let (window, mut chosen) = (kit.viewport.rect, None);
    let pressed = Dialog {
        bounds: window,
        width: 800.0,
        buttons,
    }
    .show(&mut kit.ui("records"), |ui| {
        let height = kit::page_height(window, 540.0);
        let bottom = ui.cursor().top() + height;
        ui.set_min_height(height);
        let whose = if place.tab == Tab::Rankings {
            "everyone".into()
        } else {
            Records::name(&player)
        };
        ui.label(theme::title(format!("Records of {whose}"), 28.0));
        show_tabs(ui, &mut place);
        let games: Vec<&Entry> = records.games_of(&player).collect();
        match place.tab {
            Tab::Rankings => show_rankings(ui, &standings, &mut place),
            _ if games.is_empty() => {
                _ = ui.label(theme::note(
                    "No games yet. Each one that you finish is kept here, with a review.",
                ))
            }
            Tab::Games => chosen = show_games(ui, &games, &mut place.page, bottom),
            Tab::Results => show_results(ui, &records, &player),
            Tab::Progress => chosen = show_progress(ui, &games, &mut place.page, bottom),
        }
    });
    match (pressed, chosen) {
        (Some(0), _) => kit.request(Request::Leave),
        (Some(1), _) => _ = errands.write(Errand::Pick(Wanted::Game)),
        (Some(_), _) => (place.player, place.page) = (other.cloned(), 0),
        (None, Some(id)) => kit.request(Request::ReviewPast(id)),
        (None, None) => {}
    }
}

fn show_tabs(ui: &mut Ui, place: &mut Place) {
    let tabs = [Tab::Games, Tab::Results, Tab::Progress, Tab::Rankings];
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH));
    if let Some(index) = Button::across(
        ui,
        row,
        tabs.map(|tab| Button::new(format!("{tab:?}")).selected(tab == place.tab)),
    ) {
        (place.tab, place.page, place.places) = (tabs[index], 0, 0);
    }
}

/// Arrows that go through `count` things, so many `to_a_page`.
fn show_pages(ui: &mut Ui, what: &str, page: &mut usize, count: usize, to_a_page: usize) {
    kit::pager(ui, what, page, count.div_ceil(to_a_page), |page| {
        format!(
            "{} to {} of {count}",
            page * to_a_page + 1,
            count.min((page + 1) * to_a_page)
        )
    });
}

fn show_rankings(ui: &mut Ui, standings: &Standings, place: &mut Place) {
    let before = place.page;
    kit::pager(
        ui,
        "ranking",
        &mut place.page,
        Standings::KINDS.len(),
        |page| list_title(Standings::KINDS[page]),
    );
    if place.page != before {
        place.places = 0;
    }
    let kind = Standings::KINDS[place.page];
    if standings.length(kind) > PLACES {
        show_pages(
            ui,
            "places",
            &mut place.places,
            standings.length(kind),
            PLACES,
        );
    }
    show_list(ui, standings, kind, place.places);
}

/// Returns the id of the game chosen, as does [`show_progress`].
fn show_games(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<String> {
    let rows = (((bottom - ui.cursor().top() - theme::TOUCH) / 56.0) as usize).max(2);
    show_pages(ui, "games", page, games.len(), rows);
    let pressed = games.iter().skip(*page * rows).take(rows).filter(|game| {
        let (what, how) = Records::describe(game);
        let reviewable = game.has_review();
        Button::new(format!(
            "{what} · {}",
            game.date.strftime("%-d %b %Y, %H:%M")
        ))
        .detail(
            how + if reviewable {
                " · Review →"
            } else {
                " · no review"
            },
        )
        .enabled(reviewable)
        .row(ui)
    });
    pressed.map(|game| game.id.clone()).max()
}

fn show_results(ui: &mut Ui, records: &Records, player: &Option<String>) {
    for tally in records.tallies.iter().filter(|tally| tally.name == *player) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 66.0));
        paint::plaque(ui, row, Stroke::new(1.0, ui.palette().rule));
        let inner = row.shrink2(vec2(12.0, 5.0));
        let (title, figures) = inner.split_top_bottom_at_y(inner.top() + 20.0);
        paint::text(
            ui,
            title,
            Align2::LEFT_CENTER,
            &tally.game.against(tally.level),
            sans(16.0),
            theme::GOLD,
        );
        let [counts, streaks] = tally.words();
        access::label(ui, figures, &format!("{counts}. {streaks}"));
        paint::two_lines(ui, figures, [&counts, &streaks], ui.palette().text);
    }
    kit::remark(
        ui,
        "A streak is wins in a row. Abandoning a game ends it, as does losing after a hint. Leaving one saved does not.",
        ui.palette().note,
    );
}

fn show_progress(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<String> {
    let mut kinds: Vec<Kind> = games.iter().map(|game| game.summary.game).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kit::pager(ui, "game", page, kinds.len(), |page| {
        kinds[page].to_string()
    });
    let measures: [(&str, fn(&Entry) -> Option<f64>, [f64; 2]); 2] = [
        (
            "Accuracy in %",
            |game| game.accuracy.map(f64::from),
            [50.0, 100.0],
        ),
        (
            "Shots to win",
            |game| (game.summary.result == Ending::Won).then_some(game.summary.shots as f64),
            [30.0, 50.0],
        ),
    ];
    let measures = &measures[..if kinds[*page] == Kind::Primes { 1 } else { 2 }];
    let height =
        ((bottom - ui.cursor().top()) / measures.len() as f32 - theme::GAP).clamp(120.0, 320.0);
    let clicked = measures.iter().filter_map(|&(title, measure, span)| {
        let measured = games
            .iter()
            .filter(|game| game.summary.game == kinds[*page])
            .filter_map(|game| Some((game, measure(game)?)));
        let mut points: Vec<_> = measured.take(GRAPHED).collect();
        points.reverse();
        let values = points.iter().map(|(game, value)| {
            (
                *value,
                Some(if game.practice { Mark::Ring } else { Mark::Dot }),
            )
        });
        let since = points.first().map_or(String::new(), |(game, _)| {
            game.date.strftime(" since %-d %b %Y").to_string()
        });
        let title = format!("{title}{since}; a ring is practice");
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let point = Graph {
            title,
            values: values.collect(),
            span,
            ..default()
        }
        .show(ui, rect)?;
        Some(points.get(point - 1)?.0.id.clone())
    });
    clicked.max()
}
