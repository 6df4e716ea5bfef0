//! A fleet on a sheet, with a row for each class of ship and as many words as there is room for.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::{Fleet, RED_INK, ships, stamp};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, ornament, paint};
use crate::present::sea::Class;
use crate::rules::sea::Rules;
use crate::words::say;

const RULE: Color32 = Color32::from_rgb(0xb9, 0x9a, 0x5c);
/// The room for a name beside its ships, and for a figure after them.
const NAME: f32 = 116.0;
const FIGURE: f32 = 24.0;
const LARGEST_CELL: f32 = 32.0;
/// Rather than be lower than this, rows go into columns, where each can be this wide.
const LOWEST_ROW: f32 = 20.0;
const COLUMN: f32 = 124.0;
const GUTTER: f32 = 16.0;

/// Where a row has its class's name.
#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Above,
    Beside,
    Nowhere,
}

/// The parts of a row.
struct Row {
    name: Option<Rect>,
    berth: Rect,
    /// For the length, or for how many are afloat.
    figure: Rect,
}

pub fn paint(ui: &Ui, rect: Rect, fleet: &Fleet) {
    ornament::sheet(ui, rect);
    let is_roomy = rect.height() > 200.0 && rect.width() > 190.0;
    let (margin, heading) = if is_roomy { (17.0, 30.0) } else { (11.0, 22.0) };
    let inner = rect.shrink2(vec2(margin, 10.0));
    let (top, list) = inner.split_top_bottom_at_y(inner.top() + heading + 2.0);
    paint_heading(ui, top, fleet);

    let count = fleet.classes.len();
    let is_cramped = list.height() < LOWEST_ROW * count as f32;
    let columns = match is_cramped {
        true => ((list.width() / COLUMN) as usize).clamp(1, 3),
        false => 1,
    };
    let rows = count.div_ceil(columns);
    let height = (list.height() / rows as f32).min(76.0);
    let step = vec2((list.width() + GUTTER) / columns as f32, height);
    let first = Rect::from_min_size(list.min, step - vec2(GUTTER, 0.0));
    let naming = match first.width() {
        width if width >= 240.0 && height < 56.0 => Naming::Beside,
        _ if height >= 40.0 => Naming::Above,
        _ => Naming::Nowhere,
    };
    let scale = Scale::fit(Row::new(first, naming).berth, &fleet.classes);
    for (index, class) in fleet.classes.iter().enumerate() {
        let rect = first.translate(step * vec2((index / rows) as f32, (index % rows) as f32));
        fleet.describe(ui, rect, class);
        if naming == Naming::Above && index % rows > 0 {
            ui.painter()
                .hline(rect.x_range(), rect.top(), Stroke::new(0.5, RULE));
        }
        Row::new(rect, naming).paint(ui, fleet.rules, class, scale);
    }
}

fn paint_heading(ui: &Ui, rect: Rect, fleet: &Fleet) {
    ui.painter()
        .hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, RULE));
    let (left, right) = rect.split_left_right_at_x(rect.right() - 58.0);
    let font = serif((rect.height() * 0.72).round());
    let ink = Plate::Paper.ink(ui);
    paint::text(ui, left, Align2::LEFT_CENTER, &fleet.title, font, ink);

    let ink = if fleet.is_last_ship {
        RED_INK
    } else {
        Plate::Paper.note(ui)
    };
    let words = say!("chart-afloat", count = fleet.afloat());
    paint::text(ui, right, Align2::RIGHT_CENTER, &words, sans(13.0), ink);
}

/// How the ships of a sheet are drawn.
#[derive(Clone, Copy)]
struct Scale {
    cell: f32,
    /// The most lines that a class takes. With none, one ship stands for it.
    lines: Option<usize>,
}

impl Scale {
    /// Each ship in one line or in two, whichever makes them larger, if they can be made out.
    fn fit(berth: Rect, classes: &[Class]) -> Self {
        let with = |lines: Option<usize>| {
            let scale = Self { cell: 0.0, lines };
            let spans = classes.iter().map(|it| ships::span(it, scale.abreast(it)));
            let height = berth.height() / lines.unwrap_or(1) as f32;
            let cell = (berth.width() / spans.fold(1.0, f32::max)).min(height.min(LARGEST_CELL));
            Self { cell, lines }
        };
        let (one, two) = (with(Some(1)), with(Some(2)));
        let each = if two.cell > one.cell { two } else { one };
        if each.cell >= ships::SMALLEST {
            each
        } else {
            with(None)
        }
    }

    fn drawn(self, class: &Class) -> usize {
        self.lines.map_or(1, |_| class.total)
    }

    /// How many of the class lie in one line.
    fn abreast(self, class: &Class) -> usize {
        self.drawn(class).div_ceil(self.lines.unwrap_or(1))
    }
}

impl Row {
    fn new(rect: Rect, naming: Naming) -> Self {
        let (rest, figure) = rect.split_left_right_at_x(rect.right() - FIGURE);
        match naming {
            Naming::Above => {
                let (line, berth) = rect
                    .shrink2(vec2(0.0, 2.0))
                    .split_top_bottom_at_y(rect.top() + 22.0);
                Self {
                    name: Some(line.intersect(rest)),
                    berth,
                    figure: line.intersect(figure),
                }
            }
            Naming::Beside => {
                let (name, berth) = rest.split_left_right_at_x(rest.left() + NAME);
                Self {
                    name: Some(name),
                    berth,
                    figure,
                }
            }
            Naming::Nowhere => Self {
                name: None,
                berth: rest,
                figure,
            },
        }
    }

    fn paint(&self, ui: &Ui, rules: Rules, class: &Class, scale: Scale) {
        let is_sunk = class.afloat == 0;
        let ink = if is_sunk {
            RED_INK
        } else {
            Plate::Paper.ink(ui)
        };
        let (drawn, abreast) = (scale.drawn(class), scale.abreast(class));
        let (name, figure) = if drawn < class.total {
            (&class.label, format!("×{}", class.afloat))
        } else {
            (&class.name, class.vessel.length.to_string())
        };
        if let Some(rect) = self.name {
            paint::letters(ui, rect, Align2::LEFT_CENTER, name, sans(14.0), ink);
        }
        let lines = drawn.div_ceil(abreast);
        for line in 0..lines {
            let left = self
                .berth
                .lerp_inside([0.0, (line as f32 + 0.5) / lines as f32]);
            let places = line * abreast..drawn.min((line + 1) * abreast);
            ships::paint(ui, left, scale.cell, rules, class, places);
        }
        paint::letters(
            ui,
            self.figure,
            Align2::RIGHT_CENTER,
            &figure,
            serif(17.0),
            ink,
        );
        if is_sunk {
            let end = self.berth.left() + ships::span(class, abreast) * scale.cell;
            let after_name = self
                .name
                .map(|line| line.with_min_x(line.left() + paint::width(ui, name, sans(14.0))));
            stamp::paint(
                ui,
                [Some(self.berth.with_min_x(end)), after_name],
                self.berth,
            );
        }
    }
}
