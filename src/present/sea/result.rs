//! How a sea game ended, and what may follow it.

use crate::play::{Activity, Match};
use crate::present::Side;
use crate::present::sequel::{Sequel, standing_of};
use crate::rules::sea::{SOLO, SeaGame};
use crate::rules::{BySeat, Kind, Seat};
use crate::words::{self, say};

/// What is said of a game's outcome, wherever it is shown.
pub struct Verdict {
    /// With no full stop.
    pub headline: String,
    pub remark: String,
    pub order_sunk: String,
}

impl Verdict {
    pub fn of(sea_game: &SeaGame, viewer: Seat, names: &BySeat<String>) -> Self {
        Self {
            headline: headline(sea_game, names),
            remark: remark(sea_game, viewer),
            order_sunk: order_sunk(sea_game, viewer),
        }
    }

    /// The headline and the remark, as running text.
    pub fn summary(&self) -> String {
        let headline = self.headline.as_str();
        say!("sea-verdict", headline, remark = self.remark.as_str())
    }
}

/// The end of the game at the table.
pub struct Ending {
    pub verdict: Verdict,
    /// How the game counts, where that is not as usual.
    pub standing: Option<String>,
    /// The list of results that follows, if one does.
    pub ranking: Option<Kind>,
    pub sequel: Sequel,
}

impl Ending {
    pub fn of(game: &Match, sea_game: &SeaGame, viewer: Seat, activity: Activity) -> Self {
        let has_ranking = !sea_game.rules.two_fleets && !game.is_on_show();
        Self {
            verdict: Verdict::of(sea_game, viewer, &words::names(&game.record)),
            standing: standing_of(game),
            ranking: has_ranking.then(|| game.record.kind()),
            sequel: Sequel::after(game, activity),
        }
    }
}

pub fn headline(sea_game: &SeaGame, names: &BySeat<String>) -> String {
    let Some(winner) = sea_game.winner() else {
        return say!("sea-headline-unfinished");
    };
    let name = names[winner].as_str();
    if sea_game.rules.two_fleets {
        say!("sea-headline-battle-won", name)
    } else if winner == SOLO {
        say!("sea-headline-fleet-sunk", name)
    } else {
        say!("sea-headline-out-of-shots")
    }
}

fn remark(sea_game: &SeaGame, viewer: Seat) -> String {
    let rules = sea_game.rules;
    let shots = sea_game.shots(viewer);
    let afloat = sea_game.view(viewer).afloat.len();
    match sea_game.winner().map(|winner| Side::of(winner, viewer)) {
        Some(Side::Far) if rules.two_fleets => say!("sea-remark-fleet-lost", afloat),
        Some(Side::Far) => say!("sea-remark-got-away", afloat),
        _ if rules.has_powers() => say!("sea-remark-turns", turns = sea_game.turns(viewer), shots),
        Some(Side::Near) => say!("sea-remark-shots", shots),
        None => say!("sea-remark-so-far", shots),
    }
}

/// The ships that `viewer` has sunk.
pub fn order_sunk(sea_game: &SeaGame, viewer: Seat) -> String {
    let sinkings = &sea_game.view(viewer).sinkings;
    let lengths = sinkings.iter().map(|sinking| sinking.length);
    if sinkings.is_empty() {
        say!("sea-sunk-none")
    } else if sea_game.rules.has_classes {
        let names = lengths.map(|length| words::ship_name(sea_game.rules, length));
        say!("sea-sunk-ships", ships = words::commas(names))
    } else {
        say!("sea-sunk-lengths", lengths = words::commas(lengths))
    }
}
