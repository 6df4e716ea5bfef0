//! Where everything lies on the table, for each shape of window.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, Rect, lerp, pos2, remap_clamp, vec2};

use super::art::CARD;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::{Bar, share_floor};
use crate::play::Review;
use crate::rules::BySide;

#[derive(Resource)]
pub struct TableLayout {
    pub plaques: BySide<Rect>,
    pub hands: BySide<Row>,
    /// The playing area, and the radius of its corners.
    pub oval: (Rect, f32),
    pub played: Row,
    /// The centre of the total, and the size of its numerals.
    pub total: (Pos2, f32),
    pub track: Rect,
    /// The computer's words, and with no `prompt` all others too.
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

fn follow(viewport: Res<Viewport>, review: Option<Res<Review>>, mut layout: ResMut<TableLayout>) {
    *layout = if review.is_some() {
        TableLayout::reviewed(share_floor(&viewport).0)
    } else {
        TableLayout::new(&viewport)
    };
}

fn centred(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_center_size(pos2(x, y), vec2(width, height))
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
        self.oval.0.expand(14.0).contains(point)
    }

    fn wide(floor: Rect) -> Self {
        let k = (floor.width() / 1280.0)
            .min(floor.height() / 660.0)
            .max(0.75);
        let (room, middle) = (floor.shrink(24.0), floor.center().x);
        let corner =
            |align: Align2, width, height| align.align_size_within_rect(vec2(width, height), room);
        let oval = centred(middle, floor.center().y - 26.0 * k, 780.0 * k, 236.0 * k);
        let side = (room.width() / 2.0 - 250.0 * k).min(320.0);
        let between = room.width() - 2.0 * 244.0;
        Self {
            plaques: BySide {
                player: corner(Align2::LEFT_BOTTOM, 228.0, 112.0),
                computer: corner(Align2::LEFT_TOP, 228.0, 112.0),
            },
            hands: BySide {
                player: Row::new(
                    centred(
                        middle,
                        oval.bottom() + 126.0 * k,
                        between.min(620.0),
                        160.0 * k,
                    ),
                    0.95,
                    0.03,
                ),
                computer: Row::new(
                    centred(
                        middle,
                        oval.top() - 96.0 * k,
                        between.min(470.0 * k),
                        120.0 * k,
                    ),
                    0.9,
                    0.03,
                ),
            },
            oval: (oval, oval.height() / 2.0 - 2.0),
            played: Row::new(
                centred(
                    middle + 82.0 * k,
                    oval.center().y - 22.0 * k,
                    500.0 * k,
                    116.0 * k,
                ),
                0.88,
                0.0,
            ),
            total: (
                pos2(oval.left() + 132.0 * k, oval.center().y - 24.0 * k),
                100.0 * k,
            ),
            track: centred(middle, oval.bottom() - 38.0 * k, 580.0 * k, 40.0),
            speech: corner(Align2::RIGHT_TOP, side, 88.0),
            prompt: Some(corner(
                Align2::RIGHT_BOTTOM,
                (room.width() / 2.0 - 330.0).clamp(228.0, 300.0),
                124.0,
            )),
        }
    }

    fn tall(floor: Rect) -> Self {
        let by_height = |small, large| {
            lerp(
                small..=large,
                remap_clamp(floor.height(), 586.0..=790.0, 0.0..=1.0),
            )
        };
        let (gap, plaque) = (by_height(6.0, 11.0), by_height(76.0, 104.0));
        let room = Rect::from_center_size(
            floor.center(),
            vec2(
                floor.width().min(600.0) - 24.0,
                floor.height() - 2.0 * gap - 2.0,
            ),
        );
        let (top, rest) = room.split_top_bottom_at_y(room.top() + plaque);
        let (computer, its_hand) =
            top.split_left_right_at_x(top.left() + (top.width() * 0.53).clamp(186.0, 228.0));
        let speech = rest
            .with_min_y(rest.top() + gap)
            .with_max_y(rest.top() + gap + by_height(50.0, 58.0));
        let player = room.with_min_y(room.bottom() - plaque);
        let hand = room
            .with_max_y(player.top() - gap - 8.0)
            .with_min_y(player.top() - gap - 8.0 - by_height(108.0, 138.0));
        let oval = room
            .with_min_y(speech.bottom() + gap)
            .with_max_y(hand.top() - by_height(22.0, 34.0));
        let k = (oval.height() / 290.0).min(1.15);
        let (middle, track) = (oval.center().x, oval.center().y + 145.0 * k - 28.0);
        Self {
            plaques: BySide { player, computer },
            hands: BySide {
                player: Row::new(hand.shrink2(vec2(4.0, 0.0)), 0.95, 0.03),
                computer: Row::new(
                    centred(
                        its_hand.center().x + 4.0,
                        its_hand.center().y,
                        its_hand.width() - 8.0,
                        plaque - 18.0,
                    ),
                    0.74,
                    0.0,
                ),
            },
            oval: (oval, 34.0 * k),
            played: Row::new(
                centred(
                    middle,
                    track - 24.0 - 58.0 * k,
                    oval.width() - 44.0,
                    92.0 * k,
                ),
                0.88,
                0.0,
            ),
            total: (pos2(middle, oval.center().y - 96.0 * k), 82.0 * k),
            track: centred(middle, track, oval.width() - 52.0, 40.0),
            speech,
            prompt: None,
        }
    }

