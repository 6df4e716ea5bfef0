//! The arena's options. A doc comment on one would become help in English only.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};

use crate::ai::sea::Style;
use crate::cli::engine::dimension;
use crate::rules::sea::{MAX_SIDE, RuleSet, Turn};
use crate::rules::tiles::Rank;
use crate::words::say;

const SEA_ONLY: [&str; 11] = [
    "rules",
    "fleet",
    "side",
    "layout",
    "hide_wrecks",
    "apart",
    "turn",
    "counting",
    "hiding",
    "bout",
    "program",
];

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    #[arg(help = say!("usage-games"), default_value_t = 300)]
    pub games: u32,

    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(help = say!("usage-rules"), default_value = RuleSet::default().key())]
    pub rules: RuleSet,

    #[arg(long, value_name = "LENGTHS", value_parser = read_dimension, value_delimiter = ',')]
    #[arg(help = say!("usage-fleet"))]
    pub fleet: Option<Vec<u8>>,

    #[arg(long, value_name = "N", value_parser = read_dimension)]
    #[arg(help = say!("usage-side"), default_value_t = 10)]
    pub side: u8,

    #[arg(long, value_name = "STYLE", ignore_case = true)]
    #[arg(help = say!("usage-layout"), default_value = Style::Uniform.key())]
    pub layout: Style,

    #[arg(long)]
    #[arg(help = say!("usage-hide-wrecks"))]
    pub hide_wrecks: bool,

    #[arg(long)]
    #[arg(help = say!("usage-apart"))]
    pub apart: bool,

    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(help = say!("usage-turn"))]
    pub turn: Option<Turn>,

    #[arg(long, conflicts_with = "program")]
    #[arg(help = say!("usage-counting"))]
    pub counting: bool,

    #[arg(long, conflicts_with = "layout")]
    #[arg(help = say!("usage-hiding"))]
    pub hiding: bool,

    #[arg(long = "match", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(help = say!("usage-match"), default_value_t = 30)]
    pub bout: u32,

    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    #[arg(help = say!("usage-threads"))]
    pub threads: Option<u16>,

    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=3600))]
    #[arg(help = say!("usage-timeout"), default_value_t = 10)]
    pub timeout: u32,

    #[arg(long, conflicts_with_all = SEA_ONLY)]
    #[arg(help = say!("usage-primes"))]
    pub primes: bool,

    #[arg(long, conflicts_with_all = SEA_ONLY, conflicts_with = "primes")]
    #[arg(help = say!("usage-campaign"))]
    pub campaign: bool,

    #[arg(long, value_name = "N", value_parser = Rank::read, requires = "campaign")]
    #[arg(help = say!("usage-rank"))]
    pub rank: Option<Rank>,

    #[arg(long, conflicts_with_all = SEA_ONLY, conflicts_with_all = ["primes", "campaign"])]
    #[arg(help = say!("usage-deals"))]
    pub deals: bool,

    #[arg(last = true)]
    #[arg(help = say!("usage-program"))]
    pub program: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("usage-bad-length", most = MAX_SIDE))]
struct BadDimension;

fn read_dimension(text: &str) -> Result<u8, BadDimension> {
    dimension(text.trim()).ok_or(BadDimension)
}

impl ValueEnum for Style {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()).help(self.to_string()))
    }
}

impl ValueEnum for RuleSet {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()))
    }
}

impl ValueEnum for Turn {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::One => "one",
            Self::Again => "again",
            Self::Salvo => "salvo",
        }))
    }
}
