//! The round that the cards and the gauge show: the real one, with any ghosts after it.

use bevy::prelude::*;

use super::passing::{Pass, Passing};
use crate::gui::frame::Step;
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Announcement, Screen};
use crate::present::primes::Tableau;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Board(Tableau);

pub fn plugin(app: &mut App) {
    let clear = |mut board: ResMut<Board>| *board = default();
    app.init_resource::<Board>()
        .add_systems(OnExit(Screen::Primes), clear)
        .add_systems(
            Update,
            follow_table
                .after(Pass)
                .before(Step::React)
                .run_if(in_state(Screen::Primes)),
        );
}

/// A player who began to lay it out while the computer was thinking goes on from its tile.
fn follow_table(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    phase: Res<State<Phase>>,
    passing: Res<Passing>,
    mut board: ResMut<Board>,
) {
    let mut is_laid_out = board.is_laid_out() && *phase == Phase::Turns;
    let mut has_moved = false;
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Played { .. }) => has_moved = true,
            Announcement::Primes(Event::Hint(_)) | Announcement::PositionChanged => {
                is_laid_out = false;
            }
            _ => {}
        }
    }
    if has_moved || !is_laid_out {
        board.0 = Tableau::of(&table);
    }
    board.viewer = passing.from().unwrap_or(table.viewer());
    if is_laid_out {
        board.lay_out();
    }
}
