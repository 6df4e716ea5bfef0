//! Opens the window on a desktop.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;
use std::{panic, thread};

use bevy::a11y::AccessibilityRequested;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderCreation, RenderResources};
use bevy::render::texture::TextureCache;
use bevy::render::view::{ExtractedWindows, ViewDepthTexture, ViewTarget, create_surfaces};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::tasks::block_on;
use bevy::window::{WindowCreated, WindowMode, WindowResizeConstraints};
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::egui::vec2;

use super::failure::{self, Failure};
use super::{desktop_floor, desktop_language, desktop_opening, stopwatch};
use crate::gui::art::Drawing;
use crate::gui::engine;
use crate::gui::frame::Step;
use crate::gui::kit::full_screen;
use crate::gui::online::Title;
use crate::play::{Launch, Request, Screen, Storage, Wake};
use crate::words::Language;

/// An engine that has found a display and a way to draw on it.
pub struct Desktop(App);

/// Starts the engine, or says what is missing.
pub fn open() -> Result<Desktop, Failure> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err(Failure::NoDisplay);
    }
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(start_engine);
    panic::set_hook(hook);
    started.map(Desktop).map_err(Failure::to_start)
}

fn start_engine() -> App {
    keep_little_memory();
    // Loading the driver and reaching the display are both slow, and neither needs the other.
    let driver = thread::spawn(load_driver);
    let window = Window {
        name: Some("wardroom".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "wgpu=off,wgpu_hal=off".into(),
        ..default()
    };
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins((engine::window(window).set(log), TerminalCtrlCHandlerPlugin));
    }));
    // The thread ends first even without a display, or it could complain over the terminal game.
    let driver = driver.join();
    let driver = opened
        .and(driver)
        .unwrap_or_else(|panic| panic::resume_unwind(panic));
    app.add_plugins(engine::graphics(RenderCreation::Manual(driver)));
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        forget_old_sizes
            .after(RenderSystems::ExtractCommands)
            .before(create_surfaces),
    );
    app
}

/// Left alone, glibc raises this threshold as images are freed, and then keeps their memory for good.
fn keep_little_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointers, and no other thread has started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 64 << 10);
    }
}

fn load_driver() -> RenderResources {
    let gpu = engine::gpu();
    let backends = gpu.backends.unwrap_or_default();
    block_on(initialize_renderer(backends, None, &gpu))
}

/// Bevy would keep the last three frames' window-sized textures, which a resize has made useless.
/// They go before the new ones are made, which can then have their memory.
fn forget_old_sizes(
    windows: Res<ExtractedWindows>,
    views: Query<Entity, With<ViewDepthTexture>>,
    mut cache: ResMut<TextureCache>,
    mut commands: Commands,
) {
    if !windows.values().any(|window| window.size_changed) {
        return;
    }
    *cache = default();
    for view in &views {
        commands
            .entity(view)
            .remove::<(ViewTarget, ViewDepthTexture)>();
    }
}

impl Desktop {
    /// Makes `request` the first thing that the game is asked.
    pub fn begin_with(&mut self, request: Request) {
        let ask = move |mut requests: MessageWriter<Request>| _ = requests.write(request.clone());
        self.0.add_systems(Startup, ask);
    }

    /// Runs the game until the player leaves.
    pub fn play(self, launch: Launch, language: Option<Language>) -> Result<(), Failure> {
        let Self(mut app) = self;
        if desktop_floor::is_asked_for() {
            app.add_plugins(desktop_floor::plugin);
            return run(app);
        }
        launch.install(&mut app);
        app.world_mut().resource_mut::<Storage>().write_behind();
        let wake = waker(app.world().resource());
        app.insert_resource(wake);
        app.add_plugins((
            crate::gui::plugin,
            desktop_opening::plugin,
            failure::plugin,
            stopwatch::plugin,
        ))
        .insert_resource(crate::gui::effects::sound::device::speaker())
        .add_systems(
            Update,
            (
                (set_icon, wake_for_screen_readers).run_if(on_message::<WindowCreated>),
                toggle_full_screen.run_if(full_screen::is_asked_for),
                show_title
                    .after(Step::React)
                    .run_if(resource_changed::<Title>),
            ),
        )
        .add_systems(OnEnter(Screen::Farewell), exit);
        desktop_language::begin(app.world_mut(), language);
        // A console program, so that the commands can print and read; the window needs no console.
        #[cfg(windows)]
        // SAFETY: it takes no arguments, and Rust's standard streams tolerate having no console.
        unsafe {
            windows_sys::Win32::System::Console::FreeConsole();
        }
        run(app)
    }
}

fn run(mut app: App) -> Result<(), Failure> {
    Failure::of_run(panic::catch_unwind(AssertUnwindSafe(|| app.run()))).map_or(Ok(()), Err)
}

/// Gets a frame for what a server sends, even while the window rests or has no focus.
fn waker(event_loop: &EventLoopProxyWrapper) -> Wake {
    let event_loop = (**event_loop).clone();
    // It fails only once the window has closed.
    Wake(Arc::new(move || {
        _ = event_loop.send_event(WinitUserEvent::WakeUp)
    }))
}

fn show_title(title: Res<Title>, mut window: Single<&mut Window>) {
    window.title.clone_from(&title);
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let image =
        Drawing::new(include_str!("../../../assets/icon.svg"), vec2(128.0, 128.0)).image(1.0);
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y)?;
    WINIT_WINDOWS.with_borrow(|winit| {
        winit
            .windows
            .values()
            .for_each(|window| window.set_window_icon(Some(icon.clone())))
    });
    Ok(())
}

/// Bevy notes a screen reader's arrival and its requests, but does not wake a resting window for
/// them.
fn wake_for_screen_readers(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let requested = requested.clone();
    let event_loop = (**event_loop).clone();
    thread::spawn(move || {
        let mut listening = false;
        loop {
            thread::sleep(Duration::from_millis(if listening { 40 } else { 500 }));
            let arrived = requested.get() && !std::mem::replace(&mut listening, true);
            let asked = queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if (arrived || asked) && event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}

fn toggle_full_screen(mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
