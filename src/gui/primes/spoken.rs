//! The card table for a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;

use super::art::CARD;
use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::{Pace, hands_in_view};
use super::study::Study;
use crate::gui::art::motion::Motion;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::primes::{Event, Face, Owner, Phase, Place, Table};
use crate::play::{Activity, Announcement, Match, Screen};
use crate::present::primes::{GameResult, Lead, Preview, RoundSummary, Standing, describe};
use crate::present::{Side, lesson};
use crate::rules::tiles::Tile;
use crate::words::{self, say, sentences};

pub fn plugin(app: &mut App) {
    let playing = in_state(Screen::Primes).and_then(not(in_state(Activity::Review)));
    app.add_systems(
        Update,
        (tell_moves, describe_results)
            .in_set(Step::Arrange)
            .run_if(playing),
    )
    .add_systems(
        EguiPrimaryContextPass,
        offer_cards.in_set(Pane::Screen).run_if(hands_in_view),
    );
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    game: Res<Match>,
    handling: Res<Handling>,
    activity: Res<State<Activity>>,
    mut narration: ResMut<Narration>,
    mut last_selected: Local<Option<Tile>>,
) {
    let viewer = table.viewer();
    let mut has_moved = false;
    for announcement in announcements.read() {
        narration.say(match announcement {
            Announcement::Primes(event) => {
                describe(event, &table.rounds, &words::names(&game.record), viewer)
            }
            Announcement::PositionChanged => standing(&table, &game),
            _ => continue,
        });
        has_moved |= !matches!(announcement, Announcement::Primes(Event::Hint(_)));
    }
    if has_moved && table.turn() == Some(viewer) {
        if let Some(lead) = Lead::under_way(&table) {
            narration.say(lead.sentence(&words::names(&game.record), viewer));
        }
        let tiles = table.hand(viewer).to_string();
        narration.say(say!("table-spoken-turn", tiles));
    }
    if let Some(tile) = handling.selected
        && Some(tile) != *last_selected
    {
        narration.say(held_card(&table, tile, **activity));
    }
    *last_selected = handling.selected;
}

fn describe_results(
    table: Table,
    game: Res<Match>,
    study: Study,
    phase: Res<State<Phase>>,
    pace: Res<Pace>,
    mut narration: ResMut<Narration>,
) {
    let activity = study.activity();
    let result = match **phase {
        Phase::Summary if pace.hands_in_view(Phase::Summary) => return,
        Phase::Summary => {
            RoundSummary::of(&table, &game, activity).map(|summary| summary.in_prose())
        }
        Phase::GameOver => {
            Some(GameResult::of(&game, &table.rounds, activity, table.viewer()).in_prose())
        }
        Phase::Dealing | Phase::Opening | Phase::Turns | Phase::Study => None,
    };
    let teaching = study.lesson().map(|current| {
        let words = lesson::words_with_prompt(current, **phase);
        say!("lesson-spoken", title = lesson::title(current), words)
    });
    if result.is_some() || teaching.is_some() {
        narration.describe(sentences(result.into_iter().chain(teaching)));
    }
}

fn offer_cards(
    mut kit: Kit,
    cards: Query<(&Face, &Owner, &Place, &Motion)>,
    table: Table,
    game: Res<Match>,
    layout: Res<TableLayout>,
    (phase, activity): (Res<State<Phase>>, Res<State<Activity>>),
    mut pace: ResMut<Pace>,
) {
    let ui = kit.game_ui("cards");
    access::label(&ui, layout.tray, &standing(&table, &game));
    let is_in_play = matches!(**phase, Phase::Opening | Phase::Turns);
    for (&Face(tile), &Owner(owner), &place, motion) in &cards {
        let side = Side::of(owner, table.viewer());
        let pose = motion.destination();
        let rect = Rect::from_center_size(pose.at, CARD * pose.scale);
        let is_usable = side == Side::Near && place == Place::InHand && is_in_play;
        let name = || card_name(&table, side, tile, place, **activity);
        if access::piece(&ui, (side, tile), rect, is_usable, name) {
            pace.play(tile.value());
        }
    }
}

fn standing(table: &Table, game: &Match) -> String {
    let Standing { total, players, .. } = Standing::of(table, &words::names(&game.record));
    let points = say!(
        "table-spoken-points",
        near = players.near.points,
        far = players.far.points
    );
    sentences([total, points])
}

fn card_name(table: &Table, side: Side, tile: Tile, place: Place, activity: Activity) -> String {
    match (side, place) {
        (Side::Near, Place::InHand) => held_card(table, tile, activity),
        (Side::Far, Place::InHand) => say!("table-spoken-far-held", tile = tile.value()),
        (Side::Near, Place::Played(before)) => {
            say!(
                "table-spoken-near-played",
                tile = tile.value(),
                order = before + 1
            )
        }
        (Side::Far, Place::Played(before)) => {
            say!(
                "table-spoken-far-played",
                tile = tile.value(),
                order = before + 1
            )
        }
    }
}

/// A card in the viewer's hand, with what it would do if it is their turn.
fn held_card(table: &Table, tile: Tile, activity: Activity) -> String {
    match Preview::of(table, tile) {
        Some(preview) => preview.in_prose(activity),
        None => say!("table-spoken-near-held", tile = tile.value()),
    }
}
