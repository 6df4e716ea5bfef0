//! Sets the pace. Each move is played out, but a quick player never waits for that.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::layout::LayOut;
use super::volley::{Shown, Volley};
use crate::ai::sea::Shot;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::gui::frame::{Step, unobstructed};
use crate::play::sea::{Event, Sea, Thinking, act};
use crate::play::{Announcement, Match, Request, Screen, Viewer};
use crate::rules::sea::Action;

/// The seconds between a shot's landing and the computer's reply, and the same after a sinking.
const LOOK_AT_SHOT: f32 = 0.25;
const LOOK_AT_WRECK: f32 = 0.9;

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

pub fn plugin(app: &mut App) {
    let forget_orders = |mut orders: ResMut<Orders>| orders.0.clear();
    app.init_resource::<Shown>()
        .init_resource::<Orders>()
        .add_systems(OnExit(Screen::Sea), forget_orders)
        .add_systems(
            Update,
            (
                (play_out, carry_out_order, let_computer_move)
                    .chain()
                    .in_set(Pace)
                    .in_set(Step::Input)
                    .run_if(unobstructed.and_then(super::under_way)),
                listen.in_set(Step::React).before(LayOut),
            )
                .run_if(in_state(Screen::Sea)),
        );
}

fn play_out(
    viewer: Res<Viewer>,
    mut shown: ResMut<Shown>,
    mut clock: ResMut<FrameClock>,
    mut jolts: MessageWriter<Jolt>,
    mut cues: MessageWriter<Cue>,
) {
    if shown.is_settled() {
        return;
    }
    let step = clock.tick();
    for volley in &mut shown.volleys {
        volley.elapsed += step;
    }
    let impact = shown.land(**viewer);
    cues.write_batch(impact.cues);
    jolts.write_batch(impact.shakes.then_some(Jolt));
    shown
        .volleys
        .retain(|volley| volley.elapsed < volley.length());
    if shown.is_over() {
        let has_won = shown.sea_game.winner() == Some(**viewer);
        cues.write(if has_won { Cue::Win } else { Cue::Loss });
    }
}

fn carry_out_order(
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    mut orders: ResMut<Orders>,
    mut requests: MessageWriter<Request>,
) {
    match sea.turn() {
        None => orders.0.clear(),
        Some(seat) if seat == **viewer => {
            requests.write_batch(orders.0.pop_front().map(|action| act(seat, action)));
        }
        Some(_) => {}
    }
}

/// It thinks a slice a frame, so the frames must keep coming. An order hurries it.
fn let_computer_move(
    game: Res<Match>,
    thinking: Option<Res<Thinking>>,
    (shown, orders): (Res<Shown>, Res<Orders>),
    mut clock: ResMut<FrameClock>,
    mut requests: MessageWriter<Request>,
) {
    let is_its_turn = game.awaits_computer();
    if is_its_turn || thinking.is_some() {
        clock.tick();
    }
    let has_been_seen = shown.volleys.last().is_none_or(|volley| {
        let look = if volley.sinks() {
            LOOK_AT_WRECK
        } else {
            LOOK_AT_SHOT
        };
        volley.age() >= look
    });
    if is_its_turn && (has_been_seen || !orders.is_empty()) {
        requests.write(Request::Ready);
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    (sea, viewer): (Res<Sea>, Res<Viewer>),
    (mut shown, mut orders): (ResMut<Shown>, ResMut<Orders>),
    mut cues: MessageWriter<Cue>,
    mut explained: Local<Option<Shot>>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => {
                *shown = Shown::at_once(&sea);
                *explained = None;
                orders.0.clear();
            }
            Announcement::Sea(Event::Explained(shot)) => *explained = Some(shot.clone()),
            Announcement::Sea(Event::Recalled(shot)) => shown.reason = Some(shot.clone()),
            Announcement::Sea(Event::Acted { .. }) => {
                let volley = Volley::new(&sea, **viewer, explained.take());
                cues.write_batch(volley.as_ref().map(Volley::launch_cue));
                shown.volleys.extend(volley);
            }
            _ => {}
        }
    }
}
