//! A mouse or a finger as one gesture at a time, in points.
//!
//! It reads the pointer's events in order. Picking's own events look only at where a pointer ends
//! the frame, so on a slow device a quick drag would miss what it began on.

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::Pos2;

use super::Scene;
use super::double_press::{LastPress, Press};
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;

/// How far a press may wander, in points, and still be a click.
const SLOP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    /// Ends in a click, in drags and a drop, or in a cancel.
    Press,
    Click,
    Drag,
    Drop,
    Cancel,
    RightClick,
}

/// This frame's gestures only, so that none is left over for the next screen.
#[derive(Resource, Default)]
pub struct Gestures {
    pub list: Vec<(Gesture, Pos2)>,
    /// Whether the pointer last used was a finger.
    pub touch: bool,
    held: Option<Held>,
}

#[derive(Clone, Copy)]
struct Held {
    pointer: PointerId,
    start: Pos2,
    dragging: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Gestures>()
        .add_systems(Update, read_gestures.before(Step::Input));
}

fn read_gestures(
    mut inputs: MessageReader<PointerInput>,
    mut focus: MessageReader<WindowFocused>,
    (viewport, scene, clock): (Res<Viewport>, Res<Scene>, Res<FrameClock>),
    mut gestures: ResMut<Gestures>,
    mut last_press: Local<LastPress>,
) {
    let Gestures { list, touch, held } = &mut *gestures;
    list.clear();
    for input in inputs.read() {
        if held.is_some_and(|held| held.pointer != input.pointer_id) {
            continue;
        }
        let at = viewport.point(input.location.position);
        if let Some(held) = held {
            held.dragging |= held.start.distance(at) > SLOP;
        }
        let gesture = match (input.action, held.map(|held| held.dragging)) {
            (PointerAction::Press(PointerButton::Primary), _)
                if last_press.admits(Press::Pointer(at), &scene, &clock) =>
            {
                Gesture::Press
            }
            (PointerAction::Press(PointerButton::Secondary), _) => Gesture::RightClick,
            (PointerAction::Move { .. }, None) if input.pointer_id.is_mouse() => Gesture::Hover,
            (PointerAction::Move { .. }, Some(true)) => Gesture::Drag,
            (PointerAction::Release(PointerButton::Primary), Some(true)) => Gesture::Drop,
            (PointerAction::Release(PointerButton::Primary), Some(false)) => Gesture::Click,
            (PointerAction::Cancel, Some(_)) => Gesture::Cancel,
            _ => continue,
        };
        match gesture {
            Gesture::Press => {
                *held = Some(Held {
                    pointer: input.pointer_id,
                    start: at,
                    dragging: false,
                })
            }
            Gesture::Click | Gesture::Drop | Gesture::Cancel => *held = None,
            Gesture::Hover | Gesture::Drag | Gesture::RightClick => {}
        }
        *touch = input.pointer_id.is_touch();
        list.push((gesture, at));
    }
    // The release would go to another window.
    if focus.read().any(|window| !window.focused) {
        list.extend(held.take().map(|held| (Gesture::Cancel, held.start)));
    }
}
