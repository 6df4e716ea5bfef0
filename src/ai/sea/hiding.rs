//! Where Impossible puts its own fleet.
//!
//! A game lasts until the shortest ship is found, so a shooter gains most by learning where that
//! one tends to lie. It is therefore placed by chance alone. The longer ships are then arranged to
//! lead a shooter away from it, which differs with every berth and so leaves little to learn.

use std::cmp::Reverse;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::rehearsal::rehearse;
use super::yard::{Mooring, Yard, ships};
use super::{Berth, Muster, lay_out};
use crate::rules::Level;
use crate::rules::sea::{Memory, Rules, Ship, Square};

/// How much likelier than by chance the shortest ship is to lie along the rim. Few berths cover the
/// rim, so shooters come to it late.
const RIM_WEIGHT: u32 = 3;
/// Added to a berth's lateness to weigh it, so that no berth is ruled out.
const LEAST_LATENESS: u32 = 25;
/// The arrangements tried, for a fleet of up to so many ships. A larger one has fewer.
const ARRANGEMENTS: usize = 48;
const USUAL_SHIPS: usize = 5;
/// The times that each of the last few is rehearsed in a round.
const FINAL_REHEARSALS: usize = 3;
/// The points of a player's lateness that count for as much as one shot of a rehearsal.
const LATENESS_PER_SHOT: usize = 2;

/// For [`latest_of_a_few`]: the layouts to choose among, for a fleet of up to so many ships.
const CHOICES: usize = 8;
const ROOMY: usize = 12;

struct Candidate {
    layout: Vec<Mooring>,
    /// How long it has held out, over all its rehearsals.
    score: usize,
}

impl Muster {
    /// Only Impossible hides its fleet. The other levels leave it to chance.
    pub fn laid_out_by(
        &self,
        level: Level,
        memory: &Memory,
        rng: &mut ChaCha8Rng,
    ) -> Option<Vec<Ship>> {
        match level {
            Level::Easy | Level::Normal | Level::Hard => self.random(rng),
            Level::Impossible => self.hidden(memory, rng),
        }
    }

    /// As [`Self::random`], but slow to find, for a shooter that counts berths and for the player
    /// that `memory` is of.
    fn hidden(&self, memory: &Memory, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
        let yard = Yard::new(self);
        let mut layout = self.moor(&yard, rng)?;
        let shortest = *self.lengths.iter().min()?;
        for ship in (0..layout.len()).filter(|&ship| self.lengths[ship] == shortest) {
            let cover = |mooring: &&Mooring| self.cover(mooring.berth, memory);
            layout[ship] = **yard.moves(&layout, ship).choose_weighted(rng, cover).ok()?;
        }
        let arrange = |_| {
            yard.drift(&mut layout, |length| length > shortest, rng);
            let layout = layout.clone();
            Candidate { layout, score: 0 }
        };
        let count = ARRANGEMENTS * USUAL_SHIPS / self.lengths.len().max(USUAL_SHIPS);
        let candidates = (0..count).map(arrange).collect();
        Some(ships(&self.knock_out(candidates, memory, rng)?.layout))
    }

    /// The weight of a berth for the shortest ship. A launch is as likely on the rim as off it.
    fn cover(&self, berth: Berth, memory: &Memory) -> u32 {
        let is_on_rim = |square: Square| square.surroundings(self.side).len() < 9;
        let is_along_rim = berth.ship.length() > 1 && berth.squares.iter().all(is_on_rim);
        let weight = (LEAST_LATENESS + lateness(berth.ship, memory)).pow(2);
        weight * if is_along_rim { RIM_WEIGHT } else { 1 }
    }

    /// Rehearses each and drops the worse half, until one is left. One rehearsal is mostly luck.
    fn knock_out(
        &self,
        mut candidates: Vec<Candidate>,
        memory: &Memory,
        rng: &mut ChaCha8Rng,
    ) -> Option<Candidate> {
        let few = candidates.len() / 3;
        while candidates.len() > 1 {
            let rehearsals = if candidates.len() < few {
                FINAL_REHEARSALS
            } else {
                1
            };
            for Candidate { layout, score } in &mut candidates {
                let mean_lateness = total_lateness(&ships(layout), memory) as usize / layout.len();
                for _ in 0..rehearsals {
                    *score += LATENESS_PER_SHOT * rehearse(self.side, layout, rng) + mean_lateness;
                }
            }
            candidates.sort_by_key(|candidate| Reverse(candidate.score));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.pop()
    }
}

/// Impossible's fleet for a battle. A seed that the player chose, under rules that format 1 holds,
/// gives the same fleet in every release.
pub fn hidden_layout(
    rules: Rules,
    memory: &Memory,
    is_seed_chosen: bool,
    rng: &mut ChaCha8Rng,
) -> Option<Vec<Ship>> {
    if is_seed_chosen && rules.fits_format_1() {
        latest_of_a_few(rules, memory, rng)
    } else {
        Muster::under(rules).hidden(memory, rng)
    }
}

/// The one of a few random layouts that this player would find latest.
fn latest_of_a_few(rules: Rules, memory: &Memory, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    let is_roomy = rules.lengths().len() <= ROOMY;
    let most_choices = if is_roomy { CHOICES } else { 2 };
    let choices = most_choices.min(1 + 2 * memory.fleets(rules.side).count());
    (0..choices)
        .filter_map(|_| lay_out(rules, rng))
        .max_by_key(|ships| total_lateness(ships, memory))
}

/// A ship is found at the first of its squares to be tried.
fn lateness(ship: Ship, memory: &Memory) -> u32 {
    let squares = ship.squares().iter();
    let first = squares.map(|square| memory.lateness(square)).min();
    first.map_or(0, u32::from)
}

fn total_lateness(ships: &[Ship], memory: &Memory) -> u32 {
    ships.iter().map(|&ship| lateness(ship, memory)).sum()
}
