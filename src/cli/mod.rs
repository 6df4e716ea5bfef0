//! The command line.

mod arena;
mod engine;
#[cfg(test)]
mod fuzz;
mod lines;
mod records;
mod replay;
mod solve;
mod text;
mod transfer;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::play::{Launch, fresh_seed};
use crate::rules::primes::Target;
use crate::rules::text::excerpt;
use crate::rules::{Level, Record, Seed};
use crate::store::{Folder, Store, read_limited};

/// 21 With Primes, Sea Battle and Battleboats. With no command, opens the window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make all chance repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<Seed>,
    /// Keep the name and saved games here [env: WARDROOM_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print one JSON object (solve, replay, records and arena)
    #[arg(long, global = true)]
    json: bool,
    /// The level for solve, engine and arena: easy, normal, hard or impossible
    #[arg(long, global = true, value_name = "L", default_value = "impossible")]
    level: Level,
    /// The total that ends the round for solve and arena, from 15 to 30
    #[arg(long, global = true, value_name = "N", default_value_t)]
    target: Target,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a game record or a link to one: play on, or review it
    Open { file: PathBuf },
    /// Play in the terminal
    Text,
    /// Analyse the round of 21 With Primes that began with these tiles
    Solve {
        #[arg(value_name = "TILE", allow_negative_numbers = true)]
        tiles: Vec<String>,
    },
    /// Play a record through the game's systems and print the result
    Replay {
        /// A game record, or - for standard input
        file: PathBuf,
    },
    /// Print the rankings and each player's statistics
    Records,
    /// Write everything in the data folder as one file
    Export {
        /// The file to write, or - for standard output
        file: PathBuf,
    },
    /// Add the games and records of an export to the data folder
    Import {
        /// An export, or - for standard input
        file: PathBuf,
    },
    /// Be a naval opponent on standard input and output
    Engine,
    /// Measure a level, or a program that speaks the engine protocol
    Arena(arena::Options),
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn run() -> ExitCode {
    match Arguments::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            remark(failure);
            ExitCode::FAILURE
        }
    }
}

impl Arguments {
    fn run(self) -> Result<(), Failure> {
        let out = &mut io::stdout();
        match &self.command {
            None => self.open_window(None),
            Some(Command::Open { file }) => self.open_window(Some(replay::load(file)?.0)),
            Some(Command::Records) => records::print(self.store()?, self.json, out),
            Some(Command::Export { file }) => transfer::export(self.folder()?, file, out),
            Some(Command::Import { file }) => transfer::import(self.store()?, file, out),
            Some(Command::Engine) => Ok(engine::serve(
                self.level,
                self.seed.unwrap_or_else(fresh_seed),
                &mut io::stdin().lock(),
                out,
            )?),
            Some(Command::Arena(options)) => arena::run(&self, options, out),
            Some(Command::Text) => Ok(text::play(self.launch(None))?),
            Some(Command::Solve { tiles }) => solve::print(&self, tiles, out),
            Some(Command::Replay { file }) => replay::print(file, self.json, out),
        }
    }

    fn store(&self) -> Result<Store, Failure> {
        self.folder().map(Store::new)
    }

    fn folder(&self) -> Result<Folder, Failure> {
        let from_environment = || {
            std::env::var_os("WARDROOM_DATA_DIR")
                .filter(|dir| !dir.is_empty())
                .map(PathBuf::from)
        };
        let folder = self
            .data_dir
            .clone()
            .or_else(from_environment)
            .map(Folder)
            .or_else(Folder::standard);
        let homeless = || {
            Failure::Input(
                "there is no home folder to keep games in. --data-dir names another place.".into(),
            )
        };
        folder.ok_or_else(homeless)
    }

    fn launch(&self, record: Option<Record>) -> Launch {
        Launch {
            store: self.store().map_err(remark).ok(),
            seed: self.seed,
            record,
        }
    }

    /// Falls back on the terminal game when there can be no window.
    #[cfg(feature = "gui")]
    fn open_window(&self, record: Option<Record>) -> Result<(), Failure> {
        match crate::gui::platform::desktop::open() {
            Ok(window) => window.play(self.launch(record)).map_err(|failure| {
                failure.show_without_terminal();
                Failure::Input(failure.to_string())
            }),
            Err(failure) => {
                remark(format!(
                    "{failure} The window cannot be used, so here is the terminal game."
                ));
                failure.show_without_terminal();
                Ok(text::play(self.launch(record))?)
            }
        }
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(&self, record: Option<Record>) -> Result<(), Failure> {
        remark("This build has no window, so here is the terminal game.");
        Ok(text::play(self.launch(record))?)
    }
}

fn print_json(value: &impl serde::Serialize, out: &mut impl io::Write) -> Result<(), Failure> {
    Ok(writeln!(
        out,
        "{}",
        serde_json::to_string(value).map_err(io::Error::from)?
    )?)
}

/// Writes a line on standard error. If nobody can read that, the command goes on all the same.
fn remark(text: impl Display) {
    writeln!(io::stderr(), "wardroom: {text}").ok();
}

/// What to call a file in a message, and its bytes up to one past `limit`. `-` is standard input.
fn read_input(file: &Path, limit: usize) -> Result<(String, Vec<u8>), Failure> {
    let (source, bytes) = match file.to_str() {
        Some("-") => ("standard input".into(), read_limited(io::stdin(), limit)),
        _ => (
            excerpt(&file.to_string_lossy()),
            File::open(file).and_then(|file| read_limited(file, limit)),
        ),
    };
    match bytes {
        Ok(bytes) => Ok((source, bytes)),
        Err(error) => Err(Failure::Input(format!("cannot read {source}: {error}"))),
    }
}
