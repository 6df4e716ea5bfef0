//! What the player is aiming, and where.
//!
//! A click fires. A finger aims first, so that a slip costs nothing.

use bevy::prelude::*;

use super::layout::ChartLayout;
use super::pace::{Orders, Pace};
use super::volley::Shown;
use crate::ai::sea::Hint;
use crate::gui::frame::{Step, Warning, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::sea::{Event, Sea};
use crate::play::{Announcement, Screen, Viewer};
use crate::rules::sea::{Action, Line, Power, Square};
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

    /// The tool after pressing the button of `tool`, which a second press puts down.
    pub fn toggled(self, tool: Self) -> Self {
        if self == tool { Self::Shot } else { tool }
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

    /// Makes ready for the next move. A finger's aim is lifted, unless it has already moved on.
    fn finish(&mut self, made: Action, is_touch: bool) {
        if self.action() == Some(made) {
            self.pinned = None;
            self.square = self.square.filter(|_| !is_touch);
        }
        self.tool = Tool::Shot;
        self.hint = None;
    }

    /// What firing now would do.
    pub fn action(&self) -> Option<Action> {
        let anywhere = (self.tool == Tool::Coordinates).then_some(Square::CORNER);
        self.square
            .or(anywhere)
            .map(|square| self.tool.action(square))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(
        Update,
        (
            follow_pointer
                .in_set(Step::Input)
                .before(Pace)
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
    mut shown: ResMut<Shown>,
    mut aim: ResMut<Aim>,
    mut warning: ResMut<Warning>,
    mut orders: ResMut<Orders>,
) {
    if sea.turn().is_none() {
        if gestures.list.iter().any(|&(it, _)| it == Gesture::Click) {
            shown.skip_last_look();
        }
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
                    orders.give(aim.action());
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
            Announcement::Sea(Event::Acted { seat, action, .. }) if *seat == **viewer => {
                aim.finish(*action, gestures.touch);
            }
            Announcement::Sea(Event::Hint(hint)) => {
                aim.pin(Some(hint.best));
                aim.hint = Some(hint.clone());
            }
            _ => {}
        }
    }
}
