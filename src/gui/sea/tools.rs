//! The buttons for the powers, and the one that fires.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::aim::Tool;
use super::art::{CELL, Piece};
use super::fire::{paint_face, show_fire};
use super::guns::Guns;
use super::layout::ChartLayout;

use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, Kit, Plate, paint};
use crate::rules::sea::Power;
use crate::words::say;

/// The tools that have a button, each with its key.
pub const POWERS: [(Tool, Command); 4] = [
    (Tool::Missile, Command::Power(Power::Missile)),
    (Tool::DroneRow, Command::Power(Power::Drone)),
    (Tool::DroneColumn, Command::DroneColumn),
    (Tool::Coordinates, Command::Power(Power::Coordinates)),
];
/// Where each button ends, as a share of a row. The longest name has the most room.
const ROW_ENDS: [f32; 5] = [0.0, 0.23, 0.44, 0.68, 1.0];
const GAP: f32 = 6.0;

pub fn show_tools(mut kit: Kit, layout: Res<ChartLayout>, mut guns: Guns) {
    let Some(panels) = layout.panels else { return };
    let mut ui = kit.game_ui("tools");
    let (is_on, viewer) = (guns.are_manned(), guns.shown.viewer);
    for (place, (tool, key)) in POWERS.into_iter().enumerate() {
        let (Some(rect), Some(power)) = (panels.powers, tool.power()) else {
            break;
        };
        let button = PowerButton {
            tool,
            power,
            key,
            left: guns.sea.uses_left(viewer, power),
            is_chosen: guns.aim.tool == tool,
        };
        if button.is_pressed(&mut ui, slot(rect, place)) && is_on {
            guns.aim.tool = guns.aim.tool.toggled(tool);
        }
    }
    if let Some(rect) = panels.powers.filter(|&rect| !is_column(rect)) {
        paint_drone_link(&ui, rect);
    }
    let order = panels.fire.and_then(|rect| show_fire(&mut ui, rect, &guns));
    guns.fire(order);
}

fn is_column(powers: Rect) -> bool {
    powers.height() > 2.0 * TOUCH
}

/// Joins the drone's two buttons in a row, which have no room to say that they share its uses.
fn paint_drone_link(ui: &Ui, powers: Rect) {
    let centre = slot(powers, 1).right_bottom() + vec2(GAP / 2.0, -13.0);
    let link = Rect::from_center_size(centre, vec2(22.0, 18.0));
    Plate::Well.paint_rounded(ui, link, 9.0);
    let (word, ink) = (say!("chart-drone-or"), Plate::Well.ink(ui));
    paint::letters(ui, link, Align2::CENTER_CENTER, &word, sans(13.0), ink);
}

/// The place of one of the powers' buttons, in a column or in a row.
fn slot(all: Rect, place: usize) -> Rect {
    let (from, to) = if is_column(all) {
        let end = |place: usize| place as f32 / POWERS.len() as f32;
        ([0.0, end(place)], [1.0, end(place + 1)])
    } else {
        ([ROW_ENDS[place], 0.0], [ROW_ENDS[place + 1], 1.0])
    };
    let all = all.expand(GAP / 2.0);
    Rect::from_min_max(all.lerp_inside(from), all.lerp_inside(to)).shrink(GAP / 2.0)
}

struct PowerButton {
    tool: Tool,
    power: Power,
    key: Command,
    left: usize,
    is_chosen: bool,
}

impl PowerButton {
    fn name(&self) -> String {
        match self.tool {
            Tool::DroneRow => say!("chart-drone-row"),
            Tool::DroneColumn => say!("chart-drone-column"),
            _ => self.power.to_string(),
        }
    }

    fn short_name(&self) -> String {
        match self.tool {
            Tool::DroneRow => say!("chart-drone-row-short"),
            Tool::DroneColumn => say!("chart-drone-column-short"),
            _ => self.name(),
        }
    }

    fn stock(&self) -> String {
        match (self.power, self.left) {
            (Power::Drone, left @ 1..) => say!("chart-drone-left", left),
            (_, left) => say!("chart-power-left", left),
        }
    }

    fn plate(&self) -> Plate {
        match self.left {
            0 => Plate::Well,
            _ if self.is_chosen => Plate::Brass,
            _ => Plate::Walnut,
        }
    }

    fn is_pressed(&self, ui: &mut Ui, rect: Rect) -> bool {
        let label = say!("chart-power", power = self.name(), stock = self.stock());
        let button = Button::new(label, ())
            .on(self.key)
            .selected(self.is_chosen)
            .enabled(self.left > 0);
        let pressed = button.painted(ui, rect, |ui, feel| {
            let rect = paint_face(ui, rect, self.plate(), feel);
            if rect.width() > 3.0 * rect.height() {
                self.paint_in_column(ui, rect);
            } else {
                self.paint_in_row(ui, rect);
            }
        });
        pressed.is_some()
    }

    fn paint_in_column(&self, ui: &Ui, rect: Rect) {
        let inner = rect.shrink2(vec2(8.0, 5.0));
        let (badge, words) = inner.split_left_right_at_x(inner.left() + inner.height());
        self.paint_badge(ui, badge);
        let cap = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(24.0), words);
        self.paint_key(ui, cap);
        let words = words.with_min_x(words.left() + 8.0).with_max_x(cap.left());
        let (upper, lower) = words.split_top_bottom_at_fraction(0.56);
        let font = serif((rect.height() * 0.33).round().max(17.0));
        let (ink, note) = (self.plate().ink(ui), self.plate().note(ui));
        paint::letters(ui, upper, Align2::LEFT_BOTTOM, &self.name(), font, ink);
        let left = self.stock();
        paint::letters(ui, lower, Align2::LEFT_TOP, &left, sans(13.0), note);
    }

    fn paint_in_row(&self, ui: &Ui, rect: Rect) {
        let inner = rect.shrink(3.0);
        let (upper, lower) = inner.split_top_bottom_at_y(inner.bottom() - 18.0);
        let pair = Rect::from_center_size(upper.center(), upper.size().min(vec2(52.0, 32.0)));
        let (badge, count) = pair.split_left_right_at_x(pair.right() - 20.0);
        self.paint_badge(ui, badge);
        let ink = self.plate().ink(ui);
        let left = format!("×{}", self.left);
        paint::letters(ui, count, Align2::RIGHT_CENTER, &left, sans(13.0), ink);
        let name = self.short_name();
        paint::letters(ui, lower, Align2::CENTER_CENTER, &name, sans(13.0), ink);
    }

    fn paint_key(&self, ui: &Ui, cap: Rect) {
        let ink = self.plate().ink(ui);
        let outline = Stroke::new(1.0, ink.gamma_multiply(0.6));
        ui.painter()
            .rect_stroke(cap, 5, outline, StrokeKind::Inside);
        let name = self.key.key_name();
        paint::letters(ui, cap, Align2::CENTER_CENTER, &name, sans(13.0), ink);
    }

    /// The drone's has a band, which lies the way that it will fly.
    fn paint_badge(&self, ui: &Ui, rect: Rect) {
        let mut pose = Pose::new(rect.center(), rect.size().min_elem() / CELL);
        if self.tool == Tool::DroneColumn {
            pose.angle = FRAC_PI_2;
        }
        if self.left == 0 {
            pose.opacity = 0.4;
        }
        paint::picture(ui, &Piece::Badge(self.power).drawing(), pose);
    }
}
