//! What happens where a volley lands.

use bevy_egui::egui::{Pos2, Vec2, remap_clamp, vec2};

use super::Sprite;
use crate::gui::art::motion::Pose;
use crate::gui::sea::art::{End, Hull, Piece};
use crate::gui::sea::board::Board;
use crate::gui::sea::shown::Shown;
use crate::gui::sea::volley::{AFTERMATH, SINKING, Volley};
use crate::rules::Seat;
use crate::rules::sea::{Action, Outcome, Ship, Square};

/// The seconds after its last hit at which a ship breaks in two.
const BREAK: f32 = 0.3;
/// The seconds from one blast to the next, along a ship or out from a missile.
const RIPPLE: f32 = 0.06;

/// From the bottom up. The list keeps its length, so each sprite keeps its place in it.
pub fn sprites(volley: &Volley, board: Board) -> Vec<Sprite> {
    let scene = Scene {
        board,
        age: volley.age(),
    };
    let mut sprites = Vec::new();
    for &(ship, hull) in &volley.sunk {
        sprites.extend(scene.sinking(ship, hull));
    }
    if let Action::Fire(centre) | Action::Missile(centre) = volley.action {
        for square in volley.action.covers(board.side).iter() {
            let scene = scene.delayed(if square == centre { 0.0 } else { RIPPLE });
            sprites.extend(scene.strike(square, volley.hits.contains(square)));
        }
    }
    match (volley.action, &volley.outcome) {
        (Action::Missile(centre), _) => sprites.extend(scene.shockwave(board.on(centre).at)),
        (_, Outcome::Revealed { ship, .. }) => sprites.extend(scene.pin(*ship)),
        _ => {}
    }
    sprites
}

/// A wreck shows through as the ship goes down. Any other ship is opaque.
pub fn wreck_opacity(shown: &Shown, owner: Seat, ship: Ship) -> f32 {
    let sinks_it = |volley: &&Volley| {
        let is_sunk = volley.sunk.iter().any(|&(sunk, _)| sunk == ship);
        volley.shooter != owner && !volley.is_in_flight() && is_sunk
    };
    let age = shown.volleys.iter().find(sinks_it).map(Volley::age);
    age.map_or(1.0, |age| remap_clamp(age, 0.6..=SINKING, 0.0..=1.0))
}

/// From 0 to 1. Clear squares spread out from the shot that sank a ship, as the ship goes down.
pub fn clear_growth(shown: &Shown, owner: Seat, square: Square) -> f32 {
    let clears_it = |volley: &&Volley| volley.shooter != owner && volley.cleared.contains(square);
    let growth = |volley: &Volley| {
        let shot = volley.action.squares().first()?;
        let steps = shot
            .x()
            .abs_diff(square.x())
            .max(shot.y().abs_diff(square.y()));
        let age = volley.age() - 1.5 * RIPPLE * steps as f32;
        Some(remap_clamp(age, 0.5..=0.7, 0.0..=1.0))
    };
    shown
        .volleys
        .iter()
        .find(clears_it)
        .and_then(growth)
        .unwrap_or(1.0)
}

/// A board, this many seconds after something struck it.
#[derive(Clone, Copy)]
struct Scene {
    board: Board,
    age: f32,
}

impl Scene {
    fn delayed(self, seconds: f32) -> Self {
        Self {
            age: self.age - seconds,
            ..self
        }
    }

    /// Something that grows to `size` squares and fades, in `seconds`.
    fn burst(self, piece: Piece, at: Pos2, size: f32, seconds: f32) -> Sprite {
        let spent = self.age / seconds;
        let mut pose = self.board.pose(at);
        pose.scale *= size * (0.25 + 0.75 * spent.clamp(0.0, 1.0).sqrt());
        pose.opacity = 1.0 - spent.powi(3);
        (piece, pose.shown((0.0..1.0).contains(&spent)))
    }

    fn strike(self, square: Square, is_hit: bool) -> [Sprite; 2] {
        let at = self.board.on(square).at;
        if is_hit {
            let drift = vec2(0.5, -0.8) * self.board.cell() * self.age;
            [
                self.burst(Piece::Smoke, at + drift, 1.7, AFTERMATH),
                self.burst(Piece::Blast, at, 2.5, 0.4),
            ]
        } else {
            [
                self.burst(Piece::Ripple, at, 1.9, AFTERMATH),
                self.burst(Piece::Splash, at, 1.5, 0.45),
            ]
        }
    }

    fn shockwave(self, at: Pos2) -> [Sprite; 2] {
        [
            self.burst(Piece::Ripple, at, 5.5, 0.55),
            self.burst(Piece::Blast, at, 4.4, 0.35),
        ]
    }

    /// Blasts run along the ship, and then it breaks and each half goes down.
    fn sinking(self, ship: Ship, hull: Hull) -> Vec<Sprite> {
        let middle = self.board.berth(ship).at;
        let foam = self.delayed(0.5);
        let mut sprites = vec![
            foam.burst(Piece::Ripple, middle, 3.2, SINKING - 0.5),
            self.half(ship, hull, End::Stern),
            self.half(ship, hull, End::Bow),
            self.delayed(BREAK)
                .burst(Piece::Smoke, middle, 2.2, SINKING - BREAK),
        ];
        sprites.extend(ship.squares().iter().enumerate().map(|(place, square)| {
            let scene = self.delayed(RIPPLE * place as f32);
            scene.burst(Piece::Blast, self.board.on(square).at, 1.4, 0.35)
        }));
        sprites
    }

    fn half(self, ship: Ship, hull: Hull, end: End) -> Sprite {
        let way = match end {
            End::Stern => -1.0,
            End::Bow => 1.0,
        };
        let sunk = remap_clamp(self.age, BREAK..=SINKING, 0.0..=1.0);
        let berth = self.board.berth(ship);
        let apart = Vec2::angled(berth.angle) * way * 0.22 * self.board.cell() * sunk.sqrt();
        let pose = Pose {
            at: berth.at + apart,
            angle: berth.angle + way * 0.8 * sunk / f32::from(ship.length()),
            opacity: 1.0 - sunk * sunk,
            ..berth
        };
        (Piece::Half(hull, end), pose.shown(self.age >= 0.0))
    }

    /// A pin drops on the boat that Coordinates has found.
    fn pin(self, ship: Ship) -> [Sprite; 2] {
        let at = self.board.berth(ship).at;
        let height = remap_clamp(self.age, 0.0..=0.15, 1.0..=0.0);
        let mut pose = self.board.pose(at - vec2(0.0, height * self.board.cell()));
        pose.scale *= 2.0;
        pose.opacity = remap_clamp(self.age, 0.5..=AFTERMATH, 1.0..=0.0);
        [
            self.burst(Piece::Ripple, at, 3.0, AFTERMATH),
            (Piece::Pin, pose.shown(self.age >= 0.0)),
        ]
    }
}
