//! A board of water in its brass frame, with its grid and its labels.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::art::{Edge, Frame, Piece};
use super::board::Board;
use super::props::{Prop, Props};
use super::water::Pools;
use crate::gui::art::motion::{Layer, Pose};
use crate::gui::kit::theme::{GOLD, UMBER, serif};
use crate::rules::Seat;
use crate::rules::sea::{Line, Rules, Squares};

const LABEL_INK: Color32 = Color32::from_rgb(0xf3, 0xdf, 0xae);
/// Smaller squares go without the compass rose.
const ROSE_CELL: f32 = 44.0;

impl Board {
    /// Shows the water, the grid and the frame. Whatever is on the board takes a `Layer::Card`.
    pub fn put(self, owner: Seat, props: &mut Props, pools: &mut Pools) {
        pools.put(self.grid);
        self.put_grid(owner, props);
        self.put_frame(owner, props);
        if self.cell() >= ROSE_CELL {
            let mut pose = self.pose(self.grid.max - Vec2::splat(self.cell()));
            pose.scale *= 1.8;
            props.put(Prop::Rose(owner), Piece::Rose, pose, Layer::Figures);
        }
    }

    fn put_grid(self, owner: Seat, props: &mut Props) {
        let line = Piece::GridLine(self.grid.width() as u16);
        for index in 1..self.side {
            let along = (self.cell() * f32::from(index)).round();
            let across = Pose::new(self.grid.center_top() + vec2(0.0, along), 1.0);
            let down = Pose {
                angle: -FRAC_PI_2,
                ..Pose::new(self.grid.left_center() + vec2(along, 0.0), 1.0)
            };
            for (edge, pose) in [(Edge::Top, across), (Edge::Left, down)] {
                let prop = Prop::GridLine(owner, edge, index);
                props.put(prop, line, pose, Layer::Figures);
            }
        }
    }

    fn put_frame(self, owner: Seat, props: &mut Props) {
        let outer = self.frame();
        let frame = Frame {
            width: outer.width() as u16,
            height: outer.height() as u16,
            rail: self.trim.labels as u16,
            grid: self.grid.width() as u16,
        };
        for edge in Edge::ALL {
            let pose = Pose::new(outer.min + frame.cut(edge).center().to_vec2(), 1.0);
            let rail = Piece::Rail(frame, edge);
            props.put(Prop::Rail(owner, edge), rail, pose, Layer::Figures);
        }
    }

    pub fn paint_labels(self, ui: &Ui, rules: Rules) {
        self.paint_lit_labels(ui, rules, Squares::default());
    }

    /// Those of the rows and columns of `lit` stand on brass, unless it spans the whole board
    /// that way.
    pub fn paint_lit_labels(self, ui: &Ui, rules: Rules, lit: Squares) {
        let size = (self.cell() + 1.0).min(self.trim.labels * 0.58);
        let font = serif(size.clamp(13.0, 19.0).round());
        let tab = Vec2::splat((self.trim.labels - 8.0).min(self.cell() + 2.0).min(23.0));
        for line_at in [Line::Column, Line::Row] {
            let lines = || (0..self.side).map(line_at);
            let is_crossed = |line: Line| line.squares(self.side).meets(lit);
            let is_spanned = lines().all(is_crossed);
            for line in lines() {
                let at = self.label_place(line);
                let is_lit = is_crossed(line) && !is_spanned;
                if is_lit {
                    let tab = Rect::from_center_size(at, tab);
                    ui.painter().rect_filled(tab, 5, GOLD);
                }
                let ink = if is_lit { UMBER } else { LABEL_INK };
                let label = rules.label(line);
                ui.painter()
                    .text(at, Align2::CENTER_CENTER, label, font.clone(), ink);
            }
        }
    }

    fn label_place(self, line: Line) -> Pos2 {
        let along = |index: u8| self.cell() * (f32::from(index) + 0.5);
        let away = 1.0 - self.trim.labels / 2.0;
        self.grid.min
            + match line {
                Line::Column(x) => vec2(along(x), away),
                Line::Row(y) => vec2(away, along(y)),
            }
    }
}
