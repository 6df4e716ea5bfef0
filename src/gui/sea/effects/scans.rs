//! The drone's beam and the sweep of Coordinates, which are light on the water and not sprites.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Mesh, Rect, Stroke, Ui, Vec2};

use super::flight::along;
use crate::gui::frame::Pane;
use crate::gui::frame::preferences::lively;
use crate::gui::kit::Kit;
use crate::gui::kit::theme::wash;
use crate::gui::sea::board::Board;
use crate::gui::sea::chart::Chart;
use crate::gui::sea::water::SHEEN;
use crate::play::Screen;
use crate::rules::sea::{Action, Line};

const SONAR: Color32 = Color32::from_rgb(0x8d, 0xf5, 0xc8);
/// The slices of the glow behind the sonar's hand, and the angle of each.
const SLICES: u32 = 8;
const SLICE: f32 = 0.12;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_scans
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Sea).and_then(lively)),
    );
}

fn show_scans(mut kit: Kit, chart: Chart) {
    let ui = kit.ui("scans");
    for volley in chart.shown.volleys.iter().filter(|it| it.is_in_flight()) {
        let board = chart.layout.board_for(chart.side_of(volley.shooter));
        let flown = volley.elapsed / volley.flight_time;
        match volley.action {
            Action::Drone(line) => paint_beam(&ui, board, line, flown),
            Action::Coordinates => paint_sweep(&ui, board.grid, flown),
            Action::Fire(_) | Action::Salvo(_) | Action::Missile(_) => {}
        }
    }
}

/// Lights the squares that the drone has flown over.
fn paint_beam(ui: &Ui, board: Board, line: Line, flown: f32) {
    let strip = board.rect(line.squares(board.side));
    let drone = along(board, line, flown);
    let scanned = match line {
        Line::Row(_) => strip.with_max_x(drone.x),
        Line::Column(_) => strip.with_max_y(drone.y),
    };
    ui.painter().rect_filled(scanned, 0, wash(SHEEN, 0.25));
}

fn paint_sweep(ui: &Ui, grid: Rect, flown: f32) {
    let painter = ui.painter().with_clip_rect(grid);
    let centre = grid.center();
    let rim = |angle: f32| centre + Vec2::angled(flown * TAU - angle) * grid.width();
    let mut glow = Mesh::default();
    glow.colored_vertex(centre, wash(SONAR, 0.06));
    for slice in 0..=SLICES {
        let strength = 1.0 - slice as f32 / SLICES as f32;
        glow.colored_vertex(rim(SLICE * slice as f32), wash(SONAR, 0.3 * strength));
    }
    for slice in 1..=SLICES {
        glow.add_triangle(0, slice, slice + 1);
    }
    painter.add(glow);
    painter.line_segment([centre, rim(0.0)], Stroke::new(2.0, SONAR));
    for ring in 0..3 {
        let reach = (flown + ring as f32 / 3.0).fract();
        let stroke = Stroke::new(1.5, wash(SONAR, 0.7 * (1.0 - reach)));
        painter.circle_stroke(centre, reach * grid.width() * 0.7, stroke);
    }
}
