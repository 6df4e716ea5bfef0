//! Where the parts of the list of puzzles lie.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::{Felt, Prop};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};

/// The widest that the row of topics grows.
const TOPICS_WIDTH: f32 = 1080.0;
/// The width of wall that a lantern needs.
const LANTERN_ROOM: f32 = 100.0;

pub struct PuzzlesLayout {
    pub shape: Shape,
    window: Rect,
    pub back: Rect,
    /// Only a wide window has room for it.
    pub title: Option<Rect>,
    pub tabs: Rect,
    pub topics: Rect,
    pub felt: Felt,
    pub caption: Rect,
    pub cards: Rect,
    /// Along the foot of the window, under the next three.
    pub rail: Rect,
    pub stepper: Rect,
    pub tally: Rect,
    pub play: Rect,
}

/// What differs between the shapes of window.
struct Sizes {
    margin: f32,
    back_width: f32,
    rim: f32,
    caption_height: f32,
    rail_height: f32,
}

impl Sizes {
    fn of(shape: Shape) -> Self {
        let (margin, back_width, rim, caption_height, rail_height) = match shape {
            Shape::Wide => (20.0, 120.0, 20.0, 28.0, 92.0),
            Shape::Tall => (12.0, 76.0, 12.0, 60.0, 130.0),
            Shape::Low => (12.0, 76.0, 8.0, 44.0, 58.0),
        };
        Self {
            margin,
            back_width,
            rim,
            caption_height,
            rail_height,
        }
    }
}

impl PuzzlesLayout {
    pub fn of(viewport: &Viewport) -> Self {
        let &Viewport {
            rect: window,
            shape,
            ..
        } = viewport;
        let sizes = Sizes::of(shape);
        let inner = window.shrink2(vec2(sizes.margin, GAP));
        let header = inner.with_max_y(inner.top() + TOUCH + 4.0);
        let back = header.with_max_x(header.left() + sizes.back_width);
        let tabs_width = match shape {
            Shape::Wide => 270.0,
            Shape::Tall => header.width() - sizes.back_width - 2.0 * GAP,
            Shape::Low => header.width() * 0.28,
        };
        let tabs = header.with_min_x(header.right() - tabs_width);
        let topics = match shape {
            Shape::Wide => row_under(header, window.height() * 0.235),
            Shape::Tall => row_under(header, window.height() * 0.1),
            Shape::Low => header
                .with_min_x(back.right() + 2.0 * GAP)
                .with_max_x(tabs.left() - 2.0 * GAP),
        };

        let rail = window.with_min_y(window.bottom() - sizes.rail_height);
        let [stepper, tally, play] = share_rail(rail.shrink2(vec2(sizes.margin, 0.0)), shape);
        let cloth_top = topics.bottom() + sizes.rim + GAP / 2.0;
        let cloth = window.expand(4.0 * sizes.rim).with_min_y(cloth_top);
        let room = inner.with_min_y(cloth_top + GAP);
        let caption = room.with_max_y(room.top() + sizes.caption_height);
        let title = header.shrink2(vec2(tabs_width + GAP, 0.0));
        Self {
            shape,
            window,
            back,
            title: (shape == Shape::Wide).then_some(title),
            tabs,
            topics,
            felt: Felt {
                rect: cloth
                    .with_min_x(-sizes.rim)
                    .with_max_x(window.right() + sizes.rim),
                rim: sizes.rim,
            },
            caption,
            cards: room
                .with_min_y(caption.bottom() + GAP)
                .with_max_y(rail.top() - sizes.margin * 0.8),
            rail,
            stepper,
            tally,
            play,
        }
    }

    /// A lantern on either side of the topics, if there is wall to spare.
    pub fn props(&self) -> Vec<(Prop, Pose)> {
        let spare = self.window.right() - self.topics.right();
        if self.shape != Shape::Wide || spare < LANTERN_ROOM {
            return Vec::new();
        }
        let y = self.topics.center().y;
        let hung = |x| {
            [
                (Prop::Chain, Pose::new(pos2(x, y - 140.0), 1.0)),
                (Prop::Lantern, Pose::new(pos2(x, y), 1.0)),
            ]
        };
        [hung(spare / 2.0), hung(self.window.right() - spare / 2.0)].concat()
    }
}

