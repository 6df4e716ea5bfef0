//! Who gets a seat, and what each message does there.

use super::*;

fn skirmish() -> Value {
    json!({"game": "sea-battle", "fleet": [2]})
}

#[test]
fn a_room_seats_two_and_turns_away_everyone_else() {
    let harbour = Harbour::new();
    let mut stranger = harbour.dial(CODE);
    assert_eq!(stranger.answer(join()), "no-such-room");
    let mut host = harbour.seat(CODE, create(primes()));
    assert_eq!(host.view()["phase"], "waiting");
    assert_eq!(host.answer(play(0, "3")), "not-your-turn");
    assert_eq!(host.answer(join()), "protocol");

    let guest = harbour.seat(&CODE.to_lowercase(), join());
    assert_eq!([&host, &guest].map(|it| &it.heard[0]["seat"]), [0, 1]);
    assert_eq!(host.view()["seats"][1]["name"], "Ben");

    let elsewhere = harbour.seat("ZZZZZZ", create(primes())).resume();
    for (message, code) in [
        (create(primes()), "room-taken"),
        (join(), "room-full"),
        (elsewhere, "bad-token"),
        (play(0, "3"), "protocol"),
        (json!({"type": "join", "protocol": 2}), "protocol"),
        (
            json!({"type": "join", "protocol": 1, "name": "\u{1b}[2J"}),
            "malformed",
        ),
        (json!([1]), "malformed"),
    ] {
        assert_eq!(stranger.answer(message), code);
    }
    assert!(stranger.heard.iter().all(|it| it["type"] == "error"));
}

#[test]
fn a_set_up_that_breaks_the_rules_opens_no_room() {
    let harbour = Harbour::new();
    let mut host = harbour.dial(CODE);
    for fleet in [json!([]), json!([7]), json!([6, 6, 6, 6])] {
        let setup = json!({"game": "sea-battle", "fleet": fleet});
        assert_eq!(host.answer(create(setup)), "illegal");
    }
    assert_eq!(host.answer(create(primes())), "view");
}

#[test]
fn a_seat_goes_to_its_newest_connection_and_the_friend_is_told_who_is_there() {
    let harbour = Harbour::new();
    let mut old = harbour.seat(CODE, create(primes()));
    let mut guest = harbour.seat(CODE, join());
    old.catch_up();
    let new = harbour.seat(CODE, old.resume());
    assert_eq!(kinds(&old.last_words()), ["replaced"]);
    assert_eq!(guest.view()["seats"][0]["connected"], true);

    drop(new);
    guest.await_view(|view| view["seats"][0]["connected"] == false);
    let _back = harbour.seat(CODE, old.resume());
    guest.await_view(|view| view["seats"][0]["connected"] == true);
}

#[test]
fn a_greeting_whose_answer_was_lost_gets_the_same_seat_with_a_new_token() {
    let harbour = Harbour::new();
    for (mut greeting, refusal) in [(create(primes()), "room-taken"), (join(), "room-full")] {
        greeting["claim"] = json!(refusal);
        let [lost, again] = [0, 1].map(|_| harbour.seat(CODE, greeting.clone()));
        assert_eq!(lost.heard[0]["seat"], again.heard[0]["seat"]);
        assert_eq!(harbour.dial(CODE).answer(lost.resume()), "bad-token");
        assert_eq!(harbour.dial(CODE).answer(again.resume()), "view");
        greeting["claim"] = json!("another");
        assert_eq!(harbour.dial(CODE).answer(greeting), refusal);
    }
}

#[test]
fn a_move_is_made_once_and_only_in_its_turn() {
    let harbour = Harbour::new();
    let [mut first, mut second] = harbour.pair(CODE, primes());
    assert_eq!(second.answer(play(0, "3")), "not-your-turn");
    for text in ["4", "E5", ""] {
        assert_eq!(first.answer(play(0, text)), "illegal");
    }
    assert_eq!(first.answer(play(1, "3")), "stale");
    assert_eq!(first.answer(place(&["A1-B1"])), "illegal");
    assert_eq!(first.answer(play(0, "3")), "view");
    assert_eq!(second.answer(play(0, "3")), "stale");
    assert_eq!(second.answer(play(1, "1")), "view");

    assert_eq!(first.answer(play(0, "3")), "view");
    assert_eq!(first.answer(play(0, "5")), "stale");
    assert_eq!(first.answer(play(2, "3")), "illegal");
    assert_eq!(second.catch_up(), [] as [Value; 0]);
    assert_eq!(first.view()["moves"], json!(["3", "1"]));
}

#[test]
fn a_fleet_is_placed_once_and_by_the_rules() {
    let harbour = Harbour::new();
    let [mut host, mut guest] = harbour.pair(CODE, skirmish());
    for ships in [&[][..], &["A1-C1"], &["K1-L1"], &["A1-B1", "A3-B3"]] {
        assert_eq!(host.answer(place(ships)), "illegal");
    }
    assert_eq!(host.answer(place(&["A1-B1"])), "view");
    assert_eq!(host.answer(place(&["A1-B1"])), "view");
    assert_eq!(host.answer(place(&["A2-B2"])), "illegal");
    assert_eq!(host.answer(play(0, "A1")), "not-your-turn");
    assert_eq!(guest.view()["phase"], "placing");
    guest.ask(place(&["J9-J10"]));
    assert_eq!(host.view()["phase"], "playing");
}

#[test]
fn a_rematch_needs_both_and_swaps_the_start() {
    let harbour = Harbour::new();
    let dealt = json!({"game": "primes", "length": 3, "dealt": true});
    let [mut first, mut second] = harbour.pair(CODE, dealt);
    assert_eq!(first.answer(bare("rematch")), "illegal");
    assert_eq!([0, 1].map(|_| first.answer(bare("resign"))), ["view"; 2]);
    assert_eq!(second.answer(bare("resign")), "illegal");
    let end = second.view();
    assert_eq!(end["winner"], end["seat"]);
    assert!(end["record"].is_object() && !end.to_string().contains("seed"));

    assert_eq!([0, 1].map(|_| first.answer(bare("rematch"))), ["view"; 2]);
    assert_eq!(second.view()["phase"], "over");
    second.ask(bare("rematch"));
    let next = second.view();
    assert_eq!((&next["number"], &next["turn"]), (&json!(2), &next["seat"]));
    assert_ne!(next["rounds"][0]["hands"], end["rounds"][0]["hands"]);
}

#[test]
fn resigning_before_the_battle_closes_the_room_and_shows_no_fleet() {
    let harbour = Harbour::new();
    let [mut host, mut guest] = harbour.pair(CODE, skirmish());
    host.ask(place(&["A1-B1"]));
    guest.catch_up();
    guest.send(&bare("resign"));
    for client in [&mut host, &mut guest] {
        assert_eq!(kinds(&client.last_words()), ["room-closed"]);
    }
    for greeting in [host.resume(), join()] {
        assert_eq!(harbour.dial(CODE).answer(greeting), "room-closed");
    }
}

#[test]
fn a_signal_reaches_both_but_chat_and_pestering_do_not() {
    let harbour = Harbour::new();
    let [mut first, mut second] = harbour.pair(CODE, primes());
    let signal = |text| json!({"type": "signal", "signal": text});
    assert_eq!(first.answer(signal("you stink")), "malformed");
    let echo = first.ask(signal("well-played"));
    assert_eq!(echo[0]["seat"], first.heard[0]["seat"]);
    assert_eq!(second.catch_up(), echo);
    assert!((0..30).any(|_| first.answer(signal("oops")) == "too-fast"));
}
