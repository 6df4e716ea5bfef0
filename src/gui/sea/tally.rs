//! The count of shots, in a game with one fleet.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::art::{CELL, Piece};
use super::chart::Chart;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{CORAL, GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Kit, Plate, paint};
use crate::present::sea::Tally;

/// A higher panel has its figure over its rack, and not beside it.
const UPRIGHT: f32 = 200.0;
/// A shell's height, for each point of its width.
const SLENDERNESS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_tally.in_set(Pane::Screen).run_if(super::under_way),
    );
}

fn show_tally(mut kit: Kit, chart: Chart) {
    let Some(rect) = chart.layout.panels.and_then(|panels| panels.tally) else {
        return;
    };
    let ui = kit.ui("tally");
    let tally = Tally::of(chart.sea_game(), chart.viewer());
    Plate::Leather.paint(&ui, rect);
    let limit = chart.sea_game().rules.shot_limit;
    let (figure, rest) = if rect.height() > UPRIGHT {
        rect.shrink(14.0).split_top_bottom_at_fraction(0.33)
    } else {
        let share = if limit.is_some() { 0.28 } else { 0.48 };
        rect.shrink(7.0).split_left_right_at_fraction(share)
    };
    paint_figure(&ui, figure.shrink(2.0), &tally);
    match limit {
        Some(limit) if rect.height() > UPRIGHT => {
            let (rack, foot) = rest.split_top_bottom_at_y(rest.bottom() - 44.0);
            paint_rack(&ui, rack, tally.figure, limit);
            paint_sunk(&ui, foot.translate(vec2(0.0, 6.0)), &tally);
        }
        Some(limit) => paint_rack(&ui, rest, tally.figure, limit),
        None => paint_sunk(&ui, rest.shrink2(vec2(8.0, 0.0)), &tally),
    }
}

fn paint_sunk(ui: &Ui, rect: Rect, tally: &Tally) {
    let (sunk, ink) = (&tally.sunk, ui.palette().note);
    paint::text(ui, rect, Align2::CENTER_CENTER, sunk, sans(14.0), ink);
}

fn paint_figure(ui: &Ui, rect: Rect, tally: &Tally) {
    let rect = Rect::from_center_size(rect.center(), rect.size().min(vec2(400.0, 104.0)));
    let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - 20.0);
    let font = serif(upper.height().round());
    let colour = if tally.is_running_out { CORAL } else { GOLD };
    let figure = tally.figure.to_string();
    paint::raised(ui, upper, Align2::CENTER_CENTER, &figure, font, colour);
    let ink = ui.palette().text;
    paint::text(
        ui,
        lower,
        Align2::CENTER_TOP,
        &tally.caption,
        sans(15.0),
        ink,
    );
}

/// A shell for each shot that is `left`, and a faint one for each that is spent.
fn paint_rack(ui: &Ui, rect: Rect, left: usize, limit: usize) {
    Plate::Well.paint_rounded(ui, rect, 6.0);
    let room = rect.shrink(5.0);
    let slot_for = |rows: usize| room.size() / vec2(limit.div_ceil(rows) as f32, rows as f32);
    let height_in = |slot: Vec2| slot.y.min(slot.x * SLENDERNESS);
    let is_larger =
        |&a: &usize, &b: &usize| height_in(slot_for(a)).total_cmp(&height_in(slot_for(b)));
    let rows = (1..=6).max_by(is_larger).unwrap_or(1);
    let (columns, slot) = (limit.div_ceil(rows), slot_for(rows));
    let shell = Piece::Round.drawing();
    for index in 0..limit {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let centre = room.min + (place + Vec2::splat(0.5)) * slot;
        let mut pose = Pose::new(centre, height_in(slot) / CELL);
        if index >= left {
            pose.opacity = 0.22;
        }
        paint::picture(ui, &shell, pose);
    }
}
