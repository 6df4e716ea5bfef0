//! A small graph over a row of moves or games, on a navy plate.

use bevy_egui::egui::emath::remap;
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2,
};

use super::medal::{self, Device, Metal};
use super::theme::{CORAL, GOLD, SKY, light, sans, serif, wash};
use super::{HasPalette, Plate, paint};
use crate::present::graph::{Graph, Mark};
use crate::words::number;

const TITLE_HEIGHT: f32 = 18.0;
/// The width of the figures beside the grid.
const AXIS_WIDTH: f32 = 30.0;
/// The least height from one line of the grid to the next.
const GRID_SPACING: f32 = 19.0;
const MOST_LINES: f32 = 12.0;
const GRID_STEPS: [i32; 8] = [1, 2, 5, 10, 20, 25, 50, 100];
const STAR_DIAMETER: f32 = 20.0;
/// A graph at least this large has a large title, and a figure at each point that has room.
const LARGE: Vec2 = vec2(520.0, 190.0);
const FIGURE_WIDTH: f32 = 36.0;

/// Where a graph's points lie.
struct Scale {
    area: Rect,
    count: usize,
    lowest: f32,
    highest: f32,
}

impl Scale {
    fn of(graph: &Graph, area: Rect) -> Self {
        let values = graph.values.iter().map(|(value, _)| value);
        let all = values.chain(&graph.rival).chain(&graph.span);
        let all = all.chain(graph.starts.values());
        let lowest = all.clone().copied().fold(f64::MAX, f64::min) as f32;
        let highest = all.copied().fold(f64::MIN, f64::max) as f32;
        Self {
            area,
            count: graph.values.len().max(1),
            lowest,
            highest: highest.max(lowest + 1.0),
        }
    }

    /// The width that each point has.
    fn step(&self) -> f32 {
        self.area.width() / self.count as f32
    }

    fn x(&self, point: usize) -> f32 {
        self.area.left() + self.step() * (point as f32 - 0.5)
    }

    fn x_before(&self, point: usize) -> f32 {
        self.x(point) - self.step() / 2.0
    }

    fn y(&self, value: f32) -> f32 {
        remap(
            value,
            self.lowest..=self.highest,
            self.area.bottom_up_range(),
        )
    }

    fn at(&self, point: usize, value: f64) -> Pos2 {
        pos2(self.x(point), self.y(value as f32))
    }

    fn point_near(&self, x: f32) -> usize {
        let point = ((x - self.area.left()) / self.step()).ceil() as usize;
        point.clamp(1, self.count)
    }

    /// The round values that the grid has lines for.
    fn levels(&self) -> impl Iterator<Item = i32> {
        let unit = self.y(0.0) - self.y(1.0);
        let spacing = GRID_SPACING.max(self.area.height() / MOST_LINES);
        let is_roomy = |step: &i32| *step as f32 * unit >= spacing;
        let step = GRID_STEPS.into_iter().find(is_roomy).unwrap_or(100);
        let levels = self.lowest.ceil() as i32..=self.highest.floor() as i32;
        levels.filter(move |level| level % step == 0)
    }
}

impl Graph {
    /// Returns the point that was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        Plate::Navy.paint_rounded(ui, rect, 8.0);
        let is_large = rect.width() >= LARGE.x && rect.height() >= LARGE.y;
        let (margin, title_height, font) = match is_large {
            true => (vec2(18.0, 10.0), 2.0 * TITLE_HEIGHT, serif(22.0)),
            false => (vec2(10.0, 6.0), TITLE_HEIGHT, sans(13.0)),
        };
        let inner = rect.shrink2(margin);
        let (title, body) = inner.split_top_bottom_at_y(inner.top() + title_height);
        let ink = Plate::Navy.note(ui);
        paint::text(ui, title, Align2::LEFT_TOP, &self.title, font, ink);

        let area = body.with_min_x(body.left() + AXIS_WIDTH);
        let scale = Scale::of(self, area.shrink2(vec2(0.0, 9.0)));
        paint_grid(ui, &scale);
        self.paint_cursor(ui, &scale);
        self.paint_lines(ui, &scale);
        self.paint_marks(ui, &scale, if is_large { 6.0 } else { 4.0 });
        if is_large && scale.step() >= FIGURE_WIDTH {
            self.paint_figures(ui, &scale);
        }

