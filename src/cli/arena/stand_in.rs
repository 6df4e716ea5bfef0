//! A model of a player, for measuring how hard a campaign is.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::ai::officers::{self, Debriefing, Rung, lead_in_sight};
use crate::ai::screening::Order;
use crate::rules::tiles::campaign::{Campaign, Opposition, PLAYER, Reward, STARTERS, Stage};
use crate::rules::tiles::{Hand, Log, Mark, Move, Position, Rank, Setup, Tile};
use crate::rules::{Purpose, Seat, Seed};

/// A tie costs no lantern, so a campaign is given up after so many tables against one officer.
const MOST_SETBACKS: usize = 12;

#[derive(Clone, Copy)]
pub struct StandIn {
    /// How many tiles it looks ahead, counting its own.
    pub depth: u32,
    /// Whether it takes the reward that looks worst.
    pub is_careless: bool,
}

impl StandIn {
    /// Plays a whole campaign, and gives it as it ended.
    pub fn play(self, rank: Rank, seed: Seed) -> Campaign {
        let mut log = Log::new(Setup::campaign(rank));
        let rng = &mut seed.rng(Purpose::Choice, 0, 0);
        loop {
            let campaign = log.campaign().expect("its set-up is a campaign's");
            match self.next_move(&log, &campaign, seed, rng) {
                Some(step) if campaign.setbacks < MOST_SETBACKS => log.add(step),
                _ => return campaign,
            }
        }
    }

    fn next_move(
        self,
        log: &Log,
        campaign: &Campaign,
        seed: Seed,
        rng: &mut ChaCha8Rng,
    ) -> Option<Move> {
        match campaign.stage {
            Stage::Arrival => {
                let rung = Rung::new(seed, campaign.officer, campaign.rank);
                Some(Move::Table(rung.find()))
            }
            Stage::Choosing => campaign.deal(self.choose_hand(campaign, rng)?),
            Stage::Playing => {
                let position = log.rounds.last()?.position().ok()?;
                let tile = match position.mover {
                    PLAYER => self.choose_tile(position, campaign, rng)?,
                    _ => officers::choose(position, campaign.habit())?.tile(),
                };
                let (seat, value) = (position.mover, tile.value().into());
                Some(Move::Tile { seat, value })
            }
            Stage::Reward => self.choose_reward(campaign, rng).map(Move::Reward),
            Stage::Setback => {
                let mut coach = Debriefing::new(log, seed)?;
                let debrief = std::iter::repeat_with(|| coach.advance())
                    .flatten()
                    .next()?;
                Some(Move::Table(debrief.next))
            }
            Stage::Over => None,
        }
    }

    fn choose_tile(
        self,
        position: Position,
        campaign: &Campaign,
        rng: &mut ChaCha8Rng,
    ) -> Option<Tile> {
        let lead = |tile| lead_in_sight(position.after(tile), campaign.habit(), self.depth - 1);
        one_of_best(position.moves(), lead, rng)
    }

    fn choose_hand(self, campaign: &Campaign, rng: &mut ChaCha8Rng) -> Option<Hand> {
        let table = campaign.table?;
        let rating = |hand| {
            let lead = self.lead_with(hand, campaign.starter(), table, campaign);
            (lead, promise(hand))
        };
        one_of_best(campaign.chest.hands(), rating, rng)
    }

    /// The next officer's hand is not known yet, so a reward is tried against this one's.
    fn choose_reward(self, campaign: &Campaign, rng: &mut ChaCha8Rng) -> Option<Reward> {
        let table = campaign.table?;
        let rate_hand = |hand| {
            let leads = STARTERS.map(|first| self.lead_with(hand, first, table, campaign));
            leads.iter().sum::<i32>() + promise(hand)
        };
        let rating = |reward: Reward| {
            let hands = swaps(campaign.hand, reward.tile());
            let best = hands.map(rate_hand).max().unwrap_or_default();
            if self.is_careless { -best } else { best }
        };
        one_of_best(campaign.rewards(), rating, rng)
    }

    fn lead_with(self, hand: Hand, first: Seat, table: Opposition, campaign: &Campaign) -> i32 {
        lead_in_sight(table.start(hand, first), campaign.habit(), self.depth)
    }
}

/// What a hand would score if every mark fired, which is all that a glance at it tells.
fn promise(hand: Hand) -> i32 {
    let at_best = |tile: Tile| tile.points() + tile.mark().map_or(0, Mark::bonus);
    hand.tiles().map(at_best).sum()
}

/// The legal hands that have `tile` in place of one in `hand`.
fn swaps(hand: Hand, tile: Tile) -> impl Iterator<Item = Hand> {
    hand.tiles().filter_map(move |out| {
        let tiles: Vec<Tile> = hand.without(out).tiles().chain([tile]).collect();
        Hand::checked(&tiles).ok()
    })
}

fn one_of_best<T: Copy, Rating: Ord + Copy>(
    options: impl IntoIterator<Item = T>,
    rating: impl Fn(T) -> Rating,
    rng: &mut ChaCha8Rng,
) -> Option<T> {
    let rated = options.into_iter().map(|option| (rating(option), option));
    let mut rated: Vec<_> = rated.collect();
    let best = rated.iter().map(|&(rating, _)| rating).max()?;
    rated.retain(|&(rating, _)| rating == best);
    rated.choose(rng).map(|&(_, option)| option)
}
