//! A battle against a friend, through a real server.

use super::*;
use crate::gui::effects::Narration;
use crate::gui::tests::online::Pair;
use crate::play::sea::act;
use crate::play::tests::online::Client;
use crate::play::{Arrangement, Call, Connection, Review, Screen};
use crate::protocol::Signal;
use crate::rules::sea::{Action, Turn};

const FLEET: [&str; 2] = ["A1-C1", "A3-B3"];

fn meet(turn: Turn, (width, height): (u32, u32)) -> Pair {
    let rules = Rules {
        turn,
        touching: turn != Turn::Again,
        ..Rules::battle(Fleet::with_lengths(&[3, 2]), false)
    };
    Pair::meet(Game::Sea(Log::new(rules)), width, height)
}

fn placing() -> impl Iterator<Item = Request> {
    let put = |(index, ship): (usize, &str)| Arrangement::Put(index, ship.parse().ok());
    let arrangements = FLEET.into_iter().enumerate().map(put);
    arrangements
        .map(Request::Arrange)
        .chain([Request::StartBattle])
}

fn place(bob: &mut Client) {
    bob.until(|bob| bob.screen() == Screen::Placement);
    placing().for_each(|request| bob.ask(request));
}

/// Both have the same fleet, and Ann is to fire. If Bob began, he missed.
fn fight(turn: Turn, size: (u32, u32)) -> Pair {
    let mut pair = meet(turn, size);
    place(&mut pair.bob);
    pair.room.world_mut().write_message_batch(placing());
    pair.until(|pair| pair.room.state::<Screen>() == Screen::Sea);
    if !pair.online().is_own_turn() {
        let shots = if turn == Turn::Salvo { 2 } else { 1 };
        fire(&mut pair.bob, &["J10", "J9"][..shots]);
        pair.until(|pair| pair.online().is_own_turn());
    }
    pair.room.settle();
    pair
}

/// Bob's move, which the server has taken by the time that this returns.
fn fire(bob: &mut Client, squares: &[&str]) {
    bob.until(|bob| bob.screen() == Screen::Sea && bob.online().is_own_turn());
    while bob.online().has_news() {
        bob.ask(Request::Ready);
    }
    let mut squares = squares.iter().map(|square| square.parse().unwrap());
    let action = match bob.app.world().resource::<Sea>().rules.turn {
        Turn::Salvo => Action::Salvo(squares.collect()),
        Turn::One | Turn::Again => Action::Fire(squares.next().unwrap()),
    };
    bob.ask(act(Seat::Zero, action));
    bob.until(|bob| !bob.online().is_sending());
}

fn await_answer(pair: &mut Pair) {
    pair.room.frames(2);
    pair.until(|pair| !pair.online().is_sending());
    pair.room.settle();
}

fn lose_connection(pair: &mut Pair) {
    pair.server.stop();
    pair.until(|pair| *pair.online().connection() != Connection::Up);
}

fn regain_connection(pair: &mut Pair) {
    pair.server.restart();
    pair.room
        .world_mut()
        .write_message(Request::Online(Call::Reconnect));
    pair.bob.call(Call::Reconnect);
    pair.until(|pair| *pair.online().connection() == Connection::Up);
}

fn ships_on_show(room: &mut Room) -> usize {
    count(room, |piece| matches!(piece, Piece::Ship(..)))
}

#[test]
fn placing_tells_how_the_friend_is_getting_on_and_carries_signals() {
    let mut pair = meet(Turn::One, (360, 640));
    assert_shows(
        &mut pair.room,
        &["Place your fleet", "Bob is placing ships"],
    );
    place(&mut pair.bob);
    pair.until_shown("Bob is ready");
    pair.bob.call(Call::Signal(Signal::GoodLuck));
    pair.until_shown("Good luck");

    pair.room.type_text("n");
    pair.room.key(Key::ArrowDown);
    let narration = &pair.room.world().resource::<Narration>().text;
    assert!(narration.contains("A2-C2"), "{narration}");
    lose_connection(&mut pair);
    pair.room.type_text("s");
    pair.server.restart();
    pair.room.key(Key::Enter);
    pair.until(|pair| pair.room.state::<Screen>() == Screen::Sea);
    pair.room.settle();
    assert_eq!(ships_on_show(&mut pair.room), 2, "only the player's own");
}

