//! The chart for a screen reader. It tells no more than the sprites show.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::Aim;
use super::layout::ChartLayout;
use super::placement::ShipHandling;
use super::tray::PlacementLayout;
use super::volley::Shown;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::sea::{Event, Placement, Sea, act, wording};
use crate::play::{Announcement, Match, Review, Screen, Standings, standing_of};
use crate::rules::Side;
use crate::rules::sea::{Action, Mark, SeaGame, Square, Squares};

pub fn plugin(app: &mut App) {
    let placing = in_state(Screen::Placement);
    app.add_systems(
        Update,
        (
            (tell_moves, describe_result).run_if(super::under_way),
            (tell_berth, describe_placement).run_if(placing.clone()),
        )
            .in_set(Step::Arrange),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            offer_squares.run_if(in_state(Screen::Sea)),
            offer_ships.run_if(placing),
        )
            .in_set(Pane::Screen),
    );
}

/// A square of `owner`'s waters: "E5, miss".
fn describe(sea_game: &SeaGame, owner: Side, square: Square) -> String {
    let state = match sea_game.sight(Side::Player, owner).mark(square) {
        Mark::Wreck => "sunk",
        Mark::Hit => "hit",
        Mark::Miss => "miss",
        Mark::Ship => "ship",
        Mark::Untried => "untried",
    };
    format!(
        "{}{}, {state}",
        if owner == Side::Player { "Your " } else { "" },
        sea_game.variant.name(square)
    )
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    (sea, aim): (Res<Sea>, Res<Aim>),
    mut narration: ResMut<Narration>,
    mut aimed: Local<Option<Action>>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Sea(Event::Acted {
                side,
                action,
                outcome,
            }) => narration.say(wording::report(sea.variant, *side, *action, outcome)),
            Announcement::Sea(
                Event::Explained(words)
                | Event::Recalled(words)
                | Event::Hint { advice: words, .. },
            ) => narration.say(words),
            Announcement::PositionChanged if sea.turn().is_some() => narration.say(format!(
                "{}. {}. Aim with the arrows",
                wording::title(sea.variant),
                wording::progress(&sea)
            )),
            _ => {}
        }
    }
    match aim.action().filter(|&action| Some(action) != *aimed) {
        Some(Action::Fire(square)) => narration.say(describe(&sea, Side::Computer, square)),
        Some(Action::Drone(line)) => narration.say(format!("Drone on {line}")),
        Some(power) => narration.say(power.write(sea.variant)),
        None => {}
    }
    *aimed = aim.action();
}

fn describe_result(
    (game, shown, standings): (Res<Match>, Res<Shown>, Res<Standings>),
    mut narration: ResMut<Narration>,
) {
    if !(game.finished && shown.is_settled()) {
        return;
    }
    let (sea_game, kind) = (&shown.sea_game, game.record.kind());
    let headline = wording::headline(sea_game, &game.record.names()) + ".";
    let mut sentences = vec![
        headline,
        wording::remark(sea_game),
        wording::order_sunk(sea_game),
    ];
    sentences.extend(standing_of(&game).map(String::from));
    let own_line = standings.lines(kind, ..0).pop().filter(|_| game.counts());
    sentences.extend(
        own_line.map(|line| format!("{}. {}", wording::list_title(kind), line.sentence(kind))),
    );
    narration.describe(sentences.join(" "));
}

fn describe_placement(placement: Res<Placement>, mut narration: ResMut<Narration>) {
    let in_tray = placement.ships.iter().filter(|(_, place)| place.is_none());
    let in_tray: Vec<String> = in_tray
        .map(|&(length, _)| placement.variant.ship_name(length))
        .collect();
    let next_step = match placement.start_request() {
        Ok(_) => "Enter starts the battle.".into(),
        Err(cause) if in_tray.is_empty() => cause,
        Err(_) if placement.placed().is_empty() => {
            format!(
                "In the tray: {}. N takes the next ship, the arrows move it, and S shuffles.",
                in_tray.join(", ")
            )
        }
        Err(_) => format!("In the tray: {}.", in_tray.join(", ")),
    };
    narration.describe(format!(
        "Place your fleet: {} of {} placed. {next_step}",
        placement.placed().len(),
        placement.ships.len()
    ));
}

fn offer_squares(
    mut kit: Kit,
    (shown, layout): (Res<Shown>, Res<ChartLayout>),
    review: Option<Res<Review>>,
    mut aim: ResMut<Aim>,
) {
    let (ui, sea_game) = (kit.game_ui("squares"), &shown.sea_game);
    for (owner, board) in [
        (Side::Computer, Some(layout.target)),
        (Side::Player, layout.own),
    ] {
        let usable = owner == Side::Computer && review.is_none() && sea_game.turn().is_some();
        for (board, square) in board.into_iter().flat_map(|board| {
            Squares::board(board.side)
                .iter()
                .map(move |square| (board, square))
        }) {
            if access::piece(&ui, (owner, square), board.rect(square), usable, || {
                describe(sea_game, owner, square)
            }) {
                aim.pin(Some(square));
                aim.action()
                    .into_iter()
                    .for_each(|action| kit.request(act(Side::Player, action)));
            }
        }
    }
    for &(line, count) in &sea_game.view(Side::Player).scans {
        access::label(
            &ui,
            layout.target.rect(line.squares(layout.target.side)),
            &format!("The drone counted {count} in {line}"),
        );
    }
}

fn berth(placement: &Placement, index: usize) -> String {
    let (length, place) = placement.ships[index];
    let place = place.map_or("in the tray".into(), |ship| {
        format!(
            "{ship}{}",
            if ship.squares().meets(placement.clashes()) {
                ", overlapping"
            } else {
                ""
            }
        )
    });
    format!("{}, {place}", placement.variant.ship_name(length))
}

fn tell_berth(
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<String>>,
) {
    let words = handling.selected.map(|index| berth(&placement, index));
    words
        .iter()
        .filter(|_| words != *told)
        .for_each(|words| narration.say(words));
    *told = words;
}

/// Pressing a ship puts it on the board and selects it, for the arrows to move.
fn offer_ships(mut kit: Kit, mut placement: ResMut<Placement>, mut handling: ResMut<ShipHandling>) {
    let (ui, layout) = (
        kit.ui("ships"),
        PlacementLayout::new(&kit.viewport, &placement),
    );
    for index in 0..placement.ships.len() {
        let rect = placement.ships[index]
            .1
            .map_or(layout.message, |ship| layout.board.rect(ship));
        if access::piece(&ui, index, rect, true, || berth(&placement, index)) {
            placement.put_on_board(index);
            handling.selected = Some(index);
        }
    }
}
