//! Finds each officer a hand of the right strength.

use rand::Rng;
use rand::seq::SliceRandom;

use super::foresight::{lead_by_looking, margin_against};
use crate::ai::screening::Order;
use crate::ai::tiles::{every_mark_can_fire, random_hand};
use crate::rules::tiles::campaign::{Campaign, Habit, Officer, Opposition, PLAYER, STARTERS};
use crate::rules::tiles::{Hand, Mark, Position, Rank};
use crate::rules::{Purpose, Seed};

/// What the starting hand takes each officer's table by, at best.
const LADDER: [i32; 8] = [5, 4, 3, 2, 0, -1, -3, -4];
const STEEP_LADDER: [i32; 8] = [4, 3, 1, -1, -3, -5, -6, -8];
/// What the player's hand takes a table by, at best, once the officer has changed hands.
const EASED: i32 = 2;
/// After so many attempts a hand may be one point further from what is wanted, so that every
/// search ends.
const PATIENCE: usize = 2000;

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

    /// In place of a hand that nothing in the chest could beat: one that the player's last can.
    pub fn eased(seed: Seed, campaign: &Campaign) -> Self {
        Self {
            yardstick: campaign.hand,
            lead: EASED,
            setbacks: campaign.setbacks + 1,
            ..Self::new(seed, campaign.officer, campaign.rank)
        }
    }

    fn draw(self, number: usize) -> Opposition {
        let place = self.setbacks * Officer::ALL.len() + self.officer.index();
        let rng = &mut self.seed.rng(Purpose::OfficersHand, place, number);
        Opposition {
            target: self.officer.target(),
            hand: random_hand(&marks_of(self.officer, rng), rng),
        }
    }

    /// The yardstick's lead over the table, given its lead in a round.
    fn over_table(self, table: Opposition, lead: impl Fn(Position) -> i32) -> i32 {
        let starts = STARTERS.map(|first| table.start(self.yardstick, first));
        starts.into_iter().map(lead).sum()
    }

    /// By how many points the table misses being as kind, or as deep, as it should be.
    fn misfit(self, table: Opposition) -> i32 {
        let by_looking =
            |depth| self.over_table(table, |start| lead_by_looking(start, self.habit, depth));
        let short_of_a_win = |depth| (1 - by_looking(depth)).max(0);
        match self.officer {
            _ if self.habit == Habit::Perfect || self.setbacks > 0 => 0,
            // Taking the most points is enough.
            Officer::Cook => short_of_a_win(1).max(short_of_a_win(2)),
            // Minding the reply is enough.
            Officer::Bosun => short_of_a_win(2),
            // Taking the most points loses.
            _ => (by_looking(1) + 1).max(0),
        }
    }
}

impl Order for Rung {
    type Found = Opposition;

    const SLICE: usize = 2;

    fn attempt(self, number: usize) -> Option<Opposition> {
        let table = self.draw(number);
        let slack = (number / PATIENCE) as i32;
        let best = self.over_table(table, |start| margin_against(start, self.habit));
        let is_winnable = self.lead <= 0 || best > 0;
        let fits = is_winnable
            && (best - self.lead).abs() <= slack
            && self.misfit(table) <= slack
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
        Officer::Surgeon => vec![Mark::Echo; 3],
        Officer::Navigator => vec![Mark::Prime; 3],
        Officer::Captain => mixed[..3].into(),
        Officer::Admiral => mixed[..4].into(),
    }
}
