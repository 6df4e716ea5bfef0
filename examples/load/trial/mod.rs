//! One run: a server, the games that load it, and what they saw.

mod moves;
mod room;
mod seat;
mod server;

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

pub use moves::Game;
use server::{Server, Usage};
use tokio::sync::Semaphore;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep};

/// More would overflow the server's queue of connections, and each of those costs a second.
const CONNECTING_AT_ONCE: usize = 50;

pub struct Plan {
    pub binary: PathBuf,
    /// The server's data goes in a temporary folder inside it.
    pub folder: PathBuf,
    pub games: u32,
    pub game: Game,
    /// The time between the moves of one game.
    pub pace: Duration,
    pub ending: Ending,
}

#[derive(Clone, Copy)]
pub enum Ending {
    After(Duration),
    AfterKills(u32),
}

/// What happened once every game had begun.
pub struct Outcome {
    pub time: Duration,
    /// For each move, from sending it until both seats had a view of it.
    pub waits: Vec<Duration>,
    /// The moves that were on their way when the server was killed.
    pub cut_short: u32,
    /// Nothing if the server was killed, or the system has no `/proc`.
    pub usage: Option<Usage>,
}

/// What the games share. They all run on one thread, to leave the other cores to the server.
struct Hall {
    game: Game,
    pace: Duration,
    address: Cell<SocketAddr>,
    kills: Cell<u32>,
    door: Semaphore,
    /// It gains a permit whenever both seats of a game have connected, and checked their views.
    seated: Semaphore,
    waits: RefCell<Vec<Duration>>,
    cut_short: Cell<u32>,
}

impl Plan {
    /// A lost move, a refusal or a connection that drops by itself is an error.
    pub fn run(&self) -> Result<Outcome, String> {
        let files = 2 * u64::from(self.games) + 100;
        if rlimit::increase_nofile_limit(files).is_ok_and(|limit| limit < files) {
            return Err(format!("it needs {files} open files: raise ulimit -n"));
        }
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime
            .enable_all()
            .build()
            .map_err(|error| error.to_string())?;
        let mut server = Server::start(&self.binary, &self.folder, self.games)
            .map_err(|error| format!("cannot start {}: {error}", self.binary.display()))?;
        LocalSet::new().block_on(&runtime, self.load(&mut server))
    }

    async fn load(&self, server: &mut Server) -> Result<Outcome, String> {
        let hall = Rc::new(Hall {
            game: self.game,
            pace: self.pace,
            address: Cell::new(server.address),
            kills: Cell::new(0),
            door: Semaphore::new(CONNECTING_AT_ONCE),
            seated: Semaphore::new(0),
            waits: RefCell::default(),
            cut_short: Cell::new(0),
        });
        let mut games = JoinSet::new();
        for number in 0..self.games {
            games.spawn_local(room::play(number, hall.clone()));
        }
        tokio::select! {
            outcome = self.watch(server, &hall) => outcome,
            Some(failure) = games.join_next() => {
                Err(failure.unwrap_or_else(|panic| panic.to_string()))
            }
        }
    }

    async fn watch(&self, server: &mut Server, hall: &Hall) -> Result<Outcome, String> {
        self.all_seated(hall).await;
        hall.waits.take();
        let (start, before) = (Instant::now(), server.usage());
        let mut usage = None;
        match self.ending {
            Ending::After(time) => {
                sleep(time).await;
                usage = server
                    .usage()
                    .zip(before)
                    .map(|(now, then)| now.since(then));
            }
            Ending::AfterKills(kills) => {
                for _ in 0..kills {
                    self.kill(server, hall).await?;
                }
            }
        }
        Ok(Outcome {
            time: start.elapsed(),
            waits: hall.waits.take(),
            cut_short: hall.cut_short.get(),
            usage,
        })
    }

    /// Lets the games play on, kills the server, and waits until they have all found it again.
    async fn kill(&self, server: &mut Server, hall: &Hall) -> Result<(), String> {
        let moves = || hall.waits.borrow().len();
        let enough = moves() + self.games as usize;
        while moves() < enough {
            sleep(self.pace / 3).await;
        }
        server
            .kill_and_restart()
            .map_err(|error| format!("cannot restart the server: {error}"))?;
        hall.address.set(server.address);
        hall.kills.update(|kills| kills + 1);
        self.all_seated(hall).await;
        Ok(())
    }

    async fn all_seated(&self, hall: &Hall) {
        if let Ok(games) = hall.seated.acquire_many(self.games).await {
            games.forget();
        }
    }
}
