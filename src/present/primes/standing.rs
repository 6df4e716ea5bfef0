//! How a round and a game stand.

use std::cmp::Ordering;

use super::Lead;
use crate::play::primes::Table;
use crate::present::BySide;
use crate::rules::tiles::{Hand, Setup, Target, Tile, penalty};
use crate::rules::{BySeat, Seat};
use crate::words::{number, say};

/// The round in progress.
pub struct Standing {
    /// "Round 2 of 3"
    pub round: String,
    /// "Total 16: 5 to go."
    pub total: String,
    /// "If the round ended now, Ann would win by 2." There is none unless it is under way.
    pub lead: Option<String>,
    pub players: BySide<PlayerStanding>,
}

pub struct PlayerStanding {
    pub name: String,
    /// From tiles, before any penalty or bonus.
    pub points: i32,
    pub rounds_won: usize,
    pub last_played: Option<Tile>,
    pub hand: Hand,
    /// What the hand costs if the round ends now: nothing once the 5 is played.
    pub penalty: i32,
    /// What keeping the 5 would cost, or that it is played.
    pub five: String,
}

impl Standing {
    pub fn of(table: &Table, names: &BySeat<String>) -> Self {
        Self {
            lead: Lead::under_way(table).map(|lead| lead.sentence(names, table.viewer())),
            round: round_of(table.rounds.starters.len(), table.rounds.setup),
            total: total_stands(table.total(), table.target()),
            players: BySide::from_fn(|side| {
                PlayerStanding::of(table, names, side.seat(table.viewer()))
            }),
        }
    }
}

impl PlayerStanding {
    fn of(table: &Table, names: &BySeat<String>, seat: Seat) -> Self {
        let player = table.player(seat);
        let hand = table.hand(seat);
        let owes_five = hand.five().is_some();
        Self {
            name: names[seat].clone(),
            points: player.points,
            rounds_won: player.rounds_won,
            last_played: player.last_played,
            hand,
            penalty: penalty(hand),
            five: if owes_five {
                say!("table-five-owed", penalty = number(penalty(hand)))
            } else {
                say!("table-five-played")
            },
        }
    }
}

/// The total at which a tile in hand would go bust, while the round lasts.
pub fn bust_at(table: &Table, tile: Tile) -> Option<i32> {
    let is_at_risk = table.turn().is_some() && table.would_bust(tile);
    is_at_risk.then(|| table.total() + tile.value())
}

/// The tile that has gone bust, with its owner.
pub fn busted_tile(table: &Table) -> Option<(Seat, Tile)> {
    let is_bust = table.target().busts(table.total());
    table.played().pop().filter(|_| is_bust)
}

pub fn round_of(round: usize, setup: Setup) -> String {
    say!(
        "table-round-of",
        round = round.max(1),
        length = setup.length.get()
    )
}

/// How a total stands to the target, as a caption: "5 to go".
pub fn distance(total: i32, target: Target) -> String {
    match total.cmp(&target.get()) {
        Ordering::Less => say!("table-distance-short", room = target.get() - total),
        Ordering::Equal => say!("table-distance-exact", total),
        Ordering::Greater => say!("table-distance-bust"),
    }
}

/// As [`distance`], in a sentence with the total.
pub fn total_stands(total: i32, target: Target) -> String {
    match total.cmp(&target.get()) {
        Ordering::Less => say!("table-total-short", total, room = target.get() - total),
        Ordering::Equal => say!("table-total-exact", total),
        Ordering::Greater => say!("table-total-bust", total),
    }
}

pub fn rounds_won(won: BySeat<usize>, names: &BySeat<String>, viewer: Seat) -> String {
    say!(
        "table-rounds-won",
        near = names[viewer].as_str(),
        near_won = won[viewer],
        far = names[viewer.other()].as_str(),
        far_won = won[viewer.other()],
    )
}
