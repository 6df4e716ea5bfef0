//! The sums of an officer's table, which runs over two rounds.

use crate::play::primes::Table;
use crate::present::BySide;
use crate::rules::tiles::campaign::{Campaign, ROUNDS_A_TABLE, Stage};
use crate::words::{number, say};

/// Which of its table's rounds this round of a campaign is. Both count from 1.
pub fn place_of(round: usize) -> usize {
    round.saturating_sub(1) % ROUNDS_A_TABLE + 1
}

/// The scores of a table's first round, while its second is on show.
pub fn carried(table: &Table) -> Option<BySide<i32>> {
    let rounds = &table.rounds;
    table
        .campaign()
        .filter(|_| place_of(rounds.starters.len()) > 1)?;
    let first = rounds.results.get(rounds.starters.len() - 2)?;
    let score = |seat| first.scores[seat].sum();
    Some(BySide::from_fn(|side| score(side.seat(table.viewer()))))
}

/// "Table sum: Ann 21, Cook 18."
pub fn sums_in_prose(names: &BySide<String>, sums: BySide<i32>) -> String {
    say!(
        "table-sums",
        near = names.near.as_str(),
        near_sum = number(sums.near),
        far = names.far.as_str(),
        far_sum = number(sums.far),
    )
}

/// What the table has cost, once it is lost or tied.
pub fn cost(campaign: &Campaign) -> Option<String> {
    match campaign.stage {
        Stage::Setback if campaign.lead() == 0 => Some(say!("table-cost-nothing")),
        Stage::Setback => Some(say!("table-cost-lantern", lit = campaign.lanterns)),
        Stage::Over if campaign.lanterns == 0 => Some(say!("table-cost-last-lantern")),
        _ => None,
    }
}
