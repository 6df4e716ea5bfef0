//! Checks a record by playing it through the game's own systems.

use serde::Serialize;
use serde_json::Value;

use crate::play::game::{self, Match};
use crate::play::primes::{RoundResult, Rounds};
use crate::play::sea::Sea;
use crate::rules::sea::{Action, Outcome, SeaGame};
use crate::rules::{Game, IllegalRecord, Record, Seat};

/// How a record's game went. Its fields are those of `wardroom replay --json`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub finished: bool,
    pub winner: Option<Seat>,
    #[serde(flatten)]
    pub detail: Detail,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Detail {
    Primes {
        rounds: Vec<RoundResult>,
    },
    Sea {
        turns: usize,
        shots: usize,
        sunk: Vec<u8>,
        results: Vec<Value>,
        #[serde(skip)]
        sea_game: Box<SeaGame>,
    },
}

/// Plays `record` in a world of its own. An error names the move and the rule that it breaks.
pub fn replay(record: &Record) -> Result<Report, IllegalRecord> {
    let mut app = game::headless(|app| _ = app.add_plugins(super::plugin));
    let world = app.world_mut();
    game::restore(world, record.clone())?;
    let finished = world.resource::<Match>().finished;
    let (rounds, sea) = (world.resource::<Rounds>(), world.resource::<Sea>());
    let (winner, detail) = match record.game {
        Game::Primes(_) => (
            rounds.winner(),
            Detail::Primes {
                rounds: rounds.results.clone(),
            },
        ),
        Game::Sea(_) => (
            sea.winner(),
            Detail::Sea {
                turns: sea.turns(Record::OWNER),
                shots: sea.shots(Record::OWNER),
                sunk: sea
                    .view(Record::OWNER)
                    .sinkings
                    .iter()
                    .map(|sinking| sinking.length)
                    .collect(),
                results: sea
                    .moves
                    .iter()
                    .map(|(_, action, outcome)| result(*action, outcome))
                    .collect(),
                sea_game: SeaGame::clone(sea).into(),
            },
        ),
    };
    Ok(Report {
        finished,
        winner: winner.filter(|_| finished),
        detail,
    })
}

fn result(action: Action, outcome: &Outcome) -> Value {
    match (action, outcome) {
        (_, Outcome::Salvo(parts)) => {
            let shots = action.squares().iter().map(|&square| Action::Fire(square));
            shots
                .zip(parts)
                .map(|(shot, part)| result(shot, part))
                .collect()
        }
        (Action::Fire(_), Outcome::Struck { hits: 0, .. }) => "miss".into(),
        (Action::Fire(_), Outcome::Struck { sunk, .. }) => {
            if sunk.is_empty() { "hit" } else { "sunk" }.into()
        }
        (
            _,
            Outcome::Struck { hits: number, .. }
            | Outcome::Counted(number)
            | Outcome::Revealed { label: number, .. },
        ) => (*number).into(),
    }
}
