//! The commands and their options. A doc comment here would become help in English only.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{arena, serve, solve, usage};
use crate::rules::tiles::Target;
use crate::rules::{Level, Seed};
use crate::words::{Language, or, say};

#[derive(Parser)]
#[command(version, about = say!("usage-about"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(long, global = true, value_name = "N", value_parser = Seed::read)]
    #[arg(help = say!("usage-seed"))]
    pub seed: Option<Seed>,

    #[arg(long, global = true, value_name = "DIR")]
    #[arg(help = say!("usage-data-dir"))]
    pub data_dir: Option<PathBuf>,

    #[arg(long, global = true)]
    #[arg(help = say!("usage-json"))]
    pub json: bool,

    #[arg(long, global = true, value_name = "L", value_parser = Level::read)]
    #[arg(help = say!("usage-level"), default_value = Level::Impossible.key())]
    pub level: Level,

    #[arg(long, global = true, value_name = "N", value_parser = Target::read)]
    #[arg(help = say!("usage-target"), default_value_t)]
    pub target: Target,

    #[arg(long, global = true, value_name = "TAG")]
    #[arg(help = language_help())]
    pub language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = say!("usage-open"))]
    Open { file: PathBuf },

    #[command(about = say!("usage-text"))]
    Text,

    #[command(about = say!("usage-join"))]
    Join {
        #[arg(help = say!("usage-join-link"))]
        link: String,

        #[arg(long)]
        #[arg(help = say!("usage-join-text"))]
        text: bool,
    },

    #[command(about = say!("usage-solve"))]
    Solve(solve::Round),

    #[command(about = say!("usage-replay"))]
    Replay {
        #[arg(help = say!("usage-replay-file"))]
        file: PathBuf,
    },

    #[command(about = say!("usage-records"))]
    Records,

    #[command(about = say!("usage-export"))]
    Export {
        #[arg(help = say!("usage-export-file"))]
        file: PathBuf,
    },

    #[command(about = say!("usage-import"))]
    Import {
        #[arg(help = say!("usage-import-file"))]
        file: PathBuf,
    },

    #[command(about = say!("usage-engine"))]
    Engine {
        #[arg(long)]
        #[arg(help = say!("usage-engine-hide"))]
        hide: bool,
    },

    #[command(about = say!("usage-arena"))]
    Arena(arena::Options),

    #[command(about = say!("usage-serve"))]
    Serve(serve::Options),
}

impl Arguments {
    /// Reads the process's arguments, and chooses the language. Exits after help or a mistake.
    pub fn read() -> Self {
        let words: Vec<OsString> = std::env::args_os().collect();
        let language = language_among(&words).unwrap_or_else(Language::of_system);
        language.choose();
        let matches = usage::translated(Self::command())
            .try_get_matches_from(words)
            .unwrap_or_else(|error| usage::complain(&error));
        let arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        match arguments.command {
            // Programs read the engine's replies, so they are the same in every language.
            Some(Command::Engine { .. }) => Language::English.choose(),
            _ => arguments.language.unwrap_or(language).choose(),
        }
        // Clap sees no conflict with an option that comes before the command.
        let has_target = matches.value_source("target") == Some(ValueSource::CommandLine);
        if has_target && arguments.solves_record() {
            usage::refuse(say!("usage-target-and-record"));
        }
        arguments
    }

    fn solves_record(&self) -> bool {
        matches!(&self.command, Some(Command::Solve(round)) if round.record.is_some())
    }
}

/// Finds `--language` ahead of clap, which needs it for help and for complaints, and which stops
/// reading at the first of either.
fn language_among(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut options = words.iter().take_while(|&word| word != "--");
    while let Some(word) = options.next() {
        if word == "--language" {
            return options.next()?.parse().ok();
        }
        if let Some(tag) = word.strip_prefix("--language=") {
            return tag.parse().ok();
        }
    }
    None
}

fn language_help() -> String {
    say!(
        "usage-language",
        tags = or(Language::ALL.map(Language::tag))
    )
}
