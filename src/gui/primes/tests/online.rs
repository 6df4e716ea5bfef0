//! The card table against a friend online.

use bevy::ecs::system::RunSystemOnce;

use super::marks::{far_card, spoken};
use super::*;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::online::Title;
use crate::gui::primes::cards::Stance;
use crate::gui::tests::online::Pair;
use crate::play::primes::play;
use crate::play::tests::online::cards;
use crate::play::{Call, Connection, Request};
use crate::protocol::Signal;
use crate::rules::Seat;
use crate::rules::tiles::Variant;
use crate::server::{self, Options};

#[derive(Resource, Default)]
struct Chimes(usize);

fn count_chimes(mut cues: MessageReader<Cue>, mut chimes: ResMut<Chimes>) {
    chimes.0 += cues.read().filter(|&&cue| cue == Cue::YourTurn).count();
}

fn title(pair: &Pair) -> &str {
    pair.room.world().resource::<Title>()
}

/// What is on the screen and what has just been said, none of which belongs to a game alone.
fn told(room: &mut Room) -> String {
    let told = all_words(room);
    for word in ["omputer", "Hint", "Undo", "Thinking", "Ann's"] {
        assert!(!told.contains(word), "{told}");
    }
    told
}

fn lowest_tile(room: &mut Room) -> Tile {
    let lowest = |table: Table| table.hand(Seat::Zero).tiles().next().unwrap();
    room.world_mut().run_system_once(lowest).unwrap()
}

fn click_lowest_tile(room: &mut Room) {
    let tile = lowest_tile(room);
    let place = card(room, tile);
    room.click(place);
}

#[test]
fn a_dealt_game_is_played_to_its_result_reviewed_and_played_again() {
    let mut pair = Pair::meet(cards(2, Variant::Dealt), 1280, 720);
    let mut summaries = 0;
    while pair.room.state::<Phase>() != Phase::GameOver {
        pair.let_bob_play();
        let text = told(&mut pair.room);
        if pair.room.state::<Phase>() == Phase::Turns {
            assert!(text.contains("Your turn"), "{text}");
            click_lowest_tile(&mut pair.room);
        } else {
            summaries += 1;
            assert_eq!(text.contains("Review"), summaries == 2, "{text}");
            pair.room.key(Key::Enter);
        }
    }
    assert_eq!((summaries, title(&pair)), (2, "Wardroom"));

    pair.room.press("Review");
    pair.room.key(Key::Escape);
    pair.room.settle();
    let text = told(&mut pair.room);
    assert!(text.contains("In games, "), "{text}");
    pair.room.press("Rematch");
    assert!(told(&mut pair.room).contains("You have offered Bob a rematch."));
    pair.until(|pair| {
        pair.bob.step();
        pair.bob.is_finished()
    });
    pair.bob.ask(Request::Rematch);
    pair.until(|pair| pair.room.state::<Phase>() == Phase::Opening);
}

#[test]
fn the_window_rests_until_the_friends_tile_flies_in_with_a_chime_and_a_title() {
    let mut pair = Pair::meet(cards(1, Variant::Classic), 390, 844);
    pair.let_bob_play();
    pair.room
        .init_resource::<Chimes>()
        .add_systems(Last, count_chimes);
    pair.room.type_text("1");
    pair.until_shown("Waiting for Bob…");
    pair.room.settle();
    assert_eq!(title(&pair), "Wardroom");
    let held = far_card(&mut pair.room, Tile::SEVEN);
    pair.room.click(held);
    assert_eq!(
        refusal(&pair.room),
        "Those are Bob's tiles. Yours are at the bottom."
    );

    pair.until(|pair| pair.bob.online().is_own_turn());
    while pair.bob.online().has_news() {
        pair.bob.ask(Request::Ready);
    }
    pair.room.settle();
    let before = pair.room.total();
    pair.bob.ask(play(Seat::Zero, 7));
    pair.until(|pair| pair.online().is_own_turn());
    assert!(!pair.room.world().resource::<FrameClock>().is_resting());
    pair.until(|pair| pair.room.total() == before + 7);
    assert!(spoken(&pair.room).starts_with("Bob plays 7 and scores 1."));
    let mut stances = pair.room.world_mut().query::<&Stance>();
    assert!(
        stances
            .iter(pair.room.world())
            .any(|&stance| stance == Stance::Thrown)
    );
    assert_eq!(title(&pair), "Your turn · Wardroom");
    assert_eq!(pair.room.world().resource::<Chimes>().0, 1);
}

#[test]
fn a_tile_hangs_over_the_tray_until_the_server_has_it_and_goes_back_if_it_never_will() {
    let mut pair = Pair::meet(cards(1, Variant::Classic), 844, 390);
    for (tile, is_room_kept) in [(Tile::ONE, true), (Tile::TWO, false)] {
        pair.let_bob_play();
        let (total, held) = (pair.room.total(), card(&mut pair.room, tile));
        pair.server.stop();
        pair.until_shown("No connection. Trying again…");
        pair.room.type_text(&format!("{}7", tile.value()));
        pair.room.settle();
        assert!(tray(&pair.room).contains(card(&mut pair.room, tile)));
        assert_eq!((pair.room.total(), refusal(&pair.room)), (total, ""));

        if is_room_kept {
            pair.server.restart();
            pair.bob.call(Call::Reconnect);
            pair.until(|pair| pair.room.total() == total + tile.value());
            continue;
        }
        let empty = tempfile::tempdir().unwrap();
        let address = ([127, 0, 0, 1], pair.server.server().port()).into();
        let _forgetful = server::start(Options::new(empty.path(), address)).unwrap();
        pair.until(|pair| matches!(pair.online().connection(), Connection::Ended(_)));
        pair.room.settle();
        assert_eq!(card(&mut pair.room, tile), held);
        assert!(told(&mut pair.room).contains("Your connection: Not connected"));
        pair.server.stop();
    }
    pair.server.restart();
    pair.room.press("Reconnect");
    pair.until_shown("Your connection: Connected");
}

#[test]
fn signals_go_both_ways_and_a_resignation_leads_to_an_offer_of_a_rematch() {
    let mut pair = Pair::meet(cards(1, Variant::Classic), 360, 640);
    pair.let_bob_play();
    let total = pair.room.total();
    pair.room.type_text("g2");
    pair.until_shown("Good luck!");
    assert_eq!(pair.room.total(), total, "the digit chose only a signal");
    pair.bob.call(Call::Signal(Signal::Thanks));
    pair.until(|pair| spoken(&pair.room) == "Bob signals: \"Thanks!\"");
    assert!(pair.room.text().contains("Thanks!"));
    pair.room.settle();
    assert!(!pair.room.text().contains("Thanks!"));

    pair.room.press("Menu");
    let code = pair.online().link().code;
    assert!(pair.room.text().contains(&format!("Room {code}")));
    // Ann's store is only in memory.
    assert!(pair.room.text().contains("Saving does not work here"));
    pair.room.press("Resign");
    pair.room.type_text("y");
    pair.until_shown("Bob wins the game");
    pair.room.press("Signal");
    pair.room.press("Well played!");
    pair.until(|pair| spoken(&pair.room).contains("You signal: \"Well played!\""));

    pair.until(|pair| pair.bob.is_finished());
    pair.bob.ask(Request::Rematch);
    pair.until_shown("Bob offers a rematch.");
    pair.room.press("Accept rematch");
    pair.until(|pair| pair.room.state::<Phase>() == Phase::Opening);
    pair.bob.ask(Request::Leave);
    pair.until_shown("Bob is away. The game waits.");
    assert!(told(&mut pair.room).contains("Bob's connection: Away"));
}
