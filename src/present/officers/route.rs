//! How far a campaign has come, and what the player has left.

use crate::play::Match;
use crate::play::primes::hints_left;
use crate::rules::tiles::campaign::{Campaign, Officer, Stage};
use crate::words::{say, sentences};

pub struct Route {
    /// "Rank 1 · table 4 of 8"
    pub place: String,
    /// "2 of 3 lanterns lit"
    pub lanterns: String,
    /// "3 hints left"
    pub hints: String,
    /// "Rank 1 · 3 hints", where there is little room.
    pub brief: String,
    /// All of that, as sentences.
    pub in_prose: String,
    pub stops: [Stop; Officer::ALL.len()],
}

pub struct Stop {
    pub officer: Officer,
    pub reach: Reach,
    /// Who it is, how they stand, and their habit.
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Beaten,
    /// The first who is not beaten.
    Next,
    /// Where a lost campaign ended.
    Last,
    Ahead,
}

impl Route {
    pub fn of(game: &Match, campaign: &Campaign) -> Self {
        let rank = campaign.rank.get();
        let (table, tables) = (campaign.officer.index() + 1, Officer::ALL.len());
        let (lit, all) = (campaign.lanterns, campaign.rank.lanterns());
        let hints = hints_left(game).unwrap_or_default();
        Self {
            place: say!("campaign-place", rank, table, tables),
            lanterns: say!("campaign-lanterns", lit, all),
            hints: say!("campaign-hints", hints),
            brief: say!("campaign-brief", rank, hints),
            in_prose: say!("campaign-in-prose", rank, table, tables, lit, all, hints),
            stops: Officer::ALL.map(|officer| Stop::of(officer, campaign)),
        }
    }
}

impl Stop {
    fn of(officer: Officer, campaign: &Campaign) -> Self {
        let beaten = campaign.voyage().beaten;
        let name = officer.to_string();
        let (reach, standing) = if officer.index() < beaten {
            (Reach::Beaten, say!("campaign-stop-beaten", name))
        } else if officer.index() > beaten {
            (Reach::Ahead, say!("campaign-stop-ahead", name))
        } else if campaign.stage == Stage::Over {
            (Reach::Last, say!("campaign-stop-last", name))
        } else {
            let target = officer.target().get();
            (Reach::Next, say!("campaign-stop-next", name, target))
        };
        Self {
            officer,
            reach,
            sentence: sentences([standing, officer.habit(campaign.rank).to_string()]),
        }
    }
}
