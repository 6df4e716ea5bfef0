//! Each seat's connection and signals, wherever the chart has a place for that seat.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::board::Board;
use super::layout::ChartLayout;
use super::plates::medallion_place;
use crate::gui::frame::Pane;
use crate::gui::kit::Kit;
use crate::gui::online::Remote;
use crate::present::{BySide, Side};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_seats.in_set(Pane::Bar).run_if(super::under_way),
    );
}

fn show_seats(mut kit: Kit, layout: Res<ChartLayout>, remote: Remote) {
    let Some(own) = layout.own.filter(|_| remote.is_on()) else {
        return;
    };
    let place = |plate: Option<Rect>, board| plate.map_or(on_frame(board), on_nameplate);
    let places = BySide {
        near: place(layout.panels.and_then(|panels| panels.player), own),
        far: place(
            layout.panels.and_then(|panels| panels.opponent),
            layout.target,
        ),
    };
    paint_seats(&kit.ui("seats"), &remote, places);
}

pub fn paint_seats(ui: &Ui, remote: &Remote, places: BySide<Rect>) {
    for side in Side::BOTH {
        remote.paint_badge(ui, side, places[side]);
    }
    for side in Side::BOTH {
        remote.paint_bubble(ui, side, places[side]);
    }
}

pub fn on_nameplate(plate: Rect) -> Rect {
    let centre = medallion_place(plate) + vec2(1.0, 0.0);
    Rect::from_center_size(centre, Vec2::splat(plate.height() + 2.0))
}

/// A seat with no nameplate has the corner of its board, between the two rows of labels.
pub fn on_frame(board: Board) -> Rect {
    let corner = board.frame().min.lerp(board.grid.min, 0.5);
    Rect::from_center_size(corner, vec2(24.0, 18.0))
}
