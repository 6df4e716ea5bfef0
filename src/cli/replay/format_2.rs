//! What `replay --json` prints for a record in format 2, where the sides are seats 0 and 1.

use serde::Serialize;
use serde_json::Value;

use crate::play::primes::RoundResult;
use crate::play::{Detail, Report};
use crate::rules::tiles::Score;
use crate::rules::tiles::campaign::Voyage;
use crate::rules::{Record, Seat, SeatNumber};

#[derive(Serialize)]
pub struct GameBySeat<'a> {
    finished: bool,
    winner: Option<SeatNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<SeatNumber>,
    #[serde(flatten)]
    play: Play<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Play<'a> {
    Primes {
        rounds: Vec<RoundBySeat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        campaign: Option<Voyage>,
    },
    Sea {
        results: &'a [Value],
    },
}

#[derive(Serialize)]
struct RoundBySeat {
    total: i32,
    winner: Option<SeatNumber>,
    seats: [Score; 2],
}

impl<'a> GameBySeat<'a> {
    pub fn of(record: &Record, report: &'a Report) -> Self {
        let campaign = record.tiles().and_then(|log| log.campaign());
        Self {
            finished: report.finished,
            winner: report.winner.map(SeatNumber),
            resigned: record.game.resigned().map(SeatNumber),
            play: match &report.detail {
                Detail::Primes { rounds } => Play::Primes {
                    rounds: rounds.iter().map(RoundBySeat::of).collect(),
                    campaign: campaign.map(|campaign| campaign.voyage()),
                },
                Detail::Sea { results, .. } => Play::Sea { results },
            },
        }
    }
}

impl RoundBySeat {
    fn of(result: &RoundResult) -> Self {
        Self {
            total: result.total,
            winner: result.winner.map(SeatNumber),
            seats: Seat::BOTH.map(|seat| result.scores[seat]),
        }
    }
}
