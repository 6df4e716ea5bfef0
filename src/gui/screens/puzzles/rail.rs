//! The rail under the puzzles: the target or the set, how many are solved, and the main button.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::layout::PuzzlesLayout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::medal::paint_award;
use crate::gui::kit::theme::{BRASS, GAP, GOLD, sans, serif};
use crate::gui::kit::{Button, HasPalette, Plate, paint};
use crate::play::Request;
use crate::present::puzzles::{Award, Group, PuzzleList};

/// A tally this wide has room for the rule under it.
const ROOMY_TALLY: f32 = 560.0;

pub fn show(
    ui: &mut Ui,
    layout: &PuzzlesLayout,
    list: &PuzzleList,
    group: Option<Group>,
) -> Option<Request> {
    paint_rail(ui, layout.rail);
    let stepped = show_stepper(ui, layout.stepper, list);
    let played = group.and_then(|group| {
        show_tally(ui, layout.tally, list);
        show_play(ui, layout, group)
    });
    played.or(stepped)
}

fn show_play(ui: &mut Ui, layout: &PuzzlesLayout, group: Group) -> Option<Request> {
    let mut play = Button::offer(group.next()?.offer()).primary();
    if layout.shape != Shape::Low {
        play = play.large().detail(group.topic.to_string());
    }
    let play = play.show_key(layout.shape == Shape::Wide);
    play.at(ui, layout.play)
}

fn paint_rail(ui: &Ui, rail: Rect) {
    const OUT_OF_SIGHT: f32 = 8.0;
    let plate = rail.expand(OUT_OF_SIGHT).with_min_y(rail.top());
    Plate::Walnut.paint_rounded(ui, plate, 0.0);
    let shade = Stroke::new(3.0, Color32::from_black_alpha(140));
    ui.painter().hline(rail.x_range(), rail.top() - 2.5, shade);
    ui.painter()
        .hline(rail.x_range(), rail.top(), Stroke::new(2.0, BRASS));
}

fn show_stepper(ui: &mut Ui, rect: Rect, list: &PuzzleList) -> Option<Request> {
    Plate::Well.paint(ui, rect);
    let side = rect.height();
    let words = list.name();
    let middle = rect.shrink2(vec2(side + 2.0, 2.0));
    paint::text(ui, middle, Align2::CENTER_CENTER, &words, serif(20.0), GOLD);

    let mut step = |face: &str, (spoken, request): (String, Option<Request>), align: Align2| {
        let place = align.align_size_within_rect(vec2(side, side), rect);
        let button = Button::new(face, request.clone()).spoken(spoken);
        button.enabled(request.is_some()).at(ui, place).flatten()
    };
    let [down, up] = list.steps();
    let lower = step("−", down, Align2::LEFT_CENTER);
    let higher = step("+", up, Align2::RIGHT_CENTER);
    lower.or(higher)
}

/// Seals and stars side by side over the rule, or in little room one over the other.
fn show_tally(ui: &Ui, rect: Rect, list: &PuzzleList) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    let (seals, stars) = if rect.width() < ROOMY_TALLY {
        (upper, lower)
    } else {
        let note = ui.palette().note;
        paint::text(ui, lower, Align2::LEFT_CENTER, &list.rule, sans(13.0), note);
        upper.split_left_right_at_fraction(0.33)
    };
    show_count(ui, seals, Award::Seal, &list.tally());
    show_count(ui, stars, Award::Star, &list.stars());
}

fn show_count(ui: &Ui, rect: Rect, award: Award, words: &str) {
    let (icon, line) = rect.split_left_right_at_x(rect.left() + rect.height());
    paint_award(ui, icon.center(), icon.height(), award);
    let line = line.with_min_x(line.left() + GAP * 0.75);
    let font = sans((rect.height() * 0.65).round());
    paint::text(
        ui,
        line,
        Align2::LEFT_CENTER,
        words,
        font,
        ui.palette().text,
    );
}
