//! The sums: what each card is worth now, or would be after the one that is lifted.

use bevy::prelude::*;

use super::board::Board;
use super::hand::Handling;
use crate::gui::frame::{Step, Warning};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Screen};
use crate::present::primes::Reply;
use crate::rules::Seat;
use crate::rules::tiles::{Position, Tile, Worth};

#[derive(Resource, Default)]
pub struct Outlook {
    /// The lifted tile, if it may be played now.
    pub lifted: Option<Tile>,
    /// To the lifted tile, or to the last ghost.
    pub reply: Option<Reply>,
    /// The round in which the reply would be made.
    answered: Option<Position>,
    /// The round after the lifted tile.
    ahead: Option<Position>,
}

impl Outlook {
    pub fn reply_to_lifted(&self) -> Option<Reply> {
        self.reply.filter(|_| self.answered == self.ahead)
    }

    /// What a card has scored or would score, and the total that it makes. One that is left in
    /// hand when the round ends has neither.
    pub fn worth(&self, board: &Board, seat: Seat, tile: Tile) -> Option<(Worth, i32)> {
        if let Some(laid) = board.laid(seat, tile) {
            return Some((laid.worth, laid.total));
        }
        let answers = |ahead: &Position| board.has_sums() && ahead.mover == seat;
        let position = self.ahead.filter(answers).unwrap_or(board.position());
        (!position.is_over()).then(|| (position.worth(tile), position.total + tile.value()))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Outlook>().add_systems(
        Update,
        look_ahead
            .after(Step::React)
            .before(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

fn look_ahead(
    table: Table,
    board: Res<Board>,
    handling: Res<Handling>,
    (phase, activity): (Res<State<Phase>>, Res<State<Activity>>),
    mut outlook: ResMut<Outlook>,
    mut warning: ResMut<Warning>,
) {
    let may_move = *phase == Phase::Turns && board.mover() == Some(board.handled());
    let is_held = |&tile: &Tile| may_move && board.hand(board.handled()).holds(tile);
    let lifted = handling.considered().filter(is_held);
    let ahead = lifted.map(|tile| board.position().after(tile));
    let is_far_ghost_next = board.handled() != board.viewer && board.has_ghosts();
    let answered = is_far_ghost_next.then(|| board.position()).or(ahead);
    if (ahead, answered) == (outlook.ahead, outlook.answered) {
        return;
    }
    // What there is to say of the lifted tile takes the place of an old refusal.
    if lifted.is_some() && board.has_sums() && *activity != Activity::Lesson {
        warning.0 = None;
    }
    *outlook = Outlook {
        lifted,
        reply: answered.and_then(|position| Reply::in_position(position, &board, &table)),
        answered,
        ahead,
    };
}
