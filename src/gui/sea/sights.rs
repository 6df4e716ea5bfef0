//! Shows the aim: the reticle, the lit row and column, and the square's name.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::aim::Aim;
use super::art::Piece;
use super::board::Board;
use super::chart::Chart;
use super::overlays::paint_sights;
use super::pace::Orders;
use super::props::{Prop, Props};
use super::water::SHEEN;
use crate::gui::art::motion::Layer;
use crate::gui::frame::Step;
use crate::gui::kit::theme::{GOLD, UMBER, serif, wash};
use crate::gui::kit::{Plate, paint};
use crate::rules::sea::{Action, Line, Square, Squares};

const RETICLE: Layer = Layer::Card(7);
/// The length of the point on a name tag.
const POINT: f32 = 8.0;
/// A square this large has room for one.
const TAG_CELL: f32 = 52.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_reticles.in_set(Step::Arrange).run_if(super::under_way),
    );
}

/// What firing would do, while the game goes on.
pub fn aimed(chart: &Chart, aim: &Aim) -> Option<Action> {
    let sea_game = chart.sea_game();
    let may_aim = |&mover: &_| mover == chart.viewer() || !sea_game.is_on_one_screen;
    sea_game.turn().filter(may_aim).and(aim.action())
}

/// The squares with neither a mark nor a shot that is yet to land.
fn open_water(chart: &Chart, aim: &Aim) -> Squares {
    let untried = chart.sea_game().view(chart.viewer()).untried();
    let sent = chart
        .sent()
        .map(|action| action.covers(chart.layout.target.side));
    untried - aim.salvo.iter().copied().collect() - sent.unwrap_or_default()
}

/// The square that bears the reticle. It would hide a mark, or a hint's figure.
fn reticle(chart: &Chart, aim: &Aim) -> Option<Square> {
    let is_salvo_full = aim.salvo.len() >= chart.sea_game().salvo_size(chart.viewer());
    match aimed(chart, aim)? {
        _ if aim.hint.is_some() || is_salvo_full => None,
        Action::Fire(square) => open_water(chart, aim).contains(square).then_some(square),
        Action::Missile(square) => Some(square),
        Action::Salvo(_) | Action::Drone(_) | Action::Coordinates => None,
    }
}

/// A shot that waits for the player's turn, or for the server, has a faint one.
fn show_reticles(chart: Chart, aim: Res<Aim>, orders: Res<Orders>, mut props: ResMut<Props>) {
    let board = chart.layout.target;
    let pose_on = |square| {
        let mut pose = board.on(square);
        pose.scale *= 1.08;
        pose
    };
    if let Some(square) = reticle(&chart, &aim) {
        let pose = pose_on(square);
        props.put(Prop::Reticle, Piece::Reticle, pose, RETICLE);
    }
    for order in orders.iter().copied().chain(chart.sent()) {
        if let Action::Fire(square) = order {
            let mut pose = pose_on(square);
            pose.opacity = 0.5;
            props.put(Prop::Order(square), Piece::Reticle, pose, RETICLE);
        }
    }
}

/// A shell hangs over each square of a move that the server has yet to confirm.
pub fn paint_sent(ui: &Ui, chart: &Chart) {
    let board = chart.layout.target;
    let Some(action) = chart.sent() else { return };
    for &square in action.squares() {
        let mut pose = board.on(square);
        pose.at += board.cell() * vec2(-0.4, 0.4);
        pose.angle = -FRAC_PI_4;
        pose.scale *= 1.2;
        paint::picture(ui, &Piece::Shell.drawing(), pose);
    }
}

pub fn paint_aim(ui: &Ui, chart: &Chart, aim: &Aim) {
    let Some(action) = aimed(chart, aim) else {
        return;
    };
    let board = chart.layout.target;
    let area = board.rect(action.covers(board.side));
    let reticle = reticle(chart, aim);
    if let Action::Fire(square) = action {
        for line in [Line::Row(square.y() as u8), Line::Column(square.x() as u8)] {
            let band = board.rect(line.squares(board.side));
            ui.painter().rect_filled(band, 0, wash(SHEEN, 0.05));
        }
    } else if action != Action::Coordinates {
        let edge = Stroke::new(1.5, GOLD);
        ui.painter()
            .rect(area, 2, wash(SHEEN, 0.16), edge, StrokeKind::Inside);
    }
    match (action, reticle) {
        (Action::Fire(_), Some(square)) => {
            let way = clear_side(board, square, open_water(chart, aim));
            let name = chart.sea_game().rules.name(square);
            paint_tag(ui, board, square, way, &name);
        }
        _ => paint_sights(ui, area.expand(1.0), board.cell() * 0.25),
    }
}

/// The way from `square` to a neighbour with no mark, or else to any neighbour.
fn clear_side(board: Board, square: Square, untried: Squares) -> Vec2 {
    let is_marked = |square: Option<Square>| square.is_some_and(|it| !untried.contains(it));
    let drawbacks = |&(x, y): &(i32, i32)| {
        let next = square.step(board.side, (x, y));
        // Beside small squares a tag reaches a second one.
        let beyond = square.step(board.side, (2 * x, 2 * y));
        let reaches = x != 0 && board.cell() < TAG_CELL;
        (
            next.is_none(),
            is_marked(next),
            reaches && (beyond.is_none() || is_marked(beyond)),
        )
    };
    let ways = [(1, 0), (-1, 0), (0, -1), (0, 1)];
    let (x, y) = ways.into_iter().min_by_key(drawbacks).unwrap_or_default();
    vec2(x as f32, y as f32)
}

fn paint_tag(ui: &Ui, board: Board, square: Square, way: Vec2, name: &str) {
    let height = (board.cell() * 0.54).clamp(22.0, 30.0);
    let font = serif((height * 0.72).round());
    let size = vec2(0.7 + 0.33 * name.len() as f32, 1.0) * height;
    let tip = board.on(square).at + way * (board.cell() / 2.0 + 3.0);
    let base = tip + way * POINT;
    let tag = Rect::from_center_size(base + way * size / 2.0, size);
    Plate::Brass.paint_rounded(ui, tag, 5.0);
    let across = way.rot90() * POINT * 0.8;
    let point = vec![base + way - across, tip, base + way + across];
    ui.painter()
        .add(Shape::convex_polygon(point, GOLD, Stroke::NONE));
    paint::letters(ui, tag, Align2::CENTER_CENTER, name, font, UMBER);
}
