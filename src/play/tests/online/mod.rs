//! Headless games that meet at a real server on loopback.

mod distrust;
mod games;
mod returning;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use tempfile::TempDir;

use super::drive::{Drive, launch_in};
use crate::play::primes::play;
use crate::play::sea::{Sea, act};
use crate::play::*;
use crate::protocol::{RoomLink, Server, Stage};
use crate::rules::sea::{self, Action, RuleSet, Turn};
use crate::rules::tiles::{self, Length, Setup, Variant};
use crate::rules::{Game, Seat, Seed};
use crate::server::{self, Options, Running};

/// How long a test waits for the network before it fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Loopback {
    folder: TempDir,
    address: SocketAddr,
    running: Option<Running>,
}

impl Loopback {
    pub fn start() -> Self {
        let mut server = Self {
            folder: TempDir::new().unwrap(),
            address: "127.0.0.1:0".parse().unwrap(),
            running: None,
        };
        server.restart();
        server
    }

    pub fn server(&self) -> Server {
        self.address.to_string().parse().unwrap()
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn restart(&mut self) {
        self.stop();
        let options = Options {
            seed: Some(Seed(1)),
            ..Options::new(self.folder.path(), self.address)
        };
        let running = server::start(options).unwrap();
        self.address = running.address();
        self.running = Some(running);
    }
}

/// A player with a data folder of their own.
pub struct Client {
    pub app: App,
    /// Every announcement so far.
    pub heard: Vec<Announcement>,
    folder: TempDir,
}

impl Client {
    pub fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut client = Self {
            app: launch_in(folder.path()).headless(),
            heard: Vec::new(),
            folder,
        };
        client.ask(Request::Register(name.into()));
        client
    }

    pub fn relaunch(&mut self) {
        self.app = launch_in(self.folder.path()).headless();
    }

    /// Asks, and says yes to any question.
    pub fn ask(&mut self, request: Request) {
        self.heard.extend(self.app.ask(request));
        if self.app.question().is_some() {
            self.heard.extend(self.app.ask(Request::Answer(true)));
        }
    }

    pub fn call(&mut self, call: Call) {
        self.ask(Request::Online(call));
    }

    pub fn online(&self) -> &Online {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        self.app.state()
    }

    pub fn is_finished(&self) -> bool {
        let table = self.app.world().get_resource::<Match>();
        table.is_some_and(|table| table.finished)
    }

    /// One frame, with no request.
    pub fn listen(&mut self) {
        self.app.update();
        let mut news = self
            .app
            .world_mut()
            .resource_mut::<Messages<Announcement>>();
        self.heard.extend(news.drain());
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        wait(|| {
            self.listen();
            is_so(self)
        });
    }

    pub fn open(&mut self, server: Server, game: Game) -> RoomLink {
        self.call(Call::Open {
            server,
            game: game.into(),
            is_hosted_here: false,
        });
        self.until(|host| host.online().stage().is_some());
        self.online().link().clone()
    }

    pub fn join(&mut self, link: RoomLink) {
        self.call(Call::Join(link));
        self.until(|guest| *guest.online().connection() != Connection::Connecting);
    }

    /// Does the next thing that is up to this player, if anything is.
    pub fn step(&mut self) {
        self.listen();
        let online = self.online();
        if self.screen() == Screen::Placement {
            self.ask(Request::Arrange(Arrangement::Shuffle));
            self.ask(Request::StartBattle);
        } else if online.has_news() {
            self.ask(Request::Ready);
        } else if online.is_own_turn() && !online.is_sending() {
            self.ask(self.first_legal_move());
        }
    }

    pub fn first_legal_move(&self) -> Request {
        if let Some(log) = self.app.record().tiles() {
            let position = log.rounds.last().unwrap().position().unwrap();
            let value = (1..).find(|&value| position.play(value).is_ok());
            return play(Seat::Zero, value.unwrap());
        }
        let sea = self.app.world().resource::<Sea>();
        let mut untried = sea.view(Seat::Zero).untried().iter();
        let action = match sea.rules.turn {
            Turn::Salvo => Action::Salvo(untried.take(sea.salvo_size(Seat::Zero)).collect()),
            _ => Action::Fire(untried.next().unwrap()),
        };
        act(Seat::Zero, action)
    }
}

/// Calls `is_done` until it is.
#[track_caller]
pub fn wait(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        assert!(Instant::now() < deadline, "it never came");
        std::thread::sleep(Duration::from_millis(1));
    }
}

pub fn cards(rounds: i32, variant: Variant) -> Game {
    Game::Primes(tiles::Log::new(Setup {
        length: Length::of(rounds),
        variant,
        ..default()
    }))
}

pub fn battle(rule_set: RuleSet) -> Game {
    Game::Sea(sea::Log::new(rule_set.rules()))
}

/// Ada has opened a room, and Ben has joined it.
fn meet(server: &Loopback, game: Game) -> [Client; 2] {
    let [mut ada, mut ben] = ["Ada", "Ben"].map(Client::new);
    ben.join(ada.open(server.server(), game));
    ada.until(|ada| ada.online().stage() != Some(Stage::Waiting));
    [ada, ben]
}

#[track_caller]
fn play_until(pair: &mut [Client; 2], is_so: impl Fn(&Client) -> bool) {
    wait(|| {
        let is_done = pair.iter().all(&is_so);
        for client in pair.iter_mut().filter(|_| !is_done) {
            client.step();
        }
        is_done
    });
}

/// Once both are at the table: whoever is to move, and the other.
fn by_turn(pair: &mut [Client; 2]) -> [&mut Client; 2] {
    for client in &mut *pair {
        client.until(|client| client.screen().is_at_table());
    }
    let [one, other] = pair;
    match one.online().is_own_turn() {
        true => [one, other],
        false => [other, one],
    }
}
