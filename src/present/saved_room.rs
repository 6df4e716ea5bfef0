//! A seat in an online room, as a saved game. It tells of the room as it was last seen.

use super::saves::{position, under};
use super::setup::Title;
use crate::protocol::{Known, Stage};
use crate::rules::{Game, Kind, Record};
use crate::store::RoomSave;
use crate::words::say;

pub struct SavedRoom {
    pub kind: Kind,
    /// "Sea Battle with Ben".
    pub brief: String,
    /// "Sea Battle, online with Ben".
    pub title: String,
    /// "turn 7, your move".
    pub progress: String,
}

impl SavedRoom {
    pub fn of(save: &RoomSave) -> Self {
        let code = save.link.code.to_string();
        let Some(known) = save.known() else {
            let title = say!("saves-room-unseen", code);
            return Self {
                kind: Kind::BattleForTwo,
                brief: title.clone(),
                title,
                progress: say!("saves-room-waiting"),
            };
        };
        let game = Title::of(&known.game).to_string();
        let (brief, title) = match friend(&known) {
            Some(friend) => (
                say!(
                    "saves-room-brief",
                    game = game.as_str(),
                    friend = friend.as_str()
                ),
                say!("saves-room-with", game, friend),
            ),
            None => {
                let title = say!("saves-room-code", game, code);
                (title.clone(), title)
            }
        };
        Self {
            kind: known.game.kind().for_two(),
            brief,
            title,
            progress: progress(save, &known),
        }
    }
}

fn friend(known: &Known) -> Option<String> {
    Some(known.friend.as_ref()?.name.to_string())
}

fn progress(save: &RoomSave, known: &Known) -> String {
    let friend = friend(known).unwrap_or_default();
    let position = position(&save.record(known));
    let progress = match known.stage {
        Stage::Waiting => say!("saves-room-waiting"),
        Stage::Placing if known.own.is_ready => say!("saves-room-friends-fleet", friend),
        Stage::Placing => say!("saves-room-own-fleet"),
        Stage::Playing if known.game.turn() == Some(Record::OWNER) => {
            say!("saves-room-own-turn", position)
        }
        Stage::Playing => say!("saves-room-friends-turn", position, friend),
        Stage::Over if save.owes_result() => say!("saves-room-result-owed", friend),
        Stage::Over => say!("saves-room-rematch"),
    };
    let progress = match &known.game {
        Game::Sea(log) => under(log.rules, progress),
        Game::Primes(_) => progress,
    };
    match save.is_hosted_here {
        true => say!("saves-room-hosted", progress),
        false => progress,
    }
}

/// The warning before the seat is given up.
pub fn giving_up(save: &RoomSave) -> String {
    let (known, code) = (save.known(), save.link.code.to_string());
    let friend = known.as_ref().and_then(friend).unwrap_or_default();
    match known.map(|known| known.stage) {
        Some(Stage::Waiting | Stage::Placing) => say!("saves-room-closing", code),
        Some(Stage::Playing) if save.is_hosted_here => say!("saves-room-ending", friend),
        Some(Stage::Playing) => say!("saves-room-resigning", friend),
        Some(Stage::Over) | None => say!("saves-room-forget", code),
    }
}
