//! Terminals that play each other through a real server, on loopback.

mod failures;
mod games;
mod live;
mod networks;
#[cfg(target_os = "linux")]
mod screen;

use serde_json::Value;

pub use self::live::Live;
use crate::folder::{Data, files, read};

/// The answers that set a game up, after `f` at the menu.
pub const ONE_ROUND: &str = "1|classic|1";
/// One ship of two squares a side.
pub const SMALL_BATTLE: &str = "2|custom|0|0|0|0|1|0|yes|one|no";
/// Whoever starts, a round of Classic ends when both have typed these.
const TILES: &str = "7|5";

pub struct Server {
    pub address: String,
    process: Option<Live>,
    data: Data,
}

impl Server {
    pub fn start() -> Self {
        let mut server = Self {
            address: "http://127.0.0.1:0".into(),
            process: None,
            data: Data::empty(),
        };
        server.run();
        server
    }

    /// On the port and the folder that it had.
    fn run(&mut self) {
        let listen = self.address.strip_prefix("http://").unwrap();
        let mut process = Live::of(&self.data, &format!("serve --listen {listen}"));
        self.address = process.address();
        self.process = Some(process);
    }

    pub fn kill(&mut self) {
        self.process = None;
    }
}

/// A server, with Ann waiting in a room of it.
struct Room {
    server: Server,
    link: String,
    ann: Live,
    anns: Data,
    bens: Data,
}

impl Room {
    fn open(game: &str) -> Self {
        let (server, anns) = (Server::start(), Data::of_ann());
        let mut ann = Live::of(&anns, "text");
        ann.lines(&format!("f|{game}|{}", server.address));
        ann.awaits("this link:");
        Self {
            link: ann.address(),
            server,
            ann,
            anns,
            bens: Data::empty(),
        }
    }

    /// Ben has never played, so he gives his name.
    fn ben(&self) -> Live {
        let mut ben = Live::of(&self.bens, &format!("join --text {}", self.link));
        ben.lines("Ben");
        ben
    }

    /// Ann and Ben, with whoever is asked for `prompt` first.
    fn in_order<'a>(&'a mut self, ben: &'a mut Live, prompt: &str) -> [&'a mut Live; 2] {
        match self.ann.awaits_any(&[prompt, "Waiting for Ben's move"]) {
            0 => [&mut self.ann, ben],
            _ => {
                ben.awaits(prompt);
                [ben, &mut self.ann]
            }
        }
    }
}

/// The last view that the player was sent.
fn saved_view(data: &Data) -> Value {
    read(&files(&data.file("rooms"))[0])["view"].take()
}
