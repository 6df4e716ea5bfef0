//! How a campaign stands, and the steps that it allows.

use std::collections::BTreeSet;

use super::{
    Chest, Habit, OFFICER, Officer, Opposition, PLAYER, ROUNDS_A_TABLE, Reward, STARTERS, Voyage,
};
use crate::rules::tiles::{Hand, Illegal, Log, Move, Position, Rank, Rules, Tile};
use crate::rules::{BySeat, Seat};

/// What a campaign waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The officer has yet to show a hand.
    Arrival,
    /// The player is to choose a hand for the next round.
    Choosing,
    Playing,
    /// The table is won, and the player is to choose a reward.
    Reward,
    /// The table is lost or tied, and is to be played again.
    Setback,
    /// The Admiral is beaten, or the last lantern is out.
    Over,
}

/// Why a step of a campaign is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misstep {
    NoCampaign,
    /// The campaign waits for something else.
    OutOfTurn(Stage),
    NotInChest(Tile),
    /// A round's target, or the officer's hand, is not the table's.
    OtherTable,
    NoSuchReward,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub rank: Rank,
    /// A beaten officer stays until the reward is taken.
    pub officer: Officer,
    /// How many are lit.
    pub lanterns: u8,
    pub chest: Chest,
    /// The hand that the player chose last, with any reward that can only improve it.
    pub hand: Hand,
    /// Nothing during [`Stage::Arrival`].
    pub table: Option<Opposition>,
    /// The finished rounds of this table, with no bonus for winning one.
    pub scores: Vec<BySeat<i32>>,
    /// How many tables have been played against this officer before this one.
    pub setbacks: usize,
    pub stage: Stage,
}

impl Campaign {
    pub fn new(rank: Rank) -> Self {
        Self {
            rank,
            officer: Officer::Cook,
            lanterns: rank.lanterns(),
            chest: Chest::default(),
            hand: Hand::CLASSIC,
            table: None,
            scores: Vec::new(),
            setbacks: 0,
            stage: Stage::Arrival,
        }
    }

    pub fn habit(&self) -> Habit {
        self.officer.habit(self.rank)
    }

    /// Whether the officer's reply is shown as the player lifts a tile.
    pub fn shows_reply(&self) -> bool {
        self.rank.shows_replies() && self.officer <= Officer::Purser
    }

    /// Each seat's sum over the finished rounds of this table.
    pub fn sums(&self) -> BySeat<i32> {
        BySeat::from_fn(|seat| self.scores.iter().map(|round| round[seat]).sum())
    }

    /// The player's lead in those sums.
    pub fn lead(&self) -> i32 {
        self.sums()[PLAYER] - self.sums()[OFFICER]
    }

    /// Who starts the round that is to be dealt, or is being played.
    pub fn starter(&self) -> Seat {
        STARTERS[self.scores.len() % ROUNDS_A_TABLE]
    }

    /// Nobody until it is over.
    pub fn winner(&self) -> Option<Seat> {
        self.sums().leader().filter(|_| self.stage == Stage::Over)
    }

    pub fn voyage(&self) -> Voyage {
        let has_won_table = self.stage == Stage::Reward || self.winner() == Some(PLAYER);
        Voyage {
            rank: self.rank,
            beaten: self.officer.index() + usize::from(has_won_table),
            lanterns: self.lanterns,
        }
    }

    /// What the player may take from this table's officer.
    pub fn rewards(&self) -> Vec<Reward> {
        let from_officer = |table: Opposition| self.chest.rewards(table.hand);
        self.table.map(from_officer).unwrap_or_default()
    }

    /// The move that begins the next round with `hand`.
    pub fn deal(&self, hand: Hand) -> Option<Move> {
        Some(Move::Deal {
            first: self.starter(),
            rules: self.table?.against(hand),
        })
    }

