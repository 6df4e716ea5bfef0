//! Loads a server of its own, on loopback, and prints how it fared. See `docs/hosting.md`.

mod trial;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use trial::{Ending, Game, Outcome, Plan};

/// Plays many games at once against `wardroom serve`, which it starts on loopback.
#[derive(Parser)]
struct Arguments {
    /// The wardroom binary
    binary: PathBuf,
    /// How many games are played at once
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_enum, default_value = "sea-battle")]
    game: Game,
    /// Milliseconds between the moves of each game
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pace: u64,
    /// How long to measure for. A game of Sea Battle lasts about 190 moves.
    #[arg(long, default_value_t = 200)]
    seconds: u64,
    /// Kills the server this many times instead, and checks that no move that was shown is lost
    #[arg(long, conflicts_with = "seconds")]
    kills: Option<u32>,
    /// Where the database goes for the run. A folder in memory would flatter the server.
    #[arg(long, default_value = ".")]
    folder: PathBuf,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let plan = Plan {
        binary: arguments.binary,
        folder: arguments.folder,
        games: arguments.games,
        game: arguments.game,
        pace: Duration::from_millis(arguments.pace),
        ending: match arguments.kills {
            Some(kills) => Ending::AfterKills(kills),
            None => Ending::After(Duration::from_secs(arguments.seconds)),
        },
    };
    match plan.run() {
        Ok(outcome) => {
            report(&plan, outcome);
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("load: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn report(plan: &Plan, outcome: Outcome) {
    let (moves, seconds) = (outcome.waits.len(), outcome.time.as_secs_f64());
    let rate = moves as f64 / seconds;
    println!(
        "{} games, {moves} moves in {seconds:.0} s: {rate:.0} a second",
        plan.games
    );
    if let Ending::AfterKills(kills) = plan.ending {
        println!("{kills} kills, which cut {} moves short", outcome.cut_short);
        println!("No move that was shown was lost");
        return;
    }
    print_percentiles(outcome.waits);
    if let Some(usage) = outcome.usage {
        let share = |time: Duration| 100.0 * time.as_secs_f64() / seconds;
        println!(
            "The server's peak memory: {:.0} MB",
            usage.peak_bytes as f64 / 1e6
        );
        println!(
            "Of one core, the server used {:.0}% and this program {:.0}%",
            share(usage.server_time),
            share(usage.own_time),
        );
    }
}

fn print_percentiles(mut waits: Vec<Duration>) {
    waits.sort_unstable();
    println!("From a move to both views:");
    for (name, thousandths) in [
        ("median", 500),
        ("90%", 900),
        ("99%", 990),
        ("99.9%", 999),
        ("longest", 1000),
    ] {
        let rank = (waits.len() * thousandths).div_ceil(1000);
        if let Some(wait) = waits.get(rank.saturating_sub(1)) {
            println!("  {name:<8}{:>8.1} ms", wait.as_secs_f64() * 1e3);
        }
    }
}
