//! The help. The window draws each illustration, and the terminal spells out those that it can.

mod primes;
mod sea;

use super::setup::{Title, Way};
use super::{BySide, Offer, Side};
use crate::ai::sea::Medal;
use crate::rules::sea::{self as sea_rules, Rules};
use crate::rules::tiles::{Target, Tile, Variant};
use crate::rules::{Game, Record};

/// One page.
pub struct Topic {
    pub title: String,
    /// All that a reader in a hurry needs, in one sentence.
    pub gist: String,
    pub text: String,
    pub illustration: Illustration,
    pub offer: Option<Offer>,
}

pub enum Illustration {
    /// The scores of a round that has been won, beside the total that ended it.
    Goal(BySide<i32>),
    /// A hand, with each tile's points.
    Tiles(Vec<Tile>),
    /// The penalty and the bonus.
    Reckoning,
    Round(Vec<Turn>),
    Gauge(Target),
    /// Every mark, with what it does.
    Marks,
    /// The officers, in the order in which they are met.
    Officers,
    /// An officer's marked tile, and a tile of the player's that could take its mark.
    Reward {
        theirs: Tile,
        own: Tile,
    },
    /// The game's own picture.
    Cover(Title),
    /// The card of a way for two people to play.
    Friends(Way),
    Fleet(Rules),
    /// The board's top left corner. Its marks are `.` water, `o` miss, `x` hit, `#` wreck, `S` ship,
    /// `-` clear and `+` picked out.
    Chart {
        rules: Rules,
        rows: &'static [&'static str],
        caption: String,
    },
    Medals([MedalTerms; 3]),
    /// The keys of the window.
    Controls(Title),
}

/// A tile that is played in an example.
pub struct Turn {
    pub side: Side,
    pub tile: Tile,
    pub total: i32,
    pub is_bust: bool,
}

/// What a medal asks, in each way to play that has medals.
pub struct MedalTerms {
    pub medal: Medal,
    pub name: String,
    pub lines: Vec<String>,
}

/// The first states the game's goal.
pub fn pages(title: Title) -> Vec<Topic> {
    match title {
        Title::Primes => primes::pages(),
        Title::SeaBattle => sea::sea_battle_pages(),
        Title::Battleboats => sea::battleboats_pages(),
    }
}

/// The page to open at during a game: that of its way to play, if it has one of its own.
pub fn page_for(record: &Record) -> usize {
    let suits = |topic: &Topic| match topic.illustration {
        Illustration::Chart { rules, .. } => shares_part(rules, &record.game),
        Illustration::Friends(_) => record.is_for_two(),
        Illustration::Marks => matches!(record.variant(), Some(Variant::Dealt | Variant::Daily)),
        Illustration::Officers => matches!(record.variant(), Some(Variant::Officers(_))),
        _ => false,
    };
    let pages = pages(Title::of(&record.game));
    pages.iter().position(suits).unwrap_or_default()
}

/// Whether `game` is played with what sets the `pictured` rules apart from the usual ones.
fn shares_part(pictured: Rules, game: &Game) -> bool {
    let Game::Sea(log) = game else { return false };
    let is_apart = !pictured.touching && !log.rules.touching;
    is_apart || pictured.turn != sea_rules::Turn::One && pictured.turn == log.rules.turn
}

/// A game's rules, without the window's controls.
pub fn topics(title: Title) -> Vec<Topic> {
    let mut topics = pages(title);
    topics.retain(|topic| !matches!(topic.illustration, Illustration::Controls(_)));
    topics
}

impl Illustration {
    /// The reader starts the round, which has the usual target.
    fn round(tiles: &[Tile]) -> Self {
        let sides = [Side::Near, Side::Far].into_iter().cycle();
        let mut total = 0;
        let turns = tiles.iter().zip(sides).map(|(&tile, side)| {
            total += tile.value();
            Turn {
                side,
                tile,
                total,
                is_bust: Target::default().busts(total),
            }
        });
        Self::Round(turns.collect())
    }
}
