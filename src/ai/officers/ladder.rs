//! Finds each officer a hand of the right strength.

use rand::Rng;
use rand::seq::SliceRandom;

use super::foresight::{leads_by_looking, margin_against};
use super::habits::tile_of;
use crate::ai::screening::Order;
use crate::ai::tiles::{every_mark_can_fire, random_hand};
use crate::rules::tiles::campaign::{Campaign, Habit, Officer, Opposition, PLAYER, STARTERS};
use crate::rules::tiles::{Hand, Mark, Position, Rank, Tile};
use crate::rules::{BySeat, Purpose, Seed};

/// What the starting hand takes each officer's table by, at best. A reward is worth
/// about three points a table, so a gentler slope would leave nothing to think about.
const LADDER: [i32; 8] = [5, 3, 0, -4, -8, -11, -13, -15];
const STEEP_LADDER: [i32; 8] = [4, 1, -2, -6, -10, -13, -15, -17];
/// What the player's hand takes a table by, at best, once the officer has changed hands.
const EASED: i32 = 2;
/// After so many attempts a hand may be one point further from its rung, so that every search
/// ends. At first it may be one point off.
const PATIENCE: usize = 400;
/// A hand that beats the starting hand by this much is seldom found among tiles of 1 or 2 points.
const STRONG: i32 = 8;

/// The hand that an officer is to bring to a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    seed: Seed,
    officer: Officer,
    habit: Habit,
    /// The player's hand that it is measured against.
    yardstick: Hand,
    /// What that hand takes the table by, at best.
    lead: i32,
    /// How many tables against this officer have come before.
    setbacks: usize,
}

impl Rung {
    /// The officer's place on the ladder. It owes nothing to the chest.
    pub fn new(seed: Seed, officer: Officer, rank: Rank) -> Self {
        let ladder = match rank.has_steep_ladder() {
            true => STEEP_LADDER,
            false => LADDER,
        };
        Self {
            seed,
            officer,
            habit: officer.habit(rank),
            yardstick: Hand::CLASSIC,
            lead: ladder[officer.index()],
            setbacks: 0,
        }
    }

    /// In place of a hand that nothing in the chest could beat: one that `yardstick` can.
    pub fn eased(seed: Seed, campaign: &Campaign, yardstick: Hand) -> Self {
        Self {
            yardstick,
            lead: EASED,
            setbacks: campaign.setbacks + 1,
            ..Self::new(seed, campaign.officer, campaign.rank)
        }
    }

    fn draw(self, number: usize) -> Opposition {
        let place = self.setbacks * Officer::ALL.len() + self.officer.index();
        let rng = &mut self.seed.rng(Purpose::OfficersHand, place, number);
        let is_strong = self.lead <= -STRONG;
        let points = if is_strong { 3..=5 } else { Tile::POINTS };
        Opposition {
            target: self.officer.target(),
            hand: random_hand(&marks_of(self.officer, rng), points, rng),
        }
    }

    /// The yardstick's lead over the table, given its lead in a round.
    fn over_table(self, table: Opposition, lead: impl Fn(Position) -> i32) -> i32 {
        let starts = STARTERS.map(|first| table.start(self.yardstick, first));
        starts.into_iter().map(lead).sum()
    }

    /// By how many points the table misses being as kind, or as deep, as it should be.
    fn misfit(self, table: Opposition) -> i32 {
        let by_looking = |depth, pick: fn((i32, i32)) -> i32| {
            self.over_table(table, |start| {
                pick(leads_by_looking(start, self.habit, depth))
            })
        };
        let at_worst = |depth| by_looking(depth, |(worst, _)| worst);
        let at_best = |depth| by_looking(depth, |(_, best)| best);
        let by_coins = || self.over_table(table, |start| lead_by_coins(start, self.habit));
        let shortfall = match self.officer {
            _ if self.habit == Habit::Perfect || self.setbacks > 0 => 0,
            // Taking the most points is enough, whether or not the player minds the 5.
            Officer::Cook => 1 - by_coins().min(at_worst(1)).min(at_worst(2)),
            // Minding the reply is enough.
            Officer::Bosun => 1 - at_worst(2),
            // Taking the most points loses.
            _ => 1 + at_best(1),
        };
        shortfall.max(0)
    }
}

/// The player's lead at the end of a round in which they always take the biggest coin.
fn lead_by_coins(mut position: Position, officer: Habit) -> i32 {
    let habits = BySeat::new(Habit::MostPoints, officer);
    while let Some(tile) = tile_of(position, habits[position.mover]) {
        position = position.after(tile);
    }
    position.lead_of(PLAYER)
}

impl Order for Rung {
    type Found = Opposition;

    fn slice(self) -> usize {
        match self.habit {
            Habit::LooksAhead => 1,
            Habit::Perfect => 6,
            _ => 24,
        }
    }

    fn attempt(self, number: usize) -> Option<Opposition> {
        let table = self.draw(number);
        let slack = (number / PATIENCE) as i32;
        let best = self.over_table(table, |start| margin_against(start, self.habit));
        let is_winnable = self.lead <= 0 || best > 0;
        let fits = is_winnable
            && (best - self.lead).abs() <= 1 + slack
            && self.misfit(table) <= slack / 4
            && every_mark_can_fire(table.start(Hand::CLASSIC, PLAYER));
        fits.then_some(table)
    }
}

/// The first six officers bring in one mark each.
fn marks_of(officer: Officer, rng: &mut impl Rng) -> Vec<Mark> {
    let mut mixed = Mark::ALL;
    mixed.shuffle(rng);
    match officer {
        Officer::Cook => vec![Mark::Falling; 2],
        Officer::Bosun => vec![Mark::Lifebuoy; 2],
        Officer::Purser => vec![Mark::Anchor; 2],
        Officer::Gunner => vec![Mark::Rising; Hand::SIZE],
        Officer::Surgeon => vec![Mark::Echo; 4],
        Officer::Navigator => vec![Mark::Prime; 4],
        Officer::Captain => mixed[..3].into(),
        Officer::Admiral => mixed[..4].into(),
    }
}
