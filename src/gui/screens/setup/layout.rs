//! Where the parts of the set-up go.

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::grid::{Grid, PLACES};
use crate::gui::art::motion::Pose;
use crate::gui::effects::{Felt, Prop};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::screens::decor::{felt_below, hung_lantern, turned};
use crate::present::setup::{Title, Way};

/// The size of the digest's sheet, with its button.
const DIGEST: Vec2 = vec2(228.0, 252.0);

pub struct SetupLayout {
    pub shape: Shape,
    pub back: Rect,
    /// Between the buttons in the corners, unless the boxes are there.
    pub heading: Option<Rect>,
    /// Of the button for the rarer choices, unless it is on the digest's sheet.
    pub options: Rect,
    pub digest: Option<Rect>,
    boxes: Grid,
    cards: Grid,
    /// Only Sea Battle has these.
    pub rule_sets: Option<Grid>,
    /// A line or two under the cards.
    pub caption: Rect,
    pub rail: RailLayout,
    pub felt: Felt,
    pub props: Vec<(Prop, Pose)>,
}

#[derive(Clone, Copy)]
pub struct RailLayout {
    pub whole: Rect,
    /// For the rounds, or a lesser button.
    pub side: Rect,
    /// For the level, or a few words on the way to play.
    pub middle: Rect,
    pub start: Rect,
}

impl SetupLayout {
    /// For the cards of `title`.
    pub fn new(viewport: &Viewport, title: Title) -> Self {
        let count = Way::all_of(title).count();
        let mut layout = match viewport.shape {
            Shape::Wide => Self::wide(viewport.rect, count),
            Shape::Tall => Self::tall(viewport.rect, count),
            Shape::Low => Self::low(viewport.rect, count),
        };
        if title == Title::SeaBattle {
            layout.make_room_for_rules(count);
        }
        layout
    }

    /// The sets of rules go to the right of the cards, or in an upright window under them.
    fn make_room_for_rules(&mut self, count: usize) {
        const BETWEEN: f32 = 10.0;
        let room = self.cards.room;
        if self.shape == Shape::Tall {
            let is_roomy = room.height() >= 330.0;
            let (columns, rows, height) = match is_roomy {
                true => (2, 2, (room.height() * 0.42).max(146.0)),
                false => (4, 1, TOUCH + 2.0),
            };
            let rules = room.with_min_y(room.bottom() - height);
            self.cards = Grid::down(room.with_max_y(rules.top() - 16.0), count, 13.0);
            self.rule_sets = Some(Grid::new(rules, columns, rows, GAP));
            return;
        }
        let rules = room.with_min_x(room.right() - 0.4 * room.width());
        let gap = room.width() * 0.013;
        self.cards = Grid::across(room.with_max_x(rules.left() - 2.0 * gap), count, gap);
        self.rule_sets = Some(Grid::new(rules, 2, 2, BETWEEN));
        self.digest = digest_within(rules);
    }

    pub fn game_box(&self, index: usize) -> Rect {
        self.boxes.place(index, Title::ALL.len())
    }

    pub fn card(&self, index: usize, count: usize) -> Rect {
        self.cards.place(index, count)
    }

    fn wide(window: Rect, count: usize) -> Self {
        let (room, rail) = window.split_top_bottom_at_y(window.bottom() - 100.0);
        let scale = (room.size() / vec2(1280.0, 620.0)).min_elem().min(1.1);
        let edge = room.height() * 0.45;
        let span = (1040.0 * scale).min(room.width() - 250.0);
        let shelf = band(room, span, edge - 14.0 - 186.0 * scale, edge - 14.0);

        let table = room
            .with_min_y(edge + 42.0 * scale)
            .with_max_y(room.bottom() - 42.0);
        let height = table.height().min(290.0);
        let is_full = count > PLACES;
        let (width, gap) = if is_full {
            ((4.7 * height).min(room.width() - 72.0), 18.0)
        } else {
            ((2.8 * height).min(room.width() * 0.57).max(600.0), 28.0)
        };
        let cards = Rect::from_center_size(table.center(), vec2(width, height));
        let beside = table.with_min_x(cards.right()).shrink2(vec2(16.0, 0.0));

        let mut props = Vec::new();
        if !is_full {
            props = props_in_nook(pos2(cards.left() / 2.0, cards.center().y), scale);
            // The digest covers it.
            props.push((Prop::Cup, turned(beside.center(), 0.9 * scale, 10.0)));
        }
        for x in [shelf.left() - 68.0, shelf.right() + 68.0] {
            props.extend(hung_lantern(pos2(x, shelf.center().y - 8.0), scale));
        }
        Self {
            shape: Shape::Wide,
            heading: None,
            back: corner(window, Align2::LEFT_TOP, 96.0),
            options: corner(window, Align2::RIGHT_TOP, 96.0),
            digest: digest_within(beside.intersect(cards.with_max_x(room.right()))),
            rule_sets: None,
            boxes: Grid::across(shelf, PLACES, 30.0 * scale),
            cards: Grid::across(cards, count, gap * scale),
            caption: band(room, 860.0, room.bottom() - 38.0, room.bottom() - 4.0),
            rail: RailLayout::in_a_row(rail, rail.shrink2(vec2(28.0, 12.0)), 24.0),
            felt: felt_below(room, edge, 22.0 * scale),
            props,
        }
    }

