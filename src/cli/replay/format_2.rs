//! What `replay --json` prints for a record in format 2, where the sides are seats 0 and 1.

use serde::Serialize;

use crate::play::Report;
use crate::play::primes::RoundResult;
use crate::rules::tiles::campaign::Voyage;
use crate::rules::tiles::{Log, Score};
use crate::rules::{Seat, SeatNumber};

#[derive(Serialize)]
pub struct GameBySeat {
    finished: bool,
    winner: Option<SeatNumber>,
    rounds: Vec<RoundBySeat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<Voyage>,
}

#[derive(Serialize)]
struct RoundBySeat {
    total: i32,
    winner: Option<SeatNumber>,
    seats: [Score; 2],
}

impl GameBySeat {
    pub fn of(log: &Log, report: &Report, rounds: &[RoundResult]) -> Self {
        Self {
            finished: report.finished,
            winner: report.winner.map(SeatNumber),
            rounds: rounds.iter().map(RoundBySeat::of).collect(),
            campaign: log.campaign().map(|campaign| campaign.voyage()),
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
