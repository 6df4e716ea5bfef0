//! The ways to play each game.

use std::fmt;

use super::Title;
use crate::play::Saves;
use crate::present::saves;
use crate::rules::sea::{BoatsMode, Rules};
use crate::rules::{Game, Kind};
use crate::words::say;

/// A game, and how it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Primes(PrimesMode),
    SeaBattle(SeaMode),
    Battleboats(BoatsMode),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PrimesMode {
    #[default]
    Classic,
    Guide,
    Dealt,
    Officers,
    Daily,
    Two,
    Puzzles,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SeaMode {
    #[default]
    Battle,
    Challenge,
    Daily,
    Two,
}

impl Way {
    /// Game by game.
    pub const ALL: [Self; 13] = [
        Self::Primes(PrimesMode::Classic),
        Self::Primes(PrimesMode::Guide),
        Self::Primes(PrimesMode::Dealt),
        Self::Primes(PrimesMode::Officers),
        Self::Primes(PrimesMode::Daily),
        Self::Primes(PrimesMode::Two),
        Self::Primes(PrimesMode::Puzzles),
        Self::SeaBattle(SeaMode::Battle),
        Self::SeaBattle(SeaMode::Challenge),
        Self::SeaBattle(SeaMode::Daily),
        Self::SeaBattle(SeaMode::Two),
        Self::Battleboats(BoatsMode::Standard),
        Self::Battleboats(BoatsMode::Expert),
    ];

    /// The way that games of this kind are played.
    pub fn of(kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.kind() == Some(kind))
    }

    /// The way that two people play `game`.
    pub fn for_two(game: &Game) -> Self {
        match game {
            Game::Primes(_) => Self::Primes(PrimesMode::Two),
            Game::Sea(_) => Self::SeaBattle(SeaMode::Two),
        }
    }

    pub fn all_of(title: Title) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |way| way.title() == title)
    }

    /// The way so many places on in [`Self::ALL`], or back.
    pub fn stepped(self, step: isize) -> Option<Self> {
        let place = Self::ALL.iter().position(|&way| way == self)?;
        Self::ALL.get(place.checked_add_signed(step)?).copied()
    }

    pub fn title(self) -> Title {
        match self {
            Self::Primes(_) => Title::Primes,
            Self::SeaBattle(_) => Title::SeaBattle,
            Self::Battleboats(_) => Title::Battleboats,
        }
    }

    /// What its games are filed as. A lesson is not filed.
    pub(super) fn kind(self) -> Option<Kind> {
        match self {
            Self::Primes(PrimesMode::Classic) => Some(Kind::Primes),
            Self::Primes(PrimesMode::Dealt) => Some(Kind::Dealt),
            Self::Primes(PrimesMode::Officers) => Some(Kind::Officers),
            Self::Primes(PrimesMode::Daily) => Some(Kind::DailyDeal),
            Self::Primes(PrimesMode::Guide | PrimesMode::Puzzles) => None,
            Self::SeaBattle(SeaMode::Battle) => Some(Kind::SeaBattle),
            Self::SeaBattle(SeaMode::Challenge) => Some(Kind::Challenge),
            Self::SeaBattle(SeaMode::Daily) => Some(Kind::Daily),
            Self::Primes(PrimesMode::Two) => Some(Kind::PrimesForTwo),
            Self::SeaBattle(SeaMode::Two) => Some(Kind::BattleForTwo),
            Self::Battleboats(mode) => Some(Rules::boats(mode).into()),
        }
    }

    /// A few words to go under its name.
    pub fn tagline(self) -> String {
        match self {
            Self::Primes(PrimesMode::Classic) => say!("setup-classic-tagline"),
            Self::Primes(PrimesMode::Guide) => say!("setup-guide-tagline"),
            Self::Primes(PrimesMode::Dealt) => say!("setup-dealt-tagline"),
            Self::Primes(PrimesMode::Officers) => say!("setup-officers-tagline"),
            Self::Primes(PrimesMode::Daily) => say!("setup-daily-deal-tagline"),
            Self::Primes(PrimesMode::Puzzles) => say!("setup-puzzles-tagline"),
            Self::SeaBattle(SeaMode::Battle) => say!("setup-battle-tagline"),
            Self::SeaBattle(SeaMode::Challenge) => say!("setup-challenge-tagline"),
            Self::SeaBattle(SeaMode::Daily) => say!("setup-daily-tagline"),
            Self::Primes(PrimesMode::Two) | Self::SeaBattle(SeaMode::Two) => {
                say!("setup-two-tagline")
            }
            Self::Battleboats(mode) => {
                let rules = Rules::boats(mode);
                let boats = rules.lengths().len();
                say!("setup-boats-tagline", boats, side = rules.side)
            }
        }
    }

    /// How far its saved game has come, if it has one.
    pub fn saved(self, saves: &Saves) -> Option<String> {
        let save = saves.save_of(self.kind()?).filter(|save| save.is_begun())?;
        Some(say!("setup-saved", position = saves::position(save)))
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Primes(PrimesMode::Classic) => say!("setup-classic"),
            Self::Primes(PrimesMode::Guide) => say!("setup-guide"),
            Self::Primes(PrimesMode::Dealt) => Kind::Dealt.to_string(),
            Self::Primes(PrimesMode::Officers) => Kind::Officers.to_string(),
            Self::Primes(PrimesMode::Daily) => Kind::DailyDeal.to_string(),
            Self::Primes(PrimesMode::Puzzles) => say!("menu-puzzles"),
            Self::SeaBattle(SeaMode::Battle) => say!("setup-battle"),
            Self::SeaBattle(SeaMode::Challenge) => say!("setup-challenge"),
            Self::SeaBattle(SeaMode::Daily) => say!("setup-daily"),
            Self::Primes(PrimesMode::Two) | Self::SeaBattle(SeaMode::Two) => say!("setup-two"),
            Self::Battleboats(mode) => mode.to_string(),
        })
    }
}
