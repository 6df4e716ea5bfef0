//! Each limit, reached from outside.

use std::io::{Read, Write};
use std::thread::sleep;
use std::time::Instant;

use super::*;
use crate::protocol::MAX_CLIENT_FRAME;
use crate::server::gate::SPARE_CONNECTIONS;

const MOMENT: Duration = Duration::from_millis(500);

fn harbour(change: impl FnOnce(&mut Limits)) -> Harbour {
    let mut limits = UNHURRIED;
    change(&mut limits);
    Harbour::with(limits)
}

#[track_caller]
fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came to be");
        sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_frame_is_text_of_8_kib_at_most() {
    let harbour = Harbour::new();
    let mut client = harbour.dial(CODE);
    let padded = |length: usize| Message::text(format!("{:length$}", join().to_string()));
    client.socket.send(padded(MAX_CLIENT_FRAME)).unwrap();
    client.socket.send(Message::binary(vec![1])).unwrap();
    assert_eq!(kinds(&client.catch_up()), ["no-such-room", "malformed"]);
    client.socket.send(padded(MAX_CLIENT_FRAME + 1)).unwrap();
    let words = client.last_words();
    assert!(words[0]["message"].as_str().unwrap().contains("8192"));
}

#[test]
fn a_flood_is_refused_and_then_cut_off_while_the_game_goes_on() {
    let harbour = harbour(|limits| limits.messages_per_second = 5);
    let [mut first, mut second] = harbour.pair(CODE, primes());
    for _ in 0..200 {
        _ = second.socket.write(bare("ping").to_string().into());
    }
    second.socket.flush().unwrap();
    assert_eq!(kinds(&second.last_words()).last(), Some(&"too-fast"));
    assert_eq!(first.answer(play(0, "3")), "view");
}

#[test]
fn connections_are_limited_for_an_address_and_in_all() {
    let for_one = harbour(|limits| limits.connections_per_address = 2);
    let in_all = harbour(|limits| limits.connections = 2);
    for (harbour, refusal) in [(for_one, "too-fast"), (in_all, "server-full")] {
        let [first, _second] = harbour.pair(CODE, primes());
        assert_eq!(kinds(&harbour.dial(CODE).last_words()), [refusal]);

        let silent: Vec<_> = (0..SPARE_CONNECTIONS).map(|_| harbour.stream()).collect();
        eventually(|| harbour.dial_for(CODE, None).is_none());
        let resume = first.resume();
        drop((first, silent));
        eventually(|| {
            let client = harbour.dial_for(CODE, None);
            client.is_some_and(|mut client| kinds(&client.ask(resume.clone())).contains(&"seated"))
        });
    }
}

#[test]
fn the_proxys_header_counts_only_when_it_is_trusted() {
    for (trusts_proxy, neighbour) in [(true, "view"), (false, "too-fast")] {
        let harbour = harbour(|limits| {
            limits.trusts_proxy = trusts_proxy;
            limits.rooms_per_address = 1;
        });
        let open = |number, from| {
            let mut client = harbour.dial_for(&code(number), Some(from)).unwrap();
            client.answer(create(primes()))
        };
        assert_eq!(open(0, "2001:db8::1"), "view");
        assert_eq!(open(1, "192.0.2.7, 2001:db8::2"), "too-fast");
        assert_eq!(open(2, "2001:db8::1, 192.0.2.7"), neighbour);
    }
}

#[test]
fn behind_a_proxy_each_address_has_its_own_connections() {
    let harbour = harbour(|limits| {
        limits.trusts_proxy = true;
        limits.connections_per_address = 1;
    });
    let dial = |from| harbour.dial_for(CODE, Some(from)).unwrap();
    let [mut host, mut guest] = ["192.0.2.1", "192.0.2.2"].map(dial);
    assert_eq!(kinds(&dial("192.0.2.1").last_words()), ["too-fast"]);
    assert_eq!(host.answer(create(primes())), "view");
    assert_eq!(guest.answer(join()), "view");
}

