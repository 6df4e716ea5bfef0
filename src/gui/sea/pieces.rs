//! The boards, the ships and the marks, as sprites.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use super::art::{CELL, Look, Piece};
use super::board::Board;
use super::chart::Chart;
use super::effects::{clear_growth, wreck_opacity};
use super::props::{Prop, Props};
use super::water::{Pools, Tide};
use crate::gui::art::motion::{Layer, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::play::{Activity, Screen};
use crate::present::sea::{last_strike, last_turn};
use crate::rules::sea::{Condition, Mark, Ship, Sight, Square, Squares};

/// From the bottom up.
const MISSES: Layer = Layer::Card(0);
const SHIPS: Layer = Layer::Card(1);
const GLOW: Layer = Layer::Card(2);
const SMOKE: Layer = Layer::Card(3);
const FLAMES: Layer = Layer::Card(4);
const LAST_SHOT: Layer = Layer::Card(5);
const PENNANT: Layer = Layer::Card(6);

/// The seconds for which a puff of smoke rises, and how many are in the air over one fire.
const PUFF_LIFE: f32 = 2.2;
const PUFFS: u8 = 2;
/// Large enough to be seen on the smallest board.
const CLEAR_SIZE: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_boards, show_fires, show_last_shots)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_boards(
    chart: Chart,
    preferences: Res<Preferences>,
    mut props: ResMut<Props>,
    mut pools: ResMut<Pools>,
) {
    for (owner, board) in chart.boards() {
        board.put(owner, &mut props, &mut pools);
        let sight = chart.sight(owner);
        for &(ship, condition) in &sight.ships {
            let mut pose = board.berth(ship);
            if !preferences.is_still() {
                pose.opacity = wreck_opacity(&chart.shown, owner, ship);
            }
            let piece = Piece::Ship(chart.hull(owner, ship), look(condition));
            props.put(Prop::Ship(owner, ship), piece, pose, SHIPS);
        }
        let misses = sight.view.misses.iter().map(|square| (square, Piece::Miss));
        let debris = hidden_wrecks(&sight)
            .iter()
            .map(|square| (square, Piece::Debris));
        for (square, piece) in misses.chain(debris) {
            props.put(Prop::Mark(owner, square), piece, board.on(square), MISSES);
        }
        for square in sight.view.clear.iter() {
            let mut pose = board.on(square);
            pose.scale *= CLEAR_SIZE;
            if !preferences.is_still() {
                pose.opacity = clear_growth(&chart.shown, owner, square);
            }
            props.put(Prop::Mark(owner, square), Piece::Clear, pose, MISSES);
        }
    }
}

fn look(condition: Condition) -> Look {
    match condition {
        Condition::Afloat => Look::Afloat,
        Condition::Marked => Look::Ghost,
        Condition::Wreck => Look::Wreck,
    }
}

/// The squares at which ships sank whose wrecks are not shown.
pub fn hidden_wrecks(sight: &Sight) -> Squares {
    let ships = sight.ships.iter().map(|&(ship, _)| ship);
    sight.view.wrecks() - ships.map(Ship::squares).collect()
}

fn show_fires(
    chart: Chart,
    tide: Res<Tide>,
    preferences: Res<Preferences>,
    mut props: ResMut<Props>,
) {
    for (owner, board) in chart.boards() {
        let marks = chart.sight(owner).marks().into_iter();
        let hits = marks.filter(|&(mark, _)| mark == Mark::Hit);
        for square in hits.flat_map(|(_, squares)| squares.iter()) {
            let fire = Fire::new(board, square, &tide);
            props.put(Prop::Mark(owner, square), Piece::Hit, fire.flame(), FLAMES);
            if preferences.high_contrast {
                continue;
            }
            props.put(Prop::Glow(owner, square), Piece::Glow, fire.glow(), GLOW);
            for puff in 0..PUFFS {
                let prop = Prop::Smoke(owner, square, puff);
                props.put(prop, Piece::Smoke, fire.smoke(puff), SMOKE);
            }
        }
    }
}

/// A square that burns.
struct Fire {
    pose: Pose,
    cell: f32,
    /// Each has its own, so that no two flicker together.
    time: f32,
}

impl Fire {
    fn new(board: Board, square: Square, tide: &Tide) -> Self {
        Self {
            pose: board.on(square),
            cell: board.cell(),
            time: tide.time + 0.73 * square.index() as f32,
        }
    }

    /// From −1 to 1.
    fn flicker(&self) -> f32 {
        0.6 * (9.0 * self.time).sin() + 0.4 * (23.0 * self.time).sin()
    }

    /// It leans from its foot.
    fn flame(&self) -> Pose {
        let angle = 0.07 * self.flicker();
        Pose {
            at: self.pose.at + vec2(0.3 * angle, 0.015 * (14.0 * self.time).sin()) * self.cell,
            angle,
            scale: self.pose.scale * 1.05,
            ..self.pose
        }
    }

    fn glow(&self) -> Pose {
        Pose {
            scale: self.pose.scale * 1.7,
            opacity: 0.75 + 0.25 * self.flicker(),
            ..self.pose
        }
    }

    fn smoke(&self, puff: u8) -> Pose {
        let risen = (self.time / PUFF_LIFE + f32::from(puff) / f32::from(PUFFS)).fract();
        Pose {
            at: self.pose.at + vec2(0.15 + 0.45 * risen, -0.2 - 0.45 * risen) * self.cell,
            scale: self.pose.scale * (0.5 + 0.45 * risen),
            opacity: 3.4 * risen * (1.0 - risen),
            ..self.pose
        }
    }
}

/// A review marks the viewer's move in its own way.
fn show_last_shots(chart: Chart, activity: Res<State<Activity>>, mut props: ResMut<Props>) {
    for (owner, board) in chart.boards() {
        let shooter = owner.other();
        if *activity == Activity::Review && shooter == chart.viewer() {
            continue;
        }
        for square in last_turn(chart.sea_game(), shooter).iter() {
            let prop = Prop::LastShot(owner, square);
            props.put(prop, Piece::LastShot, board.on(square), LAST_SHOT);
        }
        if let Some((square, _)) = last_strike(chart.sea_game(), shooter) {
            let pennant = pennant_at(board.rect(square).right_top(), board.cell());
            props.put(Prop::Pennant(owner), Piece::Pennant, pennant, PENNANT);
        }
    }
}

/// With the foot of its staff at `corner`.
fn pennant_at(corner: Pos2, cell: f32) -> Pose {
    let size = (0.44 * cell).max(16.0);
    Pose::new(corner + vec2(0.22, -0.1) * size, size / CELL)
}
