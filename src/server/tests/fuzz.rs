//! Good messages with random damage, from either seat. `PROPTEST_CASES` makes the run longer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::protocol::{ClientMessage, ServerMessage, Token, View};
use crate::rules::{BySeat, Seat, Seed};
use crate::server::denial::Denial;
use crate::server::room::{Deed, GUEST, Player, Room};

const SETUPS: &[&str] = &[
    r#"{"type":"create","protocol":1,"name":"Ada","setup":{"game":"primes","length":2,"target":15}}"#,
    r#"{"type":"create","protocol":1,"name":"Ada","setup":{"game":"sea-battle","fleet":[2,1]}}"#,
    r#"{"type":"create","protocol":1,"name":"Zoë","claim":"1","setup":{"game":"sea-battle","fleet":[2,1],"rules":{"turn":"salvo","touching":false}}}"#,
];
/// `#` stands for the number of the next move.
const MESSAGES: &[&str] = &[
    r#"{"type":"join","protocol":1,"name":"Ben"}"#,
    r#"{"type":"resume","protocol":1,"token":"00ff"}"#,
    r#"{"type":"place","ships":["A1-B1","J10-J10"]}"#,
    r#"{"type":"place","ships":["C3-C3","J9-J10"]}"#,
    r#"{"type":"move","number":#,"move":"A1"}"#,
    r#"{"type":"move","number":#,"move":"j10 B1"}"#,
    r#"{"type":"move","number":#,"move":"5"}"#,
    r#"{"type":"move","number":#,"move":"7"}"#,
    r#"{"type":"move","number":0,"move":"3"}"#,
    r#"{"type":"signal","signal":"well-played"}"#,
    r#"{"type":"resign"}"#,
    r#"{"type":"rematch"}"#,
];
const PIECES: &str =
    r#"| |-|,|"|[|{|0|1|2|9|12|255|99999999999999999999|1e9|null|é|İ|L|\u001b|\ud800"#;

/// One of `samples`, with up to two short stretches replaced.
fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let pieces = select(Vec::from_iter(PIECES.split('|')));
    let edits = vec((any::<Index>(), 0..3usize, pieces), 0..3);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut letters: Vec<char> = sample.chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + length), piece.chars());
        }
        letters.into_iter().collect()
    })
}

fn read(frame: &str) -> Result<ClientMessage, Denial> {
    let message = ClientMessage::parse(frame).map_err(Denial::BadMessage)?;
    assert_eq!(
        ClientMessage::parse(&message.to_frame()).as_ref(),
        Ok(&message)
    );
    Ok(message)
}

fn open(frame: &str) -> Result<Room, Denial> {
    let ClientMessage::Create { name, setup, .. } = read(frame)? else {
        return Err(Denial::NotSeated);
    };
    let player = Player::new(name, &Token::draw().unwrap(), None);
    let mut room = Room::open(player.clone(), &setup, Seed(1))?;
    room.seat(GUEST, player)?;
    room.deal();
    Ok(room)
}

fn after(room: &Room, seat: Seat, frame: &str) -> Result<Room, Denial> {
    let due = crate::protocol::moves_made(room.scene(BySeat::default()).game);
    let deed = match read(&frame.replace('#', &due.to_string()))? {
        ClientMessage::Place { ships } => Deed::Place(ships),
        ClientMessage::Move { number, text } => Deed::Move { number, text },
        ClientMessage::Resign => Deed::Resign,
        ClientMessage::Rematch => Deed::Rematch,
        _ => return Err(Denial::AlreadySeated),
    };
    let mut room = room.clone();
    room.act(seat, deed)?;
    room.deal();
    Ok(room)
}

/// A refusal is a sentence that is safe to show. A room reads back, and its views are honest.
fn checked(outcome: Result<Room, Denial>) -> Option<Room> {
    let room = outcome.map_err(|denial| {
        let ServerMessage::Error { message, .. } = denial.into() else {
            panic!("a refusal is an error");
        };
        assert!(
            message.contains(' ') && !message.contains(char::is_control),
            "{message:?}"
        );
    });
    let room = room.ok()?;
    assert_eq!(Room::read(&room.write()).as_ref(), Some(&room));
    for seat in Seat::BOTH {
        View::of(&room.scene(BySeat::default()), seat)
            .read()
            .unwrap();
    }
    Some(room).filter(|room| !room.is_closed())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_frames_are_refused_with_a_cause_or_leave_a_sound_room(
        greeting in damaged(SETUPS),
        sound in select(SETUPS),
        frames in vec((select(&Seat::BOTH), damaged(MESSAGES)), 60),
    ) {
        let mut room = checked(open(&greeting)).or_else(|| checked(open(sound))).unwrap();
        for (seat, frame) in frames {
            room = checked(after(&room, seat, &frame)).unwrap_or(room);
        }
    }
}
