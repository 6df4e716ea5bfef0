use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

use super::*;
use crate::ai::sea::lay_out;
use crate::ai::tiles::{Deal, Pairing};
use crate::rules::sea::{self, Action, RuleSet, SeaGame, Turn};
use crate::rules::tiles::{self, Round};
use crate::rules::{BySeat, Game, Purpose, Seat, Seed};

fn rng(seed: u64) -> ChaCha8Rng {
    Seed(seed).rng(Purpose::Choice, 0, 0)
}

/// A whole battle of random shots.
pub fn battle(rule_set: RuleSet, seed: u64) -> Game {
    let (rules, rng) = (rule_set.rules(), &mut rng(seed));
    let mut log = sea::Log::new(rules);
    log.ships = BySeat::from_fn(|_| lay_out(rules, rng).unwrap());
    log.first = Seat::BOTH[seed as usize % 2];
    let mut played = SeaGame::new(&log);
    while let Some(seat) = played.turn() {
        let untried = played.view(seat).untried().iter();
        let aimed = untried.sample(rng, played.salvo_size(seat));
        let action = match rules.turn {
            Turn::Salvo => Action::Salvo(aimed.into_iter().collect()),
            _ => Action::Fire(aimed[0]),
        };
        played.play(seat, action).unwrap();
        log.moves.push(action);
    }
    Game::Sea(log)
}

/// Two rounds of random tiles from dealt hands.
pub fn cards(seed: u64) -> Game {
    let setup = json!({"game": "primes", "length": 2, "dealt": true});
    let setup: Setup = serde_json::from_value(setup).unwrap();
    let Game::Primes(mut log) = setup.game(None).unwrap() else {
        unreachable!()
    };
    let rng = &mut rng(seed);
    for (round, first) in Seat::BOTH.into_iter().enumerate() {
        let deal = Deal {
            seed: Seed(seed),
            is_daily: false,
            round,
            first,
            pairing: Pairing::Equals,
        };
        let mut round = Round {
            first,
            rules: deal.draw(0),
            tiles: Vec::new(),
        };
        while round.end().is_none() {
            let value = rng.random_range(1..20);
            if round.position().unwrap().play(value).is_ok() {
                round.tiles.push(value);
            }
        }
        log.rounds.push(round);
    }
    Game::Primes(log)
}

pub fn view_of(game: &Game, seat: Seat) -> View {
    let sitter = |name: &str| {
        Some(Sitter {
            name: name.parse().unwrap(),
            is_connected: true,
            is_ready: false,
            wants_rematch: false,
        })
    };
    let scene = Scene {
        number: 1,
        game,
        sitters: BySeat::new(sitter("Ada"), sitter("Ben")),
    };
    View::of(&scene, seat)
}

fn over_the_wire(view: View) -> Known {
    let frame = ServerMessage::View(view.into()).to_frame();
    assert!(frame.len() < MAX_SERVER_FRAME / 6, "{}", frame.len());
    let Ok(ServerMessage::View(view)) = ServerMessage::parse(&frame) else {
        panic!("{frame}")
    };
    view.read().expect(&frame)
}

/// Drops, repeats, swaps or replaces one random part of `value`.
pub fn damage(value: &mut Value, rng: &mut ChaCha8Rng) {
    let oddities = json!([
        null,
        0,
        1,
        2,
        7,
        255,
        -1,
        1e30,
        true,
        "",
        "A1",
        "L12",
        "A1 A1",
        "A1-A1",
        "A1-L1",
        "miss",
        "hit",
        "sunk",
        "over",
        "placing",
        "waiting",
        "salvo",
        "again",
        "\u{1b}[2J",
        [],
        {}
    ]);
    let goes_deeper = rng.random_ratio(9, 10);
    match value {
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            damage(fields.values_mut().choose(rng).unwrap(), rng)
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..items.len()));
            match rng.random_range(0..6) {
                0 => _ = items.remove(one),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => damage(&mut items[one], rng),
            }
        }
        _ => *value = oddities.as_array().unwrap().choose(rng).unwrap().clone(),
    }
}

#[test]
fn from_its_views_alone_a_seat_knows_just_what_the_referee_says_it_may() {
    for (rule_set, seed) in RuleSet::ALL.into_iter().zip(0..) {
        let whole = battle(rule_set, seed);
        for count in (0..=whole.length()).rev().step_by(7) {
            let game = whole.truncated(count);
            for seat in Seat::BOTH {
                let known = over_the_wire(view_of(&game, seat));
                let (Game::Sea(real), Game::Sea(told)) = (&game, &known.game) else {
                    unreachable!()
                };
                assert_eq!(told.ships[Seat::Zero], real.ships[seat]);
                assert_eq!(told.ships[Seat::One].is_empty(), !game.is_over());
                let (real, told) = (SeaGame::after(real), SeaGame::after(told));
                assert_eq!(told.view(Seat::Zero), real.view(seat));
                assert_eq!(told.view(Seat::One), real.view(seat.other()));
                assert_eq!(known.is_host, seat == Seat::Zero);
            }
        }
    }
}