#[test]
fn after_too_many_wrong_codes_a_right_one_looks_the_same_but_a_token_works() {
    let harbour = harbour(|limits| limits.wrong_codes_per_address = 3);
    let host = harbour.seat(CODE, create(primes()));
    let guess = json!({"type": "resume", "protocol": 1, "token": "0"});
    for (number, greeting) in [join(), guess.clone(), join()].into_iter().enumerate() {
        assert_eq!(harbour.dial(&code(number)).answer(greeting), "no-such-room");
    }
    for greeting in [join(), guess] {
        let [right, wrong] = [CODE, "ZZZZZZ"].map(|code| harbour.dial(code).ask(greeting.clone()));
        assert_eq!(kinds(&right), ["too-fast"]);
        assert_eq!(right, wrong);
    }
    assert_eq!(harbour.dial(CODE).answer(host.resume()), "view");
}

#[test]
fn the_count_of_rooms_outlasts_a_restart() {
    let mut harbour = harbour(|limits| limits.rooms = 2);
    for number in 0..2 {
        harbour.seat(&code(number), create(primes()));
    }
    assert_eq!(harbour.dial(CODE).answer(create(primes())), "server-full");
    harbour.restart();
    assert_eq!(harbour.dial(CODE).answer(create(primes())), "server-full");
    assert_eq!(harbour.dial(&code(0)).answer(join()), "view");
}

#[test]
fn headers_and_the_greeting_have_a_deadline_and_a_seat_has_none() {
    let harbour = harbour(|limits| limits.deadline = MOMENT * 2);
    let mut host = harbour.seat(CODE, create(primes()));
    let mut silent = harbour.dial(CODE);
    let mut unfinished = harbour.stream();
    unfinished.write_all(b"GET /health HTTP/1.1\r\n").unwrap();

    let mut chatty = harbour.dial(CODE);
    eventually(|| {
        _ = chatty.socket.send(bare("ping").to_string().into());
        chatty.next().is_none()
    });
    assert_eq!(silent.next(), None);
    assert_eq!(unfinished.read(&mut [0]).unwrap(), 0);
    assert_eq!(host.answer(play(0, "3")), "not-your-turn");
}

#[test]
fn a_seat_that_answers_no_ping_is_shown_as_away() {
    let harbour = harbour(|limits| limits.ping = MOMENT);
    let _asleep = harbour.seat(CODE, create(primes()));
    let mut guest = harbour.seat(CODE, join());
    guest.await_view(|view| view["seats"][0]["connected"] == false);
    assert_eq!(guest.view()["seats"][1]["connected"], true);
}

#[test]
fn a_client_that_never_reads_holds_up_nobody_and_is_dropped() {
    let harbour = harbour(|limits| limits.deadline = MOMENT * 2);
    // Long names make long views, which fill the sockets' buffers sooner.
    let name = "👩‍👩‍👧‍👦".repeat(10);
    let mut greeting = create(json!({"game": "sea-battle", "fleet": [2]}));
    greeting["name"] = json!(name);
    let mut deaf = harbour.seat(CODE, greeting);
    let mut guest = harbour.seat(CODE, join());
    let again = Message::text(place(&["A1-B1"]).to_string());
    let flood = std::thread::spawn(move || while deaf.socket.send(again.clone()).is_ok() {});

    eventually(|| {
        assert_eq!(guest.answer(place(&["J9-J10"])), "view");
        guest.view()["seats"][0]["connected"] == false
    });
    flood.join().unwrap();
}

#[test]
fn idle_rooms_expire_and_unjoined_ones_sooner_but_none_with_somebody_in_it() {
    let mut harbour = harbour(|limits| {
        limits.rooms = 3;
        limits.unjoined_room = MOMENT;
    });
    let rooms = |harbour: &Harbour| -> String {
        let query = "SELECT ifnull(group_concat(code, ' ' ORDER BY code), '') FROM rooms";
        harbour
            .sqlite()
            .query_row(query, [], |row| row.get(0))
            .unwrap()
    };
    let _attended = harbour.seat("ATTEND", create(primes()));
    let [joined, _] = harbour.pair("JOINED", primes()).map(|it| it.resume());
    harbour.seat("LONELY", create(primes()));
    eventually(|| rooms(&harbour) == "ATTEND JOINED");
    eventually(|| harbour.dial("LONELY").answer(create(primes())) == "view");
    assert_eq!(harbour.dial("JOINED").answer(joined.clone()), "view");

    harbour.limits.idle_room = MOMENT;
    harbour.restart();
    eventually(|| rooms(&harbour).is_empty());
    assert_eq!(harbour.dial("JOINED").answer(joined), "no-such-room");
}
