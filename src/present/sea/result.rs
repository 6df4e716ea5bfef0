//! How a sea game ended, and what may follow it.

use super::fleets::ship_label;
use super::par::Award;
use crate::play::{Activity, Match};
use crate::present::sequel::{Sequel, standing_of};
use crate::present::{Audience, Side};
use crate::rules::sea::{SOLO, SeaGame, Turn};
use crate::rules::{BySeat, Kind, Seat};
use crate::words::{self, say};

/// A loser who needed no more hits than this came close.
const CLOSE: usize = 3;
/// More ships than this are counted, where there is no room to name them.
const FEW_SHIPS: usize = 6;

/// What is said of a game's outcome, wherever it is shown.
pub struct Verdict {
    /// With no full stop.
    pub headline: String,
    pub remark: String,
    /// How many of the turns were shots, in a game with powers.
    pub shots_fired: Option<String>,
    pub order_sunk: String,
    /// The same, or only a count for a large fleet and for boats, which have no names.
    pub sunk: String,
}

impl Verdict {
    /// Two people are told how the winner won.
    pub fn of(sea_game: &SeaGame, audience: &Audience) -> Self {
        let winner = sea_game.winner().filter(|_| audience.is_on_one_screen());
        let hero = winner.unwrap_or(audience.viewer);
        let shots_fired = || say!("sea-shots-fired", shots = sea_game.shots(hero));
        let name = audience.is_on_one_screen().then(|| audience.name(hero));
        let order_sunk = order_sunk(sea_game, hero, name);
        let count = sea_game.view(hero).sinkings.len();
        let sunk = match name {
            _ if !sea_game.rules.has_classes => sunk(sea_game, hero),
            _ if count <= FEW_SHIPS => order_sunk.clone(),
            Some(name) => say!("sea-sunk-count-by", name, count),
            None => say!("sea-sunk-count", count),
        };
        Self {
            headline: headline(sea_game, &audience.names),
            remark: match sea_game.resigned {
                Some(seat) => say!("sea-remark-resigned", name = audience.name(seat)),
                None => remark(sea_game, hero, audience),
            },
            shots_fired: sea_game.rules.has_powers().then(shots_fired),
            order_sunk,
            sunk,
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
    /// Between two people at one screen, one of them has always won.
    pub is_won: bool,
    /// How far the loser was from winning, unless there was only a fleet to beat and it is sunk.
    pub margin: Option<String>,
    pub award: Option<Award>,
    /// How the game counts, where that is not as usual.
    pub standing: Option<String>,
    /// The list of results that follows, if one does.
    pub ranking: Option<Kind>,
    pub sequel: Sequel,
}

impl Ending {
    pub fn of(game: &Match, sea_game: &SeaGame, viewer: Seat, activity: Activity) -> Self {
        let has_ranking = !sea_game.rules.two_fleets && !game.is_on_show();
        let audience = Audience::of(&game.record, viewer);
        Self {
            verdict: Verdict::of(sea_game, &audience),
            is_won: audience.is_on_one_screen() || sea_game.winner() == Some(viewer),
            margin: margin(sea_game, &audience.names).filter(|_| sea_game.resigned.is_none()),
            award: Award::of(sea_game),
            standing: standing_of(game),
            ranking: has_ranking.then(|| game.record.kind()),
            sequel: Sequel::after(game, activity),
        }
    }

    /// How good a game it was: the margin or the medal, and then any `benchmark_score`.
    pub fn appraisal(&self, benchmark_score: Option<String>) -> Vec<String> {
        let award = self.award.as_ref().map(|award| award.words.clone());
        let sentences = [self.margin.clone(), award, benchmark_score];
        sentences.into_iter().flatten().collect()
    }
}

/// How much of the other fleet a seat has hit.
pub struct Hits {
    pub name: String,
    pub made: usize,
    /// The squares of that fleet.
    pub needed: usize,
}

impl Hits {
    pub fn of(sea_game: &SeaGame, shooter: Seat, names: &BySeat<String>) -> Self {
        let view = sea_game.view(shooter);
        let sunk = view.sinkings.iter().map(|sinking| sinking.length);
        let lengths = view.afloat.iter().copied().chain(sunk);
        Self {
            name: names[shooter].clone(),
            made: view.hits.len(),
            needed: lengths.map(usize::from).sum(),
        }
    }

    pub fn score(&self) -> String {
        say!("sea-hits", made = self.made, needed = self.needed)
    }
}

fn margin(sea_game: &SeaGame, names: &BySeat<String>) -> Option<String> {
    let loser = Hits::of(sea_game, sea_game.winner()?.other(), names);
    let name = loser.name.as_str();
    match loser.needed - loser.made {
        0 => None,
        hits @ ..=CLOSE => Some(say!("sea-margin-close", name, hits)),
        hits => Some(say!("sea-margin", name, hits)),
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

fn remark(sea_game: &SeaGame, viewer: Seat, audience: &Audience) -> String {
    let rules = sea_game.rules;
    let shots = sea_game.shots(viewer);
    let afloat = sea_game.view(viewer).afloat.len();
    match sea_game.winner().map(|winner| Side::of(winner, viewer)) {
        Some(Side::Far) if audience.is_online() => {
            let name = audience.name(viewer.other());
            say!("sea-remark-fleet-lost-to", name, afloat)
        }
        Some(Side::Far) if rules.two_fleets => say!("sea-remark-fleet-lost", afloat),
        Some(Side::Far) => say!("sea-remark-got-away", afloat),
        _ if rules.has_powers() => say!("sea-remark-turns", turns = sea_game.turns(viewer)),
        Some(Side::Near) if rules.turn == Turn::Salvo => {
            say!("sea-remark-salvos", salvos = sea_game.turns(viewer))
        }
        Some(Side::Near) => say!("sea-remark-shots", shots),
        None => say!("sea-remark-so-far", shots),
    }
}

/// The ships that `viewer` has sunk, or how many of the boats.
pub fn sunk(sea_game: &SeaGame, viewer: Seat) -> String {
    if sea_game.rules.has_classes {
        return order_sunk(sea_game, viewer, None);
    }
    let total = sea_game.rules.lengths().len();
    match sea_game.view(viewer).sinkings.len() {
        sunk if sunk == total => say!("sea-boats-all-sunk", total),
        sunk => say!("sea-boats-sunk", sunk, total),
    }
}

/// It calls the `shooter` by any `name`.
fn order_sunk(sea_game: &SeaGame, shooter: Seat, name: Option<&str>) -> String {
    let (rules, sinkings) = (sea_game.rules, &sea_game.view(shooter).sinkings);
    let ships = words::commas(sinkings.iter().map(|it| ship_label(rules, it.vessel())));
    match (name, sinkings.is_empty()) {
        (Some(name), true) => say!("sea-sunk-none-by", name),
        (Some(name), false) => say!("sea-sunk-ships-by", name, ships),
        (None, true) => say!("sea-sunk-none"),
        (None, false) if rules.has_classes => say!("sea-sunk-ships", ships),
        (None, false) => {
            let lengths = sinkings.iter().map(|sinking| sinking.length);
            say!("sea-sunk-lengths", lengths = words::commas(lengths))
        }
    }
}
