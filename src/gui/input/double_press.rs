//! Keeps the second half of a double press from acting on whatever the first half brought up.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, PointerButton, Pos2};
use bevy_egui::{EguiInput, EguiPostUpdateSet};

use super::Scene;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;

/// The most seconds, and the most points, between the two halves of a double press.
const INTERVAL: f64 = 0.4;
const REACH: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Press {
    Pointer(Pos2),
    Key(Key),
}

/// The last press that was let through.
#[derive(Default)]
pub struct LastPress(Option<Taken>);

#[derive(Clone, Copy)]
struct Taken {
    press: Press,
    time: f64,
    scene: u32,
}

impl LastPress {
    /// Says whether `press` may act, and if so remembers it.
    pub fn admits(&mut self, press: Press, scene: &Scene, clock: &FrameClock) -> bool {
        let is_second_half = |first: Taken| {
            let is_same = match (first.press, press) {
                (Press::Pointer(one), Press::Pointer(other)) => one.distance(other) <= REACH,
                (Press::Key(one), Press::Key(other)) => one == other,
                _ => false,
            };
            is_same && first.scene != scene.number && clock.input_since() - first.time < INTERVAL
        };
        let admitted = !self.0.is_some_and(is_second_half);
        if admitted {
            self.0 = Some(Taken {
                press,
                time: clock.now(),
                scene: scene.number,
            });
        }
        admitted
    }
}

pub fn plugin(app: &mut App) {
    // By then this frame's requests are served, and the scene is the one that egui is about to
    // draw.
    app.add_systems(PostUpdate, guard_egui.before(EguiPostUpdateSet::EndPass))
        .add_systems(Update, stay_awake.in_set(Step::Show));
}

fn guard_egui(
    mut input: Single<&mut EguiInput>,
    (scene, clock): (Res<Scene>, Res<FrameClock>),
    mut last: Local<LastPress>,
    mut is_press_withheld: Local<bool>,
) {
    input.events.retain(|event| match *event {
        Event::PointerButton {
            button: PointerButton::Primary,
            pressed: true,
            pos,
            ..
        } => {
            *is_press_withheld = !last.admits(Press::Pointer(pos), &scene, &clock);
            !*is_press_withheld
        }
        Event::PointerButton {
            button: PointerButton::Primary,
            ..
        } => !std::mem::take(&mut *is_press_withheld),
        // Other keys mean the same twice: two presses of Esc are meant to go back twice.
        Event::Key {
            key, pressed: true, ..
        } => {
            last.admits(Press::Key(key), &scene, &clock) || !matches!(key, Key::Enter | Key::Space)
        }
        _ => true,
    });
}

/// A window at rest takes any press, so it does not rest while one could still be a second half.
fn stay_awake(scene: Res<Scene>, mut clock: ResMut<FrameClock>, mut until: Local<f64>) {
    if scene.age == 0 && scene.number > 1 {
        *until = clock.now() + INTERVAL;
    }
    if clock.now() < *until {
        clock.tick();
    }
}
