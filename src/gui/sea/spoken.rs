//! The chart for a screen reader. It tells no more than the sprites show.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::Aim;
use super::chart::Chart;
use super::guns::Guns;
use super::layout::ChartLayout;
use super::turns::call_to_fire;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::sea::{Event, Sea};
use crate::play::{Activity, Announcement, Match, Screen};
use crate::present::Audience;
use crate::present::sea::{
    Status, again_news, describe_square, last_ship_news, report, rules_title, stage, title,
    who_fires_first,
};
use crate::rules::Seat;
use crate::rules::sea::{Action, SeaGame, Square, Squares, Turn};
use crate::words::{self, say};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (tell_moves, tell_aim)
            .chain()
            .in_set(Step::Arrange)
            .run_if(super::under_way),
    )
    .add_systems(
        EguiPrimaryContextPass,
        offer_squares
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Sea)),
    );
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    sea: Res<Sea>,
    chart: Chart,
    mut narration: ResMut<Narration>,
) {
    for announcement in announcements.read() {
        let audience = chart.audience();
        let words = match announcement {
            Announcement::Sea(Event::Acted {
                seat,
                action,
                outcome,
            }) => {
                let report = report(sea.rules, &audience, *seat, *action, outcome);
                let news = [last_ship_news(&sea, &audience), again_news(&sea, &audience)];
                words::sentences([report].into_iter().chain(news.into_iter().flatten()))
            }
            Announcement::Sea(Event::Explained(shot) | Event::Recalled(shot)) => shot.to_string(),
            Announcement::Sea(Event::Hint(hint)) => hint.to_string(),
            Announcement::PositionChanged if sea.turn().is_some() => {
                opening(&sea, &audience).for_each(|words| narration.say(words));
                continue;
            }
            _ => continue,
        };
        narration.say(words);
    }
}

fn opening(sea_game: &SeaGame, audience: &Audience) -> impl Iterator<Item = String> {
    let (rules, viewer) = (sea_game.rules, audience.viewer);
    let progress = stage(sea_game, viewer);
    let count = sea_game.salvo_size(viewer);
    let sentences = [
        Some(say!("chart-opening", title = title(rules), progress)),
        rules.two_fleets.then(|| rules_title(rules)),
        audience.is_on_one_screen().then(|| call_to_fire(audience)),
        audience.is_online().then(|| whose_turn(sea_game, audience)),
        (rules.turn == Turn::Salvo).then(|| say!("salvo-guide", count)),
    ];
    sentences.into_iter().flatten()
}

fn whose_turn(sea_game: &SeaGame, audience: &Audience) -> String {
    match sea_game.moves.is_empty() {
        true => who_fires_first(sea_game, audience),
        false => Status::of(sea_game, audience).words,
    }
}

/// Says what firing would do, whenever that changes.
fn tell_aim(
    sea: Res<Sea>,
    chart: Chart,
    aim: Res<Aim>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<Action>>,
) {
    if *told == aim.action() {
        return;
    }
    *told = aim.action();
    let Some(action) = *told else { return };
    let owner = chart.viewer().other();
    narration.say(match action {
        Action::Fire(square) => describe(&sea, &chart.audience(), &aim, owner, square),
        Action::Salvo(salvo) => salvo.to_string(),
        Action::Missile(square) => say!("chart-aim-missile", square = sea.rules.name(square)),
        Action::Drone(line) => say!("chart-aim-drone", line = words::column_or_row(line)),
        Action::Coordinates => say!("chart-aim-coordinates"),
    });
}

/// A square, with its mark or the shot of a salvo that is aimed at it.
fn describe(
    sea_game: &SeaGame,
    audience: &Audience,
    aim: &Aim,
    owner: Seat,
    square: Square,
) -> String {
    let place = aim.salvo.iter().position(|&aimed| aimed == square);
    match place.filter(|_| owner != audience.viewer) {
        Some(place) => {
            let square = sea_game.rules.name(square);
            say!("chart-aimed-square", square, number = place + 1)
        }
        None => describe_square(sea_game, audience, owner, square),
    }
}

/// Pressing a square of the target fires at it, or in a salvo, aims at it.
fn offer_squares(
    mut kit: Kit,
    (layout, game): (Res<ChartLayout>, Res<Match>),
    activity: Res<State<Activity>>,
    mut guns: Guns,
) {
    let ui = kit.game_ui("squares");
    let viewer = guns.shown.viewer;
    let audience = Audience::of(&game.record, viewer);
    let can_fire = *activity != Activity::Review && guns.are_manned();
    for (owner, board) in layout.boards(viewer) {
        let is_usable = can_fire && owner != viewer;
        for square in Squares::board(board.side).iter() {
            let name = || describe(&guns.shown.sea_game, &audience, &guns.aim, owner, square);
            if access::piece(&ui, (owner, square), board.rect(square), is_usable, name) {
                guns.aim.pin(Some(square));
                guns.press();
            }
        }
    }
    let target = layout.target;
    for &(line, count) in &guns.shown.sea_game.view(viewer).scans {
        let scan = say!("chart-scan", count, line = words::column_or_row(line));
        access::label(&ui, target.rect(line.squares(target.side)), &scan);
    }
}
