//! Where everything lies on the chart, for each shape of window.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};

use super::board::{Board, LABELS};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::TOUCH;
use crate::gui::kit::{Bar, share_floor};
use crate::play::Activity;
use crate::play::sea::Sea;
use crate::present::Side;
use crate::rules::sea::Rules;

#[derive(Resource)]
pub struct ChartLayout {
    pub target: Board,
    /// The player's own board, in a battle.
    pub own: Option<Board>,
    /// The player's fleet in a battle, and otherwise the count of shots.
    pub standing: Rect,
    pub enemy_fleet: Rect,
    pub speech: Rect,
    /// The powers and Fire: a row, or a column if it is tall enough.
    pub tools: Option<Rect>,
    /// A line for guidance, where there is room for one.
    pub prompt: Option<Rect>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ChartLayout::new(app.world().resource(), Rules::CHALLENGE))
        .add_systems(Update, follow.in_set(Step::React));
}

fn follow(
    viewport: Res<Viewport>,
    sea: Res<Sea>,
    activity: Res<State<Activity>>,
    mut layout: ResMut<ChartLayout>,
) {
    *layout = ChartLayout::new(&viewport, sea.rules);
    if *activity == Activity::Review {
        layout.make_room_for_coach(&viewport, sea.rules);
    }
}

impl ChartLayout {
    pub fn new(viewport: &Viewport, rules: Rules) -> Self {
        let floor = Bar::floor(viewport);
        // A drone's count stands to the right of its row, or under its column.
        let counts = if rules.has_powers() { 24.0 } else { 6.0 };
        match viewport.shape {
            Shape::Wide => Self::wide(floor, rules),
            Shape::Tall => Self::tall(floor, rules, counts),
            Shape::Low => Self::low(floor, rules, counts),
        }
    }

    /// The board at which `shooter` fires.
    pub fn board_for(&self, shooter: Side) -> Board {
        match shooter {
            Side::Near => self.target,
            Side::Far => self.own.unwrap_or(self.target),
        }
    }

    /// Whether there is room for titles, keys and full labels.
    pub fn is_roomy(&self) -> bool {
        self.prompt.is_some()
    }

    /// The coach's panel takes the place of all but the boards.
    fn make_room_for_coach(&mut self, viewport: &Viewport, rules: Rules) {
        let room = share_floor(viewport).0.shrink(6.0);
        self.prompt = None;
        if rules.two_fleets && room.width() > 760.0 && room.height() > 560.0 {
            let corner = room.center() + vec2(-110.0, -220.0);
            self.target = Board::new(corner, 480.0, rules);
            self.own = Some(Board::new(corner - vec2(254.0, 0.0), 210.0, rules));
        } else {
            let counts = if rules.has_powers() { 22.0 } else { 4.0 };
            let size = (room.size().min_elem() - LABELS - counts).min(560.0);
            let corner = room.center() + vec2(1.0, 1.0) * (LABELS - counts - size) / 2.0;
            self.target = Board::new(corner, size, rules);
            self.own = None;
        }
    }

    /// Drawn for a floor of 1280 × 660, and scaled to fit.
    fn wide(floor: Rect, rules: Rules) -> Self {
        let scale = (floor.width() / 1280.0).min(floor.height() / 660.0);
        let at = |x: f32, y: f32| floor.center() + vec2(x - 640.0, y - 330.0) * scale;
        let rect = |x, y, width, height| Rect::from_min_size(at(x, y), vec2(width, height) * scale);
        let on_left = |y, height| rect(64.0, y, 342.0, height);
        let mut layout = Self {
            target: Board::new(at(484.0, 86.0), 500.0 * scale, rules),
            own: None,
            standing: on_left(80.0, 340.0),
            enemy_fleet: rect(1026.0, 80.0, 230.0, 512.0),
            speech: on_left(504.0, 88.0),
            tools: Some(on_left(432.0, 60.0)),
            prompt: Some(rect(420.0, 616.0, 630.0, 36.0)),
        };
        if rules.two_fleets {
            layout.own = Some(Board::new(at(70.0, 86.0), 330.0 * scale, rules));
            layout.standing = on_left(432.0, 120.0);
            layout.speech = on_left(560.0, 88.0);
            layout.tools = None;
        } else if rules.has_powers() {
            layout.standing = on_left(80.0, 120.0);
            layout.tools = Some(on_left(212.0, 280.0));
        }
        layout
    }

    fn tall(floor: Rect, rules: Rules, counts: f32) -> Self {
        let room = Rect::from_center_size(
            floor.center(),
            vec2(floor.width().min(620.0), floor.height()),
        )
        .shrink(8.0);
        let size = (room.width() - LABELS - counts + 2.0).min(room.height() - 252.0 - counts);
        let tools = room.with_min_y(room.bottom() - TOUCH);
        let spare = room.height() - size - counts - LABELS - TOUCH - 18.0;
        let top = (spare * 0.7).min(190.0);
        let words = (spare * 0.3).min(100.0);
        let slack = (spare - top - words) / 2.0;
        let upper = room.with_max_y(room.top() + top);
        let speech = upper
            .with_min_y(upper.bottom() + 6.0)
            .with_max_y(upper.bottom() + 6.0 + words);
        let corner = pos2(
            room.center().x + (LABELS - counts - size) / 2.0,
            speech.bottom() + LABELS + 4.0 + slack,
        );
        Self::compact(Board::new(corner, size, rules), upper, speech, tools, rules)
    }

    fn low(floor: Rect, rules: Rules, counts: f32) -> Self {
        let room = floor.shrink(6.0);
        let size = (room.height() - LABELS - counts).min(room.width() * 0.44);
        let target = Board::new(
            pos2(
                room.left() + LABELS,
                room.center().y + (LABELS - counts - size) / 2.0,
            ),
            size,
            rules,
        );
        let column = room.with_min_x(target.grid.right() + counts + 8.0);
        let tools = column.with_min_y(column.bottom() - TOUCH);
        let speech = column
            .with_min_y(tools.top() - 72.0)
            .with_max_y(tools.top() - 6.0);
        Self::compact(
            target,
            column.with_max_y(speech.top() - 6.0),
            speech,
            tools,
            rules,
        )
    }

    /// Shares `upper` among the player's own board and the two lists.
    fn compact(target: Board, upper: Rect, speech: Rect, tools: Rect, rules: Rules) -> Self {
        let small = (upper.height() - 6.0).min(upper.width() * 0.4).min(180.0);
        let own = rules
            .two_fleets
            .then(|| Board::new(upper.left_center() + vec2(3.0, -small / 2.0), small, rules));
        let lists = upper.with_min_x(own.map_or(upper.left(), |own| own.grid.right() + 8.0));
        let (standing, enemy_fleet) =
            lists.split_left_right_at_fraction(if own.is_some() { 0.5 } else { 0.42 });
        Self {
            target,
            own,
            standing: standing.with_max_x(standing.right() - 5.0),
            enemy_fleet,
            speech,
            tools: Some(tools),
            prompt: None,
        }
    }
}
