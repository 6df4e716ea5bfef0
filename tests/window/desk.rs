//! A virtual display with the game on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desk {
    game: Option<Process>,
    display: String,
    data: tempfile::TempDir,
    _server: Process,
}

impl Desk {
    pub fn new() -> Self {
        let arguments = "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(' ');
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            game: None,
            display: format!(":{number}"),
            data: tempfile::tempdir().unwrap(),
            _server: server,
        }
    }

    /// Kills any running game, and starts another.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = None;
        let mut game = self.command(env!("CARGO_BIN_EXE_wardroom"));
        self.game = Some(Process(
            game.args(arguments).stdin(Stdio::null()).spawn().unwrap(),
        ));
        self.input("search --sync --onlyvisible --name Wardroom windowmove 0 0 windowfocus");
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("WARDROOM_DATA_DIR", self.data.path())
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn xdotool(&self, script: &str) {
        let status = self
            .command("timeout")
            .args(["60", "xdotool"])
            .args(script.split(' '))
            .status()
            .unwrap();
        assert!(status.success(), "xdotool {script}");
    }

    /// Sends input, and waits until all that follows from it is over and the window is at rest.
    pub fn input(&self, script: &str) {
        self.xdotool(script);
        assert!(
            (0..120).any(|_| self.ticks_in(Duration::from_millis(500)) == 0),
            "the window never rests"
        );
    }

    pub fn click(&self, x: i32, y: i32) {
        self.input(&format!("mousemove {x} {y} sleep 0.2 click 1"));
    }

    pub fn drag(&self, (x, y): (i32, i32), (to_x, to_y): (i32, i32)) {
        self.input(&format!(
            "mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.2 mousemove {to_x} {to_y} sleep 0.2 mouseup 1"
        ));
    }

    /// The processor time that the game uses in `period`, in hundredths of a second.
    fn ticks_in(&self, period: Duration) -> u64 {
        let ticks = || -> u64 {
            let stat = std::fs::read_to_string(format!(
                "/proc/{}/stat",
                self.game.as_ref().unwrap().0.id()
            ))
            .unwrap();
            stat.rsplit(") ")
                .next()
                .unwrap()
                .split(' ')
                .skip(11)
                .take(2)
                .map(|field| field.parse::<u64>().unwrap())
                .sum()
        };
        let before = ticks();
        sleep(period);
        ticks() - before
    }

    pub fn share_of_a_core(&self) -> f64 {
        self.ticks_in(Duration::from_secs(10)) as f64 / 1000.0
    }

    /// Copies in a folder, with all that is under it.
    pub fn fill_from(&self, folder: &str) {
        assert!(
            Command::new("cp")
                .arg("-r")
                .arg(format!("{folder}/."))
                .arg(self.data.path())
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn records(&self) -> serde_json::Value {
        let output = self
            .command(env!("CARGO_BIN_EXE_wardroom"))
            .args(["records", "--json"])
            .output()
            .unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// What the game says on standard error when it finds no graphics driver.
    pub fn launch_without_driver(&self) -> String {
        let mut game = self.command(env!("CARGO_BIN_EXE_wardroom"));
        let output = game
            .env("VK_ICD_FILENAMES", "none")
            .env("VK_DRIVER_FILES", "none")
            .stdin(Stdio::piped())
            .output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.data.path().join(file)).unwrap()
    }

    /// The save of the game that began last, if it is this player's.
    pub fn saved_game(&self, name: &str) -> Option<serde_json::Value> {
        let files = std::fs::read_dir(self.data.path().join("saves"))
            .ok()?
            .map(|file| file.unwrap().path());
        let save: serde_json::Value =
            serde_json::from_slice(&std::fs::read(files.max()?).unwrap()).unwrap();
        (save["name"] == name).then_some(save)
    }

    pub fn exit_by(&mut self, script: &str) {
        self.xdotool(script);
        let game = &mut self.game.as_mut().unwrap().0;
        let status = (0..300).find_map(|_| {
            game.try_wait()
                .inspect(|_| sleep(Duration::from_millis(100)))
                .unwrap()
        });
        assert!(status.expect("the game exits").success());
    }
}
