//! What a real terminal keeps of two people's fleets. The terminal is util-linux's `script`.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use super::folder::Data;
use super::two::SMALL_BATTLE;

const ENTER: &str = "\x1b[?1049h";
const WIPE_AND_LEAVE: &str = "\x1b[H\x1b[J\x1b[?1049l";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    script: Child,
    output: Receiver<u8>,
    shown: Vec<u8>,
    _data: Data,
}

impl Terminal {
    /// A terminal of this `kind`, on which Ann has just placed her ship at C7 and D7.
    fn with_first_fleet(kind: &str) -> Self {
        let data = Data::of_ann();
        let mut script = Command::new("script")
            .args(["-qec", "exec \"$WARDROOM\" text", "/dev/null"])
            .env("WARDROOM", env!("CARGO_BIN_EXE_wardroom"))
            .env("WARDROOM_DATA_DIR", data.path())
            .envs([("SHELL", "/bin/sh"), ("TERM", kind), ("LANGUAGE", "en")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let screen = std::io::BufReader::new(script.stdout.take().unwrap());
        let (sender, output) = channel();
        thread::spawn(move || {
            screen
                .bytes()
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        let mut terminal = Self {
            script,
            output,
            shown: Vec::new(),
            _data: data,
        };
        let setup = SMALL_BATTLE.replace('|', "\n") + "\n";
        terminal.answer("Your choice:", &setup);
        terminal.answer("type ready", "ready\n");
        terminal.answer("[random]:", "C7-D7\n");
        terminal
    }

    /// Keys are echoed as they are typed, so they wait for their prompt.
    fn answer(&mut self, prompt: &str, keys: &str) {
        while !self.shown.ends_with(prompt.as_bytes()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(byte) => self.shown.push(byte),
                Err(_) => panic!("no {prompt:?} in:\n{}", self.text()),
            }
        }
        let keyboard = self.script.stdin.as_mut().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.shown).into()
    }

    /// Waits for the game to end, and returns its status.
    fn end(&mut self) -> Option<i32> {
        while let Ok(byte) = self.output.recv_timeout(PATIENCE) {
            self.shown.push(byte);
        }
        self.script.wait().unwrap().code()
    }

    /// What was written outside the alternate screen, which must have been left each time.
    fn scrollback(&self) -> String {
        let text = self.text();
        let mut visits = text.split(ENTER);
        let before = visits.next().unwrap().to_owned();
        visits.fold(before, |kept, visit| {
            kept + visit.split_once(WIPE_AND_LEAVE).expect("it was left").1
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.script.kill().ok();
        self.script.wait().ok();
    }
}

#[test]
fn both_fleets_are_seen_while_placed_and_neither_is_kept() {
    let mut terminal = Terminal::with_first_fleet("xterm");
    terminal.answer("hide the fleet", "\n");
    terminal.answer("type ready", "ready\n");
    terminal.answer("[random]:", "H3-H5\n");
    terminal.answer("[random]:", "H3-H4\n");
    terminal.answer("hide the fleet", "\n");
    terminal.answer("Shot 1", "q\n");
    assert_eq!(terminal.end(), Some(0));

    let kept = terminal.scrollback();
    assert!(kept.contains("Ben takes the device") && kept.contains("fire here"));
    for secret in ["C7", "H3", ".  S  S  .", ".  S  ."] {
        assert!(terminal.text().contains(secret), "{secret}");
        assert!(!kept.contains(secret), "{secret} in:\n{kept}");
    }
}

#[test]
fn every_way_out_of_placement_wipes_the_fleet() {
    for (keys, status) in [("q\n", 0), ("m\nq\n", 0), (CTRL_D, 0), (CTRL_C, 130)] {
        let mut terminal = Terminal::with_first_fleet("xterm");
        terminal.answer("hide the fleet", keys);
        assert_eq!(terminal.end(), Some(status), "{keys:?}");
        let kept = terminal.scrollback();
        assert!(!kept.contains("C7") && !kept.contains("S  S"), "{kept}");
        assert_eq!(kept.contains("Fair winds!"), status == 0, "{kept}");
    }
}

#[test]
fn a_terminal_that_cannot_erase_gets_no_fleet_and_a_warning() {
    let mut terminal = Terminal::with_first_fleet("dumb");
    terminal.answer("hide the fleet", "q\n");
    assert_eq!(terminal.end(), Some(0));
    let text = terminal.text();
    assert!(text.contains("What you type stays"), "{text}");
    assert!(!text.contains('\x1b') && !text.contains("S  S"), "{text}");
}
