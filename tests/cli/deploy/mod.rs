//! The files in `deploy`. The tests need nginx, so `scripts/test-deploy` runs them.

mod proxy;

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use proxy::{Process, Proxy, Tls};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::folder::Data;
use crate::{command, finish};

const UNIT: &str = include_str!("../../../deploy/wardroom@.service");
const COPY_ROOMS: &str = include_str!("../../../deploy/copy-rooms.sql");
const PAGE: &str = "<title>Wardroom</title>";

struct Instance {
    address: SocketAddr,
    process: Option<Process>,
    data: Data,
}

impl Instance {
    fn new() -> Self {
        let mut instance = Self {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            process: None,
            data: Data::empty(),
        };
        instance.data.write("page/index.html", PAGE);
        instance.start();
        instance
    }

    /// It runs the unit's own command. Every room here is tried from one address.
    fn start(&mut self) {
        let unit = UNIT.replace("\\\n", "");
        let line = unit
            .lines()
            .find_map(|line| line.strip_prefix("ExecStart="));
        let folder = self.data.path().to_str().unwrap();
        let arguments = (line.unwrap().split_once(' ').unwrap().1)
            .replace("%S/wardroom/%i", folder)
            .replace("/usr/local/share/wardroom", folder)
            .replace("%i", &self.address.port().to_string())
            + " --wrong-codes-per-address 1000";
        let mut process = Process(command(self.data.path(), &arguments).spawn().unwrap());
        let first = BufReader::new(process.0.stdout.as_mut().unwrap())
            .lines()
            .next();
        let first = first.expect("it did not start").unwrap();
        self.address = first.rsplit_once("http://").unwrap().1.parse().unwrap();
        self.process = Some(process);
    }

    fn stop(&mut self) {
        self.process = None;
    }

    fn copy_rooms_of(&self, other: &Self) {
        let [own, old] = [self, other].map(|each| each.data.file("server/rooms.sqlite"));
        let database = rusqlite::Connection::open(own).unwrap();
        database.execute("ATTACH ? AS old", [old.to_str()]).unwrap();
        database.execute_batch(COPY_ROOMS).unwrap();
    }
}

fn proxy_for(instances: &[Instance]) -> Proxy {
    Proxy::before(&Vec::from_iter(instances.iter().map(|each| each.address)))
}

struct Player(WebSocket<Tls>);

impl Player {
    fn greet(proxy: &Proxy, code: &str, greeting: Value) -> Self {
        let link = format!("wss://{}/room/{code}", proxy.address);
        let mut player = Self(tungstenite::client(link, proxy.connect()).unwrap().0);
        player.send(greeting);
        player
    }

    fn open(proxy: &Proxy, code: &str) -> Self {
        let setup = json!({"game": "primes", "length": 1});
        let create = json!({"type": "create", "protocol": 1, "name": "Ada", "setup": setup});
        Self::greet(proxy, code, create)
    }

    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn read(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }
}

/// Between them they have every letter in every place.
fn codes(count: usize) -> Vec<String> {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let code = |number: usize| (0..6).map(move |place| letter(number + place * (1 + number / 26)));
    (0..count).map(|number| code(number).collect()).collect()
}

/// Each room's code, and its host's token.
fn open_rooms(proxy: &Proxy, count: usize) -> Vec<(String, Value)> {
    let open = |code: String| {
        let token = Player::open(proxy, &code).read()["token"].take();
        (code, token)
    };
    codes(count).into_iter().map(open).collect()
}

/// How many of them are not found. It asks for each in small letters.
fn count_missing(proxy: &Proxy, rooms: &[(String, Value)]) -> usize {
    let is_missing = |(code, token): &&(String, Value)| {
        let resume = json!({"type": "resume", "protocol": 1, "token": token});
        let answer = Player::greet(proxy, &code.to_lowercase(), resume).read();
        let is_missing = answer["code"] == "no-such-room";
        assert!(is_missing || answer["type"] == "seated", "{answer}");
        is_missing
    };
    rooms.iter().filter(is_missing).count()
}

