//! Says why the window cannot open or go on, also to a player who has no terminal to read it in.

use std::any::Any;
use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use rfd::{MessageDialog, MessageLevel};

use crate::rules::text::excerpt;
use crate::words::say;

/// The first error that the graphics driver reported. The app is gone by the time that it is read.
static RENDER_ERROR: OnceLock<String> = OnceLock::new();

/// A cause is in the words of the library that failed.
#[derive(Debug)]
pub enum Failure {
    NoDisplay,
    DeadDisplay,
    NoDriver,
    CannotOpen(String),
    Graphics(String),
    Fault(String),
    ClosedWithError,
}

impl std::error::Error for Failure {}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let advice = if cfg!(target_os = "linux") {
            say!("window-driver-advice-linux")
        } else {
            say!("window-driver-advice")
        };
        out.write_str(&match self {
            Self::NoDisplay => say!("window-no-display"),
            Self::DeadDisplay => say!("window-dead-display"),
            Self::NoDriver => say!("window-no-driver", advice),
            Self::CannotOpen(cause) => say!("window-cannot-open", cause),
            Self::Graphics(cause) => say!("window-graphics-stopped", cause, advice),
            Self::Fault(cause) => say!("window-fault", cause),
            Self::ClosedWithError => say!("window-closed-with-error"),
        })
    }
}

fn cause_of(panic: &(dyn Any + Send)) -> String {
    let message = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref().copied());
    excerpt(&message.unwrap_or_default().replace('\n', " "))
}

fn is_about_graphics(panic: &str) -> bool {
    let signs = ["surface", "swap chain", "wgpu"];
    signs.iter().any(|sign| panic.contains(sign))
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
            (None, Ok(exit)) => exit.is_error().then_some(Self::ClosedWithError),
            (None, Err(panic)) => Some(match cause_of(&*panic) {
                cause if is_about_graphics(&cause) => Self::Graphics(cause),
                cause => Self::Fault(cause),
            }),
        }
    }

    /// Shows a message box if the game was started from an icon, and waits until it is closed.
    pub fn show_without_terminal(&self) {
        // Once its window is open, the game has let go of its console on Windows.
        let has_opened = matches!(
            self,
            Self::Graphics(_) | Self::Fault(_) | Self::ClosedWithError
        );
        let has_left_console = cfg!(windows) && has_opened;
        let has_display = !matches!(self, Self::NoDisplay | Self::DeadDisplay);
        if has_display && (has_left_console || is_from_icon()) {
            let dialog = MessageDialog::new()
                .set_level(MessageLevel::Error)
                .set_title(say!("wardroom"));
            dialog.set_description(self.to_string()).show();
        }
    }
}

/// A desktop gives the programs that it starts the null device to read, where a script gives a pipe
/// or a file.
#[cfg(unix)]
fn is_from_icon() -> bool {
    use std::os::unix::fs::FileTypeExt;

    let reads_device =
        std::fs::metadata("/dev/stdin").is_ok_and(|input| input.file_type().is_char_device());
    reads_device && !io::stdin().is_terminal() && !io::stderr().is_terminal()
}

/// Windows gives a console program a console, in which the message and the terminal game then
/// appear.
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
