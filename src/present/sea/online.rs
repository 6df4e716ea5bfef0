//! What only a battle against a friend elsewhere has to say.

use crate::play::Online;
use crate::present::online::{Presence, friend_name};
use crate::present::{Audience, Side};
use crate::rules::Record;
use crate::rules::sea::{Action, Rules, SeaGame};
use crate::words::say;

/// How the friend is getting on while the fleets are placed.
pub fn friend_placing(online: &Online) -> String {
    let name = friend_name(online);
    let is_ready = online.friend().is_some_and(|friend| friend.is_ready);
    match Presence::of(online, Side::Far) {
        _ if is_ready => say!("placing-friend-ready", name),
        Presence::Away => say!("placing-friend-away", name),
        _ => say!("placing-friend-busy", name),
    }
}

/// What is said before the first shot.
pub fn who_fires_first(sea_game: &SeaGame, audience: &Audience) -> String {
    let name = audience.name(audience.viewer.other());
    match sea_game.turn() == Some(audience.viewer) {
        true => say!("chart-you-fire-first", name),
        false => say!("chart-friend-fires-first", name),
    }
}

/// What is said of a move that the server has yet to confirm.
pub fn on_its_way(rules: Rules, action: Action) -> String {
    match action {
        Action::Fire(square) => say!("chart-shot-sent", square = rules.name(square)),
        _ => say!("chart-salvo-sent"),
    }
}

/// Who would fire first in a rematch of `record`.
pub fn rematch_starter(record: &Record, audience: &Audience) -> Option<String> {
    let next = record.game.starter()?.other();
    let (who, name) = (audience.who(next), audience.name(next));
    Some(say!("chart-rematch-starter", who, name))
}
