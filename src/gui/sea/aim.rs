//! What the player is aiming, and where.
//!
//! A click fires. A finger aims first, so that a slip costs nothing.

use bevy::prelude::*;

use super::layout::ChartLayout;
use crate::ai::sea::Hint;
use crate::gui::frame::{Step, Warning, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::sea::{Event, Sea, act};
use crate::play::{Announcement, Request, Screen, Viewer};
use crate::rules::Seat;
use crate::rules::sea::{Action, Line, Power, Square, Squares};
use crate::words::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Shot,
    Missile,
    DroneRow,
    DroneColumn,
    Coordinates,
}

impl Tool {
    pub fn power(self) -> Option<Power> {
        self.action(Square::CORNER).power()
    }

    /// The tool after pressing `power`'s button: each of its ways of working, and then a shot.
    pub fn cycled(self, power: Power) -> Self {
        match (power, self) {
            (Power::Drone, Self::DroneRow) => Self::DroneColumn,
            _ if self.power() == Some(power) => Self::Shot,
            (Power::Missile, _) => Self::Missile,
            (Power::Drone, _) => Self::DroneRow,
            (Power::Coordinates, _) => Self::Coordinates,
        }
    }

    fn action(self, square: Square) -> Action {
        match self {
            Self::Shot => Action::Fire(square),
            Self::Missile => Action::Missile(square),
            Self::DroneRow => Action::Drone(Line::Row(square.y() as u8)),
            Self::DroneColumn => Action::Drone(Line::Column(square.x() as u8)),
            Self::Coordinates => Action::Coordinates,
        }
    }
}

#[derive(Resource, Default)]
pub struct Aim {
    pub tool: Tool,
    pub square: Option<Square>,
    /// It stays until the player's next move.
    pub hint: Option<Hint>,
    /// Where a key, a press or a hint last put the sights. They go back there when the mouse
    /// leaves the board.
    pinned: Option<Square>,
    is_hovering: bool,
    /// While the board is pressed: the square that was aimed at before.
    pressed: Option<Option<Square>>,
}

impl Aim {
    pub fn pin(&mut self, square: Option<Square>) {
        self.square = square;
        self.pinned = square;
    }

    /// The squares that the mouse merely crosses on its way to a button are no aim.
    fn hover(&mut self, square: Option<Square>) {
        if square.is_some() || self.is_hovering {
            self.square = square.or(self.pinned);
        }
        self.is_hovering = square.is_some();
    }

    /// What firing now would do.
    pub fn action(&self) -> Option<Action> {
        let anywhere = (self.tool == Tool::Coordinates).then_some(Square::CORNER);
        self.square
            .or(anywhere)
            .map(|square| self.tool.action(square))
    }

    /// The request for `shooter` to do that.
    pub fn request(&self, shooter: Seat) -> Option<Request> {
        self.action().map(|action| act(shooter, action))
    }

    /// The squares that it would cover.
    pub fn covered(&self, side: u8) -> Squares {
        self.action()
            .map(|action| action.covers(side))
            .unwrap_or_default()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(
        Update,
        (
            follow_pointer
                .in_set(Step::Input)
                .run_if(unobstructed.and_then(super::under_way)),
            listen.in_set(Step::React),
        )
            .run_if(in_state(Screen::Sea)),
    );
}

fn follow_pointer(
    gestures: Res<Gestures>,
    layout: Res<ChartLayout>,
    sea: Res<Sea>,
    viewer: Res<Viewer>,
    mut aim: ResMut<Aim>,
    mut warning: ResMut<Warning>,
    mut requests: MessageWriter<Request>,
) {
    if sea.turn().is_none() {
        return;
    }
    for &(gesture, at) in &gestures.list {
        let square = layout.target.square_at(at);
        match gesture {
            Gesture::Hover => aim.hover(square),
            Gesture::Press if square.is_some() => {
                aim.pressed = Some(aim.square);
                aim.pin(square);
            }
            Gesture::Press if layout.own.is_some_and(|own| own.grid.contains(at)) => {
                warning.0 = Some(say!("chart-own-fleet"));
            }
            Gesture::Drag if aim.pressed.is_some() && square.is_some() => aim.pin(square),
            Gesture::Click => {
                if let Some(aimed_before) = aim.pressed.take()
                    && (!gestures.touch || aimed_before == aim.square)
                {
                    requests.write_batch(aim.request(**viewer));
                }
            }
            Gesture::Drop | Gesture::Cancel => aim.pressed = None,
            _ => {}
        }
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    gestures: Res<Gestures>,
    viewer: Res<Viewer>,
    mut aim: ResMut<Aim>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged => *aim = default(),
            Announcement::Sea(Event::Acted { seat, .. }) if *seat == **viewer => {
                *aim = Aim {
                    square: aim.square.filter(|_| !gestures.touch),
                    is_hovering: aim.is_hovering,
                    ..default()
                };
            }
            Announcement::Sea(Event::Hint(hint)) => {
                aim.pin(Some(hint.best));
                aim.hint = Some(hint.clone());
            }
            _ => {}
        }
    }
}
