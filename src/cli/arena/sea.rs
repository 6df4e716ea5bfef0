//! Hides fleets from a shooter, and counts its shots.

use std::time::{Duration, Instant};

use rand::Rng;

use super::Options;
use super::report::{Played, Report};
use super::shooter::{Program, Shooter};
use crate::cli::engine::Engine;
use crate::rules::sea::{Outcome, Ship, Square, Waters};
use crate::rules::{Level, Purpose, Seed};

pub fn measure(options: &Options, level: Level, seed: Seed) -> Result<Report, String> {
    let (games, length) = (options.games as usize, options.bout as usize);
    if options
        .fleet
        .iter()
        .map(|&length| usize::from(length))
        .sum::<usize>()
        > usize::from(options.side).pow(2)
    {
        return Err("that fleet does not fit the board".into());
    }
    if let Some(length) = options.fleet.iter().find(|&&length| length > options.side) {
        return Err(format!(
            "a ship of {length} does not fit a side of {}",
            options.side
        ));
    }
    let bouts = options.share_out(games.div_ceil(length), games as u64, |bout, bar| {
        let own_seed = Seed(seed.rng(Purpose::NextGame, bout, 0).next_u64());
        let mut shooter = match options.program.split_first() {
            Some((name, rest)) => Shooter::Program(Program::start(
                name,
                rest,
                own_seed,
                Duration::from_secs(options.timeout.into()),
            )?),
            None => Shooter::Level(Engine::new(level, own_seed).into()),
        };
        let played = (0..length.min(games - bout * length)).map(|game| {
            let ships = options
                .layout
                .layout(options.side, &options.fleet, seed, bout, game);
            let ships = ships.ok_or_else(|| {
                format!(
                    "no {} layout of that fleet was found",
                    options.layout.words().0
                )
            })?;
            let mut played = Played::default();
            play(options, &mut shooter, ships, &mut played).map_err(|cause| {
                format!(
                    "in game {}, move {}, the shooter {cause}. The seed was {}.",
                    bout * length + game + 1,
                    played.times.len() + 1,
                    seed.0
                )
            })?;
            bar.inc(1);
            Ok(played)
        });
        played.collect::<Result<Vec<Played>, String>>()
    })?;
    let shooter = if options.program.is_empty() {
        level.to_string()
    } else {
        options.program.join(" ")
    };
    Ok(Report::new(
        shooter,
        options,
        seed,
        &bouts.into_iter().flatten().collect::<Vec<_>>(),
    ))
}

/// A move's time runs from the end of the one before, so that no thinking goes uncounted.
fn play(
    options: &Options,
    shooter: &mut Shooter,
    ships: Vec<Ship>,
    played: &mut Played,
) -> Result<(), String> {
    let (mut waters, mut began) = (
        Waters::new(options.side, ships, options.hide_wrecks),
        Instant::now(),
    );
    let lengths: Vec<String> = options.fleet.iter().map(u8::to_string).collect();
    shooter.ask(&format!("new {} {}", options.side, lengths.join(",")))?;
    while !waters.view.afloat.is_empty() {
        let reply = shooter.ask("shoot")?;
        let square = reply
            .parse()
            .ok()
            .filter(|square: &Square| square.step(options.side, (0, 0)).is_some());
        let square =
            square.ok_or_else(|| format!("fired at {reply:?}, which is no square of the board"))?;
        if !waters.view.untried().contains(square) {
            return Err(format!("fired at {square} a second time"));
        }
        let result = match (waters.strike(square.into()), waters.view.sinkings.last()) {
            (Outcome::Struck { hits: 0, .. }, _) => "miss".into(),
            (_, Some(sinking)) if sinking.at == square => {
                format!(
                    "sunk {}{}",
                    sinking.length,
                    sinking
                        .wreck
                        .map_or(String::new(), |wreck| format!(" {wreck}"))
                )
            }
            _ => "hit".to_owned(),
        };
        shooter.ask(&result)?;
        played.times.push(
            std::mem::replace(&mut began, Instant::now())
                .elapsed()
                .as_secs_f32()
                * 1000.0,
        );
    }
    Ok(())
}
