//! What the list of keys says at the card table.

use bevy::prelude::*;

use crate::gui::kit::Command;
use crate::gui::kit::key_lists::{self, Row, arrows, row};
use crate::play::{Activity, Screen};
use crate::rules::tiles::Tile;
use crate::words::{and, say};

pub fn plugin(app: &mut App) {
    key_lists::add(app, Screen::Primes, at_table);
}

fn at_table(activity: Activity) -> Vec<Row> {
    let digits = Tile::VALUES.map(|value| value.to_string()).join(" ");
    let choosing = [
        arrows(Command::Left, Command::Right),
        Command::Confirm.key_name(),
    ];
    let mut rows = vec![
        [digits, say!("keys-play-tile")],
        [and(choosing), say!("keys-choose-tile")],
        [
            arrows(Command::Up, Command::Down),
            say!("keys-explain-tile"),
        ],
        row(&[Command::LayOut], say!("keys-lay-out")),
    ];
    if activity != Activity::Lesson {
        rows.extend([
            row(&[Command::Hint], say!("hint")),
            row(&[Command::Undo], say!("undo")),
            row(&[Command::Review], say!("keys-review-round")),
        ]);
    }
    rows
}
