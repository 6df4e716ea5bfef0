//! Records: each player's results, progress and past games, and the rankings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Stroke, Ui, vec2};

use super::standings::show_list;
use crate::gui::kit::theme::{self, HAIRLINE, IVORY, SAGE, sans};
use crate::gui::kit::{self, Button, Dialog, Graph, Kit, Mark, paint};
use crate::gui::{Pane, access};
use crate::play::sea::wording::list_title;
use crate::play::{Lobby, Records, Request, Screen, Standings};
use crate::rules::{Ending, Kind};
use crate::store::Entry;

const TABS: [&str; 4] = ["Games", "Results", "Progress", "Rankings"];
/// How many games a graph looks back over.
const GRAPHED: usize = 60;

/// What is on show. It outlasts a review.
#[derive(Resource)]
struct Place {
    player: Option<String>,
    tab: &'static str,
    /// Of the games, the kinds of game or the rankings.
    page: usize,
}

pub fn plugin(app: &mut App) {
    let begin = |lobby: Res<Lobby>, mut commands: Commands| {
        commands.insert_resource(Place {
            player: lobby.profile.name.as_ref().map(ToString::to_string),
            tab: TABS[0],
            page: 0,
        });
    };
    app.insert_resource(Place { player: None, tab: TABS[0], page: 0 })
        .add_systems(OnExit(Screen::Menu), begin)
        .add_systems(EguiPrimaryContextPass, show_records.in_set(Pane::Screen).run_if(in_state(Screen::Records)));
}

fn show_records(mut kit: Kit, records: Res<Records>, standings: Res<Standings>, mut place: ResMut<Place>) {
    let players = records.players();
    let other =
        players.iter().find(|name| **name > place.player).or(players.first()).filter(|name| **name != place.player);
    let mut buttons = vec![Button::new("Back").key(Key::Escape).primary()];
    buttons.extend(other.map(|name| Button::new(format!("Show {}", Records::name(name))).key(Key::P)));
    let (window, mut chosen) = (kit.viewport.rect, None);
    let pressed = Dialog { bounds: window, width: 800.0, buttons }.show(&mut kit.ui("records"), |ui| {
        let height = kit::page_height(window, 540.0);
        let bottom = ui.cursor().top() + height;
        ui.set_min_height(height);
        let whose = if place.tab == "Rankings" { "everyone".into() } else { Records::name(&place.player) };
        ui.label(theme::title(format!("Records of {whose}"), 28.0));
        let Place { player, tab, page } = &mut *place;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH));
        if let Some(index) = Button::across(ui, row, TABS.map(|name| Button::new(name).chosen(name == *tab))) {
            (*tab, *page) = (TABS[index], 0);
        }
        let games: Vec<&Entry> = records.games_of(player).collect();
        match *tab {
            "Rankings" => {
                kit::pager(ui, page, Standings::KINDS.len(), |page| list_title(Standings::KINDS[page]));
                show_list(ui, &standings, Standings::KINDS[*page]);
            }
            _ if games.is_empty() => {
                _ = ui.label(theme::note("No games yet. Each one that you finish is kept here, with a review."))
            }
            "Games" => chosen = show_games(ui, &games, page, bottom),
            "Results" => show_results(ui, &records, player),
            _ => chosen = show_progress(ui, &games, page, bottom),
        }
    });
    match (pressed, other, chosen) {
        (Some(1), Some(name), _) => (place.player, place.page) = (name.clone(), 0),
        (Some(_), ..) => kit.request(Request::Leave),
        (.., Some(id)) => kit.request(Request::ReviewPast(id)),
        _ => {}
    }
}

/// Returns the id of the game chosen, as does [`show_progress`].
fn show_games(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<String> {
    let rows = (((bottom - ui.cursor().top() - theme::TOUCH) / 56.0) as usize).max(2);
    kit::pager(ui, page, games.len().div_ceil(rows), |page| {
        format!("{} to {} of {}", page * rows + 1, games.len().min((page + 1) * rows), games.len())
    });
    let pressed = games.iter().skip(*page * rows).take(rows).filter(|game| {
        let (what, how) = Records::describe(game);
        let reviewable = game.summary.result != Ending::Unfinished || game.summary.game == Kind::Primes;
        Button::new(format!("{what} · {}", game.date.strftime("%-d %b %Y, %H:%M")))
            .detail(how + if reviewable { " · Review →" } else { " · no review" })
            .enabled(reviewable)
            .row(ui)
    });
    pressed.map(|game| game.id.clone()).max()
}

fn show_results(ui: &mut Ui, records: &Records, player: &Option<String>) {
    for tally in records.tallies.iter().filter(|tally| tally.name == *player) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 66.0));
        paint::plaque(ui, row, Stroke::new(1.0, HAIRLINE));
        let inner = row.shrink2(vec2(12.0, 5.0));
        let (title, figures) = inner.split_top_bottom_at_y(inner.top() + 20.0);
        paint::text(ui, title, Align2::LEFT_CENTER, &tally.game.against(tally.level), sans(16.0), theme::GOLD);
        let [counts, streaks] = tally.words();
        access::label(ui, figures, &format!("{counts}. {streaks}"));
        paint::two_lines(ui, figures, [&counts, &streaks], IVORY);
    }
    kit::remark(
        ui,
        "A streak is wins in a row. Leaving a game for another ends it, as does losing after a hint.",
        SAGE,
    );
}

fn show_progress(ui: &mut Ui, games: &[&Entry], page: &mut usize, bottom: f32) -> Option<String> {
    let mut kinds: Vec<Kind> = games.iter().map(|game| game.summary.game).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kit::pager(ui, page, kinds.len(), |page| kinds[page].to_string());
    let measures: [(&str, fn(&Entry) -> Option<f64>, [f64; 2]); 2] = [
        ("Accuracy in %", |game| game.accuracy.map(f64::from), [50.0, 100.0]),
        (
            "Shots to win",
            |game| (game.summary.result == Ending::Won).then_some(game.summary.shots as f64),
            [30.0, 50.0],
        ),
    ];
    let measures = &measures[..if kinds[*page] == Kind::Primes { 1 } else { 2 }];
    let height = ((bottom - ui.cursor().top()) / measures.len() as f32 - theme::GAP).clamp(120.0, 320.0);
    let clicked = measures.iter().filter_map(|&(title, measure, span)| {
        let measured = games
            .iter()
            .filter(|game| game.summary.game == kinds[*page])
            .filter_map(|game| Some((game, measure(game)?)));
        let mut points: Vec<_> = measured.take(GRAPHED).collect();
        points.reverse();
        let values =
            points.iter().map(|(game, value)| (*value, Some(if game.practice { Mark::Ring } else { Mark::Dot })));
        let since =
            points.first().map_or(String::new(), |(game, _)| game.date.strftime(" since %-d %b %Y").to_string());
        let title = format!("{title}{since}; a ring is practice");
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let point = Graph { title, values: values.collect(), span, ..default() }.show(ui, rect)?;
        Some(points.get(point - 1)?.0.id.clone())
    });
    clicked.max()
}
