//! A table that is lost or tied, and what the coach makes of it.

use crate::ai::officers::{Debrief, Finding};
use crate::play::Request;
use crate::present::{Offer, Side};
use crate::rules::tiles::campaign::{Campaign, OFFICER, PLAYER, Stage};
use crate::rules::tiles::{Hand, Position, Tile};
use crate::words::{and, marks, number, say, sentences};

pub struct Setback {
    /// The outcome, and what it has cost.
    pub verdict: String,
    pub again: Offer,
}

pub struct TurningPoint {
    pub title: String,
    pub text: String,
    /// The hand that the text speaks of, for where the exhibits cannot be seen.
    listed: Option<String>,
    /// The tiles that it speaks of, from left to right.
    pub exhibits: Vec<Exhibit>,
    /// The round as it stood, if one tile made the difference.
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exhibit {
    pub side: Side,
    pub tile: Tile,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The officer's tile that the player was answering.
    Before,
    Played,
    Better,
    /// The officer's answer to the better tile.
    Reply,
    /// One of a hand.
    Held,
}

impl Setback {
    pub fn of(campaign: &Campaign) -> Self {
        let sums = campaign.sums();
        let (near, far) = (number(sums[PLAYER]), number(sums[OFFICER]));
        let (name, lit) = (campaign.officer.to_string(), campaign.lanterns);
        Self {
            verdict: match sums.leader() {
                Some(_) => say!("campaign-table-lost", name, far, near, lit),
                None => say!("campaign-table-tied", near),
            },
            again: Offer::new(say!("campaign-again"), Request::Ready),
        }
    }
}

impl Role {
    pub fn caption(self) -> Option<String> {
        match self {
            Self::Before => Some(say!("campaign-exhibit-before")),
            Self::Played => Some(say!("campaign-exhibit-played")),
            Self::Better => Some(say!("campaign-exhibit-better")),
            Self::Reply => Some(say!("campaign-exhibit-reply")),
            Self::Held => None,
        }
    }
}

impl Exhibit {
    fn new(side: Side, role: Role, tile: Tile) -> Self {
        Self { side, tile, role }
    }
}

impl TurningPoint {
    pub fn of(campaign: &Campaign, debrief: Debrief) -> Self {
        match debrief.finding {
            Finding::Tile {
                round,
                position,
                played,
                better,
                reply,
                lead,
            } => {
                let tiles = [position.previous, Some(played), Some(better), reply];
                let (name, total) = (campaign.officer.to_string(), position.total);
                let (played, better) = (played.value(), better.value());
                let moment = match total {
                    0 => say!("campaign-coach-opening", played),
                    _ => say!("campaign-coach-moment", total, played),
                };
                let instead = match reply.map(Tile::value) {
                    Some(reply) => say!("campaign-coach-reply", better, name, reply, lead),
                    None => say!("campaign-coach-ending", better, lead),
                };
                Self {
                    title: say!("campaign-coach-tile-title", round = round + 1),
                    text: sentences([moment, instead]),
                    exhibits: line_of_play(tiles),
                    position: Some(position),
                    listed: None,
                }
            }
            Finding::Hand {
                round,
                better,
                lead,
            } => Self::of_hand(campaign, round + 1, better, lead),
            Finding::Hopeless { .. } => Self::of_hopeless_table(campaign, debrief.next.hand),
        }
    }

    /// The title and the text, as sentences.
    pub fn in_brief(&self) -> String {
        let title = say!("campaign-headline", headline = self.title.as_str());
        sentences([&title, &self.text])
    }

    /// All of it, in sentences.
    pub fn in_prose(&self) -> String {
        sentences([self.in_brief()].iter().chain(&self.listed))
    }

    fn of_hand(campaign: &Campaign, round: usize, better: Hand, lead: i32) -> Self {
        let tiles = and(better.tiles().map(marks::in_full));
        let exhibit = |tile| match campaign.hand.holds(tile) {
            true => Exhibit::new(Side::Near, Role::Held, tile),
            false => Exhibit::new(Side::Near, Role::Better, tile),
        };
        Self {
            title: say!("campaign-coach-hand-title", round),
            text: say!("campaign-coach-hand", lead),
            listed: Some(say!("campaign-coach-hand-listed", tiles)),
            exhibits: better.tiles().map(exhibit).collect(),
            position: None,
        }
    }

    fn of_hopeless_table(campaign: &Campaign, next: Hand) -> Self {
        let name = campaign.officer.to_string();
        let exhibit = |tile| Exhibit::new(Side::Far, Role::Held, tile);
        let change = (campaign.stage == Stage::Setback).then(|| say!("campaign-coach-eased", name));
        Self {
            title: say!("campaign-coach-hopeless-title"),
            text: sentences([say!("campaign-coach-hopeless")].into_iter().chain(change)),
            listed: None,
            exhibits: next.tiles().map(exhibit).collect(),
            position: None,
        }
    }
}

fn line_of_play(tiles: [Option<Tile>; 4]) -> Vec<Exhibit> {
    let parts = [
        (Side::Far, Role::Before),
        (Side::Near, Role::Played),
        (Side::Near, Role::Better),
        (Side::Far, Role::Reply),
    ];
    let exhibit = |((side, role), tile): (_, Option<Tile>)| Some(Exhibit::new(side, role, tile?));
    parts.into_iter().zip(tiles).filter_map(exhibit).collect()
}
