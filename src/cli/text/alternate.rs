//! The terminal's alternate screen, which keeps no scrollback.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, process};

use bevy::app::ctrlc;

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[?1049l";
/// Erases from the top corner down. Some terminals answer "erase all" by saving the screen first.
const WIPE: &str = "\x1b[H\x1b[J";

/// The status of a process that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Whatever is written or typed while this exists goes when it is dropped, or on Ctrl+C.
pub struct AlternateScreen(());

impl AlternateScreen {
    /// Nothing unless the output is a terminal that can erase.
    pub fn open() -> io::Result<Option<Self>> {
        if !io::stdout().is_terminal() || !takes_escapes() {
            return Ok(None);
        }
        // It is refused if a handler is set already, as it is for the second fleet.
        ctrlc::set_handler(interrupt).ok();
        let screen = Self(());
        let mut out = io::stdout().lock();
        IS_OPEN.store(true, Ordering::SeqCst);
        send(&mut out, &[ENTER, WIPE])?;
        Ok(Some(screen))
    }

    pub fn wipe(&self) -> io::Result<()> {
        send(&mut io::stdout().lock(), &[WIPE])
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        close(&mut io::stdout().lock());
    }
}

/// It wipes first, for a terminal that has only the one screen.
fn close(out: &mut impl Write) {
    if IS_OPEN.swap(false, Ordering::SeqCst) {
        send(out, &[WIPE, LEAVE]).ok();
    }
}

/// It holds the output to the end, so that the game cannot draw on the ordinary screen.
fn interrupt() {
    let mut out = io::stdout().lock();
    close(&mut out);
    process::exit(INTERRUPTED);
}

fn send(out: &mut impl Write, codes: &[&str]) -> io::Result<()> {
    out.write_all(codes.concat().as_bytes())?;
    out.flush()
}

fn takes_escapes() -> bool {
    #[cfg(windows)]
    if anstyle_query::windows::enable_ansi_colors() == Some(true) {
        return true;
    }
    env::var_os("TERM").is_some_and(|name| !name.is_empty() && name != "dumb")
}