    fn tall(window: Rect, count: usize) -> Self {
        let (room, rail) = window.split_top_bottom_at_y(window.bottom() - 160.0);
        let spare = ((window.height() - 640.0) / 204.0).min(1.0);
        let width = (room.width() - 24.0).min(560.0);
        let top = lerp(76.0..=88.0, spare);
        let shelf = band(room, width, top, top + lerp(88.0..=128.0, spare));
        let edge = shelf.bottom() + 10.0;
        let caption = band(room, width, room.bottom() - 52.0, room.bottom() - 3.0);
        let cards = band(
            room,
            width - 12.0,
            edge + lerp(18.0..=28.0, spare),
            caption.top() - 4.0,
        );
        Self {
            shape: Shape::Tall,
            heading: Some(band(room, 136.0, GAP, GAP + TOUCH)),
            back: corner(window, Align2::LEFT_TOP, 96.0),
            options: corner(window, Align2::RIGHT_TOP, 96.0),
            digest: None,
            rule_sets: None,
            boxes: Grid::across(shelf, PLACES, 10.0),
            cards: Grid::down(cards, count, lerp(13.0..=18.0, spare)),
            caption,
            rail: RailLayout::stacked(rail, width),
            felt: felt_below(room, edge, 16.0),
            props: Vec::new(),
        }
    }

    fn low(window: Rect, count: usize) -> Self {
        let (room, rail) = window.split_top_bottom_at_y(window.bottom() - 74.0);
        let bottom = room.height() * 0.29;
        let shelf = band(room, (room.width() - 204.0).min(600.0), 15.0, bottom);
        let edge = bottom + 7.0;
        let (widest, gap) = if count > PLACES {
            (900.0, 9.0)
        } else {
            (680.0, 18.0)
        };
        let width = (room.width() - 32.0).min(widest);
        let caption = band(
            room,
            room.width() - 16.0,
            room.bottom() - 35.0,
            room.bottom() - 2.0,
        );
        Self {
            shape: Shape::Low,
            heading: None,
            back: corner(window, Align2::LEFT_TOP, 80.0),
            options: corner(window, Align2::RIGHT_TOP, 80.0),
            digest: None,
            rule_sets: None,
            boxes: Grid::across(shelf, PLACES, 12.0),
            cards: Grid::across(
                band(room, width, edge + 19.0, caption.top() - 3.0),
                count,
                gap,
            ),
            caption,
            rail: RailLayout::in_a_row(rail, rail.shrink2(vec2(GAP, 7.0)), GAP),
            felt: felt_below(room, edge, 12.0),
            props: Vec::new(),
        }
    }
}

impl RailLayout {
    fn in_a_row(whole: Rect, inner: Rect, gap: f32) -> Self {
        let inner = band(
            inner,
            inner.width().min(1224.0),
            inner.top(),
            inner.bottom(),
        );
        let (side_width, start_width) = match inner.width() {
            1140.0.. => (424.0, 304.0),
            760.0.. => (168.0, 260.0),
            _ => (132.0, 200.0),
        };
        let side = inner.with_max_x(inner.left() + side_width);
        let start = inner.with_min_x(inner.right() - start_width);
        let middle = inner
            .with_min_x(side.right() + gap)
            .with_max_x(start.left() - gap);
        Self {
            whole,
            side,
            middle,
            start,
        }
    }

    fn stacked(whole: Rect, width: f32) -> Self {
        let middle = band(whole, width, whole.top() + 8.0, whole.top() + 76.0);
        let lower = band(whole, width, whole.bottom() - 76.0, whole.bottom() - 10.0);
        let side = lower.with_max_x(lower.left() + 132.0);
        Self {
            whole,
            side,
            middle,
            start: lower.with_min_x(side.right() + GAP),
        }
    }

    /// With nothing at the side, its neighbour takes that room.
    pub fn without_side(mut self) -> Self {
        let is_stacked = self.side.top() > self.middle.bottom();
        if is_stacked {
            self.start = self.start.union(self.side);
        } else {
            self.middle = self.middle.union(self.side);
        }
        self
    }
}

fn digest_within(room: Rect) -> Option<Rect> {
    let fits = room.width() >= DIGEST.x && room.height() >= DIGEST.y;
    fits.then(|| Rect::from_center_size(room.center(), DIGEST))
}

/// The place of the button on a digest's `sheet`.
pub fn on_sheet(sheet: Rect) -> Rect {
    sheet.shrink(14.0).with_min_y(sheet.bottom() - 14.0 - TOUCH)
}

fn props_in_nook(nook: Pos2, scale: f32) -> Vec<(Prop, Pose)> {
    let lay = |x, y, size: f32, degrees| turned(nook + vec2(x, y) * scale, size * scale, degrees);
    vec![
        (Prop::Rope, lay(-14.0, -46.0, 0.9, 20.0)),
        (Prop::Dividers, lay(56.0, 76.0, 0.72, 24.0)),
        (Prop::Coin, lay(-56.0, 84.0, 0.7, -30.0)),
        (Prop::Coin, lay(-26.0, 110.0, 0.7, 20.0)),
    ]
}

/// A strip of this width, across the middle of `room`.
fn band(room: Rect, width: f32, top: f32, bottom: f32) -> Rect {
    let middle = room.center().x;
    Rect::from_x_y_ranges(middle - width / 2.0..=middle + width / 2.0, top..=bottom)
}

fn corner(window: Rect, corner: Align2, width: f32) -> Rect {
    corner.align_size_within_rect(vec2(width, TOUCH), window.shrink(GAP))
}
