//! Random layouts.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::rules::sea::{Memory, Rules, Ship, Squares, check_apart};

/// Whole layouts drawn before a fleet counts as crowded.
const DRAWS: usize = 5000;
/// For a crowded fleet: the packings tried at most, how many to choose among, and the times that
/// each ship then moves.
const PACKINGS: usize = 3000;
const CANDIDATES: usize = 100;
const SWEEPS: usize = 100;

/// The layouts among which to choose a hiding place, for a fleet of up to so many ships.
const CHOICES: usize = 8;
const ROOMY: usize = 12;

type Berth = (Ship, Squares);

/// Lays out ships of these lengths, in the same order. Nothing if no way to fit them is found.
///
/// Every layout is equally likely, except for fleets so crowded that drawing whole layouts never
/// succeeds. For those it is nearly so, and no direction or edge is favoured.
pub fn random_layout(side: u8, lengths: &[u8], rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    let options: Vec<Vec<Berth>> = lengths
        .iter()
        .map(|&length| {
            Ship::berths(side, length)
                .map(|ship| (ship, ship.squares()))
                .collect()
        })
        .collect();
    let layout = (0..DRAWS)
        .find_map(|_| draw(&options, rng))
        .or_else(|| crowded(&options, rng))?;
    Some(layout.into_iter().map(|(ship, _)| ship).collect())
}

/// A random layout of the fleet of these rules, by label.
pub fn lay_out(rules: Rules, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    let is_legal = |ships: &Vec<Ship>| rules.touching || check_apart(rules.side, ships).is_ok();
    let layouts = (0..DRAWS).map_while(|_| random_layout(rules.side, &rules.lengths(), rng));
    layouts.into_iter().find(is_legal)
}

/// The one of a few random layouts that this player would find latest. With so few to choose from,
/// any layout may still come up, and none is more than that many times as likely as by chance.
pub fn hidden_layout(rules: Rules, memory: &Memory, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    // A ship is found at the first of its squares to be tried.
    let found = |ship: &Ship| {
        ship.squares()
            .iter()
            .map(|square| u32::from(memory.lateness(square)))
            .min()
            .unwrap_or(0)
    };
    let lengths = rules.lengths();
    let most_choices = if lengths.len() > ROOMY { 2 } else { CHOICES };
    let choices = most_choices.min(1 + 2 * memory.fleets(rules.side).count());
    (0..choices)
        .filter_map(|_| lay_out(rules, rng))
        .max_by_key(|ships| ships.iter().map(found).sum::<u32>())
}

/// A clash throws the whole layout away. Trying only that ship again would favour the edges.
fn draw(options: &[Vec<Berth>], rng: &mut ChaCha8Rng) -> Option<Vec<Berth>> {
    let mut occupied = Squares::default();
    let place = |options: &Vec<Berth>| {
        let berth = *options
            .choose(rng)
            .filter(|(_, squares)| !squares.meets(occupied))?;
        occupied = occupied | berth.1;
        Some(berth)
    };
    options.iter().map(place).collect()
}

/// A berth that avoids `occupied`, and how many there were to choose from.
fn free_berth(
    options: &[Berth],
    occupied: Squares,
    rng: &mut ChaCha8Rng,
) -> Option<(Berth, usize)> {
    let free: Vec<&Berth> = options
        .iter()
        .filter(|(_, squares)| !squares.meets(occupied))
        .collect();
    Some((**free.choose(rng)?, free.len()))
}

/// Ship by ship, longest first. The weight is how much rarer that makes this layout than others.
fn pack(options: &[Vec<Berth>], rng: &mut ChaCha8Rng) -> Option<(Vec<Berth>, f64)> {
    let mut order: Vec<usize> = (0..options.len()).collect();
    order.sort_by_key(|&ship| {
        std::cmp::Reverse(options[ship].first().map(|(ship, _)| ship.length()))
    });
    let mut placed = Vec::new();
    let mut occupied = Squares::default();
    let mut weight = 1.0;
    for ship in order {
        let (berth, choices) = free_berth(&options[ship], occupied, rng)?;
        occupied = occupied | berth.1;
        weight *= choices as f64;
        placed.push((ship, berth));
    }
    placed.sort_by_key(|(ship, _)| *ship);
    Some((placed.into_iter().map(|(_, berth)| berth).collect(), weight))
}

/// Picks among packings by weight, and then lets the ships drift, which evens out what bias is
/// left.
fn crowded(options: &[Vec<Berth>], rng: &mut ChaCha8Rng) -> Option<Vec<Berth>> {
    let packings: Vec<_> = (0..PACKINGS)
        .filter_map(|_| pack(options, rng))
        .take(CANDIDATES)
        .collect();
    let mut layout = packings
        .choose_weighted(rng, |(_, weight)| *weight)
        .ok()?
        .0
        .clone();
    let mut occupied: Squares = layout.iter().map(|(_, squares)| *squares).collect();
    for ship in (0..SWEEPS).flat_map(|_| 0..options.len()) {
        occupied = occupied - layout[ship].1;
        layout[ship] = free_berth(&options[ship], occupied, rng)?.0;
        occupied = occupied | layout[ship].1;
    }
    Some(layout)
}
