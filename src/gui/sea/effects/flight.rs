//! What is in the air before a volley lands.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::Sprite;
use crate::gui::art::motion::Pose;
use crate::gui::sea::art::Piece;
use crate::gui::sea::board::Board;
use crate::gui::sea::volley::Volley;
use crate::present::Side;
use crate::rules::sea::{Action, Line};

/// The puffs of smoke behind a missile, and the share of its flight between one and the next.
const TRAIL: usize = 6;
const TRAIL_STEP: f32 = 0.06;

pub fn sprites(volley: &Volley, shooter: Side, board: Board) -> Vec<Sprite> {
    if !volley.is_in_flight() {
        return Vec::new();
    }
    let flown = volley.elapsed / volley.flight_time;
    let edge = board.frame();
    let lob = |from, square| Lob {
        board,
        from,
        to: board.on(square).at,
    };
    match volley.action {
        Action::Fire(square) => {
            let gun = match shooter {
                Side::Near => edge.left_bottom(),
                Side::Far => edge.right_top(),
            };
            vec![(Piece::Shell, lob(gun, square).pose(flown, 0.9))]
        }
        Action::Missile(square) => missile(lob(edge.left_bottom(), square), flown),
        Action::Drone(line) => {
            let mut pose = board.pose(along(board, line, flown));
            pose.angle = 0.12 * (flown * 4.0 * PI).sin();
            pose.scale *= 1.25;
            vec![(Piece::Drone, pose)]
        }
        Action::Salvo(_) | Action::Coordinates => Vec::new(),
    }
}

/// The point that is `share` of the way along a row or down a column.
pub fn along(board: Board, line: Line, share: f32) -> Pos2 {
    let strip: Rect = board.rect(line.squares(board.side));
    match line {
        Line::Row(_) => strip.lerp_inside([share, 0.5]),
        Line::Column(_) => strip.lerp_inside([0.5, share]),
    }
}

fn missile(lob: Lob, flown: f32) -> Vec<Sprite> {
    let puff = |place: usize| {
        let then = flown - TRAIL_STEP * place as f32;
        let mut pose = lob.pose(then, 0.3 + 0.06 * place as f32);
        pose.opacity = 1.0 - place as f32 / (TRAIL + 1) as f32;
        (Piece::Smoke, pose.shown(then > 0.0))
    };
    let missile = (Piece::Missile, lob.pose(flown, 1.3));
    (1..=TRAIL).map(puff).chain([missile]).collect()
}

/// A flight in an arc.
struct Lob {
    board: Board,
    from: Pos2,
    to: Pos2,
}

impl Lob {
    /// From 0 at each end to 1 at the top.
    fn height(flown: f32) -> f32 {
        4.0 * flown * (1.0 - flown)
    }

    fn point(&self, flown: f32) -> Pos2 {
        let rise = 0.18 * self.from.distance(self.to) * Self::height(flown);
        self.from.lerp(self.to, flown) - vec2(0.0, rise)
    }

    /// For something `size` squares long, which looks larger the higher it is.
    fn pose(&self, flown: f32, size: f32) -> Pose {
        let mut pose = self.board.pose(self.point(flown));
        pose.angle = (self.point(flown + 0.01) - pose.at).angle();
        pose.scale *= size * (1.0 + 0.7 * Self::height(flown));
        pose
    }
}
