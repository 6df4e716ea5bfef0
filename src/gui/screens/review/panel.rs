//! The coach's panel: what it says, its graphs, and the controls.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::controls;
use crate::ai::coach::Grade;
use crate::gui::kit::theme::{BRASS, CORAL, GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Kit, paint, share_floor};
use crate::play::{Request, Review};
use crate::present::review::{comment, grade, graphs, heading};

/// A panel taller than this is roomy.
const ROOMY_HEIGHT: f32 = 420.0;
/// The room kept for the grade, beside the heading.
const GRADE_WIDTH: f32 = 84.0;

struct Sizes {
    padding: Vec2,
    /// Of the heading and the comment together.
    words_height: f32,
    heading_height: f32,
    heading_font: f32,
    comment_font: f32,
    most_graphs: usize,
}

const ROOMY: Sizes = Sizes {
    padding: vec2(18.0, 14.0),
    words_height: 140.0,
    heading_height: 40.0,
    heading_font: 28.0,
    comment_font: 16.0,
    most_graphs: 2,
};

const TIGHT: Sizes = Sizes {
    padding: vec2(10.0, 8.0),
    words_height: 92.0,
    heading_height: 28.0,
    heading_font: 22.0,
    comment_font: 14.0,
    most_graphs: 1,
};

pub fn show(mut kit: Kit, review: Res<Review>) {
    let mut ui = kit.game_ui("review");
    let (_, panel) = share_floor(&kit.viewport);
    paint::plaque(&ui, panel, Stroke::new(1.0, ui.palette().outline));

    let is_roomy = panel.height() > ROOMY_HEIGHT;
    let sizes = if is_roomy { ROOMY } else { TIGHT };
    let inner = panel.shrink2(sizes.padding);
    let (top, rest) = inner.split_top_bottom_at_y(inner.top() + sizes.words_height);
    let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - controls::HEIGHT);

    show_words(&ui, top, &review, &sizes);
    if let Some(cursor) = show_graphs(&mut ui, middle, &review, sizes.most_graphs) {
        kit.request(Request::Seek(cursor));
    }
    if let Some(request) = controls::show(&mut ui, bottom, &review, is_roomy) {
        kit.request(request);
    }
}

fn show_words(ui: &Ui, rect: Rect, review: &Review, sizes: &Sizes) {
    let (top, body) = rect.split_top_bottom_at_y(rect.top() + sizes.heading_height);
    let left = top.with_max_x(top.right() - GRADE_WIDTH);
    let font = serif(sizes.heading_font);
    paint::text(ui, left, Align2::LEFT_CENTER, &heading(review), font, BRASS);

    if let Some(grade) = grade(review) {
        show_grade(ui, top, grade);
    }

    let body = body.shrink2(vec2(0.0, 2.0));
    let font = sans(sizes.comment_font);
    let ink = ui.palette().text;
    paint::text(ui, body, Align2::LEFT_TOP, &comment(review), font, ink);
}

/// The sign is the grade's mark on the graphs.
fn show_grade(ui: &Ui, rect: Rect, grade: Grade) {
    let (sign, ink) = match grade {
        Grade::Best => ("●", GOLD),
        Grade::Fine => ("○", ui.palette().text),
        Grade::Mistake => ("×", CORAL),
    };
    let text = format!("{sign} {grade}");
    paint::text(ui, rect, Align2::RIGHT_CENTER, &text, sans(16.0), ink);
}

/// Returns the move that was clicked.
fn show_graphs(ui: &mut Ui, rect: Rect, review: &Review, most: usize) -> Option<usize> {
    let mut graphs = graphs(review);
    graphs.truncate(most);
    let height = rect.height() / graphs.len() as f32;
    let mut clicked = None;
    for (index, graph) in graphs.iter().enumerate() {
        let top = rect.top() + height * index as f32;
        let area = rect.with_min_y(top).with_max_y(top + height - 4.0);
        clicked = graph.show(ui, area).or(clicked);
    }
    clicked
}
