//! Finds where a table was lost.

use super::Rung;
use super::foresight::{advise, margin_against};
use crate::ai::screening::Screening;
use crate::rules::Seed;
use crate::rules::tiles::campaign::{
    Campaign, Habit, Opposition, PLAYER, ROUNDS_A_TABLE, STARTERS, Stage,
};
use crate::rules::tiles::{Hand, Log, Position, Round, Tile};

/// What the coach has to say after a table that is lost or tied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debrief {
    pub finding: Finding,
    /// The table that comes next: the same one, unless it was hopeless.
    pub next: Opposition,
}

/// Each `lead` is the player's over the whole table, with the best play from there on. Each
/// `round` is of the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// In `position`, `better` would have taken the table.
    Tile {
        round: usize,
        position: Position,
        played: Tile,
        better: Tile,
        /// The officer's answer to `better`, unless that ends the round.
        reply: Option<Tile>,
        lead: i32,
    },
    /// The hand chosen for the round could not take the table, and `better` could.
    Hand {
        round: usize,
        better: Hand,
        lead: i32,
    },
    /// No hand from the chest could take it.
    Hopeless { lead: i32 },
}

/// The best hand so far for a round, with its lead.
#[derive(Clone, Copy)]
struct Best {
    hand: Hand,
    lead: i32,
}

/// Works a [`Debrief`] out, a slice at a time.
pub struct Debriefing {
    table: Opposition,
    habit: Habit,
    rounds: Vec<Round>,
    untried: Vec<Hand>,
    best: [Best; ROUNDS_A_TABLE],
    seed: Seed,
    campaign: Campaign,
    /// Begun once the table is known to be hopeless.
    eased: Option<Screening<Rung>>,
}

impl Debriefing {
    /// Nothing unless the last table of `log` has just been lost or tied.
    pub fn new(log: &Log, seed: Seed) -> Option<Self> {
        let campaign = log.campaign()?;
        let is_over = campaign.stage == Stage::Over;
        if !(is_over || campaign.stage == Stage::Setback) || campaign.lead() > 0 {
            return None;
        }
        let (table, habit) = (campaign.table?, campaign.habit());
        let rounds = log.rounds.last_chunk::<ROUNDS_A_TABLE>()?;
        let as_chosen = |round: &Round| Best {
            hand: round.rules.hands[PLAYER],
            lead: margin_against(round.start(), habit),
        };
        Some(Self {
            table,
            habit,
            best: rounds.each_ref().map(as_chosen),
            rounds: rounds.into(),
            untried: campaign.chest.hands(),
            seed,
            campaign,
            eased: None,
        })
    }

    /// Does one slice, and gives the debrief once it is ready.
    pub fn advance(&mut self) -> Option<Debrief> {
        if let Some(hand) = self.untried.pop() {
            self.try_hand(hand);
            return None;
        }
        let lead = self.best.iter().map(|best| best.lead).sum();
        if lead > 0 {
            return Some(Debrief {
                finding: self.turning_point(lead),
                next: self.table,
            });
        }
        let next = match self.campaign.stage {
            Stage::Over => self.table,
            _ => self.ease()?,
        };
        let finding = Finding::Hopeless { lead };
        Some(Debrief { finding, next })
    }

    fn ease(&mut self) -> Option<Opposition> {
        let rung = Rung::eased(self.seed, &self.campaign, self.best[0].hand);
        self.eased
            .get_or_insert_with(|| Screening::new(rung))
            .advance()
    }

    fn try_hand(&mut self, hand: Hand) {
        for (best, first) in self.best.iter_mut().zip(STARTERS) {
            let lead = margin_against(self.table.start(hand, first), self.habit);
            if lead > best.lead {
                *best = Best { hand, lead };
            }
        }
    }

    /// The choice after which the table could no longer be taken. At first it could, by `lead`.
    fn turning_point(&self, mut lead: i32) -> Finding {
        let mut finding = Finding::Hopeless { lead };
        for (round, (played, best)) in self.rounds.iter().zip(self.best).enumerate() {
            let other_round = lead - best.lead;
            let within_reach = |position| other_round + margin_against(position, self.habit);
            let better = best.hand;
            finding = Finding::Hand {
                round,
                better,
                lead,
            };
            for position in played.positions().unwrap_or_default().windows(2) {
                let [before, after] = [position[0], position[1]];
                lead = within_reach(before);
                if lead <= 0 {
                    return finding;
                }
                finding = self
                    .better_tile(round, before, after, lead)
                    .unwrap_or(finding);
            }
            lead = played.end().map_or(lead, within_reach);
            if lead <= 0 {
                break;
            }
        }
        finding
    }

    /// Nothing unless it was the player who moved.
    fn better_tile(
        &self,
        round: usize,
        position: Position,
        after: Position,
        lead: i32,
    ) -> Option<Finding> {
        let played = position
            .moves()
            .find(|&tile| position.after(tile) == after)?;
        let better = advise(position, self.habit).filter(|_| position.mover == PLAYER)?;
        let reply = super::choose(position.after(better.tile()), self.habit);
        Some(Finding::Tile {
            round,
            position,
            played,
            better: better.tile(),
            reply: reply.map(|reply| reply.tile()),
            lead,
        })
    }
}