    /// Whether the mark of a tile in the chest can fire in some round of this table, with some
    /// hand. It searches, so the answer is worth keeping.
    pub fn can_fire(&self, tile: Tile) -> bool {
        let Some(table) = self.table else {
            return false;
        };
        // Only the values of the other tiles bear on it.
        let values = |hand: Hand| hand.tiles().map(Tile::value).collect::<Vec<_>>();
        let mut tried = BTreeSet::new();
        let mut hands = self.chest.hands();
        hands.retain(|&hand| hand.holds(tile) && tried.insert(values(hand)));
        let fires = |hand, first| table.start(hand, first).can_fire(PLAYER, tile);
        STARTERS
            .into_iter()
            .any(|first| hands.iter().any(|&hand| fires(hand, first)))
    }
}

// The steps. One that is refused changes nothing.
impl Campaign {
    pub fn sit_down(&mut self, table: Opposition) -> Result<(), Illegal> {
        if self.stage == Stage::Setback {
            self.setbacks += 1;
        } else {
            self.expect(Stage::Arrival)?;
        }
        self.table = Some(table);
        self.scores.clear();
        self.stage = Stage::Choosing;
        Ok(())
    }

    pub fn check_round(&self, first: Seat, rules: Rules) -> Result<(), Illegal> {
        self.expect(Stage::Choosing)?;
        let hand = rules.hands[PLAYER];
        Hand::checked(&Vec::from(hand))?;
        if let Some(tile) = hand.tiles().find(|&tile| !self.chest.holds(tile)) {
            return Err(Misstep::NotInChest(tile).into());
        }
        if self.table.map(|table| table.against(hand)) != Some(rules) {
            return Err(Misstep::OtherTable.into());
        }
        if first != self.starter() {
            return Err(Illegal::OtherSeatStarts);
        }
        Ok(())
    }

    /// For a round that has been checked.
    pub fn begin_round(&mut self, rules: Rules) {
        self.hand = rules.hands[PLAYER];
        self.stage = Stage::Playing;
    }

    /// Counts the round that was being played, and after the second decides the table.
    pub fn finish_round(&mut self, scores: BySeat<i32>) {
        self.scores.push(scores);
        if self.scores.len() < ROUNDS_A_TABLE {
            self.stage = Stage::Choosing;
            return;
        }
        let winner = self.sums().leader();
        self.lanterns -= u8::from(winner == Some(OFFICER));
        self.stage = match winner {
            Some(PLAYER) if self.officer == Officer::Admiral => Stage::Over,
            Some(PLAYER) => Stage::Reward,
            _ if self.lanterns == 0 => Stage::Over,
            _ => Stage::Setback,
        };
    }

    pub fn take(&mut self, reward: Reward) -> Result<(), Illegal> {
        self.expect(Stage::Reward)?;
        if !self.rewards().contains(&reward) {
            return Err(Misstep::NoSuchReward.into());
        }
        let hand = self.hand.tiles().map(|tile| match reward.outdoes(tile) {
            true => reward.tile(),
            false => reward.applied_to(tile),
        });
        *self = Self {
            officer: Officer::after(self.officer.index() + 1),
            lanterns: self.lanterns,
            chest: self.chest.with(reward),
            hand: hand.collect(),
            ..Self::new(self.rank)
        };
        Ok(())
    }

    /// Makes the moves of `log`, as far as they are legal.
    pub fn follow(&mut self, log: &Log) -> Result<(), Illegal> {
        let mut round: Option<Position> = None;
        for (_, step) in log.moves() {
            match step {
                Move::Table(table) => self.sit_down(table)?,
                Move::Reward(reward) => self.take(reward)?,
                Move::Deal { first, rules } => {
                    self.check_round(first, rules)?;
                    self.begin_round(rules);
                    round = Some(Position::new(rules, first));
                }
                Move::Tile { value, .. } => {
                    let position = round.ok_or(Illegal::RoundOver)?.play(value)?;
                    if position.is_over() {
                        self.finish_round(position.scores_by_seat());
                    }
                    round = Some(position);
                }
            }
        }
        Ok(())
    }

    fn expect(&self, stage: Stage) -> Result<(), Misstep> {
        match self.stage == stage {
            true => Ok(()),
            false => Err(Misstep::OutOfTurn(self.stage)),
        }
    }
}
