//! Shells, splashes and blasts, drawn from how far a volley has got.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, remap_clamp};

use super::art::Piece;
use super::board::Board;
use super::layout::ChartLayout;
use super::props::{Prop, Props};
use super::volley::{AFTERMATH, Shown, Volley, flight_time};
use crate::gui::art::motion::{Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::lively;
use crate::play::Screen;
use crate::rules::Side;
use crate::rules::sea::{Action, Squares};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_effects
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea).and_then(lively)),
    );
}

fn show_effects(shown: Res<Shown>, layout: Res<ChartLayout>, mut props: ResMut<Props>) {
    let Some(volley) = &shown.volley else { return };
    let (board, flight) = (layout.board_for(volley.side), flight_time(volley.action));
    // It grows and fades, `delay` seconds after the landing.
    let mut burst = |prop, piece, at: Pos2, size: f32, delay: f32| {
        let t = (volley.elapsed - flight - delay) / AFTERMATH;
        if (0.0..1.0).contains(&t) {
            let pose = board.pose(at);
            props.put(
                prop,
                piece,
                Pose {
                    scale: pose.scale * size * (0.3 + 0.7 * t.sqrt()),
                    opacity: 1.0 - t * t,
                    ..pose
                },
                Layer::Lifted(1),
            );
        }
    };
    let struck = match volley.action {
        Action::Fire(square) => square.into(),
        Action::Missile(square) => square.surroundings(board.side),
        Action::Drone(_) => Squares::default(),
        Action::Coordinates => {
            for ring in 0..3 {
                burst(
                    Prop::SonarRing(ring),
                    Piece::Ripple,
                    board.grid.center(),
                    f32::from(board.side),
                    0.25 * ring as f32 - flight,
                );
            }
            Squares::default()
        }
    };
    for square in struck.iter() {
        let hit = shown.sea_game.view(volley.side).hits.contains(square);
        burst(
            Prop::Impact(square),
            if hit { Piece::Blast } else { Piece::Ripple },
            board.on(square).at,
            if hit { 2.4 } else { 1.6 },
            0.0,
        );
    }
    for (order, square) in volley.wrecked.iter().enumerate() {
        burst(
            Prop::Sinking(square),
            Piece::Blast,
            board.on(square).at,
            2.0,
            0.07 * (order % 6) as f32,
        );
    }
    if let Some((piece, pose)) = projectile(
        volley,
        board,
        remap_clamp(volley.elapsed, 0.0..=flight, 0.0..=1.0),
    )
    .filter(|_| volley.landing.is_some())
    {
        props.put(Prop::Projectile, piece, pose, Layer::Lifted(2));
    }
}

/// What is in the air, a share `t` of the way through its flight.
fn projectile(volley: &Volley, board: Board, t: f32) -> Option<(Piece, Pose)> {
    let lob = |from: Pos2, to: Pos2, size: f32| {
        let pose = board.pose(from.lerp(to, t));
        Pose {
            angle: (to - from).angle(),
            scale: pose.scale * size * (1.0 + 3.0 * t * (1.0 - t)),
            ..pose
        }
    };
    let grid = board.grid.expand(board.cell());
    Some(match volley.action {
        Action::Fire(square) => {
            let from = if volley.side == Side::Player {
                grid.center_bottom()
            } else {
                grid.right_top()
            };
            (Piece::Shell, lob(from, board.on(square).at, 0.9))
        }
        Action::Missile(square) => (
            Piece::Missile,
            lob(grid.left_bottom(), board.on(square).at, 1.5),
        ),
        Action::Drone(line) => {
            let strip = board.rect(line.squares(board.side));
            let at = if strip.width() > strip.height() {
                strip.lerp_inside([t, 0.5])
            } else {
                strip.lerp_inside([0.5, t])
            };
            (
                Piece::Drone,
                Pose {
                    angle: t * FRAC_PI_2,
                    ..board.pose(at)
                },
            )
        }
        Action::Coordinates => return None,
    })
}
