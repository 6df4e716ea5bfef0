//! The help. Each game writes its own pages, in `setup`. The window draws each illustration, and
//! the terminal spells it out.

use super::setup::Title;
use super::{Offer, Side};
use crate::rules::tiles::{Target, Tile};

#[derive(Default)]
pub struct Page {
    pub topics: Vec<Topic>,
    /// How the game is worked in the window.
    pub controls: Option<Topic>,
    pub offer: Option<Offer>,
}

pub struct Topic {
    pub title: String,
    pub text: String,
    pub illustration: Option<Illustration>,
}

pub enum Illustration {
    /// A hand, with each tile's points.
    Tiles(Vec<Tile>),
    Round(Vec<Turn>),
    /// Its marks are `.` water, `o` miss, `x` hit, `#` wreck, `S` ship and `+` picked out.
    Chart {
        rows: &'static [&'static str],
        caption: String,
    },
}

/// A tile that is played in an example.
pub struct Turn {
    pub side: Side,
    pub tile: Tile,
    pub total: i32,
    pub is_bust: bool,
}

pub fn pages(title: Title) -> Vec<Page> {
    title.describe().help()
}

/// A game's rules, without the window's controls.
pub fn topics(title: Title) -> Vec<Topic> {
    let pages = pages(title).into_iter();
    pages.flat_map(|page| page.topics).collect()
}

impl Page {
    pub(super) fn of(topics: impl Into<Vec<Topic>>) -> Self {
        Self {
            topics: topics.into(),
            ..Self::default()
        }
    }

    pub(super) fn with_controls(self, controls: Topic) -> Self {
        Self {
            controls: Some(controls),
            ..self
        }
    }

    pub(super) fn with_offer(self, offer: Offer) -> Self {
        Self {
            offer: Some(offer),
            ..self
        }
    }
}

impl Topic {
    pub(super) fn new(title: String, text: String) -> Self {
        Self {
            title,
            text,
            illustration: None,
        }
    }

    pub(super) fn with_tiles(self, tiles: &[Tile]) -> Self {
        self.with(Illustration::Tiles(tiles.to_vec()))
    }

    /// The reader starts the round, which has the usual target.
    pub(super) fn with_round(self, tiles: &[Tile]) -> Self {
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
        self.with(Illustration::Round(turns.collect()))
    }

    pub(super) fn with_chart(self, rows: &'static [&'static str], caption: String) -> Self {
        self.with(Illustration::Chart { rows, caption })
    }

    fn with(self, illustration: Illustration) -> Self {
        Self {
            illustration: Some(illustration),
            ..self
        }
    }
}
