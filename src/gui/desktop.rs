//! Opens the window on a desktop.

use std::panic;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

use crate::play::{Launch, Screen};

/// An engine that has found a display and a way to draw on it.
pub struct Desktop(App);

/// Starts the engine, or says what is missing.
pub fn open() -> Result<Desktop, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("There is no display".into());
    }
    // Bevy reports a dead display, a missing library or a missing driver only by panicking.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(start_engine);
    panic::set_hook(hook);
    started.map(Desktop).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        match message.unwrap_or_default() {
            message if message.contains("GPU") => "There is no graphics driver that can draw the window".into(),
            message if message.contains("event loop") => "There is no display that answers".into(),
            message => format!("The window cannot open ({message})"),
        }
    })
}

fn start_engine() -> App {
    let window = Window {
        name: Some("wardroom".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        super::engine(window)
            .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off,wgpu_hal=off".into(), ..default() })
            // It would keep a dragged card a frame behind the pointer.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app
}

impl Desktop {
    /// Runs the game until the player leaves.
    pub fn play(self, launch: Launch) -> Result<(), String> {
        let Self(mut app) = self;
        launch.install(&mut app);
        app.add_plugins(super::plugin).add_systems(OnEnter(Screen::Farewell), exit);
        if app.run().is_success() { Ok(()) } else { Err("the window closed with an error".into()) }
    }
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