#[test]
fn a_guest_sees_the_cards_from_the_other_side() {
    let game = cards(3);
    let [host, guest] = Seat::BOTH.map(|seat| over_the_wire(view_of(&game, seat)));
    assert_eq!(host.game, game);
    assert_eq!(guest.own.name.to_string(), "Ben");
    let rounds = |game: &Game| match game {
        Game::Primes(tiles::Log { rounds, .. }) => rounds.clone(),
        Game::Sea(_) => unreachable!(),
    };
    for (real, turned) in rounds(&game).iter().zip(rounds(&guest.game)) {
        assert_eq!(turned.first, real.first.other());
        assert_eq!(turned.rules.hands[Seat::Zero], real.rules.hands[Seat::One]);
        let lead = |round: &Round, seat| round.end().unwrap().lead_of(seat);
        assert_eq!(lead(&turned, Seat::Zero), lead(real, Seat::One));
    }
}

#[test]
fn a_view_that_no_game_could_give_is_refused_with_its_cause() {
    let whole = battle(RuleSet::Wardroom, 2);
    let game = whole.truncated(whole.length() - 1);
    let good = json!(view_of(&game, game.turn().unwrap()));
    let first_move = good["moves"][0].clone();
    for (field, value, cause) in [
        ("/setup/fleet/0", json!(9), BadView::Setup),
        ("/seats/1", json!(null), BadView::Seats),
        ("/moves/2", first_move, BadView::Moves),
        ("/moves/0", json!("L12"), BadView::Moves),
        ("/ships/0", json!("A1-A1"), BadView::Fleet),
        ("/ships", json!([]), BadView::Fleet),
        ("/phase", json!("over"), BadView::Fleet),
        ("/turn", json!(null), BadView::Phase),
        ("/results", json!([]), BadView::Results),
        ("/sunk/0/length", json!(1), BadView::Results),
        ("/sunk/0/nth", json!(1), BadView::Results),
        ("/sunk/0/wreck", json!("L1-L2"), BadView::Results),
        ("/sunk/0/wreck", json!(null), BadView::Results),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(field).unwrap() = value;
        let view: View = serde_json::from_value(bad).unwrap();
        assert_eq!(view.read().map(drop), Err(cause), "{field}");
    }
}

#[test]
fn a_damaged_view_is_refused_or_is_a_legal_game() {
    let games = [
        cards(1),
        battle(RuleSet::Russian, 1),
        battle(RuleSet::Salvo, 2),
    ];
    let mut refused = 0;
    for seed in 0..600 {
        let rng = &mut rng(seed);
        let whole = games.choose(rng).unwrap();
        let game = whole.truncated(rng.random_range(1..=whole.length()));
        let mut fields = json!(view_of(&game, Seat::BOTH[seed as usize % 2]));
        damage(&mut fields, rng);
        let view = serde_json::from_value::<View>(fields).ok();
        match view.and_then(|view| view.read().ok()) {
            Some(known) => assert!(known.stage == Stage::Placing || known.game.is_legal()),
            None => refused += 1,
        }
    }
    assert!((300..600).contains(&refused), "{refused}");
}

#[test]
fn a_link_reads_the_same_however_it_is_pasted() {
    for typed in [
        "https://example.org/room/KRTBHE",
        " HTTPS://Example.org/Room/krtbhe/\r\n",
        "example.org/room/KRTBHE",
        "wss://example.org/room/KRTBHE",
        "https://example.org/room/KRTBHE?from=chat",
        "https://example.org/#room=KRTBHE",
    ] {
        let link: RoomLink = typed.parse().expect(typed);
        assert_eq!(link.to_string(), "https://example.org/room/KRTBHE");
        assert_eq!(link.socket_address(), "wss://example.org/room/KRTBHE");
    }
    for (typed, address) in [
        ("192.168.1.20:2121/room/krtbhe", "ws://192.168.1.20:2121"),
        ("http://[::1]:80/Games/room/KRTBHE", "ws://[::1]:80/Games"),
    ] {
        let link: RoomLink = typed.parse().unwrap();
        assert_eq!(link.socket_address(), format!("{address}/room/KRTBHE"));
    }
    assert_eq!(" krt bhe ".parse::<Code>(), "KRTBHE".parse());
}

#[test]
fn a_bad_link_names_its_fault() {
    let long = format!("https://example.org/{}/room/KRTBHE", "a".repeat(200));
    for (typed, fault) in [
        ("", BadAddress::NoServer),
        ("undo/room/KRTBHE", BadAddress::NoServer),
        ("KRTBHE", BadAddress::NoLink),
        ("https://example.org", BadAddress::NoLink),
        ("https://example.org/room/KRTBH", BadAddress::NoCode),
        ("https://example.org/room/KRTBH3", BadAddress::NoCode),
        ("ftp://example.org/room/KRTBHE", BadAddress::NotHttp),
        (
            "https://good.org@example.org/room/KRTBHE",
            BadAddress::NoServer,
        ),
        (
            "https://example.org:99999/room/KRTBHE",
            BadAddress::NoServer,
        ),
        (
            "https://example.org/\u{202e}/room/KRTBHE",
            BadAddress::NoServer,
        ),
        (&long, BadAddress::TooLong { most: 200 }),
    ] {
        assert_eq!(typed.parse::<RoomLink>(), Err(fault), "{typed}");
    }
}

#[test]
fn a_token_is_128_fresh_bits_that_debugging_does_not_show() {
    let [one, other] = [(); 2].map(|()| Token::draw().unwrap());
    assert_ne!(one, other);
    assert_eq!(hex::decode(one.as_bytes()).unwrap().len() * 8, 128);
    assert_eq!(format!("{one:?}"), "Token(..)");
}
