//! The plan of the dock: a bay for each type of ship, and in it a berth for each ship.

use std::ops::Range;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::sea::art::{CELL, Hull};
use crate::play::sea::Placement;
use crate::rules::sea::{Rules, Vessel};

/// The width of the brass around the dock.
pub const RIM: f32 = 5.0;
/// Bays share a row before they are made lower than this.
const LOWEST_BAY: f32 = 70.0;
const HIGHEST_BAY: f32 = 150.0;
/// In a dock narrower than this, three bays abreast would have no room for their names.
const THREE_ABREAST: f32 = 330.0;
/// Where ships abreast would have smaller squares than this, they share one berth.
const SMALLEST_CELL: f32 = 17.0;
/// Between a bay's side and its ships, and between one ship and the next.
const FENDER: f32 = 7.0;

pub struct Dock {
    pub frame: Rect,
    pub bays: Vec<Bay>,
    pub berths: Vec<Berth>,
}

pub struct Bay {
    pub length: u8,
    pub rect: Rect,
    /// By their indices in the fleet.
    pub ships: Range<usize>,
}

pub struct Berth {
    pub rect: Rect,
    /// One ship, or all of a crowded bay's.
    pub ships: Range<usize>,
    /// The height of the edge that its ship is tied to.
    pub quayside: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BerthState {
    Occupied,
    /// Its last ship is being carried.
    InHand,
    /// Its ships are on the board.
    Vacated,
}

impl Dock {
    /// At the top of `room`. Its ships are no larger than on a board with this `cell`.
    pub fn new(room: Rect, rules: Rules, cell: f32) -> Self {
        let bays = bays(room.shrink(RIM), rules);
        let cell = bays.iter().map(Bay::cell).fold(cell, f32::min);
        let water = bays
            .iter()
            .map(|bay| bay.rect)
            .fold(Rect::NOTHING, Rect::union);
        Self {
            frame: water.expand(RIM),
            berths: bays.iter().flat_map(|bay| bay.berths(cell)).collect(),
            bays,
        }
    }

    pub fn berth_of(&self, ship: usize) -> Option<&Berth> {
        self.berths.iter().find(|berth| berth.ships.contains(&ship))
    }

    /// The ships of the bay under `point`, beginning with those whose berth is there.
    pub fn ships_at(&self, point: Pos2) -> impl Iterator<Item = usize> {
        let bays = self.bays.iter().filter(move |bay| bay.rect.contains(point));
        let mut ships: Vec<usize> = bays.flat_map(|bay| bay.ships.clone()).collect();
        let is_abreast = |berth: &Berth| berth.rect.x_range().contains(point.x);
        ships.sort_by_key(|&ship| !self.berth_of(ship).is_some_and(is_abreast));
        ships.into_iter()
    }
}

impl Bay {
    /// The planks along its top, which bear its name.
    pub fn pier(&self) -> Rect {
        let height = (self.rect.height() * 0.38).clamp(23.0, 32.0).round();
        self.rect.with_max_y(self.rect.top() + height)
    }

    fn basin(&self) -> Rect {
        self.rect.with_min_y(self.pier().bottom())
    }

    /// The size of a square at which so many ships fit end to end.
    fn cell_for(&self, ships: usize) -> f32 {
        let each = (self.rect.width() - FENDER) / ships as f32 - FENDER;
        each / f32::from(self.length)
    }

    fn berth_count(&self) -> usize {
        let has_room = self.cell_for(self.ships.len()) >= SMALLEST_CELL;
        if has_room { self.ships.len() } else { 1 }
    }

    fn cell(&self) -> f32 {
        let deepest = self.basin().height() * 0.82;
        self.cell_for(self.berth_count()).min(deepest)
    }

    fn berths(&self, cell: f32) -> impl Iterator<Item = Berth> {
        let size = vec2(self.length.into(), 1.0) * cell;
        let count = self.berth_count();
        let step = (self.rect.width() - FENDER) / count as f32;
        let first = self.basin().left_center() + vec2((FENDER + step) / 2.0, 1.0);
        let sharers = self.ships.len() / count;
        (0..count).map(move |place| {
            let ship = self.ships.start + place;
            Berth {
                rect: Rect::from_center_size(first + Vec2::X * step * place as f32, size),
                ships: ship..ship + sharers,
                quayside: self.pier().bottom(),
            }
        })
    }
}

impl Berth {
    pub fn pose(&self) -> Pose {
        Pose::new(self.rect.center(), self.rect.height() / CELL)
    }

    /// `in_hand` is the index of any ship that is being carried.
    pub fn state(&self, placement: &Placement, in_hand: Option<usize>) -> BerthState {
        let is_waiting = |ship: usize| placement.ships[ship].1.is_none() && in_hand != Some(ship);
        if self.ships.clone().any(is_waiting) {
            BerthState::Occupied
        } else if in_hand.is_some_and(|ship| self.ships.contains(&ship)) {
            BerthState::InHand
        } else {
            BerthState::Vacated
        }
    }
}

/// Longest ships first. Where bays must share rows, the short ships share most.
fn bays(water: Rect, rules: Rules) -> Vec<Bay> {
    let vessels = rules.vessels();
    let are_alike = |one: &Vessel, other: &Vessel| Hull::of(rules, *one) == Hull::of(rules, *other);
    let types: Vec<&[Vessel]> = vessels.chunk_by(are_alike).collect();
    let fewest_rows = if water.width() < THREE_ABREAST { 3 } else { 2 };
    let rows = (water.height() / LOWEST_BAY) as usize;
    let rows = rows.max(fewest_rows).min(types.len());
    let height = (water.height() / rows as f32).min(HIGHEST_BAY);

    let mut bays: Vec<Bay> = Vec::new();
    for row in 0..rows {
        let abreast = (types.len() - bays.len()) / (rows - row);
        let size = vec2(water.width() / abreast as f32, height);
        for (column, ships) in types.iter().skip(bays.len()).take(abreast).enumerate() {
            let corner = water.min + size * vec2(column as f32, row as f32);
            let first = bays.last().map_or(0, |bay| bay.ships.end);
            bays.push(Bay {
                length: ships[0].length,
                rect: Rect::from_min_size(corner, size),
                ships: first..first + ships.len(),
            });
        }
    }
    bays
}
