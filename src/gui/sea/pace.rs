//! Sets the pace. Each move is played out, but a quick player never waits for that.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::layout::LayOut;
use super::shown::Shown;
use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::online::Remote;
use crate::play::sea::{Event, Sea, Thinking, act};
use crate::play::{Announcement, Match, Request, Screen, Storage};
use crate::rules::sea::{Action, Turn};

/// The seconds between a shot's landing and the other side's reply, and the same after a sinking.
const LOOK_AT_SHOT: f32 = 0.25;
const LOOK_AT_WRECK: f32 = 0.9;
/// The same after a salvo, and between the shots of a run.
const LOOK_AT_SEVERAL: f32 = 0.65;

/// The moves that the player has asked for. Each is made as soon as it is their turn.
#[derive(Resource, Default, Deref)]
pub struct Orders(VecDeque<Action>);

impl Orders {
    /// An order that is already waiting is not given twice.
    pub fn give(&mut self, action: Option<Action>) {
        self.0
            .extend(action.filter(|action| !self.0.contains(action)));
    }
}

/// The systems that turn orders and the passing of time into requests, in [`Step::Input`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pace;

/// The system that takes note of each move, in [`Step::React`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listen;

pub fn plugin(app: &mut App) {
    let forget_orders = |mut orders: ResMut<Orders>| orders.0.clear();
    app.init_resource::<Shown>()
        .init_resource::<Orders>()
        .add_systems(OnExit(Screen::Sea), forget_orders)
        .add_systems(
            Update,
            (
                (
                    play_out,
                    carry_out_order,
                    let_computer_move,
                    let_friend_move,
                )
                    .chain()
                    .in_set(Pace)
                    .in_set(Step::Input)
                    .run_if(unobstructed.and_then(super::under_way)),
                listen.in_set(Listen).in_set(Step::React).before(LayOut),
            )
                .run_if(in_state(Screen::Sea)),
        );
}

/// A shot stays in the air until it is saved, so that killing the game cannot take back a miss.
fn play_out(
    storage: Res<Storage>,
    mut shown: ResMut<Shown>,
    mut clock: ResMut<FrameClock>,
    mut jolts: MessageWriter<Jolt>,
    mut cues: MessageWriter<Cue>,
) {
    if shown.is_settled() {
        return;
    }
    let step = clock.tick();
    if storage.is_saving() && shown.lands_within(step) {
        return;
    }
    for volley in &mut shown.volleys {
        volley.elapsed += step;
    }
    let impact = shown.land();
    cues.write_batch(impact.cues);
    jolts.write_batch(impact.shakes.then_some(Jolt));
    shown
        .volleys
        .retain(|volley| volley.elapsed < volley.length());
    if shown.is_over() {
        cues.write(closing_cue(&shown));
    }
}

/// Between two people at one screen, one of them has won.
fn closing_cue(shown: &Shown) -> Cue {
    let sea_game = &shown.sea_game;
    let is_won = sea_game.is_on_one_screen || sea_game.winner() == Some(shown.viewer);
    if is_won { Cue::Win } else { Cue::Loss }
}

/// An order waits for the other side's moves, unless a person at this screen would inherit it.
fn carry_out_order(
    sea: Res<Sea>,
    shown: Res<Shown>,
    mut orders: ResMut<Orders>,
    mut requests: MessageWriter<Request>,
) {
    match sea.turn() {
        Some(seat) if seat == shown.viewer => {
            let order = orders.0.pop_front().map(|action| match action {
                // A ship may have been lost while it waited, and its shot with it.
                Action::Salvo(salvo) => {
                    Action::Salvo(salvo.iter().copied().take(sea.salvo_size(seat)).collect())
                }
                action => action,
            });
            requests.write_batch(order.map(|action| act(seat, action)));
        }
        Some(_) if !sea.is_on_one_screen => {}
        _ => orders.0.clear(),
    }
}

/// It thinks a slice a frame, so the frames must keep coming. An order hurries it.
fn let_computer_move(
    game: Res<Match>,
    thinking: Option<Res<Thinking>>,
    (shown, orders): (Res<Shown>, Res<Orders>),
    mut clock: ResMut<FrameClock>,
    mut requests: ResMut<Messages<Request>>,
) {
    let is_its_turn = game.awaits_computer();
    if is_its_turn || thinking.is_some() {
        clock.tick();
    }
    // Asking again while one shot is on its way would start the next of a run.
    let is_idle = thinking.is_none() && requests.is_empty();
    if is_its_turn && ((has_been_seen(&shown) && is_idle) || !orders.is_empty()) {
        requests.write(Request::Ready);
    }
}

/// Shots that came close together are shown one by one. An order hurries them.
fn let_friend_move(
    remote: Remote,
    (shown, orders): (Res<Shown>, Res<Orders>),
    mut clock: ResMut<FrameClock>,
    mut requests: ResMut<Messages<Request>>,
) {
    if !remote.has_news() {
        return;
    }
    clock.tick();
    if requests.is_empty() && (has_been_seen(&shown) || !orders.is_empty()) {
        requests.write(Request::Ready);
    }
}

/// Whether there has been time to look at the last shot.
fn has_been_seen(shown: &Shown) -> bool {
    shown.volleys.last().is_none_or(|volley| {
        let look = match shown.sea_game.rules.turn {
            _ if volley.sinks() => LOOK_AT_WRECK,
            Turn::Salvo => LOOK_AT_SEVERAL,
            Turn::Again if volley.shooter != shown.viewer => LOOK_AT_SEVERAL,
            Turn::One | Turn::Again => LOOK_AT_SHOT,
        };
        volley.age() >= look
    })
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    sea: Res<Sea>,
    (mut shown, mut orders): (ResMut<Shown>, ResMut<Orders>),
    mut cues: MessageWriter<Cue>,
    mut explained: Local<Option<Shot>>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => {
                shown.jump_to(&sea);
                *explained = None;
                orders.0.clear();
            }
            Announcement::Resigned(_) => {
                shown.jump_to(&sea);
                cues.write(closing_cue(&shown));
            }
            Announcement::Sea(Event::Explained(shot)) => *explained = Some(shot.clone()),
            Announcement::Sea(Event::Recalled(shot)) => shown.reason = Some(shot.clone()),
            Announcement::Sea(Event::Acted { .. }) => {
                cues.write_batch(shown.launch(&sea, explained.take()));
            }
            _ => {}
        }
    }
}
