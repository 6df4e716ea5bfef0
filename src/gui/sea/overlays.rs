//! What is written on the boards: labels, last shots, drone counts, the heat map and the sights.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::aim::{Aim, Tool};
use super::board::Board;
use super::chart::Chart;
use crate::ai::coach::Facts;
use crate::ai::sea::Chances;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{GOLD, UMBER, colour_of, sans, serif, wash};
use crate::gui::kit::{HasPalette, Kit};
use crate::play::{Activity, Match, Review, Screen};
use crate::present::sea::board_title;
use crate::rules::sea::{Action, Line, Squares, View};
use crate::words::{self, say};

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
    chart: Chart,
    aim: Res<Aim>,
    game: Res<Match>,
    activity: Res<State<Activity>>,
    review: Option<Res<Review>>,
) {
    let ui = kit.ui("overlays");
    let review = review.as_deref().filter(|_| *activity == Activity::Review);
    let player = match review {
        Some(review) => review.other_player.as_ref().map(ToString::to_string),
        None => game.sharer().map(ToString::to_string),
    };
    paint_boards(&ui, &chart, player.as_deref(), review.is_some());

    let target = chart.layout.target;
    let view = chart.sea_game().view(chart.viewer());
    for &(line, count) in &view.scans {
        paint_count(&ui, target, line, count);
    }
    if let Some(review) = review {
        paint_review(&ui, target, view, review);
    }
    if let Some(hint) = &aim.hint {
        paint_heat(&ui, target, view.untried(), &hint.chances);
    }
    if chart.sea_game().turn().is_some() && aim.action().is_some() {
        let area = target.rect(aim.covered(target.side));
        if aim.tool != Tool::Shot {
            ui.painter().rect_filled(area, 3, wash(GOLD, 0.12));
        }
        paint_sights(&ui, area.expand(2.0), target.cell() * 0.3);
    }
}

/// Each board's labels and title, and the last shot at it.
fn paint_boards(ui: &Ui, chart: &Chart, player: Option<&str>, is_review: bool) {
    let layout = &chart.layout;
    let has_titles = layout.is_roomy() || (is_review && layout.own.is_some());
    let title_size = (layout.target.grid.width() / 19.0).round();
    for (owner, board) in chart.boards() {
        board.paint_labels(ui, chart.sea_game().rules);
        if has_titles {
            ui.painter().text(
                board.grid.min - vec2(0.0, 30.0),
                Align2::LEFT_BOTTOM,
                board_title(chart.side_of(owner), player),
                serif(title_size),
                colour_of(chart.side_of(owner)),
            );
        }
        // A review marks the viewer's move in its own way.
        let shooter = owner.other();
        if !(is_review && shooter == chart.viewer())
            && let Some(last) = chart.sea_game().actions(shooter).last()
            && matches!(last, Action::Fire(_) | Action::Missile(_))
        {
            let area = board.rect(last.covers(board.side)).shrink(1.0);
            let outline = Stroke::new(2.0, GOLD);
            ui.painter()
                .rect_stroke(area, 4, outline, StrokeKind::Inside);
        }
    }
}

/// The chances before the move under review, the move itself, and any that was better.
fn paint_review(ui: &Ui, board: Board, view: &View, review: &Review) {
    let Some(Facts::Sea(facts)) = review.note().map(|note| &note.facts) else {
        return;
    };
    let revealed: Squares = view.revealed.iter().copied().collect();
    paint_heat(ui, board, view.untried() - revealed, &facts.chances);
    if let Some(better) = facts.better {
        paint_better(ui, board, better);
    }
    if facts.action != Action::Coordinates {
        let area = board.rect(facts.action.covers(board.side));
        paint_sights(ui, area.expand(2.0), board.cell() * 0.3);
    }
}

fn paint_better(ui: &Ui, board: Board, better: Action) {
    let painter = ui.painter();
    let area = board.rect(better.covers(board.side));
    painter.rect_stroke(area, 4, Stroke::new(3.0, GOLD), StrokeKind::Outside);
    // Among small squares a tag would hide a figure.
    if board.cell() > 38.0 {
        let tag = Rect::from_center_size(area.center_top() - vec2(0.0, 8.0), vec2(46.0, 16.0));
        painter.rect(tag, 8, UMBER, Stroke::new(1.0, GOLD), StrokeKind::Inside);
        let word = say!("chart-better");
        painter.text(tag.center(), Align2::CENTER_CENTER, word, sans(11.0), GOLD);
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
        let rect = board.rect(square);
        let chance = chances.of(square);
        let heat = (chance / most) as f32;
        // There is no middle brightness, against which neither ink could be read.
        let (fill, ink) = if heat > 0.85 {
            (0.6 + 2.5 * (heat - 0.85), UMBER)
        } else {
            (0.17 * heat * heat, ui.palette().text)
        };
        ui.painter()
            .rect_filled(rect.shrink(board.cell() * 0.06), 3, wash(GOLD, fill));
        let figure = if board.cell() < 34.0 {
            format!("{:.0}", 100.0 * chance)
        } else {
            words::percent(chance)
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
