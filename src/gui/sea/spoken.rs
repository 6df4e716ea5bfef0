//! The chart for a screen reader. It tells no more than the sprites show.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::aim::Aim;
use super::chart::Chart;
use super::pace::Orders;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::sea::{Event, Sea};
use crate::play::{Activity, Announcement, Screen, Viewer};
use crate::present::sea::{describe_square, last_ship_news, report, stage, title};
use crate::rules::sea::{Action, Squares};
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
    viewer: Res<Viewer>,
    mut narration: ResMut<Narration>,
) {
    for announcement in announcements.read() {
        let words = match announcement {
            Announcement::Sea(Event::Acted {
                seat,
                action,
                outcome,
            }) => {
                let report = report(sea.rules, **viewer, *seat, *action, outcome);
                words::sentences([report].into_iter().chain(last_ship_news(&sea, **viewer)))
            }
            Announcement::Sea(Event::Explained(shot) | Event::Recalled(shot)) => shot.to_string(),
            Announcement::Sea(Event::Hint(hint)) => hint.to_string(),
            Announcement::PositionChanged if sea.turn().is_some() => {
                let progress = stage(&sea, **viewer);
                say!("chart-opening", title = title(sea.rules), progress)
            }
            _ => continue,
        };
        narration.say(words);
    }
}

/// Says what firing would do, whenever that changes.
fn tell_aim(
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    aim: Res<Aim>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<Action>>,
) {
    if *told == aim.action() {
        return;
    }
    *told = aim.action();
    let Some(action) = *told else { return };
    narration.say(match action {
        Action::Fire(square) => describe_square(&sea, **viewer, viewer.other(), square),
        Action::Salvo(salvo) => salvo.to_string(),
        Action::Missile(square) => say!("chart-aim-missile", square = sea.rules.name(square)),
        Action::Drone(line) => say!("chart-aim-drone", line = words::column_or_row(line)),
        Action::Coordinates => say!("chart-aim-coordinates"),
    });
}

/// Pressing a square of the target fires at it.
fn offer_squares(
    mut kit: Kit,
    chart: Chart,
    activity: Res<State<Activity>>,
    mut aim: ResMut<Aim>,
    mut orders: ResMut<Orders>,
) {
    let ui = kit.game_ui("squares");
    let sea_game = chart.sea_game();
    let viewer = chart.viewer();
    let can_fire = *activity != Activity::Review && sea_game.turn().is_some();
    for (owner, board) in chart.boards() {
        let is_usable = can_fire && owner != viewer;
        for square in Squares::board(board.side).iter() {
            let name = || describe_square(sea_game, viewer, owner, square);
            if access::piece(&ui, (owner, square), board.rect(square), is_usable, name) {
                aim.pin(Some(square));
                orders.give(aim.action());
            }
        }
    }
    let target = chart.layout.target;
    for &(line, count) in &sea_game.view(viewer).scans {
        let scan = say!("chart-scan", count, line = words::column_or_row(line));
        access::label(&ui, target.rect(line.squares(target.side)), &scan);
    }
}
