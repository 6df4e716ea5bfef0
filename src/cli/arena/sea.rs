//! Hides fleets from a shooter, and counts its shots.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rand::Rng;

use super::error::Foul;
use super::jobs::share_out;
use super::report::{Played, Report};
use super::shooter::{Entrant, Shooter};
use super::{Error, Options};
use crate::rules::sea::{Outcome, Ship, Square, View, Waters};
use crate::rules::{Level, Purpose, Seed};

struct Run<'a> {
    options: &'a Options,
    entrant: Entrant,
    seed: Seed,
}

pub fn measure(options: &Options, level: Level, seed: Seed) -> Result<Report, Error> {
    check_fleet(&options.fleet, options.side)?;
    let run = Run {
        options,
        entrant: Entrant::new(&options.program, level),
        seed,
    };
    let bouts = options.games.div_ceil(options.bout) as usize;
    let bouts = share_out(options, bouts, options.games.into(), |bout, bar| {
        run.play_bout(bout, bar)
    })?;
    let played: Vec<Played> = bouts.into_iter().flatten().collect();
    Ok(Report::new(run.entrant, options, seed, &played))
}

fn check_fleet(lengths: &[u8], side: u8) -> Result<(), Error> {
    let squares: usize = lengths.iter().copied().map(usize::from).sum();
    if squares > usize::from(side).pow(2) {
        return Err(Error::FleetTooLarge);
    }
    match lengths.iter().find(|&&length| length > side) {
        Some(&length) => Err(Error::ShipTooLong { length, side }),
        None => Ok(()),
    }
}

impl Run<'_> {
    /// Plays one match, with a new shooter. The last may be short.
    fn play_bout(&self, bout: usize, bar: &ProgressBar) -> Result<Vec<Played>, Error> {
        let options = self.options;
        let own_seed = Seed(self.seed.rng(Purpose::NextGame, bout, 0).next_u64());
        let patience = Duration::from_secs(options.timeout.into());
        let mut shooter = self.entrant.start(own_seed, patience)?;

        let earlier_games = bout * options.bout as usize;
        let games_left = options.games as usize - earlier_games;
        let mut games = Vec::new();
        for game in 0..games_left.min(options.bout as usize) {
            let ships = options
                .layout
                .layout(options.side, &options.fleet, self.seed, bout, game)
                .ok_or(Error::NoLayout(options.layout))?;
            let mut played = Played::default();
            self.play_game(&mut shooter, ships, &mut played)
                .map_err(|foul| Error::Foul {
                    game: earlier_games + game + 1,
                    shot: played.times.len() + 1,
                    foul,
                    seed: self.seed,
                })?;
            games.push(played);
            bar.inc(1);
        }
        Ok(games)
    }

    /// A move's time runs from the end of the one before, so that no thinking goes uncounted.
    fn play_game(
        &self,
        shooter: &mut Shooter,
        ships: Vec<Ship>,
        played: &mut Played,
    ) -> Result<(), Foul> {
        let options = self.options;
        let mut waters = Waters::new(options.side, ships, options.hide_wrecks);
        let mut began = Instant::now();
        let lengths: Vec<String> = options.fleet.iter().map(u8::to_string).collect();
        shooter.tell(&format!("new {} {}", options.side, lengths.join(",")))?;
        while !waters.view.afloat.is_empty() {
            let square = read_shot(shooter.ask("shoot")?, &waters.view)?;
            shooter.tell(&fire(&mut waters, square))?;
            let ended = Instant::now();
            played.times.push((ended - began).as_secs_f32() * 1000.0);
            began = ended;
        }
        Ok(())
    }
}

fn read_shot(reply: String, view: &View) -> Result<Square, Foul> {
    let is_on_board = |square: &Square| square.step(view.side, (0, 0)).is_some();
    match reply.parse().ok().filter(is_on_board) {
        None => Err(Foul::NoSquare { reply }),
        Some(square) if view.untried().contains(square) => Ok(square),
        Some(square) => Err(Foul::SameSquare(square)),
    }
}

/// Gives the result as the protocol words it.
fn fire(waters: &mut Waters, square: Square) -> String {
    let outcome = waters.strike(square.into());
    match (outcome, waters.view.sinkings.last()) {
        (Outcome::Struck { hits: 0, .. }, _) => "miss".into(),
        (_, Some(sinking)) if sinking.at == square => match sinking.wreck {
            Some(wreck) => format!("sunk {} {wreck}", sinking.length),
            None => format!("sunk {}", sinking.length),
        },
        _ => "hit".into(),
    }
}
