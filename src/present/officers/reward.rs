//! The reward for a table.

use crate::play::primes::request;
use crate::present::Offer;
use crate::rules::tiles::Move;
use crate::rules::tiles::campaign::{Campaign, OFFICER, PLAYER, Reward};
use crate::words::{marks, number, say};

/// "You take the table, 25 to 21."
pub fn verdict(campaign: &Campaign) -> String {
    let sums = campaign.sums();
    let (near, far) = (number(sums[PLAYER]), number(sums[OFFICER]));
    say!("campaign-table-won", near, far)
}

pub fn offer(reward: Reward) -> Offer {
    let value = reward.tile().value();
    let label = match reward {
        Reward::Take(_) => say!("campaign-take", value),
        Reward::MoveMark { mark, .. } => say!("campaign-move-mark", mark = mark.to_string(), value),
    };
    Offer::new(label, request(Move::Reward(reward)))
}

/// What the chest has gained.
pub fn taken(reward: Reward) -> String {
    say!("campaign-rewarded", tile = marks::in_full(reward.tile()))
}
