//! A win's honours in words.

use crate::play::Honour;
use crate::rules::Kind;
use crate::words::say;

/// Short enough for a ribbon.
pub fn label(honour: Honour) -> String {
    match honour {
        Honour::FirstWin(_, Some(level)) => say!("honour-first-win-at", level = level.to_string()),
        Honour::FirstWin(Kind::Daily, _) => say!("honour-first-daily"),
        Honour::FirstWin(Kind::BattleboatsStandard, _) => say!("honour-first-standard"),
        Honour::FirstWin(Kind::BattleboatsExpert, _) => say!("honour-first-expert"),
        Honour::FirstWin(Kind::Challenge, _) => say!("honour-first-challenge"),
        Honour::FirstWin(Kind::DailyDeal, _) => say!("honour-first-daily-deal"),
        Honour::FirstWin(Kind::Officers, _) => say!("honour-first-campaign"),
        Honour::FirstWin(_, None) => {
            say!("honour-first-win")
        }
        Honour::FewestTurns(turns) => say!("honour-fewest-turns", turns),
        Honour::FewestShots(shots) => say!("honour-fewest-shots", shots),
        Honour::Streak(wins) => say!("honour-streak", wins),
        Honour::Place(1) => say!("honour-first-place"),
        Honour::Place(place) => say!("honour-place", place),
    }
}
