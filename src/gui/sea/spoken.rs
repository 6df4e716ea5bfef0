//! The chart for a screen reader. It tells no more than the sprites show.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::Aim;
use super::layout::Layout;
use super::placement::Crane;
use super::tray::Harbour;
use super::volley::Shown;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::sea::{Dock, Event, Sea, act, wording};
use crate::play::{Announcement, Match, Review, Screen, Standings, standing_of};
use crate::rules::Side;
use crate::rules::sea::{Action, Mark, Square, Squares, Voyage};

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
        (offer_squares.run_if(in_state(Screen::Sea)), offer_ships.run_if(placing)).in_set(Pane::Screen),
    );
}

/// A square of `owner`'s waters: "E5, miss".
fn describe(voyage: &Voyage, owner: Side, square: Square) -> String {
    let state = match voyage.sight(Side::Player, owner).mark(square) {
        Mark::Wreck => "sunk",
        Mark::Hit => "hit",
        Mark::Miss => "miss",
        Mark::Ship => "ship",
        Mark::Untried => "untried",
    };
    format!("{}{}, {state}", if owner == Side::Player { "Your " } else { "" }, voyage.variant.name(square))
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    (sea, aim): (Res<Sea>, Res<Aim>),
    mut narration: ResMut<Narration>,
    mut aimed: Local<Option<Action>>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Sea(Event::Acted { side, action, outcome }) => {
                narration.say(wording::report(sea.variant, *side, *action, outcome))
            }
            Announcement::Sea(Event::Explained(words) | Event::Recalled(words) | Event::Hint { advice: words, .. }) => {
                narration.say(words)
            }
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
    let (voyage, kind) = (&shown.voyage, game.record.kind());
    let headline = wording::headline(voyage, &game.record.names()) + ".";
    let mut sentences = vec![headline, wording::remark(voyage), wording::order_sunk(voyage)];
    sentences.extend(standing_of(&game).map(String::from));
    let own_line = standings.lines(kind, ..0).pop().filter(|_| game.counts());
    sentences.extend(own_line.map(|line| format!("{}. {}", wording::list_title(kind), line.sentence(kind))));
    narration.describe(sentences.join(" "));
}

fn describe_placement(dock: Res<Dock>, mut narration: ResMut<Narration>) {
    let in_tray = dock.ships.iter().filter(|(_, place)| place.is_none());
    let in_tray: Vec<String> = in_tray.map(|&(length, _)| dock.variant.ship_name(length)).collect();
    let next_step = match dock.set_sail() {
        Ok(_) => "Enter starts the battle.".into(),
        Err(cause) if in_tray.is_empty() => cause,
        Err(_) if dock.placed().is_empty() => {
            format!("In the tray: {}. N takes the next ship, the arrows move it, and S shuffles.", in_tray.join(", "))
        }
        Err(_) => format!("In the tray: {}.", in_tray.join(", ")),
    };
    narration.describe(format!(
        "Place your fleet: {} of {} placed. {next_step}",
        dock.placed().len(),
        dock.ships.len()
    ));
}

fn offer_squares(
    mut kit: Kit,
    (shown, layout): (Res<Shown>, Res<Layout>),
    review: Option<Res<Review>>,
    mut aim: ResMut<Aim>,
) {
    let (ui, voyage) = (kit.game_ui("squares"), &shown.voyage);
    for (owner, board) in [(Side::Computer, Some(layout.target)), (Side::Player, layout.own)] {
        let usable = owner == Side::Computer && review.is_none() && voyage.turn().is_some();
        for (board, square) in
            board.into_iter().flat_map(|board| Squares::board(board.side).iter().map(move |square| (board, square)))
        {
            if access::piece(&ui, (owner, square), board.rect(square), usable, || describe(voyage, owner, square)) {
                aim.pin(Some(square));
                aim.action().into_iter().for_each(|action| kit.request(act(Side::Player, action)));
            }
        }
    }
    for &(line, count) in &voyage.view(Side::Player).scans {
        access::label(
            &ui,
            layout.target.rect(line.squares(layout.target.side)),
            &format!("The drone counted {count} in {line}"),
        );
    }
}

fn berth(dock: &Dock, index: usize) -> String {
    let (length, place) = dock.ships[index];
    let place = place.map_or("in the tray".into(), |ship| {
        format!("{ship}{}", if ship.squares().meets(dock.clashes()) { ", overlapping" } else { "" })
    });
    format!("{}, {place}", dock.variant.ship_name(length))
}

fn tell_berth(dock: Res<Dock>, crane: Res<Crane>, mut narration: ResMut<Narration>, mut told: Local<Option<String>>) {
    let words = crane.selected.map(|index| berth(&dock, index));
    words.iter().filter(|_| words != *told).for_each(|words| narration.say(words));
    *told = words;
}

/// Pressing a ship puts it on the board and selects it, for the arrows to move.
fn offer_ships(mut kit: Kit, mut dock: ResMut<Dock>, mut crane: ResMut<Crane>) {
    let (ui, harbour) = (kit.ui("ships"), Harbour::new(&kit.viewport, &dock));
    for index in 0..dock.ships.len() {
        let rect = dock.ships[index].1.map_or(harbour.message, |ship| harbour.board.rect(ship));
        if access::piece(&ui, index, rect, true, || berth(&dock, index)) {
            dock.launch(index);
            crane.selected = Some(index);
        }
    }
}
