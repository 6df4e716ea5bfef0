//! Which ship is selected, and how it is held.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, vec2};

use super::draft::Draft;
use crate::gui::art::motion::Pose;
use crate::gui::sea::board::Board;
use crate::play::{Arrangement, Screen};
use crate::rules::sea::Ship;

/// A carried ship looks this much larger, and is turned by this many radians.
const LIFT: f32 = 1.08;
const TILT: f32 = -0.06;

/// What the player is doing with their ships.
#[derive(Resource, Default)]
pub struct ShipHandling {
    /// By its index in the fleet.
    pub selected: Option<usize>,
    grip: Option<Grip>,
    /// Whether the ship last let go of would have clashed with another, and so went back.
    pub has_sprung_back: bool,
}

/// How the selected ship is held down.
#[derive(Clone, Copy)]
struct Grip {
    pointer: Pos2,
    /// From the pointer to the ship's centre.
    offset: egui::Vec2,
    is_across: bool,
    is_dragging: bool,
    /// Where the ship lay, unless that was in the dock.
    from: Option<Ship>,
}

pub fn plugin(app: &mut App) {
    let start_afresh = |mut commands: Commands| commands.insert_resource(ShipHandling::default());
    app.add_systems(OnEnter(Screen::Placement), start_afresh);
}

impl ShipHandling {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// The selected ship, unless it is in the dock.
    pub fn selected_on_board(&self, draft: &Draft) -> Option<usize> {
        self.selected
            .filter(|&index| draft.place_of(index).is_some())
    }

    /// The ship that is being dragged.
    pub fn in_hand(&self) -> Option<usize> {
        self.selected
            .filter(|_| self.grip.is_some_and(|grip| grip.is_dragging))
    }

    /// How this ship is held over `board`, if it is being dragged.
    pub fn carried(&self, index: usize, board: Board) -> Option<Pose> {
        let grip = self.grip.filter(|_| self.in_hand() == Some(index))?;
        let pose = board.pose(grip.pointer + grip.offset);
        Some(Pose {
            angle: TILT + if grip.is_across { 0.0 } else { FRAC_PI_2 },
            scale: pose.scale * LIFT,
            ..pose
        })
    }

    pub fn take_hold(&mut self, draft: &Draft, board: Board, index: usize, pointer: Pos2) {
        let from = draft.place_of(index);
        self.selected = Some(index);
        self.has_sprung_back = false;
        self.grip = Some(Grip {
            pointer,
            offset: from.map_or(egui::Vec2::ZERO, |ship| board.berth(ship).at - pointer),
            is_across: from.is_none_or(Ship::across),
            is_dragging: false,
            from,
        });
    }

    pub fn drag(&mut self, draft: &mut Draft, board: Board, pointer: Pos2) {
        if let Some(grip) = &mut self.grip {
            grip.pointer = pointer;
            grip.is_dragging = true;
            self.hover(draft, board);
        }
    }

    /// Lets go of a dragged ship. Where it may not lie, it goes back where it was.
    pub fn let_go(&mut self, draft: &mut Draft) {
        if self
            .in_hand()
            .is_some_and(|index| draft.conflict(index).is_some())
        {
            self.put_back(draft);
            self.has_sprung_back = true;
        }
        self.grip = None;
    }

    /// Lets go of a ship that was not dragged. That turns it, or brings it out of the dock.
    pub fn click(&mut self, draft: &mut Draft) {
        if let Some((grip, index)) = self.grip.take().zip(self.selected) {
            draft.arrange(match grip.from {
                Some(_) => Arrangement::Turn(index),
                None => Arrangement::PutOnBoard(index),
            });
        }
    }

    /// Puts a held ship back where it was.
    pub fn put_back(&mut self, draft: &mut Draft) {
        if let Some((grip, index)) = self.grip.take().zip(self.selected) {
            draft.arrange(Arrangement::Put(index, grip.from));
        }
    }

    pub fn turn(&mut self, draft: &mut Draft, board: Board) {
        match (&mut self.grip, self.selected) {
            (Some(grip), _) if grip.is_dragging => {
                grip.is_across = !grip.is_across;
                grip.offset = grip.offset.yx();
                self.hover(draft, board);
            }
            (_, Some(index)) => draft.arrange(Arrangement::Turn(index)),
            (_, None) => {}
        }
    }

    /// Selects the next ship from the dock, or when that is empty the next on the board.
    pub fn select_next(&mut self, draft: &mut Draft) {
        let ships = &draft.ships;
        let in_dock = ships.iter().position(|(_, place)| place.is_none());
        let following = self.selected.map_or(0, |index| (index + 1) % ships.len());
        let index = in_dock.unwrap_or(following);
        draft.arrange(Arrangement::PutOnBoard(index));
        self.selected = Some(index);
        self.grip = None;
    }

    /// A dragged ship takes the nearest berth while it is over the board, and otherwise the dock.
    fn hover(&self, draft: &mut Draft, board: Board) {
        let Some((grip, index)) = self.grip.zip(self.selected) else {
            return;
        };
        let (length, _) = draft.ships[index];
        let size = if grip.is_across {
            vec2(length.into(), 1.0)
        } else {
            vec2(1.0, length.into())
        };
        let start = (board.locate(grip.pointer + grip.offset) - size / 2.0).round();
        let berth = draft.nearest(length, (start.x as i32, start.y as i32), grip.is_across);
        let is_over_board = board.grid.expand(board.cell() / 2.0).contains(grip.pointer);
        draft.arrange(Arrangement::Put(index, berth.filter(|_| is_over_board)));
    }
}
