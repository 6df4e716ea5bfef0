//! Where the parts of the menu go.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::{Felt, Prop};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::screens::decor::{felt_below, hung_lantern, turned};

/// The natural size of the sign, without its shadow.
const SIGN: Vec2 = vec2(556.0, 160.0);
/// The wide menu's natural size, down to the rail.
const STAGE: Vec2 = vec2(1280.0, 660.0);
/// The natural size of the fan of cards.
const FAN: Vec2 = vec2(390.0, 204.0);
/// The height of a row of the rail.
const ROW: f32 = TOUCH + GAP;

pub struct MenuLayout {
    pub sign: Pose,
    /// The room for the four boards, with the gaps between them.
    boards: Rect,
    pub greeting: Rect,
    pub ticket: Rect,
    pub rail: Rect,
    pub felt: Felt,
    /// Of the fan as a whole, where there is room for it.
    fan: Option<Pose>,
    /// The one with the moon, and the one with the sail.
    pub portholes: [Option<Pose>; 2],
    pub props: Vec<(Prop, Pose)>,
}

impl MenuLayout {
    /// An upright rail has a row of its own for a saved game.
    pub fn new(viewport: &Viewport, has_save: bool) -> Self {
        let has_two_rows = has_save && viewport.shape == Shape::Tall;
        let rail_height = GAP + if has_two_rows { 2.0 * ROW } else { ROW };
        let window = viewport.rect;
        let (room, rail) = window.split_top_bottom_at_y(window.bottom() - rail_height);
        match viewport.shape {
            Shape::Wide => Self::wide(room, rail),
            Shape::Tall => Self::tall(room, rail),
            Shape::Low => Self::low(room, rail),
        }
    }

    fn wide(room: Rect, rail: Rect) -> Self {
        let scale = (room.size() / STAGE).min_elem();
        let at = |x: f32, y: f32| room.center() + (vec2(x, y) - STAGE / 2.0) * scale;
        let pose = |x, y, size: f32, degrees| turned(at(x, y), size * scale, degrees);
        let mut props = vec![
            (Prop::Spyglass, pose(170.0, 628.0, 0.9, -3.0)),
            (Prop::Coin, pose(408.0, 622.0, 0.8, 0.0)),
            (Prop::Coin, pose(376.0, 636.0, 0.72, 40.0)),
            (Prop::Coin, pose(344.0, 624.0, 0.66, -20.0)),
            (Prop::Cup, pose(884.0, 614.0, 0.68, 10.0)),
            (Prop::Dividers, pose(1110.0, 610.0, 0.9, -84.0)),
        ];
        for x in [318.0, 962.0] {
            props.extend(hung_lantern(at(x, 232.0), 1.1 * scale));
        }
        let ticket = (vec2(324.0, 108.0) * scale).max(vec2(270.0, 90.0));
        Self {
            sign: pose(640.0, 100.0, 1.0, 0.0),
            boards: Rect::from_min_max(at(456.0, 198.0), at(824.0, 534.0)),
            greeting: Rect::from_min_max(at(440.0, 574.0), at(840.0, 636.0)),
            ticket: Rect::from_center_size(at(1064.0, 506.0), ticket),
            rail,
            felt: felt_below(room, at(0.0, 414.0).y, 22.0 * scale),
            fan: Some(pose(236.0, 494.0, 1.06, -1.0)),
            portholes: [150.0, 1130.0].map(|x| Some(pose(x, 196.0, 1.25, 0.0))),
            props,
        }
    }

