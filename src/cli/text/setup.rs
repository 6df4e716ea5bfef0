//! The choices before a game, in the terminal.

use std::fmt::Display;

use super::chart;
use super::console::{Console, Stop};
use crate::play::{DAILY, Lobby, Request, Standings, Title, daily_warning, primes, sea};
use crate::rules::primes::Setup;
use crate::rules::sea::{BoatsMode, CLASSES, Fleet, Variant};
use crate::rules::{self, Game, Kind, Level};

pub fn setup(lobby: &Lobby, standings: &Standings, console: &mut Console) -> Result<Request, Stop> {
    console.say("\nEnter keeps the answer in brackets, and m goes back to the menu.")?;
    console.paragraph(Lobby::PRACTICE_RULE)?;
    let warn = |console: &mut Console| {
        lobby
            .practice_warning()
            .map(|warning| console.say(warning))
            .transpose()
    };
    let last = &lobby.profile;
    let mut level = last.level;
    let variant = match choose(console, "Game", &Title::ALL, Title::Primes, |_| {
        String::new()
    })? {
        Title::Primes => {
            let length = console.ask_or("Rounds, 1 to 9", last.primes.length, str::parse)?;
            let level = choose_level(console, level, primes::wording::level)?;
            let alternate =
                console.confirm("House rule: take turns to start?", last.primes.alternate)?;
            let target = console.ask_or(
                "House rule: target, 15 to 30",
                last.primes.target,
                str::parse,
            )?;
            warn(console)?;
            return Ok(Request::NewGame(
                Game::Primes(rules::primes::Log::new(Setup {
                    length,
                    target,
                    alternate,
                })),
                level,
            ));
        }
        Title::SeaBattle => {
            match choose(
                console,
                "Mode",
                &["Battle", "Challenge", "Daily"],
                "Battle",
                describe_mode,
            )? {
                "Challenge" => Variant::Challenge,
                "Daily" => {
                    console.paragraph(DAILY)?;
                    console.say(chart::standings(standings, Kind::Daily, 10))?;
                    daily_warning(standings, lobby)
                        .map(|warning| console.say(warning))
                        .transpose()?;
                    return Ok(Request::Daily);
                }
                _ => {
                    level = choose_level(console, level, sea::wording::level)?;
                    let fleet = choose_fleet(console, last.fleet)?;
                    Variant::Battle {
                        fleet,
                        hide_wrecks: console
                            .confirm("House rule: hide wrecks?", last.hide_wrecks)?,
                    }
                }
            }
        }
        Title::Battleboats => Variant::Boats(choose(
            console,
            "Mode",
            &BoatsMode::ALL,
            last.mode,
            sea::wording::mode,
        )?),
    };
    if !variant.is_battle() {
        console.say(chart::standings(standings, variant.into(), 10))?;
        for complaint in standings.complaints.iter().filter(|_| !variant.is_boats()) {
            console.say(complaint)?;
        }
    }
    warn(console)?;
    Ok(Request::NewGame(
        Game::Sea(rules::sea::Log::new(variant)),
        level,
    ))
}

fn describe_mode(mode: &str) -> String {
    match mode {
        "Battle" => "Your fleet against the computer's.",
        "Challenge" => "Sink a hidden fleet within 60 shots.",
        _ => "Today's Challenge, the same for everyone.",
    }
    .into()
}

/// Lists the options, and takes one by its number or its name.
pub fn choose<T: Copy + Display>(
    console: &mut Console,
    what: &str,
    options: &[T],
    usual: T,
    describe: impl Fn(T) -> String,
) -> Result<T, Stop> {
    for (&option, number) in options.iter().zip(1..) {
        console.say(
            format!(
                "  {number}  {:<11} {}",
                option.to_string(),
                describe(option)
            )
            .trim_end(),
        )?;
    }
    console.ask_or(what, usual, |answer| {
        let named = options.iter().zip(1..).find(|(option, number)| {
            answer == number.to_string() || option.to_string().eq_ignore_ascii_case(answer)
        });
        named
            .map(|(&option, _)| option)
            .ok_or_else(|| format!("Choose 1 to {}, or type the name.", options.len()))
    })
}

fn choose_level(
    console: &mut Console,
    usual: Level,
    describe: fn(Level) -> &'static str,
) -> Result<Level, Stop> {
    choose(console, "Level", &Level::ALL, usual, |level| {
        describe(level).into()
    })
}

fn choose_fleet(console: &mut Console, mut fleet: Fleet) -> Result<Fleet, Stop> {
    loop {
        for (class, count) in CLASSES.iter().zip(&mut fleet.0) {
            let limits = format!("Choose a number from 0 to {}.", class.most);
            let prompt = format!(
                "{}s of {} squares, 0 to {}",
                class.name, class.length, class.most
            );
            *count = console.ask_or(&prompt, *count, |answer| {
                answer
                    .parse()
                    .ok()
                    .filter(|&count| count <= class.most)
                    .ok_or(limits.clone())
            })?;
        }
        match fleet.check() {
            Ok(()) => return Ok(fleet),
            Err(cause) => console.say(cause)?,
        }
    }
}
