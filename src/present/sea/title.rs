//! What a sea game is called.

use jiff::civil::Date;

use crate::play::Match;
use crate::present::saves::earlier_day;
use crate::rules::sea::Rules;
use crate::words::say;

pub fn title(rules: Rules) -> String {
    if rules.two_fleets {
        say!("sea-title-battle")
    } else if rules.has_powers() {
        say!("sea-title-boats")
    } else {
        say!("sea-title-challenge")
    }
}

/// What sets this game apart from others of its title: "Hard, wrecks hidden" or "daily, ranked".
pub fn detail(game: &Match, rules: Rules, today: Date) -> String {
    let standing = standing(game);
    if rules.two_fleets {
        let level = game.record.level.to_string();
        match (game.counts(), rules.hide_wrecks) {
            (false, _) => say!("chart-detail-level", level, standing),
            (true, true) => say!("chart-detail-wrecks-hidden", level),
            (true, false) => level,
        }
    } else if let Some(mode) = rules.mode() {
        say!("chart-detail-mode", mode = mode.to_string(), standing)
    } else if let Some(day) = earlier_day(&game.record, today) {
        say!("chart-detail-earlier-daily", day, standing)
    } else if game.record.daily.is_some() {
        say!("chart-detail-daily", standing)
    } else {
        standing
    }
}

fn standing(game: &Match) -> String {
    if game.is_on_show() {
        say!("chart-standing-shared")
    } else if game.counts() {
        say!("chart-standing-ranked")
    } else {
        say!("chart-standing-practice")
    }
}