#[test]
#[ignore = "needs nginx"]
fn the_terminal_plays_a_whole_game_through_tls() {
    let instances = [Instance::new(), Instance::new()];
    let proxy = proxy_for(&instances);
    let mut ada = Player::open(&proxy, "BCDFGH");
    assert_eq!(ada.read()["type"], "seated");

    let ann = Data::of_ann();
    let join = format!("join https://{}/room/bcdfgh --text", proxy.address);
    let untrusted = ann.run(&join, "");
    assert_eq!(untrusted.status, Some(1));
    assert!(untrusted.err.contains("certificate"), "{}", untrusted.err);

    let mut terminal = command(ann.path(), &join);
    let terminal = terminal.env("SSL_CERT_FILE", proxy.certificate()).spawn();
    let guest = std::thread::spawn(|| finish(terminal.unwrap(), "1\n2\n3\n5\n"));
    let moves = loop {
        let mut view = ada.read();
        let number = view["moves"].as_array().unwrap().len();
        if view["phase"] == "over" {
            break view["moves"].take();
        } else if view["turn"] == 0 {
            let tile = ["1", "2", "3", "5"][number / 2];
            ada.send(json!({"type": "move", "number": number, "move": tile}));
        }
    };
    assert_eq!(moves, json!(["1", "1", "2", "2", "3", "3", "5", "5"]));
    guest.join().unwrap().says(&["Ada"]);
}

#[test]
#[ignore = "needs nginx"]
fn a_new_instance_takes_a_share_of_the_codes_and_a_copy_brings_their_rooms() {
    let mut instances = vec![Instance::new(), Instance::new()];
    let proxy = proxy_for(&instances);
    let rooms = open_rooms(&proxy, 200);
    assert_eq!(count_missing(&proxy, &rooms), 0);

    instances.push(Instance::new());
    let proxy = proxy_for(&instances);
    let moved = count_missing(&proxy, &rooms);
    println!("A third instance took {moved} of {} rooms", rooms.len());
    // Without consistent hashing it would be two in three.
    assert!((25..=110).contains(&moved));

    instances.iter_mut().for_each(Instance::stop);
    for old in &instances[..2] {
        instances[2].copy_rooms_of(old);
    }
    instances.iter_mut().for_each(Instance::start);
    assert_eq!(count_missing(&proxy, &rooms), 0);
}

#[test]
#[ignore = "needs nginx"]
fn the_rooms_of_an_instance_that_is_down_wait_for_it_and_the_page_does_not() {
    let mut instances = [Instance::new(), Instance::new()];
    let proxy = proxy_for(&instances);
    let rooms = open_rooms(&proxy, 40);
    let waiting = || {
        let answers = rooms
            .iter()
            .map(|(code, _)| proxy.get(&format!("/room/{code}"), ""));
        let (served, rest): (Vec<_>, Vec<_>) =
            answers.partition(|answer| answer.contains("#room="));
        assert!(
            rest.iter().all(|answer| answer.contains(" 502 ")),
            "{rest:?}"
        );
        rooms.len() - served.len()
    };
    let each_down = [0, 1].map(|index| {
        instances[index].stop();
        let count = waiting();
        assert!((0..4).all(|_| proxy.get("/", "").ends_with(PAGE)));
        instances[index].start();
        count
    });
    assert!(!each_down.contains(&0), "{each_down:?}");
    assert_eq!(each_down.iter().sum::<usize>(), rooms.len());
    assert_eq!(count_missing(&proxy, &rooms), 0);
}

#[test]
#[ignore = "needs nginx"]
fn an_instance_is_told_the_address_that_nginx_saw() {
    let mock = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let proxy = Proxy::before(&[mock.local_addr().unwrap()]);
    let heard = std::thread::spawn(move || {
        let mut stream = mock.accept().unwrap().0;
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        stream
            .write_all(b"HTTP/1.1 204 No Content\r\n\r\n")
            .unwrap();
        head
    });
    proxy.get("/room/BCDFGH", "X-Forwarded-For: 192.0.2.1\r\n");
    let mut head = heard.join().unwrap();
    head.retain(|line| line.starts_with("X-Forwarded-For"));
    assert_eq!(head, ["X-Forwarded-For: 127.0.0.1"]);
}