        // Not focusable: the arrows already reach every point.
        let response = ui.interact(body, ui.id().with(&self.title), Sense::CLICK);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())?;
        Some(scale.point_near(clicked.x))
    }

    fn paint_cursor(&self, ui: &Ui, scale: &Scale) {
        if (1..=self.values.len()).contains(&self.cursor) {
            let across = scale.area.y_range().expand(7.0);
            let stroke = Stroke::new(1.5, ui.palette().text);
            ui.painter().vline(scale.x(self.cursor), across, stroke);
        }
    }

    fn paint_lines(&self, ui: &Ui, scale: &Scale) {
        let painter = ui.painter();
        let rival = self.rival.iter().zip(1..);
        let rival: Vec<_> = rival.map(|(&y, point)| scale.at(point, y)).collect();
        painter.extend(Shape::dashed_line(&rival, Stroke::new(1.5, SKY), 5.0, 4.0));

        let points: Vec<_> = self.points(scale).map(|(at, _)| at).zip(1..).collect();
        for run in points.chunk_by(|_, (_, point)| !self.starts.contains_key(point)) {
            let (_, first) = run[0];
            let start = self.starts.get(&first);
            let start = start.map(|&value| pos2(scale.x_before(first), scale.y(value as f32)));
            let line: Vec<_> = start
                .into_iter()
                .chain(run.iter().map(|&(at, _)| at))
                .collect();
            light_under(ui, &line, scale.area);
            painter.line(line, Stroke::new(2.0, GOLD));
        }
        for &point in self.starts.keys().skip(1) {
            let x = scale.x_before(point);
            painter.vline(x, scale.area.y_range(), Stroke::new(1.0, wash(SKY, 0.25)));
        }
    }

    fn paint_figures(&self, ui: &Ui, scale: &Scale) {
        for ((at, _), (value, _)) in self.points(scale).zip(&self.values) {
            let room = Rect::from_center_size(at - vec2(0.0, 18.0), vec2(FIGURE_WIDTH, 20.0));
            let (figure, ink) = (number(value.round() as i32), ui.palette().text);
            paint::embossed(ui, room, Align2::CENTER_CENTER, &figure, serif(19.0), ink);
        }
    }

    fn paint_marks(&self, ui: &Ui, scale: &Scale, largest_radius: f32) {
        let radius = (scale.step() * 0.4).clamp(2.0, largest_radius);
        for (at, mark) in self.points(scale) {
            if let Some(mark) = mark {
                mark.paint(ui, at, radius, mark.light_colour(ui));
            }
        }
        let starred = |point: usize| self.points(scale).nth(point.checked_sub(1)?);
        if let Some((at, _)) = self.star.and_then(starred) {
            medal::paint(ui, at, STAR_DIAMETER, Metal::Gold, Device::Star);
        }
    }

    fn points(&self, scale: &Scale) -> impl Iterator<Item = (Pos2, Option<Mark>)> {
        let numbered = self.values.iter().zip(1..);
        numbered.map(|(&(value, mark), point)| (scale.at(point, value), mark))
    }
}

impl Mark {
    pub fn paint(self, ui: &Ui, at: Pos2, radius: f32, colour: Color32) {
        let painter = ui.painter();
        match self {
            Self::Dot => _ = painter.circle_filled(at, radius, colour),
            Self::Ring => _ = painter.circle_stroke(at, radius + 1.0, Stroke::new(1.5, colour)),
            Self::Cross => {
                for arm in [vec2(radius, radius), vec2(radius, -radius)] {
                    let ends = [at - 1.2 * arm, at + 1.2 * arm];
                    painter.line_segment(ends, Stroke::new(2.0, colour));
                }
            }
        }
    }

    /// For a dark ground.
    pub fn light_colour(self, ui: &Ui) -> Color32 {
        match self {
            Self::Dot => GOLD,
            Self::Ring => ui.palette().text,
            Self::Cross => CORAL,
        }
    }
}

/// A light that fades from `line` down to the foot of `area`.
fn light_under(ui: &Ui, line: &[Pos2], area: Rect) {
    if ui.palette().is_plain {
        return;
    }
    let mut mesh = Mesh::default();
    for at in line {
        let height = (area.bottom() - at.y) / area.height().max(1.0);
        mesh.colored_vertex(*at, light(SKY, 0.25).gamma_multiply(height.clamp(0.0, 1.0)));
        mesh.colored_vertex(pos2(at.x, area.bottom()), Color32::TRANSPARENT);
    }
    for corner in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(corner - 2, corner - 1, corner);
    }
    ui.painter().add(mesh);
}

fn paint_grid(ui: &Ui, scale: &Scale) {
    let painter = ui.painter();
    let ink = Plate::Navy.note(ui);
    for level in scale.levels() {
        let y = scale.y(level as f32);
        painter.hline(scale.area.x_range(), y, Stroke::new(1.0, wash(SKY, 0.08)));
        let beside = pos2(scale.area.left() - 6.0, y);
        painter.text(beside, Align2::RIGHT_CENTER, number(level), sans(13.0), ink);
    }
}
