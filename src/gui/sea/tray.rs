//! The placement screen as it is laid out and drawn: the board, the tray and the ships on both.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::art::{CELL, Look, Piece};
use super::board::{Board, LABELS};
use super::placement::ShipHandling;
use super::props::{Prop, Props};
use crate::gui::art::motion::{Easing, Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::Bar;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::play::Screen;
use crate::play::sea::Placement;

pub struct PlacementLayout {
    pub board: Board,
    /// A slot in the tray for each length of ship.
    pub slots: Vec<(u8, Rect)>,
    pub message: Rect,
    pub tools: Rect,
    pub start: Rect,
}

impl PlacementLayout {
    pub fn new(viewport: &Viewport, placement: &Placement) -> Self {
        let floor = Bar::floor(viewport);
        let (board, column) = if viewport.shape == Shape::Tall {
            let room = Rect::from_center_size(
                floor.center(),
                vec2(floor.width().min(620.0), floor.height()),
            )
            .shrink(8.0);
            let size = (room.width() - LABELS - 6.0).min(room.height() - 290.0);
            let board = Board::new(
                pos2(
                    room.center().x + (LABELS - 6.0 - size) / 2.0,
                    room.top() + LABELS,
                ),
                size,
                placement.variant,
            );
            (board, room.with_min_y(board.grid.bottom() + 14.0))
        } else {
            let margin = if viewport.shape == Shape::Wide {
                30.0
            } else {
                6.0
            };
            let size = (floor.height() - 2.0 * margin - LABELS - 4.0).min(floor.width() * 0.5);
            let width = (size + LABELS + 2.0 * margin + 420.0).min(floor.width() - 2.0 * margin);
            let room = Rect::from_center_size(floor.center(), vec2(width, size + LABELS + 4.0));
            let board = Board::new(room.min + vec2(LABELS, LABELS), size, placement.variant);
            (board, room.with_min_x(board.grid.right() + 8.0 + margin))
        };
        let start = column.with_min_y(column.bottom() - TOUCH);
        let tools = start.translate(vec2(0.0, -TOUCH - GAP));
        let message = column
            .with_min_y(tools.top() - if column.height() > 330.0 { 64.0 } else { 40.0 })
            .with_max_y(tools.top() - 2.0);
        let tray = column.with_max_y(message.top());

        let mut lengths = placement.variant.lengths();
        lengths.dedup();
        let across = if tray.height() > 270.0 { 1 } else { 2 };
        let size = vec2(
            tray.width() / across as f32,
            (tray.height() / lengths.len().div_ceil(across) as f32).min(84.0),
        );
        let slot = |index: usize| {
            Rect::from_min_size(
                tray.min + size * vec2((index % across) as f32, (index / across) as f32),
                size,
            )
            .shrink(2.0)
        };
        Self {
            board,
            slots: lengths
                .into_iter()
                .enumerate()
                .map(|(index, length)| (length, slot(index)))
                .collect(),
            message,
            tools,
            start,
        }
    }

    /// How a ship lies in the tray, under its name if there is room for one.
    fn in_tray(&self, length: u8) -> Pose {
        let slot = self
            .slots
            .iter()
            .find(|(other, _)| *other == length)
            .map_or(Rect::ZERO, |(_, slot)| *slot);
        let berth = slot
            .with_min_y(slot.top() + if slot.height() > 44.0 { 20.0 } else { 0.0 })
            .shrink2(vec2(8.0, 0.0));
        let scale = ((berth.width() - 26.0) / (6.0 * CELL)).min(berth.height() / CELL);
        Pose::new(
            berth.left_center() + vec2(CELL * f32::from(length) * scale / 2.0, 0.0),
            scale,
        )
    }

    /// The ship under `point`: the selected one if several are, or the next in a slot of the tray.
    pub fn ship_at(
        &self,
        placement: &Placement,
        selected: Option<usize>,
        point: Pos2,
    ) -> Option<usize> {
        let is_there = |&index: &usize| match placement.ships[index] {
            (_, Some(ship)) => self.board.rect(ship).contains(point),
            (length, None) => self
                .slots
                .iter()
                .any(|(other, slot)| *other == length && slot.contains(point)),
        };
        selected
            .into_iter()
            .chain(0..placement.ships.len())
            .find(is_there)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_ships
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Placement)),
    );
}

fn show_ships(
    viewport: Res<Viewport>,
    placement: Res<Placement>,
    handling: Res<ShipHandling>,
    mut props: ResMut<Props>,
) {
    let layout = PlacementLayout::new(&viewport, &placement);
    let (board, clashes) = (layout.board, placement.clashes());
    props.put(
        Prop::PlacementBoard,
        Piece::Board(board.side),
        board.pose(board.grid.center()),
        Layer::Markings,
    );
    for (index, &(length, place)) in placement.ships.iter().enumerate() {
        let selected = handling.selected == Some(index);
        let look = match place {
            Some(ship) if ship.squares().meets(clashes) => Look::Illegal,
            _ if selected => Look::Selected,
            _ => Look::Afloat,
        };
        let (pose, easing) = match (handling.carried(index), place) {
            (Some(carried), _) => {
                if let Some(ship) = place {
                    props.put(
                        Prop::Landing,
                        Piece::Ship(length, Look::Ghost),
                        board.berth(ship),
                        Layer::Figures,
                    );
                }
                (
                    Pose {
                        opacity: 0.9,
                        scale: board.cell() / CELL,
                        ..carried
                    },
                    Easing::INSTANT,
                )
            }
            (None, Some(ship)) => (board.berth(ship), Easing::QUICK),
            (None, None) => (layout.in_tray(length), Easing::FLIGHT),
        };
        props.glide(
            Prop::PlacedShip(index),
            Piece::Ship(length, look),
            pose,
            Layer::Card(if selected { 30 } else { index }),
            easing,
        );
    }
    for square in clashes.iter() {
        props.put(
            Prop::Clash(square),
            Piece::Cross,
            board.on(square),
            Layer::Lifted(0),
        );
    }
}
