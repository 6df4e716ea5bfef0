use super::campaign::{Campaign, Officer, Opposition, ROUNDS_A_TABLE, Reward, Sitting};
use super::{Length, Round, Rules, Setup, Variant};
use crate::rules::{MoveNumber, Seat};

/// A step of the game, as proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Deal a new round, which `first` starts.
    Deal { first: Seat, rules: Rules },
    /// Play the tile worth `value`.
    Tile { seat: Seat, value: i64 },
    /// In a campaign, an officer sits down to a table.
    Table(Opposition),
    /// In a campaign, the player takes the reward for a table.
    Reward(Reward),
}

/// A game of 21 With Primes as its record holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub setup: Setup,
    pub rounds: Vec<Round>,
    /// A campaign's. Each has the next two of the rounds.
    pub tables: Vec<Sitting>,
    /// Who gave the game up after those rounds.
    pub resigned: Option<Seat>,
}

impl Log {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            rounds: Vec::new(),
            tables: Vec::new(),
            resigned: None,
        }
    }

    /// A game of one round that has begun with `tiles`.
    pub fn single(rules: Rules, first: Seat, tiles: Vec<i64>) -> Self {
        let mut setup = Setup {
            length: Length::ONE,
            ..Setup::default()
        };
        if rules.has_classic_hands() {
            setup.target = rules.target;
        } else {
            setup.variant = Variant::Dealt;
        }
        let round = Round {
            first,
            rules,
            tiles,
        };
        Self {
            rounds: vec![round],
            ..Self::new(setup)
        }
    }

    pub fn finished_rounds(&self) -> usize {
        let is_finished = |round: &&Round| round.end().is_some();
        self.rounds.iter().take_while(is_finished).count()
    }

    /// The rounds that `seat` has won less those that it has lost, once every round is over.
    pub fn final_lead(&self, seat: Seat) -> Option<i32> {
        if self.rounds.len() as i32 != self.setup.length.get() {
            return None;
        }
        let result = |round: &Round| Some(round.end()?.lead_of(seat).signum());
        self.rounds.iter().map(result).sum()
    }

    /// How the campaign stands, if it is one. Moves from an illegal one on are ignored.
    pub fn campaign(&self) -> Option<Campaign> {
        let mut campaign = Campaign::new(self.setup.variant.rank()?);
        _ = campaign.follow(self);
        Some(campaign)
    }

    /// Who a campaign's round is against, counting from 0. A round yet to come is against whoever
    /// is next.
    pub fn officer_in(&self, round: usize) -> Officer {
        let earlier = self.tables.iter().take(round / ROUNDS_A_TABLE);
        Officer::after(earlier.filter(|table| table.reward.is_some()).count())
    }

    /// Every move in order, legal or not.
    pub fn moves(&self) -> Vec<(MoveNumber, Move)> {
        let mut rounds = self.rounds.iter().zip(1..);
        let mut moves = Vec::new();
        for (sitting, table) in self.tables.iter().zip(1..) {
            let place = MoveNumber::Table(table);
            moves.push((place, Move::Table(sitting.opposition)));
            moves.extend(rounds.by_ref().take(ROUNDS_A_TABLE).flat_map(moves_of));
            moves.extend(sitting.reward.map(|reward| (place, Move::Reward(reward))));
        }
        moves.extend(rounds.flat_map(moves_of));
        moves
    }

    /// Appends a legal move.
    pub fn add(&mut self, step: Move) {
        match (step, self.rounds.last_mut(), self.tables.last_mut()) {
            (Move::Deal { first, rules }, ..) => self.rounds.push(Round {
                first,
                rules,
                tiles: Vec::new(),
            }),
            (Move::Table(opposition), ..) => self.tables.push(Sitting {
                opposition,
                reward: None,
            }),
            (Move::Tile { value, .. }, Some(round), _) => round.tiles.push(value),
            (Move::Reward(reward), _, Some(table)) => table.reward = Some(reward),
            (Move::Tile { .. } | Move::Reward(_), ..) => {}
        }
    }
}

fn moves_of((played, round): (&Round, usize)) -> impl Iterator<Item = (MoveNumber, Move)> {
    let Round { first, rules, .. } = *played;
    let deal = (MoveNumber::Deal { round }, Move::Deal { first, rules });
    let tiles = played.turns().zip(1..).map(move |((seat, value), number)| {
        let place = MoveNumber::InRound { round, number };
        (place, Move::Tile { seat, value })
    });
    [deal].into_iter().chain(tiles)
}
