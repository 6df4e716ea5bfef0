//! What is on disk, and what happens when it cannot be.

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/format-1/rooms.sql");

fn refusal_to_start(harbour: &Harbour) -> String {
    harbour.start().err().unwrap().to_string()
}

#[test]
fn a_move_is_on_disk_when_it_is_shown_and_no_secret_ever_is() {
    let harbour = Harbour::new();
    let mut greeting = create(primes());
    greeting["claim"] = json!("a secret claim");
    let mut pair = [greeting, join()].map(|greeting| harbour.seat(CODE, greeting));
    let turn = pair[0].view()["turn"].as_u64().unwrap() as usize;
    pair[turn].send(&play(0, "7"));
    pair[1 - turn].await_view(|view| view["moves"] == json!(["7"]));

    let query = "SELECT room FROM rooms";
    let row: String = harbour
        .sqlite()
        .query_row(query, [], |row| row.get(0))
        .unwrap();
    assert!(
        row.contains(r#""tiles":[7]"#) && !row.contains("secret"),
        "{row}"
    );
    for client in pair {
        let token = client.heard[0]["token"].as_str().unwrap();
        assert!(token.len() == 32 && !row.contains(token));
    }
}

#[test]
fn a_full_database_refuses_the_move_and_loses_nothing() {
    let mut harbour = Harbour::with(Limits {
        database_bytes: 1,
        ..UNHURRIED
    });
    let mut pair = harbour.pair(CODE, json!({"game": "sea-battle", "fleet": [2]}));
    for client in &mut pair {
        client.ask(place(&["J9-J10"]));
    }
    let opens = |number| harbour.dial(&code(number)).answer(create(primes()));
    let refused = (0..100).find(|&number| opens(number) == "storage").unwrap();
    assert_eq!(harbour.dial(&code(refused)).answer(join()), "no-such-room");

    let first = pair[0].view()["turn"].as_u64().unwrap() as usize;
    let square = |number: usize| format!("{}{}", &code(number / 2 % 9)[..1], number / 18 + 1);
    let shot = |number| ((first + number) % 2, play(number, &square(number)));
    let is_refused = |&number: &usize| {
        let (seat, message) = shot(number);
        pair[seat].answer(message) == "storage"
    };
    let made = (0..180).find(is_refused).unwrap();
    for client in &mut pair {
        assert_eq!(client.view()["moves"].as_array().unwrap().len(), made);
    }

    harbour.limits = UNHURRIED;
    harbour.restart();
    let (seat, message) = shot(made);
    let mut back = harbour.seat(CODE, pair[seat].resume());
    assert_eq!(back.view()["moves"].as_array().unwrap().len(), made);
    assert_eq!(back.answer(message), "view");
}

#[test]
fn a_database_of_version_1_plays_on() {
    let mut harbour = Harbour::stopped(UNHURRIED);
    harbour.sqlite().execute_batch(VERSION_1).unwrap();
    harbour.restart();
    let resume = |token| json!({"type": "resume", "protocol": 1, "token": token});

    let mut guest = harbour.seat("BATTLE", resume("guest"));
    let view = guest.view();
    assert_eq!(view["results"], json!([["hit", "miss"]]));
    assert_eq!(view["ships"], json!(["J9-J10", "C5-C5"]));
    assert_eq!(guest.answer(play(1, "A3 D4")), "view");

    let mut host = harbour.seat("PRIMES", resume("host"));
    assert_eq!(host.view()["seats"][1]["rematch"], true);
    assert_eq!(host.view()["record"]["rounds"][0]["tiles"], json!([5, 2]));
    assert_eq!(harbour.dial("CLOSED").answer(resume("host")), "room-closed");
}

#[test]
fn a_damaged_room_is_refused_and_costs_no_other() {
    let mut harbour = Harbour::stopped(UNHURRIED);
    let damaged = VERSION_1.replace("J9 E5", "J9 J9");
    harbour.sqlite().execute_batch(&damaged).unwrap();
    harbour.restart();
    assert_eq!(harbour.dial("BATTLE").answer(create(primes())), "storage");
    assert_eq!(harbour.dial("PRIMES").answer(join()), "room-full");
}

#[test]
fn a_database_that_cannot_be_used_is_left_alone_and_the_cause_is_named() {
    let mut harbour = Harbour::new();
    assert!(refusal_to_start(&harbour).contains("another server is using"));
    assert_eq!(harbour.dial(CODE).answer(create(primes())), "view");

    harbour.running = None;
    harbour
        .sqlite()
        .pragma_update(None, "user_version", 2)
        .unwrap();
    assert!(refusal_to_start(&harbour).contains("newer release"));

    let file = harbour.folder.path().join("server/rooms.sqlite");
    let nonsense = "nonsense".repeat(100);
    std::fs::write(&file, &nonsense).unwrap();
    assert!(refusal_to_start(&harbour).contains("not a database"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), nonsense);
}
