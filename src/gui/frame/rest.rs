//! Lets the window sleep until there is input, or something moves.

use std::time::Duration;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::preferences::Preferences;
use crate::play::{Request, Storage, is_busy};

/// Frames drawn after the last activity, for its effects to pass through egui, the game and back.
const GRACE: u32 = 3;
/// The most that one frame advances an animation.
const LONGEST_STEP: f32 = 0.3;

/// Time for animations. It stands still while the window rests, so nothing jumps on waking.
#[derive(Resource)]
pub struct FrameClock {
    delta: f32,
    frames_owed: u32,
    now: f64,
    input_since: f64,
}

impl Default for FrameClock {
    fn default() -> Self {
        Self {
            delta: 0.0,
            frames_owed: 3 * GRACE,
            now: 0.0,
            input_since: 0.0,
        }
    }
}

impl FrameClock {
    /// Asks for another frame, and returns the seconds that this one covers.
    pub fn tick(&mut self) -> f32 {
        self.frames_owed = self.frames_owed.max(GRACE);
        self.delta
    }

    /// Moves `seconds` on until it reaches `end`, and says whether it has.
    pub fn run(&mut self, seconds: &mut f32, end: f32) -> bool {
        if *seconds < end {
            *seconds = end.min(*seconds + self.tick());
        }
        *seconds >= end
    }

    /// The real time of this frame, in seconds.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// The earliest that this frame's input can have happened, since events carry no time of their
    /// own.
    pub fn input_since(&self) -> f64 {
        self.input_since
    }

    /// Whether this is the last frame before a rest, unless something asks for more.
    pub fn is_settling(&self) -> bool {
        self.frames_owed <= 1
    }

    pub fn is_resting(&self) -> bool {
        self.frames_owed == 0
    }
}

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    })
    .init_resource::<FrameClock>()
    .add_systems(PreUpdate, read_time)
    .add_systems(
        PreUpdate,
        drop_unchanged_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(
        Last,
        (
            (|mut clock: ResMut<FrameClock>| _ = clock.tick()).run_if(is_busy),
            request_frame,
        )
            .chain(),
    );
}

fn read_time(time: Res<Time<Real>>, preferences: Res<Preferences>, mut clock: ResMut<FrameClock>) {
    let last_frame = std::mem::replace(&mut clock.now, time.elapsed_secs_f64());
    clock.input_since = if clock.is_resting() {
        clock.now
    } else {
        last_frame
    };
    clock.delta = if clock.is_resting() {
        0.0
    } else {
        time.delta_secs().min(LONGEST_STEP) * preferences.speed as f32 / 100.0
    };
}

pub fn request_frame(
    mut clock: ResMut<FrameClock>,
    mut input: MessageReader<WindowEvent>,
    mut images: MessageReader<AssetEvent<Image>>,
    mut actions: MessageReader<ActionRequest>,
    (requests, storage): (Res<Messages<Request>>, Res<Storage>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A changed image, such as egui's glyphs, reaches the screen a frame after its first use.
    if input.read().count() + images.read().count() + actions.read().count() > 0
        || !requests.is_empty()
        || storage.is_saving()
    {
        clock.tick();
    }
    clock.frames_owed = clock.frames_owed.saturating_sub(1);
    if !clock.is_resting() {
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys every frame, and egui answers any event by asking for
/// another.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}