#[test]
fn a_shot_is_on_its_way_once_and_none_is_kept_for_the_next_turn() {
    let mut pair = fight(Turn::One, PHONE);
    lose_connection(&mut pair);
    for square in ["E5", "E5", "F6"] {
        click(&mut pair.room, square);
    }
    pair.room.settle();
    assert_shows(&mut pair.room, &["Firing…", "No connection"]);
    regain_connection(&mut pair);
    await_answer(&mut pair);

    click(&mut pair.room, "G7");
    assert_shows(&mut pair.room, &["It is Bob's turn. You can aim now"]);
    fire(&mut pair.bob, &["A3"]);
    pair.until_shown("Bob hit at A3.");
    await_answer(&mut pair);
    assert_eq!(moves(&pair.room, Seat::Zero), ["E5"]);
    pair.room.press("Fire at G7");
    await_answer(&mut pair);
    assert_eq!(moves(&pair.room, Seat::Zero), ["E5", "G7"]);
}

#[test]
fn a_salvo_keeps_its_aim_through_a_lost_connection_and_lands_shot_by_shot() {
    let mut pair = fight(Turn::Salvo, DESKTOP);
    click(&mut pair.room, "A3");
    lose_connection(&mut pair);
    click(&mut pair.room, "B3");
    pair.room.key(Key::Enter);
    pair.room.key(Key::Backspace);
    assert_eq!(pair.room.world().resource::<Aim>().salvo.len(), 2);
    regain_connection(&mut pair);

    let mut hits_shown = Vec::new();
    pair.until(|pair| {
        let view = shown(&pair.room).sea_game.view(Seat::Zero);
        assert!(view.misses.is_empty());
        hits_shown.push(view.hits.len());
        !view.sinkings.is_empty()
    });
    hits_shown.dedup();
    assert_eq!(hits_shown, [0, 1, 2]);
    pair.room.settle();
    assert_eq!(ships_on_show(&mut pair.room), 3, "two afloat and a wreck");
    assert!(pair.room.world().resource::<Aim>().salvo.is_empty());
}

#[test]
fn a_run_that_arrives_at_once_is_shown_shot_by_shot_and_the_loser_is_told_by_name() {
    let mut pair = fight(Turn::Again, DESKTOP);
    click(&mut pair.room, "E5");
    await_answer(&mut pair);
    for square in ["A1", "B1", "C1", "A3", "B3"] {
        fire(&mut pair.bob, &[square]);
    }
    pair.until(|pair| {
        let shown = shown(&pair.room);
        let in_flight = shown.volleys.iter().filter(|volley| volley.is_in_flight());
        assert!(in_flight.count() <= 1);
        shown.sea_game.view(Seat::One).sinkings.len() == 1
    });
    assert_shows(&mut pair.room, &["Bob sank your Destroyer (3) at C1."]);
    assert_eq!(
        ships_on_show(&mut pair.room),
        2,
        "none shows before the end"
    );

    pair.room.settle();
    assert_shows(
        &mut pair.room,
        &["Bob wins the battle", "Bob sank your whole fleet"],
    );
    assert!(!pair.room.text().to_lowercase().contains("computer"));
    assert_eq!(ships_on_show(&mut pair.room), 4);
}

#[test]
fn the_result_leads_through_a_review_to_a_rematch_that_needs_both() {
    let mut pair = fight(Turn::One, PHONE);
    click(&mut pair.room, "E5");
    await_answer(&mut pair);
    fire(&mut pair.bob, &["F6"]);
    pair.bob.ask(Request::Resign(Seat::Zero));
    pair.until_shown("Bob resigned.");
    assert_shows(&mut pair.room, &["Ann leads Bob 1–0", "In a rematch, "]);

    pair.room.press("Review");
    pair.room.settle();
    let last = pair.room.world().resource::<Review>().length();
    pair.room.ask(Request::Seek(last));
    pair.room.settle();
    assert_eq!(
        shown(&pair.room).viewer,
        Seat::One,
        "Bob's shot is seen from his side"
    );
    pair.room.press("Close");
    pair.room.press("Rematch");
    await_answer(&mut pair);
    assert_eq!(pair.room.state::<Screen>(), Screen::Sea);
    pair.bob.ask(Request::Rematch);
    pair.until_shown("Bob is placing ships");
}