    fn tall(room: Rect, rail: Rect) -> Self {
        let middle = room.center().x;
        let width = (room.width() - 20.0).min(room.height() * 0.62);
        let spare = ((room.height() - 528.0) / 256.0).min(1.0);
        let sign_scale = width / SIGN.x;
        let sign = pos2(middle, 12.0 + 14.0 * spare + SIGN.y / 2.0 * sign_scale);
        let top = sign.y + SIGN.y / 2.0 * sign_scale + 10.0 + 8.0 * spare;
        let size = vec2((width * 0.66).max(236.0), 208.0 + 52.0 * spare);
        let boards = Rect::from_min_size(pos2(middle - size.x / 2.0, top), size);

        let ticket_size = vec2(300.0, 88.0 + 8.0 * spare);
        let ticket_centre = pos2(middle, room.bottom() - 14.0 - ticket_size.y / 2.0);
        let ticket = Rect::from_center_size(ticket_centre, ticket_size);
        let greeting_centre = pos2(middle, boards.bottom() + 34.0 + 4.0 * spare);
        let greeting = Rect::from_center_size(greeting_centre, vec2(336.0, TOUCH));
        let between = room
            .shrink2(vec2(24.0, 0.0))
            .with_min_y(greeting.bottom() + 4.0)
            .with_max_y(ticket.top() - 26.0);

        let beside = (boards.left() - GAP - room.left()).min(140.0);
        let reach = size.x / 2.0 + GAP + beside / 2.0;
        let lantern = |side: f32| {
            let at = pos2(middle + side * reach, boards.top() + 0.3 * size.y);
            hung_lantern(at, (beside / 84.0).min(1.0))
        };
        Self {
            sign: Pose::new(sign, sign_scale),
            boards,
            greeting,
            ticket,
            rail,
            felt: felt_below(room, boards.bottom() - 0.3 * size.y, 16.0),
            fan: fan_within(between),
            portholes: [None; 2],
            props: [-1.0, 1.0].into_iter().flat_map(lantern).collect(),
        }
    }

    /// The sign and the ticket are beside the boards, and what is left has the porthole and the fan.
    fn low(room: Rect, rail: Rect) -> Self {
        const COLUMNS: f32 = 620.0;
        const NARROWEST_NOOK: f32 = 150.0;
        let spare = room.width() - COLUMNS;
        let has_nook = spare >= NARROWEST_NOOK;
        let left = if has_nook { spare - 12.0 } else { spare / 2.0 };
        let y = |share: f32| room.height() * share;
        let column = left + 166.0;
        let board_size = vec2(256.0, (room.height() - 44.0).min(300.0));
        let boards = Rect::from_center_size(pos2(left + 476.0, y(0.5) + 4.0), board_size);
        let felt = felt_below(room, y(0.56), 14.0);
        let (wall, table) = room.with_max_x(left).split_top_bottom_at_y(y(0.56));
        let porthole = (wall.size() / vec2(190.0, 215.0)).min_elem();
        Self {
            sign: Pose::new(pos2(column, y(0.19)), 0.585),
            boards,
            greeting: Rect::from_center_size(pos2(column, y(0.425)), vec2(320.0, TOUCH)),
            ticket: Rect::from_center_size(pos2(column, y(0.79)), vec2(290.0, 88.0)),
            rail,
            felt,
            fan: fan_within(table.shrink(8.0).translate(vec2(8.0, 0.0))).filter(|_| has_nook),
            portholes: [has_nook.then(|| Pose::new(wall.center(), porthole)), None],
            props: Vec::new(),
        }
    }

    /// A board, by its place from the top.
    pub fn board(&self, index: usize) -> Rect {
        let gap = (self.boards.height() - 4.0 * TOUCH).min(self.boards.height() * 0.14) / 3.0;
        let height = (self.boards.height() - 3.0 * gap) / 4.0;
        let corner = self.boards.min + vec2(0.0, (height + gap) * index as f32);
        Rect::from_min_size(corner, vec2(self.boards.width(), height))
    }

    /// The lower ends of the ropes: two behind the last board, and two behind the sign if that
    /// hangs by itself.
    pub fn rope_ends(&self) -> [Option<Pos2>; 4] {
        let last = self.board(3);
        let spread = vec2(last.width() * 0.38, 0.0);
        let is_apart = !last.x_range().contains(self.sign.at.x);
        let own = |side: f32| is_apart.then(|| self.sign.at + side * spread);
        let shared = |side: f32| Some(last.center() + side * spread);
        [shared(-1.0), shared(1.0), own(-1.0), own(1.0)]
    }

    /// A card of the fan, by its place from the middle.
    pub fn card(&self, place: f32) -> Option<Pose> {
        const RADIUS: f32 = 350.0;
        const DEGREES_APART: f32 = 9.6;
        let fan = self.fan?;
        let angle = fan.angle + (place * DEGREES_APART).to_radians();
        let offset = vec2(RADIUS * angle.sin(), RADIUS * (1.0 - angle.cos()) - 16.0);
        Some(Pose {
            at: fan.at + offset * fan.scale,
            angle,
            ..fan
        })
    }
}

fn fan_within(room: Rect) -> Option<Pose> {
    const SMALLEST: f32 = 0.34;
    let scale = (room.size() / FAN).min_elem().min(1.0);
    (scale >= SMALLEST).then(|| Pose::new(room.center(), scale))
}
