//! A server that says what it likes.

use std::net::TcpListener;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use tokio_tungstenite::tungstenite::{self, Message};

use super::*;
use crate::play::tests::drive::said;
use crate::protocol::tests::{self as samples, damage, view_of};
use crate::protocol::{MAX_SERVER_FRAME, ServerMessage};
use crate::rules::Purpose;

const SEATED: &str = r#"{"type": "seated", "seat": 1, "token": "abc"}"#;
const LAST_WORD: &str = r#"{"type": "error", "code": "replaced", "message": ""}"#;

/// Answers one greeting with these frames.
fn mock(frames: Vec<String>) -> RoomLink {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("{}/room/KRTBHE", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let stream = listener.accept().unwrap().0;
        let mut socket = tungstenite::accept(stream).unwrap();
        socket.read().unwrap();
        for frame in frames {
            _ = socket.send(Message::text(frame));
        }
        while socket.read().is_ok() {}
    });
    link.parse().unwrap()
}

fn frame_of(game: &Game) -> String {
    ServerMessage::View(view_of(game, Seat::One).into()).to_frame()
}

fn trouble(client: &Client) -> Option<String> {
    match client.online().connection() {
        Connection::Ended(trouble) | Connection::Retrying(trouble) => Some(trouble.to_string()),
        Connection::Connecting | Connection::Up => None,
    }
}

#[test]
fn nonsense_ends_the_connection_with_its_cause_and_leaves_the_position() {
    let game = samples::cards(1).truncated(3);
    let good = frame_of(&game);
    let mut ben = Client::new("Ben");
    for (frame, cause) in [
        ("<html>".into(), "is not Wardroom's"),
        (good.replace("Ada", r"\u001b[2J"), "is not Wardroom's"),
        (
            good.replace(r#""tiles":["#, r#""tiles":[99,"#),
            "breaks the rules",
        ),
        (" ".repeat(MAX_SERVER_FRAME + 1), "far too long"),
    ] {
        ben.call(Call::Join(mock(vec![SEATED.into(), good.clone(), frame])));
        ben.until(|ben| trouble(ben).is_some());
        assert!(
            trouble(&ben).unwrap().contains(cause),
            "{:?}",
            trouble(&ben)
        );
        assert_eq!(ben.app.record().game.length(), game.length());
    }
}

#[test]
fn a_later_releases_messages_are_passed_over_and_its_words_stay_text() {
    let error = json!({"type": "error", "code": "new", "message": "a\u{1b}[2Jb"});
    let view = frame_of(&samples::cards(1).truncated(1));
    let frames = [SEATED, &view, r#"{"type": "weather"}"#, &error.to_string()];
    let mut ben = Client::new("Ben");
    ben.call(Call::Join(mock(frames.map(String::from).into())));
    ben.until(|ben| !said(&ben.heard).is_empty());
    assert_eq!(said(&ben.heard), [r"The server refused that: a\u{1b}[2Jb"]);
    assert_eq!(*ben.online().connection(), Connection::Up);
}

/// They go backwards and forwards, from one game to another, and some are damaged.
#[test]
fn views_in_any_order_leave_a_legal_game_on_the_table() {
    let games = [
        samples::cards(1),
        samples::battle(RuleSet::Russian, 1),
        samples::battle(RuleSet::Russian, 3),
        samples::battle(RuleSet::Salvo, 2),
    ];
    let mut ben = Client::new("Ben");
    for seed in 0..12 {
        let rng = &mut Seed(seed).rng(Purpose::Choice, 0, 0);
        let mut frames = vec![SEATED.into()];
        for place in 0..8 {
            let whole = games.choose(rng).unwrap();
            let game = whole.truncated(rng.random_range(1..=whole.length()));
            let mut view: serde_json::Value = frame_of(&game).parse().unwrap();
            if place > 5 {
                damage(&mut view, rng);
            }
            frames.push(view.to_string());
        }
        frames.push(LAST_WORD.into());
        ben.call(Call::Join(mock(frames)));
        wait(|| {
            ben.ask(Request::Ready);
            trouble(&ben).is_some() && !ben.online().has_news()
        });
        assert!(ben.app.record().game.is_legal());
        assert_eq!(Some(&ben.app.record().game), ben.online().game());
    }
}
