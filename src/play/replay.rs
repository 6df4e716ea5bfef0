//! Checks a record by playing it through the game's own systems.

use serde::Serialize;

use super::primes::{RoundResult, Rounds};
use super::{Launch, Match, game};
use crate::rules::{Record, Side};

/// How a record's game went. Its fields are those of `wardroom replay --json`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub finished: bool,
    pub winner: Option<Side>,
    pub rounds: Vec<RoundResult>,
}

/// Plays `record` in a world of its own. An error names the move and the rule that it breaks.
pub fn replay(record: &Record) -> Result<Report, String> {
    let mut app = Launch::default().headless();
    let world = app.world_mut();
    game::restore(world, record.clone())?;
    let finished = world.resource::<Match>().finished;
    let rounds = world.resource::<Rounds>();
    Ok(Report { finished, winner: rounds.won().leader().filter(|_| finished), rounds: rounds.results.clone() })
}
