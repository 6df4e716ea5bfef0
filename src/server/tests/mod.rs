//! A real server on loopback, and clients that speak to it in plain JSON.

mod fuzz;
mod games;
mod limits;
mod seats;
mod storage;

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{Limits, Options, Running, StartError, start};
use crate::rules::Seed;

const CODE: &str = "BCDFGH";
const PATIENCE: Duration = Duration::from_secs(30);
/// The tests' own pings would use up the default.
const UNHURRIED: Limits = Limits {
    messages_per_second: 1_000_000,
    ..Limits::DEFAULT
};

struct Harbour {
    running: Option<Running>,
    folder: TempDir,
    limits: Limits,
}

impl Harbour {
    fn new() -> Self {
        Self::with(UNHURRIED)
    }

    fn with(limits: Limits) -> Self {
        let mut harbour = Self::stopped(limits);
        harbour.restart();
        harbour
    }

    fn stopped(limits: Limits) -> Self {
        Self {
            running: None,
            folder: tempfile::tempdir().unwrap(),
            limits,
        }
    }

    fn start(&self) -> Result<Running, StartError> {
        start(Options {
            limits: self.limits,
            seed: Some(Seed(7)),
            ..Options::new(self.folder.path(), ([127, 0, 0, 1], 0).into())
        })
    }

    fn restart(&mut self) {
        self.running = None;
        self.running = Some(self.start().unwrap());
    }

    fn address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().address()
    }

    fn sqlite(&self) -> rusqlite::Connection {
        let folder = self.folder.path().join("server");
        std::fs::create_dir_all(&folder).unwrap();
        rusqlite::Connection::open(folder.join("rooms.sqlite")).unwrap()
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    fn dial(&self, code: &str) -> Client {
        self.dial_for(code, None).unwrap()
    }

    /// As a proxy would for the `forwarded` addresses.
    fn dial_for(&self, code: &str, forwarded: Option<&str>) -> Option<Client> {
        let link = format!("ws://{}/room/{code}", self.address());
        let mut request = link.into_client_request().unwrap();
        if let Some(addresses) = forwarded {
            let headers = request.headers_mut();
            headers.insert("x-forwarded-for", addresses.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, self.stream()).ok()?;
        Some(Client {
            socket,
            heard: Vec::new(),
        })
    }

    fn seat(&self, code: &str, greeting: Value) -> Client {
        let mut client = self.dial(code);
        let answers = client.ask(greeting);
        assert_eq!(kinds(&answers), ["seated", "view"], "{answers:?}");
        client
    }

    /// Both seats of a new room, in the order in which they will move.
    fn pair(&self, code: &str, setup: Value) -> [Client; 2] {
        let mut pair = [create(setup), join()].map(|greeting| self.seat(code, greeting));
        if pair[0].view()["turn"] == 1 {
            pair.reverse();
        }
        pair
    }
}

struct Client {
    socket: WebSocket<TcpStream>,
    /// Every message that has come, but for pongs.
    heard: Vec<Value>,
}

impl Client {
    fn send(&mut self, message: &Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    /// Nothing once the connection has ended.
    fn next(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] != "pong" {
                        self.heard.push(message.clone());
                    }
                    return Some(message);
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if is_timeout(&error) => panic!("silence"),
                Err(_) => return None,
            }
        }
    }

    /// All that the server has to say for now.
    fn catch_up(&mut self) -> Vec<Value> {
        _ = self.socket.send(r#"{"type":"ping"}"#.into());
        let messages = std::iter::from_fn(|| self.next());
        messages.take_while(|it| it["type"] != "pong").collect()
    }

    /// All that it says before it ends the connection.
    fn last_words(&mut self) -> Vec<Value> {
        std::iter::from_fn(|| self.next()).collect()
    }

    fn ask(&mut self, message: Value) -> Vec<Value> {
        self.send(&message);
        self.catch_up()
    }

    /// The code of the error that answers a message, or else the type of its last answer.
    fn answer(&mut self, message: Value) -> String {
        let answers = self.ask(message);
        let kinds = kinds(&answers);
        let is_error = |at: &usize| answers[*at]["type"] == "error";
        kinds[(0..kinds.len()).find(is_error).unwrap_or(kinds.len() - 1)].into()
    }

    fn view(&mut self) -> Value {
        self.catch_up();
        let mut views = self.heard.iter().filter(|it| it["type"] == "view");
        views.next_back().unwrap().clone()
    }

    fn await_view(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        let mut view = self.view();
        while !is_wanted(&view) {
            view = self.next().unwrap();
        }
    }

    /// The message that takes its seat back.
    fn resume(&self) -> Value {
        json!({"type": "resume", "protocol": 1, "token": self.heard[0]["token"]})
    }
}

fn is_timeout(error: &std::io::Error) -> bool {
    use std::io::ErrorKind::{TimedOut, WouldBlock};
    matches!(error.kind(), TimedOut | WouldBlock)
}

/// Each error's code, and each other message's type.
fn kinds<'a>(messages: &'a [Value]) -> Vec<&'a str> {
    let kind = |it: &'a Value| it["code"].as_str().or(it["type"].as_str()).unwrap();
    messages.iter().map(kind).collect()
}

/// A different code for each number.
fn code(number: usize) -> String {
    let letter = |place| char::from(b'A' + (number / 26usize.pow(place) % 26) as u8);
    (0..6).map(letter).collect()
}

fn primes() -> Value {
    json!({"game": "primes", "length": 1})
}

fn create(setup: Value) -> Value {
    json!({"type": "create", "protocol": 1, "name": "Ada", "setup": setup})
}

fn join() -> Value {
    json!({"type": "join", "protocol": 1, "name": "Ben"})
}

fn place(ships: &[&str]) -> Value {
    json!({"type": "place", "ships": ships})
}

fn play(number: usize, text: &str) -> Value {
    json!({"type": "move", "number": number, "move": text})
}

fn bare(kind: &str) -> Value {
    json!({"type": kind})
}
