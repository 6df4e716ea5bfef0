//! Choosing a hand from the chest. It changes a tile at a time, and so is always legal.

use crate::play::primes::request;
use crate::present::Offer;
use crate::rules::tiles::campaign::{Campaign, Chest, OFFICER, PLAYER, ROUNDS_A_TABLE};
use crate::rules::tiles::{Hand, Tile};
use crate::words::{marks, number, say, sentences};

/// The tiles of `chest` that are not in `hand`, lowest first.
pub fn spares(chest: &Chest, hand: Hand) -> Vec<Tile> {
    chest.tiles().filter(|&tile| !hand.holds(tile)).collect()
}

/// `hand` with `spare` in the place of `held`, if that is a legal hand.
pub fn exchange(hand: Hand, held: Tile, spare: Tile) -> Option<Hand> {
    if !hand.holds(held) || hand.holds(spare) {
        return None;
    }
    let tiles: Vec<_> = hand.without(held).tiles().chain([spare]).collect();
    Hand::checked(&tiles).ok()
}

/// The chest's tiles whose marks cannot fire at this table. It searches, so keep the answer.
pub fn idle_tiles(campaign: &Campaign) -> Vec<Tile> {
    let is_idle = |tile: &Tile| tile.mark().is_some() && !campaign.can_fire(*tile);
    campaign.chest.tiles().filter(is_idle).collect()
}

/// What the mark of `tile` does, if it has one.
pub fn explain(tile: Tile, is_idle: bool) -> Option<String> {
    let warning = is_idle.then(|| say!("campaign-cannot-fire"));
    let explanation = marks::explanation(tile.mark()?);
    Some(sentences([explanation].into_iter().chain(warning)))
}

/// Which round is next, and who starts it.
pub fn next_round(campaign: &Campaign) -> String {
    let (round, rounds) = (campaign.scores.len() + 1, ROUNDS_A_TABLE);
    let name = campaign.officer.to_string();
    match campaign.starter() {
        PLAYER => say!("campaign-you-start", round, rounds),
        _ => say!("campaign-officer-starts", round, rounds, name),
    }
}

/// The table's sums so far. Nothing before its first round.
pub fn running_sum(campaign: &Campaign) -> Option<String> {
    let sums = campaign.sums();
    let (near, far) = (number(sums[PLAYER]), number(sums[OFFICER]));
    (!campaign.scores.is_empty()).then(|| match sums.leader() {
        Some(PLAYER) => say!("campaign-sum-ahead", near, far),
        Some(_) => say!("campaign-sum-behind", near, far),
        None => say!("campaign-sum-level", near),
    })
}

/// Begins the round with `hand`. Nothing until the officer has sat down.
pub fn begin(campaign: &Campaign, hand: Hand) -> Option<Offer> {
    let label = say!("campaign-begin", round = campaign.scores.len() + 1);
    Some(Offer::new(label, request(campaign.deal(hand)?)))
}
