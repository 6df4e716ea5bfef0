//! The picture on each page of the help.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};
use jiff::civil::Date;

use super::keys::KeyCaps;
use super::{campaign, cards, chart, figures, marks, medals};
use crate::gui::screens::decor::Vignette;
use crate::gui::screens::folio::picture::{paint_felt, paint_water};
use crate::present::help::Illustration;
use crate::present::setup::Title;

/// Covers `canvas` with a ground, and sets the figures out in `room`.
pub fn show(ui: &Ui, canvas: Rect, room: Rect, illustration: &Illustration) {
    match illustration {
        Illustration::Fleet(_) | Illustration::Chart { .. } => paint_water(ui, canvas),
        Illustration::Cover(_) | Illustration::Friends(_) | Illustration::Controls(_) => {}
        _ => paint_felt(ui, canvas),
    }
    match illustration {
        Illustration::Goal(scores) => figures::show_goal(ui, room, *scores),
        Illustration::Tiles(tiles) => cards::show_tiles(ui, room, tiles),
        Illustration::Reckoning => figures::show_reckoning(ui, room),
        Illustration::Round(turns) => cards::show_round(ui, room, turns),
        Illustration::Gauge(target) => figures::show_target(ui, room, *target),
        Illustration::Marks => marks::show(ui, room),
        Illustration::Officers => campaign::show_officers(ui, room),
        Illustration::Reward { theirs, own } => figures::show_reward(ui, room, *theirs, *own),
        Illustration::Cover(title) => paint_cover(ui, canvas, room, *title),
        Illustration::Friends(way) => {
            Vignette::of_way(*way, Date::default()).paint(ui, canvas, room)
        }
        Illustration::Medals(terms) => medals::show(ui, room, terms),
        Illustration::Fleet(rules) => chart::show_fleet(ui, room, *rules),
        Illustration::Chart {
            rules,
            rows,
            caption,
        } => chart::show(ui, room, *rules, rows, caption),
        Illustration::Controls(title) => {
            let caps = KeyCaps::new(room, *title);
            paint_cover(ui, canvas, room.with_max_y(caps.place.top()), *title);
            caps.show(ui);
        }
    }
}

fn paint_cover(ui: &Ui, canvas: Rect, room: Rect, title: Title) {
    // A cover is wider than the part of it that a vignette keeps in sight.
    let stage = room.scale_from_center2(vec2(0.7, 0.92));
    Vignette::of_title(title).paint(ui, canvas, stage);
}

/// Things of one size, in as many centred rows as lets them be largest.
pub struct Spread {
    pub scale: f32,
    pub cells: Vec<Rect>,
}

impl Spread {
    /// Each is `size` at a scale of 1, grows to no more than `largest`, and has `captions` points
    /// of height besides, which do not scale.
    pub fn new(room: Rect, count: usize, size: Vec2, captions: f32, largest: f32) -> Self {
        let scale_with = |columns: usize| {
            let cell = room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
            ((cell - vec2(0.0, captions)) / size)
                .min_elem()
                .clamp(0.0, largest)
        };
        let by_scale = |a: &usize, b: &usize| scale_with(*a).total_cmp(&scale_with(*b));
        let most_columns = (1..=count).max_by(by_scale).unwrap_or(1);
        let rows = count.div_ceil(most_columns);
        let columns = count.div_ceil(rows);
        let scale = scale_with(columns);
        let cell = vec2(
            (room.width() / columns as f32).min(1.5 * size.x * scale),
            size.y * scale + captions,
        );
        let place = |index: usize| {
            let row = index / columns;
            let in_row = columns.min(count - row * columns);
            let across = (index % columns) as f32 - (in_row - 1) as f32 / 2.0;
            let down = row as f32 - (rows - 1) as f32 / 2.0;
            Rect::from_center_size(room.center() + vec2(across, down) * cell, cell)
        };
        Self {
            scale,
            cells: (0..count).map(place).collect(),
        }
    }
}
