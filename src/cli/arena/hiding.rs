//! `wardroom arena --hiding`: how long each shooter takes over each level's own fleets.

use std::fmt;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::estimate::Estimate;
use super::jobs::share_out;
use super::sea::{Run, games_in_bout};
use super::shooter::Entrant;
use super::terms::Terms;
use super::{Error, Options};
use crate::ai::sea::Style;
use crate::rules::sea::{Memory, Ship};
use crate::rules::{Level, Purpose, Seed};
use crate::words::{decimal, say};

/// Its fields are those of `wardroom arena --hiding --json`.
#[derive(Serialize)]
pub struct Report {
    games: u32,
    #[serde(rename = "match")]
    bout: u32,
    #[serde(flatten)]
    terms: Terms,
    seed: Seed,
    measure: &'static str,
    hiders: Vec<Hider>,
}

#[derive(Serialize)]
struct Hider {
    level: Level,
    ms_per_fleet: f64,
    shooters: Vec<Cost>,
}

#[derive(Serialize)]
struct Cost {
    shooter: Entrant,
    #[serde(flatten)]
    estimate: Estimate,
}

/// What one level's fleets came to in one match.
struct Bout {
    fleets: Vec<Vec<Ship>>,
    hiding_time: Duration,
    /// For each shooter, each game's score.
    scores: Vec<Vec<usize>>,
}

pub fn measure(options: &Options, seed: Seed) -> Result<Report, Error> {
    let terms = Terms::of(options)?;
    let run = |entrant| Run {
        options,
        terms: terms.clone(),
        entrant,
        seed,
    };
    let runs: Vec<Run> = entrants(options).into_iter().map(run).collect();
    let bouts = options.games.div_ceil(options.bout) as usize;
    let steps = u64::from(options.games) * (runs.len() * Level::ALL.len()) as u64;
    let bouts = share_out(options, bouts, steps, |bout, bar| {
        let mut played: Vec<Bout> = Vec::new();
        for level in Level::ALL {
            let (fleets, hiding_time) = hide(level, &terms, options, seed, bout)?;
            let scores = shoot_at(&fleets, &played, &runs, bout, bar)?;
            played.push(Bout {
                fleets,
                hiding_time,
                scores,
            });
        }
        Ok(played)
    })?;
    let hider = |(place, level): (usize, Level)| {
        let own: Vec<&Bout> = bouts.iter().map(|levels| &levels[place]).collect();
        Hider::new(level, &runs, &own)
    };
    Ok(Report {
        games: options.games,
        bout: options.bout,
        measure: terms.measure(),
        hiders: Level::ALL.into_iter().enumerate().map(hider).collect(),
        terms,
        seed,
    })
}

/// Berth counting and every level, unless the options name one shooter.
fn entrants(options: &Options) -> Vec<Entrant> {
    match Entrant::new(options, Level::Impossible) {
        Entrant::Level(_) => {
            let levels = Level::ALL.map(Entrant::Level);
            [Entrant::Counting].into_iter().chain(levels).collect()
        }
        named => vec![named],
    }
}

/// A level's fleets for one match, and how long it took over them. It knows nothing of the shooter.
fn hide(
    level: Level,
    terms: &Terms,
    options: &Options,
    seed: Seed,
    bout: usize,
) -> Result<(Vec<Vec<Ship>>, Duration), Error> {
    let (muster, began) = (terms.muster(), Instant::now());
    let fleet = |game| {
        let rng = &mut seed.rng(Purpose::Layout, bout, game);
        muster.laid_out_by(level, &Memory::default(), rng)
    };
    let fleets: Option<_> = (0..games_in_bout(options, bout)).map(fleet).collect();
    Ok((
        fleets.ok_or(Error::NoLayout(Style::Uniform))?,
        began.elapsed(),
    ))
}

/// Fleets that an `earlier` level laid out too are not played again.
fn shoot_at(
    fleets: &[Vec<Ship>],
    earlier: &[Bout],
    runs: &[Run],
    bout: usize,
    bar: &ProgressBar,
) -> Result<Vec<Vec<usize>>, Error> {
    if let Some(same) = earlier.iter().find(|played| played.fleets == fleets) {
        bar.inc((fleets.len() * runs.len()) as u64);
        return Ok(same.scores.clone());
    }
    let scores = |run: &Run| {
        let games = run.play_bout(bout, |game| Ok(fleets[game].clone()), bar)?;
        Ok(games.iter().map(|game| game.score).collect())
    };
    runs.iter().map(scores).collect()
}

impl Hider {
    fn new(level: Level, runs: &[Run], bouts: &[&Bout]) -> Self {
        let cost = |(place, run): (usize, &Run)| {
            let scores = bouts.iter().flat_map(|bout| &bout.scores[place]);
            Cost {
                shooter: run.entrant.clone(),
                estimate: Estimate::of(&scores.copied().collect::<Vec<_>>()),
            }
        };
        let time: Duration = bouts.iter().map(|bout| bout.hiding_time).sum();
        let fleets: usize = bouts.iter().map(|bout| bout.fleets.len()).sum();
        Self {
            level,
            ms_per_fleet: 1000.0 * time.as_secs_f64() / fleets as f64,
            shooters: runs.iter().enumerate().map(cost).collect(),
        }
    }
}

impl fmt::Display for Hider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, time) = (self.level.to_string(), decimal(self.ms_per_fleet, 1));
        writeln!(f, "{}", say!("arena-hider", level, time))?;
        let names = self.shooters.iter().map(|cost| cost.shooter.to_string());
        let width = names
            .clone()
            .map(|name| name.chars().count())
            .max()
            .unwrap_or(0);
        for (name, cost) in names.zip(&self.shooters) {
            writeln!(f, "  {name:<width$}  {}", cost.estimate)?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = say!(
            "arena-hiding-heading",
            measure = self.measure,
            games = self.games,
            bout = self.bout,
            fleet = format!("{:?}", self.terms.fleet),
            side = self.terms.side,
            seed = String::from(self.seed),
        );
        writeln!(f, "{heading}")?;
        if self.terms.apart {
            writeln!(f, "{}", say!("arena-apart"))?;
        }
        self.hiders
            .iter()
            .try_for_each(|hider| write!(f, "{hider}"))
    }
}
