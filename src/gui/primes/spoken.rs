//! The card table for a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;

use super::art::CARD;
use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::{Pace, table_in_view};
use crate::gui::art::motion::Motion;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::primes::{Event, Face, Owner, Phase, Place, Table, play, wording};
use crate::play::{Announcement, Lesson, Match, Review, Screen, standing_of};
use crate::rules::Side;
use crate::rules::primes::Tile;

pub fn plugin(app: &mut App) {
    let playing = in_state(Screen::Primes).and_then(not(resource_exists::<Review>));
    app.add_systems(
        Update,
        (tell_moves, describe_results)
            .in_set(Step::Arrange)
            .run_if(playing),
    )
    .add_systems(
        EguiPrimaryContextPass,
        offer_cards.in_set(Pane::Screen).run_if(table_in_view),
    );
}

fn own_tile(table: &Table, tile: Tile) -> String {
    let total = table.total() + tile.value();
    let effect = if table.would_bust(tile) {
        format!("busts at {total}")
    } else {
        format!("scores {}, makes {total}", tile.points())
    };
    format!("Your {tile}: {effect}")
}

fn standing(table: &Table) -> String {
    let [ours, theirs] = Side::BOTH.map(|side| table.seat(side).points);
    let distance = wording::distance(table.total(), table.target());
    format!(
        "Total {}: {distance}. You have {ours} and the computer {theirs}.",
        table.total()
    )
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    (table, game, handling): (Table, Res<Match>, Res<Handling>),
    mut narration: ResMut<Narration>,
    mut selected: Local<Option<Tile>>,
) {
    let mut moved = false;
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(event) => {
                narration.say(wording::describe(event, &table.rounds, &game.record.names()).trim())
            }
            Announcement::PositionChanged => narration.say(standing(&table)),
            _ => continue,
        }
        moved |= !matches!(announcement, Announcement::Primes(Event::Hint { .. }));
    }
    if moved && table.turn() == Some(Side::Player) {
        narration.say(format!("Your turn: {}", table.hand(Side::Player)));
    }
    if let Some(tile) = handling.selected.filter(|&tile| Some(tile) != *selected) {
        narration.say(own_tile(&table, tile));
    }
    *selected = handling.selected;
}

fn describe_results(
    (table, game, lesson): (Table, Res<Match>, Option<Res<Lesson>>),
    (phase, pace): (Res<State<Phase>>, Res<Pace>),
    mut narration: ResMut<Narration>,
) {
    let (names, won, results) = (
        game.record.names(),
        table.rounds.won(),
        &table.rounds.results,
    );
    let mut sentences = Vec::new();
    match (**phase, results.last()) {
        (Phase::Summary, Some(result)) if !pace.table_in_view(Phase::Summary) => {
            sentences.push(wording::round_headline(result, &names) + ".");
            sentences.push(wording::round_ending(result, table.target(), &names) + ".");
            sentences.extend(
                Side::BOTH.map(|side| wording::tally_sentence(&names[side], result.scores[side])),
            );
            sentences.push(wording::rounds_won(won, &names));
        }
        (Phase::GameOver, _) => {
            sentences.push(wording::game_headline(won, &names) + ".");
            sentences.push(wording::rounds_won(won, &names));
            sentences.extend(
                results
                    .iter()
                    .zip(1..)
                    .map(|(result, round)| wording::round_score(round, result)),
            );
            sentences.push(wording::game_remark(won, &game));
            sentences.extend(standing_of(&game).map(String::from));
        }
        (Phase::Summary, _) => return,
        _ => {}
    }
    if let Some(lesson) = lesson {
        let next = if lesson.is_waiting() && *phase != Phase::Summary {
            " Press Next."
        } else {
            ""
        };
        sentences.push(format!("{}. {}{next}", lesson.title(), lesson.words()));
    }
    if !sentences.is_empty() {
        narration.describe(sentences.join(" "));
    }
}

fn offer_cards(
    mut kit: Kit,
    cards: Query<(&Face, &Owner, &Place, &Motion)>,
    table: Table,
    layout: Res<TableLayout>,
    phase: Res<State<Phase>>,
) {
    let ui = kit.game_ui("cards");
    access::label(&ui, layout.oval.0, &standing(&table));
    for (&Face(tile), &Owner(side), &place, motion) in &cards {
        let (pose, held) = (
            motion.destination(),
            (side, place) == (Side::Player, Place::InHand),
        );
        let whose = if side == Side::Player {
            "Your"
        } else {
            "The computer's"
        };
        let name = || match place {
            _ if held => own_tile(&table, tile),
            Place::InHand => format!("{whose} {tile}, in hand"),
            Place::Played(order) => format!("{whose} {tile}, played as tile {}", order + 1),
        };
        let rect = Rect::from_center_size(pose.at, CARD * pose.scale);
        if access::piece(
            &ui,
            (side, tile),
            rect,
            held && *phase == Phase::Turns,
            name,
        ) {
            kit.request(play(Side::Player, tile.value()));
        }
    }
}
