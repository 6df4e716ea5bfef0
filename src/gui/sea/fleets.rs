//! The panels that keep the score: each fleet, and the count of shots.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::art::{CELL, Look, Piece};
use super::chart::Chart;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{CORAL, GOLD, SKY, sans, serif};
use crate::gui::kit::{HasPalette, Kit, access, paint};
use crate::play::Match;
use crate::present::sea::{Class, Tally, classes};
use crate::words::say;

/// A row wider than this has room for its ships' name.
const NAMED_ROW: f32 = 170.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_fleets.in_set(Pane::Screen).run_if(super::under_way),
    );
}

fn show_fleets(mut kit: Kit, chart: Chart, game: Res<Match>) {
    let ui = kit.ui("fleets");
    let sea_game = chart.sea_game();
    let viewer = chart.viewer();
    let enemy = FleetPanel {
        rect: chart.layout.enemy_fleet,
        owner: say!("chart-owner-enemy"),
        colour: SKY,
        classes: classes(sea_game, viewer.other()),
    };
    enemy.paint(&ui);
    if sea_game.rules.two_fleets {
        let sharer = game.sharer().map(ToString::to_string);
        let own = FleetPanel {
            rect: chart.layout.standing,
            owner: sharer.unwrap_or_else(|| say!("chart-owner-you")),
            colour: GOLD,
            classes: classes(sea_game, viewer),
        };
        own.paint(&ui);
    } else {
        paint_tally(&ui, chart.layout.standing, &Tally::of(sea_game, viewer));
    }
}

/// A row for each length of ship, with as many words as there is room for.
struct FleetPanel {
    rect: Rect,
    owner: String,
    colour: Color32,
    classes: Vec<Class>,
}

impl FleetPanel {
    fn is_roomy(&self) -> bool {
        self.rect.height() > 300.0
    }

    /// One of two measures, by how much room there is.
    fn pick<T>(&self, roomy: T, tight: T) -> T {
        if self.is_roomy() { roomy } else { tight }
    }

    fn paint(&self, ui: &Ui) {
        paint::plaque(ui, self.rect, Stroke::new(1.0, ui.palette().sea_rule));
        let padding = self.pick(vec2(16.0, 12.0), vec2(8.0, 5.0));
        let inner = self.rect.shrink2(padding);
        let (top, list) = inner.split_top_bottom_at_y(inner.top() + self.pick(30.0, 19.0));
        self.paint_heading(ui, top);

        let height = (list.height() / self.classes.len() as f32).min(self.pick(88.0, 32.0));
        for (index, class) in self.classes.iter().enumerate() {
            let corner = list.min + vec2(0.0, height * index as f32);
            let row = Rect::from_min_size(corner, vec2(list.width(), height));
            self.paint_row(ui, row, class);
        }
    }

    fn paint_heading(&self, ui: &Ui, rect: Rect) {
        let owner = self.owner.as_str();
        let count: usize = self.classes.iter().map(|class| class.afloat).sum();
        let heading = if rect.width() > 100.0 {
            say!("chart-afloat", owner, count)
        } else {
            say!("chart-afloat-short", owner, count)
        };
        let font = sans(self.pick(17.0, 14.0));
        paint::text(ui, rect, Align2::LEFT_CENTER, &heading, font, self.colour);
    }

    fn paint_row(&self, ui: &Ui, row: Rect, class: &Class) {
        let spoken = say!(
            "chart-class-spoken",
            owner = self.owner.as_str(),
            name = class.name.as_str(),
            afloat = class.afloat,
            total = class.total,
        );
        access::label(ui, row, &spoken);

        let (label, berth) = self.split_row(row);
        self.paint_ship(ui, berth, class);
        let caption = if row.width() > NAMED_ROW {
            class.caption()
        } else {
            format!("×{}", class.afloat)
        };
        let colour = match class.afloat {
            0 => CORAL,
            _ => ui.palette().sea_note,
        };
        let line = Rect::from_center_size(label.center(), vec2(label.width(), 16.0));
        let font = sans(self.pick(14.0, 12.0));
        paint::letters(ui, line, Align2::LEFT_CENTER, &caption, font, colour);
    }

    /// The room for the caption, and that for the ship, which lies under it or to its left.
    fn split_row(&self, row: Rect) -> (Rect, Rect) {
        if self.is_roomy() {
            let inner = row.shrink2(vec2(0.0, row.height() * 0.12));
            return inner.split_top_bottom_at_fraction(0.45);
        }
        let divide = if row.width() > NAMED_ROW {
            row.left() + row.width() * 0.36
        } else {
            row.right() - 20.0
        };
        let (berth, label) = row.split_left_right_at_x(divide);
        (label.with_min_x(label.left() + 3.0), berth)
    }

    /// All are drawn to the scale at which the longest fits.
    fn paint_ship(&self, ui: &Ui, berth: Rect, class: &Class) {
        let longest = CELL * f32::from(self.classes[0].length);
        let scale = (berth.width() / longest).min(berth.height() / CELL * 1.2);
        let half_length = CELL * f32::from(class.length) * scale / 2.0;
        let pose = Pose::new(berth.left_center() + vec2(half_length, 0.0), scale);
        let look = match class.afloat {
            0 => Look::Wreck,
            _ => Look::Afloat,
        };
        paint::picture(ui, &Piece::Ship(class.length, look).drawing(), pose);
    }
}

fn paint_tally(ui: &Ui, rect: Rect, tally: &Tally) {
    let palette = ui.palette();
    paint::plaque(ui, rect, Stroke::new(1.0, palette.sea_rule));
    let inner = rect.shrink2(vec2(10.0, 6.0));
    let share = tally.order_sunk.as_ref().map_or(1.0, |_| 0.52);
    let (head, foot) = inner.split_top_bottom_at_fraction(share);
    let head = Rect::from_center_size(head.center(), vec2(head.width(), head.height().min(130.0)));
    let caption_height = (head.height() * 0.26).max(18.0);
    let (upper, lower) = head.split_top_bottom_at_y(head.bottom() - caption_height);

    let figure = tally.figure.to_string();
    let large = serif((upper.height() * 0.85).round());
    let colour = if tally.is_running_out { CORAL } else { GOLD };
    paint::text(ui, upper, Align2::CENTER_BOTTOM, &figure, large, colour);
    paint::text(
        ui,
        lower,
        Align2::CENTER_TOP,
        &tally.caption,
        sans(15.0),
        palette.text,
    );
    if let Some(order) = &tally.order_sunk {
        paint::text(
            ui,
            foot,
            Align2::CENTER_CENTER,
            order,
            sans(14.0),
            palette.sea_note,
        );
    }
}
