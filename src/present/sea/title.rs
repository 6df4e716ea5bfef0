//! What a sea game is called.

use crate::play::Match;
use crate::rules::Record;
use crate::rules::sea::Rules;
use crate::words::{self, say};

pub fn title(rules: Rules) -> String {
    if rules.two_fleets {
        say!("sea-title-battle")
    } else if rules.has_powers() {
        say!("sea-title-boats")
    } else {
        say!("sea-title-challenge")
    }
}

/// "Russian rules", for a battle.
pub fn rules_title(rules: Rules) -> String {
    match rules.rule_set() {
        Some(set) => say!("sea-title-rules", name = set.to_string()),
        None => say!("sea-title-custom-rules"),
    }
}

/// "Daily challenge · 4 Mar", if it is one.
pub fn daily_title(record: &Record) -> Option<String> {
    Some(say!("sea-title-daily", day = words::day(record.daily?)))
}

/// What sets this game apart from others of its title: "Hard, wrecks hidden" or "Expert, ranked".
pub fn detail(game: &Match, rules: Rules) -> String {
    let standing = standing(game);
    if rules.two_fleets {
        let level = game.record.level.to_string();
        let goes_unsaid = rules.hide_wrecks && rules.rule_set().is_none();
        match (game.counts(), goes_unsaid) {
            // A plate has room to tell of practice or of hidden wrecks, but not of both.
            (false, _) => say!("chart-detail-level", level, standing),
            (true, true) => say!("chart-detail-wrecks-hidden", level),
            (true, false) => level,
        }
    } else if let Some(mode) = rules.mode() {
        say!("chart-detail-mode", mode = mode.to_string(), standing)
    } else if let Some(day) = game.record.daily {
        say!("chart-detail-daily", day = words::day(day), standing)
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
