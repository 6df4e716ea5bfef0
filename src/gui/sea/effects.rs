//! Shells, splashes and blasts, drawn from how far a volley has got.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, remap_clamp};

use super::art::Piece;
use super::board::Board;
use super::chart::Chart;
use super::props::{Prop, Props};
use super::volley::{AFTERMATH, Volley};
use crate::gui::art::motion::{Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::lively;
use crate::play::Screen;
use crate::present::Side;
use crate::rules::sea::{Action, Line, Square, Squares};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_effects
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea).and_then(lively)),
    );
}

fn show_effects(chart: Chart, mut props: ResMut<Props>) {
    let Some(volley) = &chart.shown.volley else {
        return;
    };
    let shooter = chart.side_of(volley.shooter);
    let board = chart.layout.board_for(shooter);
    let hits = chart.sea_game().view(volley.shooter).hits;
    for burst in bursts(volley, board, hits) {
        if let Some(pose) = burst.pose(board, volley.elapsed) {
            props.put(burst.prop, burst.piece, pose, Layer::Lifted(1));
        }
    }
    if volley.is_in_flight()
        && let Some((piece, pose)) = projectile(volley, shooter, board)
    {
        props.put(Prop::Projectile, piece, pose, Layer::Lifted(2));
    }
}

/// A ripple or a blast, which grows and fades.
struct Burst {
    prop: Prop,
    piece: Piece,
    at: Pos2,
    /// In squares, when full grown.
    size: f32,
    /// In seconds from the launch.
    start: f32,
}

impl Burst {
    /// Nothing before it starts, or once it has faded.
    fn pose(&self, board: Board, elapsed: f32) -> Option<Pose> {
        let age = (elapsed - self.start) / AFTERMATH;
        let pose = board.pose(self.at);
        (0.0..1.0).contains(&age).then(|| Pose {
            scale: pose.scale * self.size * (0.3 + 0.7 * age.sqrt()),
            opacity: 1.0 - age * age,
            ..pose
        })
    }
}

fn bursts(volley: &Volley, board: Board, hits: Squares) -> Vec<Burst> {
    let landing = volley.flight_time();
    let impact = |square| {
        let is_hit = hits.contains(square);
        Burst {
            prop: Prop::Impact(square),
            piece: if is_hit { Piece::Blast } else { Piece::Ripple },
            at: board.on(square).at,
            size: if is_hit { 2.4 } else { 1.6 },
            start: landing,
        }
    };
    let sonar_ring = |ring| Burst {
        prop: Prop::SonarRing(ring),
        piece: Piece::Ripple,
        at: board.grid.center(),
        size: f32::from(board.side),
        start: 0.25 * ring as f32,
    };
    let sinking = |(order, square): (usize, Square)| Burst {
        prop: Prop::Sinking(square),
        piece: Piece::Blast,
        at: board.on(square).at,
        size: 2.0,
        start: landing + 0.07 * (order % 6) as f32,
    };

    let mut bursts = match volley.action {
        Action::Fire(_) | Action::Missile(_) => {
            let struck = volley.action.covers(board.side);
            struck.iter().map(impact).collect()
        }
        Action::Drone(_) => Vec::new(),
        Action::Coordinates => (0..3).map(sonar_ring).collect(),
    };
    bursts.extend(volley.wrecked.iter().enumerate().map(sinking));
    bursts
}

/// What is in the air, and where.
fn projectile(volley: &Volley, shooter: Side, board: Board) -> Option<(Piece, Pose)> {
    let flown = remap_clamp(volley.elapsed, 0.0..=volley.flight_time(), 0.0..=1.0);
    let lob = |from: Pos2, to: Pos2, size: f32| {
        let pose = board.pose(from.lerp(to, flown));
        Pose {
            angle: (to - from).angle(),
            scale: pose.scale * size * (1.0 + 3.0 * flown * (1.0 - flown)),
            ..pose
        }
    };
    let outskirts = board.grid.expand(board.cell());
    match volley.action {
        Action::Fire(square) => {
            let gun = match shooter {
                Side::Near => outskirts.center_bottom(),
                Side::Far => outskirts.right_top(),
            };
            Some((Piece::Shell, lob(gun, board.on(square).at, 0.9)))
        }
        Action::Missile(square) => {
            let pose = lob(outskirts.left_bottom(), board.on(square).at, 1.5);
            Some((Piece::Missile, pose))
        }
        Action::Drone(line) => {
            let strip = board.rect(line.squares(board.side));
            let at = match line {
                Line::Row(_) => strip.lerp_inside([flown, 0.5]),
                Line::Column(_) => strip.lerp_inside([0.5, flown]),
            };
            let angle = flown * FRAC_PI_2;
            Some((
                Piece::Drone,
                Pose {
                    angle,
                    ..board.pose(at)
                },
            ))
        }
        Action::Coordinates => None,
    }
}
