//! Introduces marks to the player: one at each of their turns, until they have met all six.

use bevy::prelude::*;

use super::board::Board;
use crate::gui::frame::Step;
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Announcement, CurrentPlayer, Request, Screen};
use crate::rules::Seat;
use crate::rules::tiles::{Mark, Tile};

/// The card whose mark is being introduced.
#[derive(Resource, Default)]
pub struct Meeting(pub Option<(Seat, Tile)>);

impl Meeting {
    pub fn mark(&self) -> Option<Mark> {
        self.0.and_then(|(_, tile)| tile.mark())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Meeting>().add_systems(
        Update,
        introduce
            .in_set(Step::React)
            .run_if(in_state(Screen::Primes)),
    );
}

/// A mark counts as met once the player has had it before them for a whole turn.
fn introduce(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    board: Res<Board>,
    phase: Res<State<Phase>>,
    player: Res<CurrentPlayer>,
    mut meeting: ResMut<Meeting>,
    mut requests: MessageWriter<Request>,
) {
    for announcement in announcements.read() {
        if matches!(announcement, Announcement::Primes(Event::Played { .. })) {
            requests.write_batch(meeting.mark().map(Request::MeetMark));
            meeting.0 = None;
        }
    }
    let is_due = *phase == Phase::Turns && table.turn() == Some(board.viewer);
    let next = board.mark_to_meet(&player.progress.marks_met);
    meeting.0 = next.filter(|_| is_due && !board.is_laid_out());
}
