//! `wardroom serve`, as an operator runs it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use super::{run, run_in, spawn};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(data: &Path, options: &str) -> Self {
        let mut child = spawn(data, &format!("serve --listen 127.0.0.1:0 {options}"));
        let mut line = String::new();
        let mut out = BufReader::new(child.stdout.as_mut().unwrap());
        out.read_line(&mut line).unwrap();
        let address = line.trim_end().split_once("http://").unwrap().1.into();
        Self { child, address }
    }

    /// The connection, and the first answer on it.
    fn greet(&self, code: &str, greeting: &Value) -> (WebSocket<TcpStream>, Value) {
        let stream = TcpStream::connect(&self.address).unwrap();
        let patience = Duration::from_secs(30);
        stream.set_read_timeout(Some(patience)).unwrap();
        let link = format!("ws://{}/room/{code}", self.address);
        let (mut socket, _) = tungstenite::client(link, stream).unwrap();
        socket.send(greeting.to_string().into()).unwrap();
        let answer = socket.read().unwrap().into_data();
        (socket, serde_json::from_slice(&answer).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn create() -> Value {
    json!({"type": "create", "protocol": 1, "name": "Ada", "setup": {"game": "primes", "length": 1}})
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_when_asked_and_has_printed_no_token() {
    use tungstenite::Message;
    use tungstenite::protocol::frame::coding::CloseCode;

    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), "");
    let (mut socket, seated) = server.greet("BCDFGH", &create());
    let kill = format!("kill -TERM {}", server.child.id());
    let shell = std::process::Command::new("sh")
        .args(["-c", &kill])
        .status();
    assert!(shell.unwrap().success());

    assert!(socket.read().unwrap().is_text());
    let farewell = socket.read().unwrap();
    assert!(matches!(farewell, Message::Close(Some(frame)) if frame.code == CloseCode::Away));
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    let out = std::io::read_to_string(server.child.stdout.take().unwrap()).unwrap();
    let err = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(!(out + &err).contains(seated["token"].as_str().unwrap()));

    let resume = json!({"type": "resume", "protocol": 1, "token": seated["token"]});
    let (_, answer) = Server::start(data.path(), "").greet("BCDFGH", &resume);
    assert_eq!(answer, seated);
}

#[test]
fn its_flags_set_the_limits() {
    for (flag, code, passage) in [
        ("--max-rooms", "server-full", "room"),
        ("--max-connections", "server-full", "connections"),
        ("--rooms-per-address", "too-fast", "rooms"),
        ("--connections-per-address", "too-fast", "connections"),
    ] {
        let data = tempfile::tempdir().unwrap();
        let server = Server::start(data.path(), &format!("{flag} 1"));
        let _first = server.greet("AAAAAA", &create());
        let (_, answer) = server.greet("BBBBBB", &create());
        assert_eq!(answer["code"], code);
        assert!(answer["message"].as_str().unwrap().contains(passage));
    }
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), "");
    let any_port = "serve --listen 127.0.0.1:0";
    run_in(data.path(), any_port, "").fails(1, "another server is using");
    let same_port = format!("serve --listen {}", server.address);
    run(&same_port, "").fails(1, &format!("cannot listen on {}", server.address));
    run_in(&data.path().join("server/lock"), any_port, "").fails(1, "cannot open");
    run("serve --listen 2121", "").fails(2, "An address has a port");
    run("serve --max-rooms 0", "").fails(2, "--max-rooms");
}

#[test]
fn an_export_leaves_the_rooms_out() {
    let data = tempfile::tempdir().unwrap();
    Server::start(data.path(), "").greet("BCDFGH", &create());
    let export = run_in(data.path(), "export -", "").json().to_string();
    assert!(!export.contains("server") && !export.contains("BCDFGH"));
}

#[test]
fn in_another_language_only_the_message_differs() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), "--language en-XA");
    let (_, answer) = server.greet("BCDFGH", &json!({"type": "resign"}));
    assert_eq!(answer["code"], "protocol");
    assert!(!answer["message"].as_str().unwrap().is_ascii());
}
