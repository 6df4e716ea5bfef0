//! Commendations in words.

use std::collections::BTreeMap;

use crate::play::{Commendation, Records};
use crate::words::{self, say};

/// Every commendation, and which of them a player has.
pub struct Cabinet {
    pub citations: Vec<Citation>,
    /// "7 of 20 earned".
    pub count: String,
}

pub struct Citation {
    pub commendation: Commendation,
    pub title: String,
    /// What earns it.
    pub deed: String,
    /// When it was earned, in a [`Cabinet`].
    pub date: Option<String>,
}

impl Cabinet {
    pub fn of(records: &Records, player: &Option<String>) -> Self {
        let none = BTreeMap::new();
        let earned = records.commendations.get(player).unwrap_or(&none);
        let cite = |commendation| Citation {
            date: earned
                .get(&commendation)
                .map(|game| words::date(game.date.date())),
            ..Citation::new(commendation)
        };
        let all = Commendation::ALL;
        Self {
            citations: all.map(cite).into(),
            count: say!(
                "commendations-count",
                earned = earned.len(),
                all = all.len()
            ),
        }
    }
}

impl Citation {
    pub fn new(commendation: Commendation) -> Self {
        let (title, deed) = title_and_deed(commendation);
        Self {
            commendation,
            title,
            deed,
            date: None,
        }
    }

    /// As it stands in a cabinet.
    pub fn sentence(&self) -> String {
        let (title, deed) = (self.title.as_str(), self.deed.as_str());
        match self.date.as_deref() {
            Some(date) => say!("commendations-earned", title, deed, date),
            None => say!("commendations-unearned", title, deed),
        }
    }

    /// As it is told when it has just been earned.
    pub fn news(&self) -> String {
        let (title, deed) = (self.title.as_str(), self.deed.as_str());
        say!("commendations-news", title, deed)
    }
}

fn title_and_deed(commendation: Commendation) -> (String, String) {
    use Commendation::*;
    match commendation {
        ExactFinish => (say!("award-exact-finish"), say!("deed-exact-finish")),
        DeliberateBust => (say!("award-deliberate-bust"), say!("deed-deliberate-bust")),
        CleanSweep => (say!("award-clean-sweep"), say!("deed-clean-sweep")),
        ThreeMarks => (say!("award-three-marks"), say!("deed-three-marks")),
        CardSharp => (say!("award-card-sharp"), say!("deed-card-sharp")),
        FourOfficers => (say!("award-four-officers"), say!("deed-four-officers")),
        Admiral => (say!("award-admiral"), say!("deed-admiral")),
        EveryLantern => (say!("award-every-lantern"), say!("deed-every-lantern")),
        TopRank => (say!("award-top-rank"), say!("deed-top-rank")),
        FortyShots => (say!("award-forty-shots"), say!("deed-forty-shots")),
        EightHits => (say!("award-eight-hits"), say!("deed-eight-hits")),
        LastShip => (say!("award-last-ship"), say!("deed-last-ship")),
        NoShipLost => (say!("award-no-ship-lost"), say!("deed-no-ship-lost")),
        GiantKiller => (say!("award-giant-killer"), say!("deed-giant-killer")),
        FourHits => (say!("award-four-hits"), say!("deed-four-hits")),
        NoPowers => (say!("award-no-powers"), say!("deed-no-powers")),
        GoldAtBoats => (say!("award-gold-at-boats"), say!("deed-gold-at-boats")),
        EveryGame => (say!("award-every-game"), say!("deed-every-game")),
        BothDailies => (say!("award-both-dailies"), say!("deed-both-dailies")),
        SevenDays => (say!("award-seven-days"), say!("deed-seven-days")),
    }
}