    /// With no room for words, which the coach's panel has.
    fn reviewed(floor: Rect) -> Self {
        let room = Rect::from_center_size(
            floor.center(),
            floor.shrink(8.0).size().min(vec2(860.0, 580.0)),
        );
        let (strip, gap) = ((room.height() * 0.22).max(68.0), room.height() * 0.04);
        let strips = BySide {
            player: room.with_min_y(room.bottom() - strip),
            computer: room.with_max_y(room.top() + strip),
        };
        let plaque = vec2((room.width() * 0.5).clamp(176.0, 228.0), strip.min(104.0));
        let oval = room.shrink2(vec2(0.0, strip + gap));
        let k = (oval.height() / 122.0).min(oval.width() / 418.0).min(1.9);
        let figures = oval
            .with_min_x(oval.left() + 118.0 * k)
            .with_max_x(oval.right() - 14.0 * k);
        Self {
            plaques: BySide::from_fn(|side| {
                Align2::LEFT_CENTER.align_size_within_rect(plaque, strips[side])
            }),
            hands: BySide::from_fn(|side| {
                Row::new(
                    strips[side].with_min_x(room.left() + plaque.x + 8.0),
                    0.74,
                    0.0,
                )
            }),
            oval: (oval, 22.0 * k),
            played: Row::new(
                centred(
                    figures.center().x,
                    oval.center().y - 18.0,
                    figures.width(),
                    70.0 * k,
                ),
                0.8,
                0.0,
            ),
            total: (pos2(oval.left() + 62.0 * k, oval.center().y), 62.0 * k),
            track: centred(
                figures.center().x,
                oval.center().y + 42.0 * k + 8.0,
                figures.width(),
                40.0,
            ),
            speech: Rect::NOTHING,
            prompt: None,
        }
    }

    fn low(floor: Rect) -> Self {
        let room = floor.shrink(8.0);
        let (column, table) =
            room.split_left_right_at_x(room.left() + (room.width() * 0.28).clamp(196.0, 240.0));
        let table = table.with_min_x(table.left() + 10.0);
        let k = (table.height() / 290.0).min(table.width() / 418.0);
        let plaque = 78.0 * k.min(1.3);
        let (computer, player) = (
            column.with_max_y(column.top() + plaque),
            column.with_min_y(column.bottom() - plaque),
        );
        let middle = table.center().x;
        let oval = centred(
            middle,
            table.center().y - 26.0 * k,
            table.width().min(520.0 * k),
            122.0 * k,
        );
        let figures = oval
            .with_min_x(oval.left() + 118.0 * k)
            .with_max_x(oval.right() - 22.0);
        Self {
            plaques: BySide { player, computer },
            hands: BySide {
                player: Row::new(
                    centred(middle, oval.bottom() + 62.0 * k, table.width(), 90.0 * k),
                    0.95,
                    0.03,
                ),
                computer: Row::new(
                    centred(middle, oval.top() - 32.0 * k, table.width(), 52.0 * k),
                    0.9,
                    0.0,
                ),
            },
            oval: (oval, 22.0 * k),
            played: Row::new(
                centred(
                    figures.center().x,
                    oval.top() + 43.0 * k,
                    figures.width(),
                    64.0 * k,
                ),
                0.88,
                0.0,
            ),
            total: (pos2(oval.left() + 62.0 * k, oval.center().y), 62.0 * k),
            track: centred(
                figures.center().x,
                oval.bottom() - 22.0,
                figures.width(),
                40.0,
            ),
            speech: column
                .with_min_y(computer.bottom() + 6.0)
                .with_max_y(player.top() - 6.0),
            prompt: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), cases: 2000, failure_persistence: None, ..default() })]

        #[test]
        fn nothing_is_clipped_or_overlaps(width in 360..1400u16, height in 360..1400u16, factor in 1..4u16) {
            let viewport = Viewport::new(f32::from(width * factor), f32::from(height * factor), 1.0);
            let TableLayout { plaques, hands, oval, speech, prompt, .. } = TableLayout::new(&viewport);
            let cards = |row: Row| {
                let card = |index| Rect::from_center_size(row.pose(index, 5).at, CARD * row.pose(index, 5).scale);
                (0..5).map(card).fold(Rect::NOTHING, Rect::union)
            };
            let mut parts = vec![plaques.player, plaques.computer, cards(hands.player), cards(hands.computer), oval.0, speech];
            parts.extend(prompt);
            for (index, part) in parts.iter().enumerate() {
                prop_assert!(Bar::floor(&viewport).contains_rect(*part), "part {index} is clipped");
                let overlapped = parts[..index].iter().position(|other| other.shrink(0.1).intersects(*part));
                prop_assert_eq!(overlapped, None, "part {}", index);
            }
        }
    }
}
