//! What the player is aiming, and where.
//!
//! A click fires. A finger aims first, so that a slip costs nothing. The shots of a salvo can be
//! taken back, so there a click and a tap both aim.

use bevy::prelude::*;

use super::guns::Guns;
use super::layout::ChartLayout;
use super::pace::{Listen, Pace};
use super::shown::Shown;
use crate::ai::sea::Hint;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::sea::Event;
use crate::play::{Announcement, Match, Screen};
use crate::present::Audience;
use crate::rules::sea::{Action, Line, Power, Square, Turn};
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
    /// The shots of a salvo, in the order aimed.
    pub salvo: Vec<Square>,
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
        self.salvo.clear();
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
            listen.in_set(Step::React).after(Listen),
        )
            .run_if(in_state(Screen::Sea)),
    );
}

fn follow_pointer(
    gestures: Res<Gestures>,
    layout: Res<ChartLayout>,
    game: Res<Match>,
    mut guns: Guns,
) {
    if !guns.are_manned() {
        if gestures.list.iter().any(|&(it, _)| it == Gesture::Click) {
            guns.shown.skip_last_look();
        }
        return;
    }
    for &(gesture, at) in &gestures.list {
        let square = layout.target.square_at(at);
        let aim = &mut *guns.aim;
        match gesture {
            Gesture::Hover => aim.hover(square),
            Gesture::Press if square.is_some() => {
                aim.pressed = Some(aim.square);
                aim.pin(square);
            }
            Gesture::Press if layout.own.is_some_and(|own| own.grid.contains(at)) => {
                guns.warn(wrong_board(&Audience::of(&game.record, guns.shown.viewer)));
            }
            Gesture::Drag if aim.pressed.is_some() && square.is_some() => aim.pin(square),
            Gesture::Click => click(&mut guns, gestures.touch),
            Gesture::Drop | Gesture::Cancel => aim.pressed = None,
            _ => {}
        }
    }
}

/// A mouse that has not moved since the other person's turn aims first, as a finger does.
fn click(guns: &mut Guns, is_touch: bool) {
    let Some(aimed_before) = guns.aim.pressed.take() else {
        return;
    };
    let aims_first = is_touch || guns.sea.is_on_one_screen;
    if guns.fire_salvos() {
        guns.press();
        guns.aim.pinned = None;
        guns.aim.square = guns.aim.square.filter(|_| !is_touch);
    } else if !aims_first || aimed_before == guns.aim.square {
        guns.press();
    }
}

fn wrong_board(audience: &Audience) -> String {
    let (name, owner) = (
        audience.name(audience.viewer),
        audience.name(audience.viewer.other()),
    );
    match audience.is_on_one_screen() {
        true => say!("chart-named-own-waters", name, owner),
        false => say!("chart-own-fleet"),
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    gestures: Res<Gestures>,
    shown: Res<Shown>,
    mut aim: ResMut<Aim>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::PositionChanged | Announcement::Resigned(_) => *aim = default(),
            Announcement::Sea(Event::Acted { seat, action, .. }) if *seat == shown.viewer => {
                aim.finish(*action, gestures.touch);
            }
            Announcement::Sea(Event::Hint(hint)) => {
                match shown.sea_game.rules.turn {
                    Turn::Salvo => aim.salvo = hint.squares().to_vec(),
                    Turn::One | Turn::Again => aim.pin(Some(hint.best)),
                }
                aim.hint = Some(hint.clone());
            }
            _ => {}
        }
    }
    // A ship that is lost takes its shot with it.
    aim.salvo.truncate(shown.sea_game.salvo_size(shown.viewer));
}
