//! Plays each move out, and sets the pace. The chart shows the game as it stood until the shot lands.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, remap_clamp};

use super::art::Piece;
use super::board::Board;
use super::layout::Layout;
use super::scene::{Prop, Scene};
use crate::gui::Step;
use crate::gui::motion::{Layer, Pose};
use crate::gui::rest::Clock;
use crate::gui::screens::Overlay;
use crate::gui::viewport::Jolt;
use crate::play::sea::{Event, Sea, Thinking, wording};
use crate::play::{Announcement, Request, Screen};
use crate::rules::sea::{Action, Outcome, Squares, Voyage};
use crate::rules::{BySide, Side};

/// The seconds for which a splash or a blast shows.
const AFTERMATH: f32 = 0.4;
/// The time to look at the surviving ships before the result.
const LAST_LOOK: f32 = 1.6;

/// The game as the player has been shown it.
#[derive(Resource, Default)]
pub struct Shown {
    pub voyage: Voyage,
    /// What came of each side's last move.
    pub reports: BySide<String>,
    /// The computer's reason, until its shot lands.
    reason: String,
    volley: Option<Volley>,
}

struct Volley {
    side: Side,
    action: Action,
    /// The game and the report that landing reveals.
    landing: Option<(Voyage, String)>,
    /// The squares of any wrecks that it made.
    wrecked: Squares,
    heavy: bool,
    elapsed: f32,
    length: f32,
}

fn flight_time(action: Action) -> f32 {
    match action {
        Action::Fire(_) => 0.28,
        Action::Missile(_) => 0.6,
        Action::Drone(_) | Action::Coordinates => 0.9,
    }
}

impl Shown {
    pub fn is_settled(&self) -> bool {
        self.volley.is_none()
    }

    /// Says whether there was anything left to land.
    fn land(&mut self) -> bool {
        let Some((side, (voyage, report))) =
            self.volley.as_mut().and_then(|volley| Some((volley.side, volley.landing.take()?)))
        else {
            return false;
        };
        if side == Side::Player {
            self.reports.computer.clear();
        }
        (self.voyage, self.reports[side]) = (voyage, report);
        true
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(
        Update,
        (
            keep_time.in_set(Step::Input).run_if(in_state(Overlay::None).and_then(super::under_way)),
            listen.in_set(Step::React),
            show_effects.in_set(Step::Arrange),
        )
            .run_if(in_state(Screen::Sea)),
    );
}

fn keep_time(
    (sea, thinking): (Res<Sea>, Option<Res<Thinking>>),
    mut shown: ResMut<Shown>,
    mut clock: ResMut<Clock>,
    mut jolts: MessageWriter<Jolt>,
    mut requests: MessageWriter<Request>,
) {
    if thinking.is_some() || sea.turn() == Some(Side::Computer) {
        clock.tick();
    }
    if let Some(volley) = &mut shown.volley {
        let (over, heavy) = (clock.run(&mut volley.elapsed, volley.length), volley.heavy);
        if volley.elapsed >= flight_time(volley.action) && shown.land() && heavy {
            jolts.write(Jolt);
        }
        shown.volley.take_if(|_| over);
    }
    if shown.is_settled() && sea.turn() == Some(Side::Computer) {
        requests.write(Request::Ready);
    }
}

fn listen(mut announcements: MessageReader<Announcement>, sea: Res<Sea>, mut shown: ResMut<Shown>) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => {
                *shown = Shown { voyage: sea.clone(), ..default() };
                for (side, action, outcome) in sea.moves.iter().rev().take(2).rev() {
                    shown.reports[*side] = wording::report(sea.variant, *side, *action, outcome);
                }
            }
            Announcement::Sea(Event::Explained(reason)) => shown.reason.clone_from(reason),
            &Announcement::Sea(Event::Acted { side, action, ref outcome }) => {
                shown.land();
                let sank = matches!(outcome, Outcome::Struck { sunk, .. } if !sunk.is_empty());
                let report = match std::mem::take(&mut shown.reason) {
                    reason if reason.is_empty() => wording::report(sea.variant, side, action, outcome),
                    reason => wording::quote(sea.variant, outcome, &reason),
                };
                let pause = if sea.turn().is_none() { LAST_LOOK } else { 0.4 * f32::from(sank) };
                shown.volley = Some(Volley {
                    side,
                    action,
                    landing: Some((sea.clone(), report)),
                    wrecked: sea.view(side).wrecks() - shown.voyage.view(side).wrecks(),
                    heavy: sank || matches!(action, Action::Missile(_)),
                    elapsed: 0.0,
                    length: flight_time(action) + AFTERMATH + pause,
                });
            }
            _ => {}
        }
    }
}

fn show_effects(shown: Res<Shown>, layout: Res<Layout>, mut scene: ResMut<Scene>) {
    let Some(volley) = &shown.volley else { return };
    let (board, flight) = (layout.board_for(volley.side), flight_time(volley.action));
    // It grows and fades, `delay` seconds after the landing.
    let mut burst = |prop, piece, at: Pos2, size: f32, delay: f32| {
        let t = (volley.elapsed - flight - delay) / AFTERMATH;
        if (0.0..1.0).contains(&t) {
            let pose = board.pose(at);
            scene.put(
                prop,
                piece,
                Pose { scale: pose.scale * size * (0.3 + 0.7 * t.sqrt()), opacity: 1.0 - t * t, ..pose },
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
                    Prop("Sonar", ring),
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
        let hit = shown.voyage.view(volley.side).hits.contains(square);
        burst(
            Prop("Impact", square.index()),
            if hit { Piece::Blast } else { Piece::Ripple },
            board.on(square).at,
            if hit { 2.4 } else { 1.6 },
            0.0,
        );
    }
    for (order, square) in volley.wrecked.iter().enumerate() {
        burst(Prop("Sinking", square.index()), Piece::Blast, board.on(square).at, 2.0, 0.07 * (order % 6) as f32);
    }
    if let Some((piece, pose)) = projectile(volley, board, remap_clamp(volley.elapsed, 0.0..=flight, 0.0..=1.0))
        .filter(|_| volley.landing.is_some())
    {
        scene.put(Prop("Projectile", 0), piece, pose, Layer::Lifted(2));
    }
}

/// What is in the air, a share `t` of the way through its flight.
fn projectile(volley: &Volley, board: Board, t: f32) -> Option<(Piece, Pose)> {
    let lob = |from: Pos2, to: Pos2, size: f32| {
        let pose = board.pose(from.lerp(to, t));
        Pose { angle: (to - from).angle(), scale: pose.scale * size * (1.0 + 3.0 * t * (1.0 - t)), ..pose }
    };
    let grid = board.grid.expand(board.cell());
    Some(match volley.action {
        Action::Fire(square) => {
            let from = if volley.side == Side::Player { grid.center_bottom() } else { grid.right_top() };
            (Piece::Shell, lob(from, board.on(square).at, 0.9))
        }
        Action::Missile(square) => (Piece::Missile, lob(grid.left_bottom(), board.on(square).at, 1.5)),
        Action::Drone(line) => {
            let strip = board.rect(line.squares(board.side));
            let at =
                if strip.width() > strip.height() { strip.lerp_inside([t, 0.5]) } else { strip.lerp_inside([0.5, t]) };
            (Piece::Drone, Pose { angle: t * FRAC_PI_2, ..board.pose(at) })
        }
        Action::Coordinates => return None,
    })
}
