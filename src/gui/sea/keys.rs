//! What the list of keys says at sea.

use bevy::prelude::*;

use super::tools::POWERS;
use crate::gui::kit::Command;
use crate::gui::kit::key_lists::{self, Row, row};
use crate::play::{Activity, Screen};
use crate::words::{and, say};

pub fn plugin(app: &mut App) {
    key_lists::add(app, Screen::Placement, in_placement);
    key_lists::add(app, Screen::Sea, at_chart);
}

fn in_placement(_: Activity) -> Vec<Row> {
    vec![
        row(&[Command::NextShip], say!("keys-next-ship")),
        [say!("keys-arrows"), say!("keys-move-ship")],
        row(&[Command::TurnShip], say!("keys-turn-ship")),
        row(&[Command::RemoveShip], say!("keys-remove-ship")),
        row(
            &[Command::Shuffle, Command::Clear],
            say!("keys-shuffle-or-clear"),
        ),
        row(&[Command::TellSquares], say!("keys-tell-squares")),
    ]
}

fn at_chart(_: Activity) -> Vec<Row> {
    let aiming = [say!("keys-arrows"), Command::Confirm.key_name()];
    vec![
        [and(aiming), say!("keys-aim")],
        row(&[Command::Select], say!("keys-aim-salvo")),
        row(&[Command::TakeBack], say!("keys-take-back-shot")),
        row(&POWERS.map(|(_, key)| key), say!("keys-powers")),
        row(&[Command::Hint], say!("hint")),
        row(&[Command::Review], say!("keys-review-game")),
    ]
}
