//! Where everything lies on the table, for each shape of window.

mod low;
mod reviewed;
mod row;
mod tall;
#[cfg(test)]
mod tests;
mod wide;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, vec2};
pub use row::Row;

use super::art::CARD;
use super::board::Board;
use super::pace::Pace;
use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::share_floor;
use crate::gui::kit::theme::TOUCH;
use crate::play::Activity;
use crate::play::primes::{Phase, Table};
use crate::present::{BySide, Side};

/// The gauge's natural width and height, with its lugs.
pub const GAUGE: f32 = 312.0;
/// The height of the straight track, with its caption.
pub const TRACK_HEIGHT: f32 = 36.0;
/// The height of the tag under a played card. Half of it hangs below the tray.
pub const TAG_HEIGHT: f32 = 24.0;
/// How many cards lie in the tray before they overlap.
const PLACES: usize = 5;
/// How many of the last places never do.
const WHOLE: usize = 2;

/// What a table has besides Classic's pieces.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// The button to lay it out, which stands in for the track.
    has_laying: bool,
    /// An officer's habit.
    has_habit: bool,
    /// A far hand that is played from, and so is as large as the near one.
    is_on_one_screen: bool,
}

/// What a review has no room for is [`Rect::NOTHING`].
#[derive(Resource)]
pub struct TableLayout {
    /// Whether tiles are played on it, rather than reviewed.
    pub is_for_play: bool,
    /// The nameplates, each with its medallion.
    pub plaques: BySide<Rect>,
    pub hands: BySide<Row>,
    /// The outline around the played cards.
    pub tray: Rect,
    pub gauge: Pose,
    pub track: Rect,
    /// The button to lay it out.
    pub laying: Option<Rect>,
    /// The far side's words and a lesson's, and with no `prompt` all others too.
    pub speech: Rect,
    /// An officer's habit.
    pub habit: Option<Rect>,
    /// What to do next, with hints and refusals.
    pub prompt: Option<Rect>,
    /// Whose turn it is. Without it, the nameplates say so.
    pub ribbon: Option<Rect>,
    /// What the lifted card would do.
    pub preview: Rect,
    /// The round's tally. The pieces under it are cleared away.
    pub tally: Rect,
    /// The game's result, which has the table to itself.
    pub result: Rect,
    pub title: Rect,
    /// They stand in a column if this is taller than it is wide.
    pub buttons: Rect,
    pub window: Rect,
    pub felt: Rect,
    /// The width of the rim around the felt.
    pub rim: f32,
    /// What lies about the table, where there is room.
    pub props: Vec<(Prop, Pose)>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(TableLayout::new(app.world().resource(), default()))
        .add_systems(Update, follow.in_set(Step::React));
}

fn follow(
    viewport: Res<Viewport>,
    activity: Res<State<Activity>>,
    phase: Option<Res<State<Phase>>>,
    pace: Res<Pace>,
    (table, board): (Table, Res<Board>),
    mut layout: ResMut<TableLayout>,
) {
    *layout = if *activity == Activity::Review {
        reviewed::lay_out(share_floor(&viewport).0, viewport.rect)
    } else {
        let extras = Extras {
            has_laying: board.has_sums(),
            has_habit: table.campaign().is_some(),
            is_on_one_screen: board.is_on_one_screen(),
        };
        TableLayout::new(&viewport, extras)
    };
    let is_over = phase.is_some_and(|phase| !pace.hands_in_view(**phase));
    if is_over && viewport.shape == Shape::Low {
        low::make_room_for_tally(&mut layout);
    }
}

impl TableLayout {
    pub fn new(viewport: &Viewport, extras: Extras) -> Self {
        match viewport.shape {
            Shape::Wide => wide::lay_out(viewport.rect, extras),
            Shape::Tall => tall::lay_out(viewport.rect, extras),
            Shape::Low => low::lay_out(viewport.rect, extras),
        }
    }

    pub fn has_track(&self) -> bool {
        self.laying.is_none()
    }

    /// The place for a few words on the lifted card.
    pub fn aside(&self) -> Rect {
        let roomier = |prompt: Rect| prompt.expand2(vec2(0.0, 5.0));
        self.prompt.map_or(self.speech, roomier)
    }

    /// Whether a card let go at `point` is played: anywhere in or close to the tray.
    pub fn accepts_drop(&self, point: Pos2) -> bool {
        self.tray.expand(14.0).contains(point)
    }

    /// One of so many `places` in the tray, which fills from the left.
    pub fn place(&self, order: usize, places: usize) -> Pose {
        let margin = (self.tray.height() * 0.07).min(self.tray.width() * 0.025);
        let room = self.tray.shrink(margin);
        let room = room.with_max_y(self.tray.bottom() - TAG_HEIGHT * 0.4);
        let pitch = room.width() / PLACES as f32;
        let scale = (room.height() / CARD.y).min(pitch * 0.92 / CARD.x);
        let overlapped = places.max(PLACES) - WHOLE;
        let step = pitch * (PLACES - WHOLE) as f32 / overlapped as f32;
        let whole = order.saturating_sub(overlapped);
        let across = step * (order - whole) as f32 + pitch * (whole as f32 + 0.5);
        Pose::new(room.left_center() + vec2(across, 0.0), scale)
    }

    /// How a played card lies in its place: a little askew, and nearer to its side.
    pub fn laid(&self, side: Side, order: usize, places: usize) -> Pose {
        let pose = self.place(order, places);
        let shift = match side {
            Side::Near => 4.0,
            Side::Far => -4.0,
        };
        Pose {
            at: pose.at + vec2(0.0, shift * pose.scale),
            angle: [-0.035, 0.025, -0.015, 0.035, 0.01][order % 5],
            ..pose
        }
    }
}

impl Extras {
    /// The height of what lies under the gauge.
    fn foot(self) -> f32 {
        if self.has_laying { TOUCH } else { TRACK_HEIGHT }
    }
}

/// The gauge, as large as `area` allows.
fn gauge_in(area: Rect) -> Pose {
    Pose::new(area.center(), area.size().min_elem() / GAUGE)
}

/// Cuts a strip of this `height` from the top of `room`, and a `gap` below it.
fn cut_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = room.with_max_y(room.top() + height);
    room.min.y += height + gap;
    strip
}

/// Cuts a strip of this `height` from the bottom of `room`, and a `gap` above it.
fn cut_bottom(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = room.with_min_y(room.bottom() - height);
    room.max.y -= height + gap;
    strip
}

/// Cuts a column of this `width` from the left of `room`, and a `gap` beside it.
fn cut_left(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let column = room.with_max_x(room.left() + width);
    room.min.x += width + gap;
    column
}

/// Cuts a column of this `width` from the right of `room`, and a `gap` beside it.
fn cut_right(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let column = room.with_min_x(room.right() - width);
    room.max.x -= width + gap;
    column
}
