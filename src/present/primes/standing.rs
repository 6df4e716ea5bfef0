//! How a round and a game stand.

use std::cmp::Ordering;

use super::{Lead, near_seat, sitting};
use crate::play::primes::Table;
use crate::present::{BySide, Side};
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
    /// At an officer's table, the score of its first round: 0 during that round.
    pub carried: Option<i32>,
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
            lead: Lead::under_way(table).map(|lead| lead.sentence(names, near_seat(table))),
            round: round_of(table.rounds.starters.len(), table.rounds.setup),
            total: total_stands(table.total(), table.target()),
            players: BySide::from_fn(|side| {
                PlayerStanding::of(table, names, side.seat(near_seat(table)))
            }),
        }
    }
}

impl PlayerStanding {
    fn of(table: &Table, names: &BySeat<String>, seat: Seat) -> Self {
        let player = table.player(seat);
        let hand = table.hand(seat);
        let carried = sitting::carried(table).unwrap_or_default();
        let owes_five = hand.five().is_some();
        Self {
            name: names[seat].clone(),
            points: player.points,
            rounds_won: player.rounds_won,
            carried: table
                .campaign()
                .map(|_| carried[Side::of(seat, near_seat(table))]),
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

/// A campaign counts its rounds afresh at each table.
pub fn round_of(round: usize, setup: Setup) -> String {
    let round = match setup.variant.rank() {
        Some(_) => sitting::place_of(round),
        None => round.max(1),
    };
    say!("table-round-of", round, length = setup.length.get())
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
