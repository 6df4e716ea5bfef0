//! Hides fleets from a shooter, and counts its shots.

use std::time::Duration;

use indicatif::ProgressBar;
use rand::Rng;

use super::jobs::share_out;
use super::referee::{Played, play_game};
use super::report::Report;
use super::shooter::Entrant;
use super::terms::Terms;
use super::{Error, Options};
use crate::rules::sea::Ship;
use crate::rules::{Level, Purpose, Seed};

pub struct Run<'a> {
    pub options: &'a Options,
    pub terms: Terms,
    pub entrant: Entrant,
    pub seed: Seed,
}

pub fn measure(options: &Options, level: Level, seed: Seed) -> Result<Report, Error> {
    let run = Run {
        options,
        terms: Terms::of(options)?,
        entrant: Entrant::new(options, level),
        seed,
    };
    let muster = run.terms.muster();
    let bouts = options.games.div_ceil(options.bout) as usize;
    let bouts = share_out(options, bouts, options.games.into(), |bout, bar| {
        let fleet = |game| {
            let ships = options.layout.layout(&muster, seed, bout, game);
            ships.ok_or(Error::NoLayout(options.layout))
        };
        run.play_bout(bout, fleet, bar)
    })?;
    let played: Vec<Played> = bouts.into_iter().flatten().collect();
    Ok(Report::new(
        run.entrant,
        run.terms,
        options.layout,
        seed,
        &played,
    ))
}

/// The last match may be short.
pub fn games_in_bout(options: &Options, bout: usize) -> usize {
    let games_left = options.games as usize - bout * options.bout as usize;
    games_left.min(options.bout as usize)
}

impl Run<'_> {
    /// Plays one match with a new shooter, against the `fleet` of each game.
    pub fn play_bout(
        &self,
        bout: usize,
        fleet: impl Fn(usize) -> Result<Vec<Ship>, Error>,
        bar: &ProgressBar,
    ) -> Result<Vec<Played>, Error> {
        let options = self.options;
        let own_seed = Seed(self.seed.rng(Purpose::NextGame, bout, 0).next_u64());
        let patience = Duration::from_secs(options.timeout.into());
        let mut shooter = self.entrant.start(own_seed, patience)?;

        let earlier_games = bout * options.bout as usize;
        let mut games = Vec::new();
        for game in 0..games_in_bout(options, bout) {
            let ships = fleet(game)?;
            let mut played = Played::default();
            play_game(&self.terms, &mut shooter, ships, &mut played).map_err(|foul| {
                Error::Foul {
                    game: earlier_games + game + 1,
                    shot: played.times.len() + 1,
                    foul,
                    seed: self.seed,
                }
            })?;
            games.push(played);
            bar.inc(1);
        }
        Ok(games)
    }
}
