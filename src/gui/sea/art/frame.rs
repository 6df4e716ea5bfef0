//! The brass frame around a board.
//!
//! It is cut into four rails, so that no texture and no layer spans the water.

use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::asset;
use crate::gui::art::Drawing;

/// How far the frame's shadow falls outside it, and how far over the water.
const SHADOW: f32 = 10.0;
/// A rail at least this broad has room for a screw at its end.
const BROAD: f32 = 30.0;

/// A frame's measures, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub width: u16,
    pub height: u16,
    /// The breadth of the top rail and of the left one.
    pub rail: u16,
    /// The side of the water.
    pub grid: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

impl Frame {
    fn outer(self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.width.into(), self.height.into()))
    }

    fn water(self) -> Rect {
        let rail = self.rail.into();
        Rect::from_min_size(pos2(rail, rail), vec2(self.grid.into(), self.grid.into()))
    }

    /// The part that a rail shows, from the frame's top left corner.
    pub fn cut(self, edge: Edge) -> Rect {
        let whole = self.outer().expand(SHADOW);
        let hole = self.water().shrink(SHADOW);
        let between = whole.with_min_y(hole.top()).with_max_y(hole.bottom());
        match edge {
            Edge::Top => whole.with_max_y(hole.top()),
            Edge::Bottom => whole.with_min_y(hole.bottom()),
            Edge::Left => between.with_max_x(hole.left()),
            Edge::Right => between.with_min_x(hole.right()),
        }
    }

    pub(super) fn rail(self, edge: Edge) -> Drawing {
        let cut = self.cut(edge);
        let (left, top) = (cut.left(), cut.top());
        let view = format!("{left} {top} {} {}", cut.width(), cut.height());
        Drawing::new(asset!("frame"), cut.size())
            .with("view", view)
            .with("width", self.width)
            .with("height", self.height)
            .with("rail", self.rail)
            .with("grid", self.grid)
            .with("fittings", self.fittings())
    }

    /// A screw in the corner between the labels. A broad frame has one in each, and a scale.
    fn fittings(self) -> String {
        let screw = |at: Pos2| format!(r##"<use href="#screw" x="{}" y="{}"/>"##, at.x, at.y);
        let corners = self.outer().shrink(f32::from(self.rail) / 2.0 + 1.0);
        let water = self.water();
        if self.outer().right() - water.right() < BROAD {
            return screw(corners.left_top());
        }
        let screws = [
            corners.left_top(),
            corners.right_top(),
            corners.left_bottom(),
            corners.right_bottom(),
        ];
        let (x, top, bottom) = (water.right() + 10.0, water.top() + 6.0, water.bottom());
        let scale = format!(
            r##"<path d="M{x} {top}V{bottom}" stroke="#d9b25f" stroke-opacity=".35"
                stroke-width="7" stroke-dasharray="1 13"/>"##
        );
        screws.map(screw).concat() + &scale
    }
}
