//! Where everything lies on the table, for each shape of window.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, lerp, pos2, remap_clamp, vec2};

use super::art::CARD;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::{Bar, share_floor};
use crate::play::Activity;
use crate::present::{BySide, Side};

#[derive(Resource)]
pub struct TableLayout {
    pub plaques: BySide<Rect>,
    pub hands: BySide<Row>,
    /// The playing area.
    pub oval: Rect,
    pub oval_radius: f32,
    pub played: Row,
    /// The centre of the total.
    pub total: Pos2,
    /// The size of its numerals.
    pub total_size: f32,
    pub track: Rect,
    /// The far side's words, and with no `prompt` all others too.
    pub speech: Rect,
    /// Whose turn it is, with hints and refusals.
    pub prompt: Option<Rect>,
}

/// Cards side by side, as large as `area` allows.
#[derive(Clone, Copy)]
pub struct Row {
    pub area: Rect,
    /// The least of each card that shows before the cards shrink rather than overlap further.
    showing: f32,
    /// The turn from one card to the next, in radians.
    fan: f32,
}

impl Row {
    pub fn new(area: Rect, showing: f32, fan: f32) -> Self {
        Self { area, showing, fan }
    }

    pub fn pose(self, index: usize, count: usize) -> Pose {
        let gaps = count.saturating_sub(1) as f32;
        let scale = (self.area.height() / CARD.y)
            .min(self.area.width() / (CARD.x * (1.0 + gaps * self.showing)));
        let step = (CARD.x * scale * 1.1).min((self.area.width() - CARD.x * scale) / gaps.max(1.0));
        let place = index as f32 - gaps / 2.0;
        let droop = place * place * self.fan * step / 2.0;
        Pose {
            angle: place * self.fan,
            ..Pose::new(self.area.center() + vec2(place * step, droop), scale)
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(TableLayout::new(app.world().resource()))
        .add_systems(Update, follow.in_set(Step::React));
}

fn follow(
    viewport: Res<Viewport>,
    activity: Res<State<Activity>>,
    mut layout: ResMut<TableLayout>,
) {
    *layout = if *activity == Activity::Review {
        TableLayout::reviewed(share_floor(&viewport).0)
    } else {
        TableLayout::new(&viewport)
    };
}

fn centred(x: f32, y: f32, size: Vec2) -> Rect {
    Rect::from_center_size(pos2(x, y), size)
}

fn track(x: f32, y: f32, width: f32) -> Rect {
    centred(x, y, vec2(width, 40.0))
}

impl TableLayout {
    pub fn new(viewport: &Viewport) -> Self {
        let floor = Bar::floor(viewport);
        match viewport.shape {
            Shape::Wide => Self::wide(floor),
            Shape::Tall => Self::tall(floor),
            Shape::Low => Self::low(floor),
        }
    }

    /// Whether a card let go at `point` is played: anywhere in or close to the oval.
    pub fn accepts_drop(&self, point: Pos2) -> bool {
        self.oval.expand(14.0).contains(point)
    }

    /// How a played card lies in a row of `slots`: a little askew, and nearer to its side.
    pub fn laid(&self, side: Side, order: usize, slots: usize) -> Pose {
        let pose = self.played.pose(order, slots);
        let shift = match side {
            Side::Near => 11.0,
            Side::Far => -11.0,
        };
        Pose {
            at: pose.at + vec2(0.0, shift * pose.scale),
            angle: [-0.04, 0.025, 0.04, -0.02, 0.01][order % 5],
            ..pose
        }
    }

    fn wide(floor: Rect) -> Self {
        let scale = (floor.width() / 1280.0)
            .min(floor.height() / 660.0)
            .max(0.75);
        let room = floor.shrink(24.0);
        let middle = floor.center().x;
        let corner =
            |align: Align2, width, height| align.align_size_within_rect(vec2(width, height), room);
        let oval = centred(
            middle,
            floor.center().y - 26.0 * scale,
            vec2(780.0, 236.0) * scale,
        );
        let between_plaques = room.width() - 2.0 * 244.0;
        let near_size = vec2(between_plaques.min(620.0), 160.0 * scale);
        let far_size = vec2(between_plaques.min(470.0 * scale), 120.0 * scale);
        let near_hand = centred(middle, oval.bottom() + 126.0 * scale, near_size);
        let far_hand = centred(middle, oval.top() - 96.0 * scale, far_size);
        let played = centred(
            middle + 82.0 * scale,
            oval.center().y - 22.0 * scale,
            vec2(500.0, 116.0) * scale,
        );
        let speech_width = (room.width() / 2.0 - 250.0 * scale).min(320.0);
        let prompt_width = (room.width() / 2.0 - 330.0).clamp(228.0, 300.0);
        Self {
            plaques: BySide {
                near: corner(Align2::LEFT_BOTTOM, 228.0, 112.0),
                far: corner(Align2::LEFT_TOP, 228.0, 112.0),
            },
            hands: BySide {
                near: Row::new(near_hand, 0.95, 0.03),
                far: Row::new(far_hand, 0.9, 0.03),
            },
            oval,
            oval_radius: oval.height() / 2.0 - 2.0,
            played: Row::new(played, 0.88, 0.0),
            total: pos2(oval.left() + 132.0 * scale, oval.center().y - 24.0 * scale),
            total_size: 100.0 * scale,
            track: track(middle, oval.bottom() - 38.0 * scale, 580.0 * scale),
            speech: corner(Align2::RIGHT_TOP, speech_width, 88.0),
            prompt: Some(corner(Align2::RIGHT_BOTTOM, prompt_width, 124.0)),
        }
    }

    fn tall(floor: Rect) -> Self {
        let tallness = remap_clamp(floor.height(), 586.0..=790.0, 0.0..=1.0);
        let by_height = |small: f32, large: f32| lerp(small..=large, tallness);
        let gap = by_height(6.0, 11.0);
        let plaque_height = by_height(76.0, 104.0);
        let size = vec2(
            floor.width().min(600.0) - 24.0,
            floor.height() - 2.0 * gap - 2.0,
        );
        let room = Rect::from_center_size(floor.center(), size);

        let (top, rest) = room.split_top_bottom_at_y(room.top() + plaque_height);
        let plaque_width = (top.width() * 0.53).clamp(186.0, 228.0);
        let (far_plaque, beside) = top.split_left_right_at_x(top.left() + plaque_width);
        let far_size = vec2(beside.width() - 8.0, plaque_height - 18.0);
        let far_hand = centred(beside.center().x + 4.0, beside.center().y, far_size);
        let speech = rest
            .with_min_y(rest.top() + gap)
            .with_max_y(rest.top() + gap + by_height(50.0, 58.0));

        let near_plaque = room.with_min_y(room.bottom() - plaque_height);
        let hand_bottom = near_plaque.top() - gap - 8.0;
        let near_hand = room
            .with_max_y(hand_bottom)
            .with_min_y(hand_bottom - by_height(108.0, 138.0));

        let oval = room
            .with_min_y(speech.bottom() + gap)
            .with_max_y(near_hand.top() - by_height(22.0, 34.0));
        let scale = (oval.height() / 290.0).min(1.15);
        let middle = oval.center().x;
        let track_y = oval.center().y + 145.0 * scale - 28.0;
        let played_size = vec2(oval.width() - 44.0, 92.0 * scale);
        let played = centred(middle, track_y - 24.0 - 58.0 * scale, played_size);
        Self {
            plaques: BySide {
                near: near_plaque,
                far: far_plaque,
            },
            hands: BySide {
                near: Row::new(near_hand.shrink2(vec2(4.0, 0.0)), 0.95, 0.03),
                far: Row::new(far_hand, 0.74, 0.0),
            },
            oval,
            oval_radius: 34.0 * scale,
            played: Row::new(played, 0.88, 0.0),
            total: pos2(middle, oval.center().y - 96.0 * scale),
            total_size: 82.0 * scale,
            track: track(middle, track_y, oval.width() - 52.0),
            speech,
            prompt: None,
        }
    }

    fn low(floor: Rect) -> Self {
        let room = floor.shrink(8.0);
        let column_width = (room.width() * 0.28).clamp(196.0, 240.0);
        let (column, table) = room.split_left_right_at_x(room.left() + column_width);
        let table = table.with_min_x(table.left() + 10.0);
        let scale = (table.height() / 290.0).min(table.width() / 418.0);
        let plaque_height = 78.0 * scale.min(1.3);
        let plaques = BySide {
            near: column.with_min_y(column.bottom() - plaque_height),
            far: column.with_max_y(column.top() + plaque_height),
        };
        let speech = column
            .with_min_y(plaques.far.bottom() + 6.0)
            .with_max_y(plaques.near.top() - 6.0);

        let middle = table.center().x;
        let oval_size = vec2(table.width().min(520.0 * scale), 122.0 * scale);
        let oval = centred(middle, table.center().y - 26.0 * scale, oval_size);
        let hand = |y, height| centred(middle, y, vec2(table.width(), height));
        let figures = oval
            .with_min_x(oval.left() + 118.0 * scale)
            .with_max_x(oval.right() - 22.0);
        let played_size = vec2(figures.width(), 64.0 * scale);
        let played = centred(figures.center().x, oval.top() + 43.0 * scale, played_size);
        Self {
            plaques,
            hands: BySide {
                near: Row::new(hand(oval.bottom() + 62.0 * scale, 90.0 * scale), 0.95, 0.03),
                far: Row::new(hand(oval.top() - 32.0 * scale, 52.0 * scale), 0.9, 0.0),
            },
            oval,
            oval_radius: 22.0 * scale,
            played: Row::new(played, 0.88, 0.0),
            total: pos2(oval.left() + 62.0 * scale, oval.center().y),
            total_size: 62.0 * scale,
            track: track(figures.center().x, oval.bottom() - 22.0, figures.width()),
            speech,
            prompt: None,
        }
    }

    /// With no room for words, which the coach's panel has.
    fn reviewed(floor: Rect) -> Self {
        let size = floor.shrink(8.0).size().min(vec2(860.0, 580.0));
        let room = Rect::from_center_size(floor.center(), size);
        let strip_height = (room.height() * 0.22).max(68.0);
        let strips = BySide {
            near: room.with_min_y(room.bottom() - strip_height),
            far: room.with_max_y(room.top() + strip_height),
        };
        let plaque_size = vec2(
            (room.width() * 0.5).clamp(176.0, 228.0),
            strip_height.min(104.0),
        );
        let plaque = |side| Align2::LEFT_CENTER.align_size_within_rect(plaque_size, strips[side]);
        let hand = |side: Side| strips[side].with_min_x(room.left() + plaque_size.x + 8.0);

        let gap = room.height() * 0.04;
        let oval = room.shrink2(vec2(0.0, strip_height + gap));
        let scale = (oval.height() / 122.0).min(oval.width() / 418.0).min(1.9);
        let figures = oval
            .with_min_x(oval.left() + 118.0 * scale)
            .with_max_x(oval.right() - 14.0 * scale);
        let played_size = vec2(figures.width(), 70.0 * scale);
        let played = centred(figures.center().x, oval.center().y - 18.0, played_size);
        let track_y = oval.center().y + 42.0 * scale + 8.0;
        Self {
            plaques: BySide::from_fn(plaque),
            hands: BySide::from_fn(|side| Row::new(hand(side), 0.74, 0.0)),
            oval,
            oval_radius: 22.0 * scale,
            played: Row::new(played, 0.8, 0.0),
            total: pos2(oval.left() + 62.0 * scale, oval.center().y),
            total_size: 62.0 * scale,
            track: track(figures.center().x, track_y, figures.width()),
            speech: Rect::NOTHING,
            prompt: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn full_hand(row: Row) -> Rect {
        (0..5)
            .map(|index| row.pose(index, 5))
            .map(|pose| Rect::from_center_size(pose.at, CARD * pose.scale))
            .fold(Rect::NOTHING, Rect::union)
    }

    fn parts(layout: TableLayout) -> Vec<Rect> {
        let mut parts = vec![layout.oval, layout.speech];
        parts.extend(Side::BOTH.map(|side| layout.plaques[side]));
        parts.extend(Side::BOTH.map(|side| full_hand(layout.hands[side])));
        parts.extend(layout.prompt);
        parts
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(21),
            cases: 2000,
            failure_persistence: None,
            ..default()
        })]

        #[test]
        fn nothing_is_clipped_or_overlaps(
            width in 360..1400u16,
            height in 360..1400u16,
            factor in 1..4u16,
        ) {
            let [width, height] = [width, height].map(|length| f32::from(length * factor));
            let viewport = Viewport::new(width, height, 1.0);
            let parts = parts(TableLayout::new(&viewport));
            for (index, part) in parts.iter().enumerate() {
                prop_assert!(Bar::floor(&viewport).contains_rect(*part), "part {index} is clipped");
                let overlaps = |other: &Rect| other.shrink(0.1).intersects(*part);
                prop_assert_eq!(parts[..index].iter().position(overlaps), None, "part {}", index);
            }
        }
    }
}
