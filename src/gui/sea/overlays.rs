//! What is written on the boards: labels, drone counts, the heat map and a review's marks.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::aim::Aim;
use super::board::Board;
use super::chart::Chart;
use super::heat::{self, Figures};
use super::pieces::hidden_wrecks;
use super::salvo::{paint_order, paint_reticles};
use super::sights::{aimed, paint_aim, paint_sent};
use super::water::SHEEN;
use crate::ai::coach::Facts;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{GOLD, UMBER, sans, serif, wash};
use crate::gui::kit::{Kit, Plate, ornament, paint};
use crate::play::{Activity, Match, Review, Screen};
use crate::present::sea::{board_title, waters_title};
use crate::rules::sea::{Action, Line, Square, Squares, Turn, View};
use crate::words::say;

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
    paint_titles(&ui, &chart, player.as_deref());

    let target = chart.layout.target;
    let rules = chart.sea_game().rules;
    let lit = aimed(&chart, &aim).map(|action| action.covers(target.side));
    target.paint_lit_labels(&ui, rules, lit.unwrap_or_default());
    if let Some(own) = chart.layout.own {
        own.paint_labels(&ui, rules);
    }
    let view = chart.sea_game().view(chart.viewer());
    for &(line, count) in &view.scans {
        paint_count(&ui, target, line, count);
    }
    paint_sunk_lengths(&ui, &chart);
    if let Some(review) = review {
        paint_review(&ui, target, view, review);
    }
    if let Some(hint) = &aim.hint {
        heat::paint(&ui, target, view.untried(), &hint.chances, Figures::Percent);
        if rules.turn == Turn::Salvo {
            for &square in hint.squares().iter() {
                paint_outline(&ui, target.rect(square).shrink(2.0));
            }
        }
    }
    paint_aim(&ui, &chart, &aim);
    paint_reticles(&ui, &chart, &aim);
    paint_sent(&ui, &chart);
}

fn paint_titles(ui: &Ui, chart: &Chart, player: Option<&str>) {
    let audience = chart.audience();
    for (owner, board) in chart.boards() {
        if let Some(line) = chart.layout.title_of(board) {
            let title = match player.filter(|_| !audience.is_on_one_screen()) {
                Some(_) => board_title(chart.side_of(owner), player),
                None => waters_title(&audience, owner),
            };
            let font = serif(if line.width() > 200.0 { 24.0 } else { 19.0 });
            paint::raised(ui, line, Align2::CENTER_CENTER, &title, font, GOLD);
        }
    }
}

/// Where a wreck is hidden, the length of the ship that sank there is the only clue to it.
fn paint_sunk_lengths(ui: &Ui, chart: &Chart) {
    for (owner, board) in chart.boards() {
        let sight = chart.sight(owner);
        let hidden = hidden_wrecks(&sight);
        let radius = (board.cell() * 0.24).max(8.0);
        for sinking in sight
            .view
            .sinkings
            .iter()
            .filter(|it| hidden.contains(it.at))
        {
            let at = board.rect(Squares::from(sinking.at)).center();
            let font = sans((radius * 1.4).round().max(13.0));
            let painter = ui.painter();
            painter.circle(at, radius, UMBER, Stroke::new(1.5, Color32::WHITE));
            painter.text(
                at,
                Align2::CENTER_CENTER,
                sinking.length,
                font,
                Color32::WHITE,
            );
        }
    }
}

/// The chances before the move under review, the move itself, and any that was better.
fn paint_review(ui: &Ui, board: Board, view: &View, review: &Review) {
    let Some(Facts::Sea(facts)) = review.note().map(|note| &note.facts) else {
        return;
    };
    let revealed: Squares = view.revealed.iter().copied().collect();
    let unknown = view.untried() - revealed;
    heat::paint(ui, board, unknown, &facts.chances, Figures::Percent);
    match facts.better {
        Some(Action::Salvo(salvo)) => {
            let is_passed_over = |square: &Square| !facts.action.squares().contains(square);
            for square in facts.useful(&salvo).filter(is_passed_over) {
                paint_outline(ui, board.rect(Squares::from(square)).shrink(2.0));
            }
        }
        Some(better) => paint_better(ui, board, better.covers(board.side)),
        None => {}
    }
    let mark = |squares| paint_sights(ui, board.rect(squares).expand(2.0), board.cell() * 0.3);
    match facts.action {
        Action::Coordinates => {}
        Action::Salvo(salvo) => {
            salvo.iter().for_each(|&square| mark(Squares::from(square)));
            for (place, &square) in salvo.iter().enumerate() {
                paint_order(ui, board, square, place);
            }
        }
        action => mark(action.covers(board.side)),
    }
}

fn paint_outline(ui: &Ui, area: Rect) {
    ui.painter()
        .rect_stroke(area, 4, Stroke::new(3.0, GOLD), StrokeKind::Outside);
}

fn paint_better(ui: &Ui, board: Board, better: Squares) {
    let area = board.rect(better);
    paint_outline(ui, area);
    // Among small squares a tag would hide a figure.
    if board.cell() > 38.0 {
        let tag = Rect::from_center_size(area.center_top() - vec2(0.0, 7.0), vec2(60.0, 20.0));
        ornament::pill(ui, tag, &say!("chart-better"), Plate::Leather);
    }
}

/// On the frame, at the end of the line that the drone scanned.
fn paint_count(ui: &Ui, board: Board, line: Line, count: usize) {
    const RADIUS: f32 = 10.0;
    let strip = board.rect(line.squares(board.side));
    let at = match line {
        Line::Row(_) => strip.right_center() + vec2(RADIUS + 2.0, 0.0),
        Line::Column(_) => strip.center_bottom() + vec2(0.0, RADIUS + 2.0),
    };
    let painter = ui.painter();
    let edge = Stroke::new(1.0, wash(GOLD, 0.4));
    painter.rect(strip, 0, wash(SHEEN, 0.05), edge, StrokeKind::Inside);
    painter.circle(at, RADIUS, GOLD, Stroke::new(1.0, UMBER));
    painter.text(at, Align2::CENTER_CENTER, count, sans(14.0), UMBER);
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
