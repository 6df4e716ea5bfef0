//! What is being played, and how far it has come.

use super::standing::round_of;
use crate::play::Match;
use crate::play::primes::{Rounds, Table};
use crate::rules::tiles::Variant;
use crate::rules::tiles::campaign::{Campaign, Officer};
use crate::rules::{Kind, Occupant};
use crate::words::say;

pub struct Heading {
    /// "Dealt hands"
    pub way: String,
    /// "Round 2 of 3", or "Table 4 of 8".
    pub status: String,
    /// The level, or the round of an officer's table.
    pub detail: String,
    /// The detail for a heading that has no room for the way on a line of its own.
    pub lone_detail: String,
}

/// A campaign's.
pub struct Lanterns {
    pub lit: u8,
    pub count: u8,
    /// "2 of 3 lanterns lit"
    pub caption: String,
}

impl Heading {
    pub fn of(table: &Table, game: &Match) -> Self {
        let rounds = &table.rounds;
        let record = &game.record;
        let way = record.kind().to_string();
        if let Some(campaign) = table.campaign() {
            return Self::in_campaign(campaign, rounds, noting_practice(way, game));
        }
        if record.is_for_two() {
            return Self::for_two(rounds, record.is_online());
        }
        let level = match table.seats.occupant(table.viewer().other()) {
            Occupant::Computer(level) => level,
            Occupant::Person | Occupant::Afar | Occupant::Officer(..) => record.level,
        };
        let detail = noting_practice(level.to_string(), game);
        let lone_detail = if record.kind() == Kind::Primes || record.is_practice() {
            detail.clone()
        } else {
            say!(
                "table-title-status",
                status = way.as_str(),
                detail = detail.as_str()
            )
        };
        Self {
            way,
            status: round_of(rounds.starters.len(), rounds.setup),
            detail,
            lone_detail,
        }
    }

    fn for_two(rounds: &Rounds, is_online: bool) -> Self {
        let detail = match is_online {
            true => say!("table-online"),
            false => say!("table-two-people"),
        };
        let way = match rounds.setup.variant {
            Variant::Classic => Kind::Primes,
            _ => Kind::Dealt,
        };
        Self {
            way: way.to_string(),
            status: round_of(rounds.starters.len(), rounds.setup),
            lone_detail: detail.clone(),
            detail,
        }
    }

    fn in_campaign(campaign: &Campaign, rounds: &Rounds, way: String) -> Self {
        let table = campaign.officer.index() + 1;
        let round = round_of(rounds.starters.len(), rounds.setup);
        Self {
            way,
            status: say!("table-table-of", table, tables = Officer::ALL.len()),
            lone_detail: round.clone(),
            detail: round,
        }
    }
}

impl Lanterns {
    pub fn of(campaign: &Campaign, lit: u8) -> Self {
        let count = campaign.rank.lanterns();
        Self {
            lit,
            count,
            caption: say!("table-lanterns", lit, count),
        }
    }
}

fn noting_practice(name: String, game: &Match) -> String {
    if game.record.is_practice() {
        say!("table-practice", level = name)
    } else {
        name
    }
}
