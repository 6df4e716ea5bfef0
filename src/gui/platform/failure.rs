//! Says why the window cannot open or go on, also to a player who has no terminal to read it in.

use std::any::Any;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use rfd::{MessageDialog, MessageLevel};

use crate::rules::text::excerpt;

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "Install or update a Vulkan driver: on Debian or Ubuntu, mesa-vulkan-drivers works with any graphics card."
} else {
    "Update the graphics driver, or the system."
};

/// The first error that the graphics driver reported. The app is gone by the time that it is read.
static RENDER_ERROR: OnceLock<String> = OnceLock::new();

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("There is no display.")]
    NoDisplay,
    #[error("There is no display that answers.")]
    DeadDisplay,
    #[error("There is no graphics driver that can draw the window. {DRIVER_ADVICE}")]
    NoDriver,
    #[error("The window cannot open ({0}).")]
    CannotOpen(String),
    #[error(
        "The graphics stopped working ({0}). Your game is saved: start Wardroom again. If it happens again: {DRIVER_ADVICE}"
    )]
    Graphics(String),
    #[error("Wardroom hit a fault and stopped ({0}). Your game is saved: start Wardroom again.")]
    Fault(String),
}

fn cause_of(panic: &(dyn Any + Send)) -> String {
    let message = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref().copied());
    excerpt(&message.unwrap_or_default().replace('\n', " "))
}

impl Failure {
    /// Bevy reports a dead display, a missing library or a missing driver only by panicking.
    pub fn to_start(panic: Box<dyn Any + Send>) -> Self {
        match cause_of(&*panic) {
            cause if cause.contains("GPU") => Self::NoDriver,
            cause if cause.contains("event loop") => Self::DeadDisplay,
            cause => Self::CannotOpen(cause),
        }
    }

    /// Why a run ended, unless the player ended it.
    pub fn of_run(outcome: std::thread::Result<AppExit>) -> Option<Self> {
        match (RENDER_ERROR.get(), outcome) {
            (Some(error), _) => Some(Self::Graphics(error.clone())),
            (None, Ok(exit)) => exit
                .is_error()
                .then(|| Self::Fault("the window closed with an error".into())),
            (None, Err(panic)) => Some(match cause_of(&*panic) {
                cause
                    if ["surface", "swap chain", "wgpu"]
                        .iter()
                        .any(|word| cause.contains(word)) =>
                {
                    Self::Graphics(cause)
                }
                cause => Self::Fault(cause),
            }),
        }
    }

    /// Shows a message box if the game was started from an icon, and waits until it is closed.
    pub fn show_without_terminal(&self) {
        // Once its window is open, the game has let go of its console on Windows.
        let has_left_console = cfg!(windows) && matches!(self, Self::Graphics(_) | Self::Fault(_));
        let has_display = !matches!(self, Self::NoDisplay | Self::DeadDisplay);
        if has_display && (has_left_console || is_from_icon()) {
            let dialog = MessageDialog::new()
                .set_level(MessageLevel::Error)
                .set_title("Wardroom");
            dialog.set_description(self.to_string()).show();
        }
    }
}

/// A desktop gives the programs that it starts the null device to read, where a script gives a pipe or a file.
#[cfg(unix)]
fn is_from_icon() -> bool {
    use std::os::unix::fs::FileTypeExt;

    let reads_device =
        std::fs::metadata("/dev/stdin").is_ok_and(|input| input.file_type().is_char_device());
    reads_device && !io::stdin().is_terminal() && !io::stderr().is_terminal()
}

/// Windows gives a console program a console, in which the message and the terminal game then appear.
#[cfg(not(unix))]
fn is_from_icon() -> bool {
    !io::stdin().is_terminal() && !io::stderr().is_terminal()
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        RENDER_ERROR.get_or_init(|| {
            excerpt(
                format!("{:?} {}", error.ty, error.description)
                    .replace('\n', " ")
                    .trim(),
            )
        });
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}
