//! The medals of the Challenge and of Battleboats, and what Hard made of the same fleet.

use crate::ai::sea::{Medal, Par};
use crate::play::sea::Benchmark;
use crate::rules::sea::{Rules, SOLO, SeaGame};
use crate::words::{self, say};

/// What a medal asks, and how a game stands to it.
pub struct MedalLine {
    pub medal: Medal,
    pub name: String,
    /// The most shots or turns that win it.
    pub most: usize,
    /// The same, with its unit.
    pub measure: String,
    /// Whether it is the medal won, or the best that can still be.
    pub is_within_reach: bool,
    pub is_missed: bool,
    /// How many more it allows, for the one within reach in a game that has begun and goes on.
    pub left: Option<String>,
}

impl MedalLine {
    /// Best first. A battle has none.
    pub fn all(sea_game: &SeaGame) -> Option<[Self; 3]> {
        let par = Par::of(sea_game.rules)?;
        let best = par.within_reach(sea_game);
        let taken = sea_game.turns(SOLO);
        let is_under_way = taken > 0 && sea_game.turn().is_some();
        Some(Medal::ALL.map(|medal| {
            Self {
                medal,
                name: name_of(medal),
                most: par.line(medal),
                measure: measure(sea_game.rules, par.line(medal)),
                is_within_reach: best == Some(medal),
                is_missed: best.is_none_or(|best| par.line(medal) < par.line(best)),
                left: (is_under_way && best == Some(medal))
                    .then(|| say!("par-left", count = par.line(medal) - taken)),
            }
        }))
    }

    pub fn sentence(&self) -> String {
        let medal = self.name.as_str();
        let measure = self.measure.as_str();
        if self.is_missed {
            say!("par-line-missed", medal, measure)
        } else if let Some(left) = self.left.as_deref() {
            say!("par-line-within-reach", medal, measure, left)
        } else {
            say!("par-line", medal, measure)
        }
    }
}

/// The three lines, as running text.
pub fn medal_lines(sea_game: &SeaGame) -> Option<String> {
    let lines = MedalLine::all(sea_game)?;
    Some(words::sentences(lines.iter().map(MedalLine::sentence)))
}

/// What a sunk fleet has earned.
pub struct Award {
    pub medal: Option<Medal>,
    /// Names the medal, and what the next one asks.
    pub words: String,
}

impl Award {
    pub fn of(sea_game: &SeaGame) -> Option<Self> {
        let par = Par::of(sea_game.rules).filter(|_| sea_game.winner() == Some(SOLO))?;
        let line = |medal| measure(sea_game.rules, par.line(medal));
        let medal = par.within_reach(sea_game);
        let words = match medal {
            Some(Medal::Gold) => say!("par-won-gold"),
            Some(Medal::Silver) => say!("par-won-silver", measure = line(Medal::Gold)),
            Some(Medal::Bronze) => say!("par-won-bronze", measure = line(Medal::Silver)),
            None => say!("par-won-none", measure = line(Medal::Bronze)),
        };
        Some(Self { medal, words })
    }
}

/// What Hard took, once it has finished.
pub fn benchmark_score(benchmark: &Benchmark) -> Option<String> {
    let sea_game = benchmark.finished()?;
    let level = Benchmark::LEVEL.to_string();
    Some(if sea_game.winner() == Some(SOLO) {
        let measure = measure(sea_game.rules, sea_game.turns(SOLO));
        say!("par-benchmark", level, measure)
    } else {
        say!("par-benchmark-out-of-shots", level)
    })
}

fn name_of(medal: Medal) -> String {
    match medal {
        Medal::Gold => say!("par-gold"),
        Medal::Silver => say!("par-silver"),
        Medal::Bronze => say!("par-bronze"),
    }
}

fn measure(rules: Rules, count: usize) -> String {
    if rules.has_powers() {
        say!("turns", count)
    } else {
        say!("shots", count)
    }
}
