//! Plays whole campaigns of The Officers with stand-in players.

use std::collections::BTreeMap;
use std::fmt;

use rand::Rng;
use serde::Serialize;

use super::jobs::share_out;
use super::stand_in::StandIn;
use super::{Error, Options};
use crate::cli::text::columns::left;
use crate::rules::tiles::Rank;
use crate::rules::tiles::campaign::Officer;
use crate::rules::{Purpose, Seed};
use crate::words::{decimal, say};

const PLAYERS: [StandIn; 5] = [
    careful(1),
    careful(2),
    careful(4),
    careful(10),
    StandIn {
        is_careless: true,
        ..careful(4)
    },
];

const fn careful(depth: u32) -> StandIn {
    StandIn {
        depth,
        is_careless: false,
    }
}

/// Its fields are those of `wardroom arena --campaign --json`.
#[derive(Serialize)]
pub struct Report {
    rank: Rank,
    games: u32,
    seed: Seed,
    /// The share of campaigns in which each player beat the Admiral.
    cleared: BTreeMap<String, f64>,
    /// How many of each player's campaigns ended with 0 to 8 officers beaten.
    beaten: BTreeMap<String, Vec<u32>>,
}

/// Every player meets the same campaigns.
pub fn measure(options: &Options, seed: Seed) -> Result<Report, Error> {
    let rank = options.rank.unwrap_or(Rank::FIRST);
    let games = options.games;
    let results = share_out(options, games as usize, games.into(), |game, bar| {
        let seed = Seed(seed.rng(Purpose::NextGame, game, 0).next_u64());
        let beaten = PLAYERS.map(|player| player.play(rank, seed).voyage().beaten);
        bar.inc(1);
        Ok(beaten)
    })?;
    let (mut cleared, mut beaten) = (BTreeMap::new(), BTreeMap::new());
    for (index, player) in PLAYERS.into_iter().enumerate() {
        let mut counts = vec![0; Officer::ALL.len() + 1];
        for result in &results {
            counts[result[index]] += 1;
        }
        let share = f64::from(counts[Officer::ALL.len()]) / f64::from(games);
        cleared.insert(key(player), share);
        beaten.insert(key(player), counts);
    }
    Ok(Report {
        rank,
        games,
        seed,
        cleared,
        beaten,
    })
}

fn key(player: StandIn) -> String {
    match player.is_careless {
        true => "careless".into(),
        false => player.depth.to_string(),
    }
}

impl Report {
    fn line(&self, player: StandIn) -> String {
        let name = match player.is_careless {
            true => say!("arena-careless"),
            false => say!("arena-looks-ahead", depth = player.depth),
        };
        let games = f64::from(self.games);
        let share = 100.0 * self.cleared[&key(player)];
        let counts = self.beaten[&key(player)].iter().zip(0..);
        let beaten: u32 = counts.map(|(count, officers)| count * officers).sum();
        say!(
            "arena-cleared",
            player = left(&name, 9),
            share = format!("{:>5}", decimal(share, 1)),
            error = decimal((share * (100.0 - share) / games).sqrt(), 1),
            beaten = decimal(f64::from(beaten) / games, 1),
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = say!(
            "arena-campaign-heading",
            rank = self.rank.get(),
            games = self.games,
            seed = String::from(self.seed),
        );
        writeln!(f, "{heading}")?;
        for player in PLAYERS {
            writeln!(f, "{}", self.line(player))?;
        }
        Ok(())
    }
}