fn row_under(header: Rect, height: f32) -> Rect {
    let size = vec2(header.width().min(TOPICS_WIDTH), height.min(180.0));
    Align2::CENTER_TOP.anchor_size(header.center_bottom() + vec2(0.0, 1.5 * GAP), size)
}

/// The places of the stepper, the tally and the main button.
fn share_rail(rail: Rect, shape: Shape) -> [Rect; 3] {
    let place =
        |align: Align2, size: Vec2, within: Rect| align.align_size_within_rect(size, within);
    let (stepper_size, play_size) = match shape {
        Shape::Wide => (vec2(220.0, 50.0), vec2(340.0, 68.0)),
        Shape::Tall => (vec2(186.0, TOUCH), vec2(rail.width(), 60.0)),
        Shape::Low => (vec2(186.0, TOUCH), vec2(210.0, TOUCH)),
    };
    if shape == Shape::Tall {
        let rail = rail.shrink2(vec2(0.0, 10.0));
        let stepper = place(Align2::LEFT_TOP, stepper_size, rail);
        let tally = stepper
            .with_min_x(stepper.right() + GAP)
            .with_max_x(rail.right());
        return [
            stepper,
            tally,
            place(Align2::CENTER_BOTTOM, play_size, rail),
        ];
    }
    let stepper = place(Align2::LEFT_CENTER, stepper_size, rail);
    let play = place(Align2::RIGHT_CENTER, play_size, rail);
    let between = stepper.right() + 2.0 * GAP..=play.left() - 2.0 * GAP;
    [
        stepper,
        Rect::from_x_y_ranges(between, stepper.y_range()),
        play,
    ]
}

/// Places for `count` cards in `area`, row by row, each as large as it can be up to `largest`.
pub fn grid(area: Rect, count: usize, largest: Vec2) -> Vec<Rect> {
    let gap = (area.size().min_elem() / 22.0).clamp(GAP * 0.75, 2.0 * GAP);
    let size_with = |columns: usize| {
        let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
        ((area.size() + Vec2::splat(gap)) / cells - Vec2::splat(gap)).min(largest)
    };
    let scale_with = |columns: usize| (size_with(columns) / largest).min_elem();
    let most = (1..=count).max_by(|&one, &other| scale_with(one).total_cmp(&scale_with(other)));
    let rows = count.div_ceil(most.unwrap_or(1)).max(1);
    let columns = count.div_ceil(rows).max(1);
    let size = size_with(columns);
    let place = |index: usize| {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        let cell = vec2((index % columns) as f32, row as f32);
        let middle = vec2(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        let offset = (cell - middle) * (size + Vec2::splat(gap));
        Rect::from_center_size(area.center() + offset, size)
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No topic has more puzzles at any target.
    const LARGEST_GROUP: usize = 30;

    #[test]
    fn nothing_overlaps_and_every_puzzle_can_be_touched() {
        let sizes = [(1280, 720), (900, 560), (390, 844), (360, 640), (640, 360)];
        for (width, height) in sizes {
            let viewport = Viewport::new(width as f32, height as f32, 1.0);
            let layout = PuzzlesLayout::of(&viewport);
            for count in 1..=LARGEST_GROUP {
                let mut parts = grid(layout.cards, count, super::super::cards::LARGEST);
                assert!(parts.iter().all(|card| card.size().min_elem() >= TOUCH));
                parts.extend([layout.back, layout.tabs, layout.topics, layout.caption]);
                parts.extend([layout.stepper, layout.tally, layout.play]);
                parts.extend(layout.title);
                for (index, part) in parts.iter().enumerate() {
                    let is_clear = parts[..index].iter().all(|other| !other.intersects(*part));
                    let is_inside = viewport.rect.contains_rect(*part);
                    assert!(is_clear && is_inside, "{width}×{height}, {count}: {part}");
                }
            }
        }
    }
}
