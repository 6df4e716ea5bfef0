//! Commendations. Nothing stores them: each follows from the games that a player has finished.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;

use super::statistics::days_in_a_row;
use crate::ai::sea::{Medal, Par};
use crate::rules::sea::{BoatsMode, Rules};
use crate::rules::{Ending, Kind, Level, Summary};
use crate::store::{DAILIES, Entry, Feat};

/// Its names are those of `commendations` in `wardroom records --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Commendation {
    ExactFinish,
    DeliberateBust,
    CleanSweep,
    ThreeMarks,
    CardSharp,
    FourOfficers,
    Admiral,
    EveryLantern,
    TopRank,
    FortyShots,
    EightHits,
    LastShip,
    NoShipLost,
    GiantKiller,
    FourHits,
    NoPowers,
    GoldAtBoats,
    EveryGame,
    BothDailies,
    SevenDays,
}

/// A player's commendations, each with the game that first earned it.
pub type Earned = BTreeMap<Commendation, Entry>;

/// What a player has done, up to and with the game in hand.
#[derive(Default)]
struct Career {
    kinds_won: BTreeSet<Kind>,
    days_completed: BTreeSet<Date>,
    dailies_won: BTreeSet<(Kind, Date)>,
}

impl Commendation {
    /// In the order shown.
    pub const ALL: [Self; 20] = [
        Self::ExactFinish,
        Self::DeliberateBust,
        Self::CleanSweep,
        Self::ThreeMarks,
        Self::CardSharp,
        Self::FourOfficers,
        Self::Admiral,
        Self::EveryLantern,
        Self::TopRank,
        Self::FortyShots,
        Self::EightHits,
        Self::LastShip,
        Self::NoShipLost,
        Self::GiantKiller,
        Self::FourHits,
        Self::NoPowers,
        Self::GoldAtBoats,
        Self::EveryGame,
        Self::BothDailies,
        Self::SevenDays,
    ];

    /// `games` are one player's, in the order played.
    pub fn earned_in<'a>(games: impl Iterator<Item = &'a Entry>) -> Earned {
        let mut career = Career::default();
        let mut earned = Earned::new();
        for game in games.filter(|game| game.is_completed()) {
            career.add(game);
            for commendation in Self::ALL {
                if !earned.contains_key(&commendation) && commendation.is_due(game, &career) {
                    earned.insert(commendation, game.clone());
                }
            }
        }
        earned
    }

    fn is_due(self, game: &Entry, career: &Career) -> bool {
        let summary = &game.summary;
        let did = |feat| game.feats.iter().flatten().any(|&done| done == feat);
        let won = |kind| game.is_ranked_win(kind);
        let beat_impossible = |kind| won(kind) && summary.level == Some(Level::Impossible);
        let cleared = summary.campaign.filter(|_| won(Kind::Officers));
        match self {
            Self::ExactFinish => did(Feat::ExactFinish),
            Self::DeliberateBust => did(Feat::DeliberateBust),
            Self::CleanSweep => did(Feat::CleanSweep),
            Self::ThreeMarks => did(Feat::ThreeMarks),
            Self::CardSharp => beat_impossible(Kind::Dealt),
            Self::FourOfficers => summary.campaign.is_some_and(|end| end.beaten >= 4),
            Self::Admiral => cleared.is_some(),
            Self::EveryLantern => cleared.is_some_and(|end| end.lanterns == end.rank.lanterns()),
            Self::TopRank => cleared.is_some_and(|end| end.rank.next().is_none()),
            Self::FortyShots => (won(Kind::Challenge) || won(Kind::Daily)) && summary.shots <= 40,
            Self::EightHits => did(Feat::EightHits),
            Self::LastShip => did(Feat::LastShip),
            Self::NoShipLost => did(Feat::NoShipLost),
            Self::GiantKiller => beat_impossible(Kind::SeaBattle),
            Self::FourHits => did(Feat::FourHits),
            Self::NoPowers => earns(summary, Medal::Bronze) && summary.turns == summary.shots,
            Self::GoldAtBoats => earns(summary, Medal::Gold),
            Self::EveryGame => career.has_won_every_game(),
            Self::BothDailies => game.day.is_some_and(|day| career.has_won_both(day)),
            Self::SevenDays => game.day.is_some_and(|day| career.run_up_to(day) >= 7),
        }
    }
}

/// Whether it is a game of Battleboats that is good enough for `medal`.
fn earns(summary: &Summary, medal: Medal) -> bool {
    let mut modes = BoatsMode::ALL.into_iter().map(Rules::boats);
    let par = modes
        .find(|&rules| Kind::from(rules) == summary.game)
        .and_then(Par::of);
    summary.result == Ending::Won && par.is_some_and(|par| summary.turns <= par.line(medal))
}

impl Career {
    fn add(&mut self, game: &Entry) {
        let kind = game.summary.game;
        self.days_completed.extend(game.day);
        if game.is_ranked_win(kind) {
            self.kinds_won.insert(kind);
            self.dailies_won.extend(game.day.map(|day| (kind, day)));
        }
    }

    fn has_won_every_game(&self) -> bool {
        let games: [&[Kind]; 3] = [
            &[Kind::Primes, Kind::Dealt, Kind::DailyDeal, Kind::Officers],
            &[Kind::SeaBattle, Kind::Challenge, Kind::Daily],
            &[Kind::BattleboatsStandard, Kind::BattleboatsExpert],
        ];
        let is_won = |ways: &[Kind]| ways.iter().any(|way| self.kinds_won.contains(way));
        games.into_iter().all(is_won)
    }

    fn has_won_both(&self, day: Date) -> bool {
        let is_won = |daily| self.dailies_won.contains(&(daily, day));
        DAILIES.into_iter().all(is_won)
    }

    fn run_up_to(&self, day: Date) -> usize {
        days_in_a_row(&self.days_completed, day)
    }
}
