//! What is written on the boards: labels, last shots, drone counts, the heat map and the sights.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::aim::{Aim, Tool};
use super::board::Board;
use super::layout::ChartLayout;
use super::volley::Shown;
use crate::ai::coach::Facts;
use crate::ai::sea::Chances;
use crate::gui::frame::Pane;
use crate::gui::kit::HasPalette;
use crate::gui::kit::Kit;
use crate::gui::kit::theme::{GOLD, UMBER, colour_of, sans, serif, wash};
use crate::play::{Match, Review, Screen};
use crate::rules::Side;
use crate::rules::sea::{Action, Line, Squares};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlays
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_overlays(
    mut kit: Kit,
    shown: Res<Shown>,
    layout: Res<ChartLayout>,
    aim: Res<Aim>,
    (game, review): (Res<Match>, Option<Res<Review>>),
) {
    let (ui, sea_game, target) = (kit.ui("overlays"), &shown.sea_game, layout.target);
    let own_title = format!(
        "{} fleet",
        review
            .as_ref()
            .map_or(game.whose(), |review| review.whose())
    );
    for (shooter, title, board) in [
        (Side::Player, "Enemy waters", Some(target)),
        (Side::Computer, &own_title, layout.own),
    ] {
        let Some(board) = board else { continue };
        board.paint_labels(&ui, sea_game.variant);
        if layout.prompt.is_some() || (review.is_some() && layout.own.is_some()) {
            let size = (target.grid.width() / 19.0).round();
            ui.painter().text(
                board.grid.min - vec2(0.0, 30.0),
                Align2::LEFT_BOTTOM,
                title,
                serif(size),
                colour_of(shooter.other()),
            );
        }
        let last: Squares = match sea_game.actions(shooter).last() {
            _ if review.is_some() && shooter == Side::Player => continue,
            Some(Action::Fire(square)) => square.into(),
            Some(Action::Missile(square)) => square.surroundings(board.side),
            _ => continue,
        };
        ui.painter().rect_stroke(
            board.rect(last).shrink(1.0),
            4,
            Stroke::new(2.0, GOLD),
            StrokeKind::Inside,
        );
    }
    let view = sea_game.view(Side::Player);
    for &(line, count) in &view.scans {
        paint_count(&ui, target, line, count);
    }
    if let Some(Facts::Sea(facts)) = review
        .as_ref()
        .and_then(|review| Some(&review.note()?.facts))
    {
        paint_heat(
            &ui,
            target,
            view.untried() - view.revealed.iter().copied().collect(),
            &facts.chances,
        );
        if let Some(better) = facts.better {
            let area = target.rect(better.covers(target.side));
            ui.painter()
                .rect_stroke(area, 4, Stroke::new(3.0, GOLD), StrokeKind::Outside);
            let tag = Rect::from_center_size(area.center_top() - vec2(0.0, 8.0), vec2(46.0, 16.0));
            // Among small squares it would hide a figure.
            if target.cell() > 38.0 {
                ui.painter()
                    .rect(tag, 8, UMBER, Stroke::new(1.0, GOLD), StrokeKind::Inside);
                ui.painter().text(
                    tag.center(),
                    Align2::CENTER_CENTER,
                    "better",
                    sans(11.0),
                    GOLD,
                );
            }
        }
        if facts.action != Action::Coordinates {
            paint_sights(
                &ui,
                target.rect(facts.action.covers(target.side)).expand(2.0),
                target.cell() * 0.3,
            );
        }
    }
    if let Some((chances, _)) = &aim.hint {
        paint_heat(&ui, target, view.untried(), chances);
    }
    if sea_game.turn().is_some() && aim.action().is_some() {
        let area = target.rect(aim.covered(target.side));
        if aim.tool != Tool::Shot {
            ui.painter().rect_filled(area, 3, wash(GOLD, 0.12));
        }
        paint_sights(&ui, area.expand(2.0), target.cell() * 0.3);
    }
}

fn paint_count(ui: &Ui, board: Board, line: Line, count: usize) {
    let strip = board.rect(line.squares(board.side));
    let away = 9.0 + board.cell() * 0.16;
    let at = if matches!(line, Line::Row(_)) {
        strip.right_center() + vec2(away, 0.0)
    } else {
        strip.center_bottom() + vec2(0.0, away)
    };
    ui.painter()
        .rect_filled(strip, 0, wash(Color32::WHITE, 0.03));
    ui.painter().circle_filled(at, 10.0, GOLD);
    ui.painter()
        .text(at, Align2::CENTER_CENTER, count, sans(13.0), UMBER);
}

/// The likelier a square, the brighter; and each has its figure, so colour is not needed.
pub fn paint_heat(ui: &Ui, board: Board, squares: Squares, chances: &Chances) {
    let most = squares
        .iter()
        .map(|square| chances.of(square))
        .fold(f64::EPSILON, f64::max);
    for square in squares.iter().filter(|&square| chances.of(square) >= 0.005) {
        let (rect, heat) = (board.rect(square), (chances.of(square) / most) as f32);
        // There is no middle brightness, against which neither ink could be read.
        let (fill, ink) = if heat > 0.85 {
            (0.6 + 2.5 * (heat - 0.85), UMBER)
        } else {
            (0.17 * heat * heat, ui.palette().text)
        };
        ui.painter()
            .rect_filled(rect.shrink(board.cell() * 0.06), 3, wash(GOLD, fill));
        let figure = if board.cell() < 34.0 {
            chances.percent(square).replace('%', "")
        } else {
            chances.percent(square)
        };
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            figure,
            sans((board.cell() * 0.28).max(11.0).round()),
            ink,
        );
    }
}

/// A bracket at each corner.
pub fn paint_sights(ui: &Ui, rect: Rect, arm: f32) {
    for corner in [
        rect.left_top(),
        rect.right_top(),
        rect.left_bottom(),
        rect.right_bottom(),
    ] {
        let inwards = rect.center() - corner;
        let points = vec![
            corner + vec2(arm * inwards.x.signum(), 0.0),
            corner,
            corner + vec2(0.0, arm * inwards.y.signum()),
        ];
        ui.painter().line(points, Stroke::new(3.0, Color32::WHITE));
    }
}
