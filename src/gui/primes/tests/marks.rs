//! Cards with marks: what they are worth, and how they explain themselves.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::{card, count, refusal, shows, tap};
use crate::gui::art::motion::Motion;
use crate::gui::effects::Narration;
use crate::gui::primes::art::{self, Print};
use crate::gui::primes::badge::Badge;
use crate::gui::primes::hand::Handling;
use crate::gui::primes::outlook::Outlook;
use crate::gui::tests::room::Room;
use crate::play::primes::{Face, Owner, Phase, Table, request};
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Activity, CurrentPlayer, Launch, Request};
use crate::present::Audience;
use crate::present::primes::Preview;
use crate::rules::tiles::tests::example;
use crate::rules::tiles::{Hand, Log, Mark, Rank, Round, Setup, Tile, Variant};
use crate::rules::{Game, Level, Record, Seat, Seed};
use crate::words::marks::explanation;

pub const FALLING_ONE: Tile = Tile::new(1, 2).with_mark(Mark::Falling);
pub const PRIME_FIVE: Tile = Tile::new(5, 2).with_mark(Mark::Prime);
const RISING_SEVEN: Tile = Tile::new(7, 1).with_mark(Mark::Rising);
const ELEVEN: Tile = Tile::new(11, 4);
pub const ECHO_TWO: Tile = Tile::new(2, 4).with_mark(Mark::Echo);
const LIFEBUOY: Tile = Tile::new(13, 5).with_mark(Mark::Lifebuoy);

/// Ann starts the worked example, and `tiles` have been played.
pub fn dealt(tiles: &[i64]) -> Launch {
    let mut log = Log::new(Setup {
        variant: Variant::Dealt,
        ..default()
    });
    log.rounds.push(Round {
        first: Seat::Zero,
        rules: example(),
        tiles: tiles.to_vec(),
    });
    as_ann(Launch {
        record: Some(Record::new(Game::Primes(log), Level::Easy)),
        seed: Some(Seed(1)),
        store: None,
    })
}

pub fn far_card(room: &mut Room, tile: Tile) -> Pos2 {
    let mut cards = room.world_mut().query::<(&Face, &Owner, &Motion)>();
    let mut cards = cards.iter(room.world());
    let found = cards.find(|(face, owner, _)| (face.0, owner.0) == (tile, Seat::One));
    found.unwrap().2.destination().at
}

pub fn spoken(room: &Room) -> &str {
    &room.world().resource::<Narration>().text
}

fn played(room: &mut Room) -> Vec<Tile> {
    fn tiles(table: Table) -> Vec<Tile> {
        table.played().into_iter().map(|(_, tile)| tile).collect()
    }
    room.world_mut().run_system_cached(tiles).unwrap()
}

fn names(room: &mut Room) -> Vec<String> {
    let nodes = room.tree().nodes.into_iter();
    Vec::from_iter(nodes.filter_map(|(_, node)| node.label().map(String::from)))
}

fn explains(room: &mut Room, mark: Mark) -> bool {
    room.text().contains(&explanation(mark))
}

#[test]
fn every_face_can_be_drawn_and_names_its_mark_where_there_is_room() {
    for (value, mark) in Tile::VALUES.into_iter().zip(Mark::ALL.into_iter().cycle()) {
        let tile = Tile::new(value, 4).with_mark(mark);
        for (print, is_named) in [(Print::Usual, true), (Print::Largest, false)] {
            let face = art::card_in(tile, print);
            assert!(face.texts().contains(&value.to_string()));
            assert_eq!(face.texts().contains(&mark.to_string()), is_named);
            face.image(0.25);
        }
    }
}

#[test]
fn coins_show_their_worth_and_the_opponents_follow_the_lifted_tile() {
    let mut room = Room::new(dealt(&[5, 2, 7, 5]));
    let lit = |room: &mut Room| Mark::ALL.map(|mark| count(room, art::lit_icon(mark)));
    // The Prime and the Rising have fired. At 19, Falling, Anchor and Lifebuoy would.
    assert_eq!(lit(&mut room), [1, 1, 0, 1, 1, 1]);
    let coins =
        |room: &mut Room| [4, 5, 6].map(|points| count(room, art::lit_coin(points, Print::Usual)));
    assert_eq!(coins(&mut room), [1, 3, 1]);

    let three = card(&mut room, Tile::THREE);
    room.pointer(three);
    room.settle();
    assert_eq!(lit(&mut room), [1, 1, 0, 1, 0, 1], "the Anchor would bust");
    let bust = art::bust_over(Some(Mark::Anchor), Some(25), Print::Usual);
    assert!(shows(&mut room, bust));
    assert!(
        room.text()
            .contains("Your 3: scores 3, makes 22. You lead by 5.")
    );
    let told = "Your 5, played as tile 1, scored 5. Prime adds";
    assert!(names(&mut room).iter().any(|name| name.starts_with(told)));
}

#[test]
fn any_tile_explains_its_mark_to_a_mouse_and_to_the_keys() {
    let mut room = Room::new(dealt(&[5, 2]));
    let places = [
        (far_card(&mut room, LIFEBUOY), Mark::Lifebuoy),
        (far_card(&mut room, ECHO_TWO), Mark::Echo),
        (card(&mut room, RISING_SEVEN), Mark::Rising),
    ];
    for (place, mark) in places {
        assert!(!explains(&mut room, mark));
        room.pointer(place);
        assert!(explains(&mut room, mark), "{mark}");
    }
    room.pointer(Pos2::ZERO);
    let steps = [
        (Key::ArrowRight, Mark::Falling),
        (Key::ArrowUp, Mark::Prime),
        (Key::ArrowUp, Mark::Anchor),
        (Key::ArrowLeft, Mark::Lifebuoy),
    ];
    for (key, mark) in steps {
        room.key(key);
        assert!(explains(&mut room, mark), "{mark}");
        assert!(spoken(&room).contains(&explanation(mark)));
    }
    room.key(Key::Enter);
    assert_eq!(room.total(), 7, "Enter plays nothing from another row");
}

#[test]
fn a_long_press_explains_and_never_plays() {
    let mut room = Room::sized(dealt(&[5, 2]), 390, 844);
    let seven = card(&mut room, RISING_SEVEN);
    tap(&mut room, seven);
    let places = [
        (seven, Mark::Rising),
        (far_card(&mut room, ECHO_TWO), Mark::Echo),
        (far_card(&mut room, LIFEBUOY), Mark::Lifebuoy),
    ];
    for (place, mark) in places {
        room.finger(TouchPhase::Started, place);
        room.frames(13);
        room.finger(TouchPhase::Ended, place);
        assert!(explains(&mut room, mark), "{mark}");
        assert_eq!((room.total(), refusal(&room)), (7, ""));
    }
    tap(&mut room, seven);
    assert_eq!(room.total(), 14);
}

#[test]
fn marks_are_met_one_at_each_turn_and_remembered() {
    let mut room = Room::new(dealt(&[]));
    let introduced = |room: &mut Room| {
        let text = room.text();
        let is_told = |&mark: &Mark| text.contains(&explanation(mark));
        Vec::from_iter(Mark::ALL.into_iter().filter(is_told))
    };
    assert_eq!(introduced(&mut room), [Mark::Prime]);
    room.type_text("3");
    room.settle();
    let met = &room.world().resource::<CurrentPlayer>().progress.marks_met;
    assert!(met.iter().eq(&[Mark::Prime]));
    let next = introduced(&mut room);
    assert!(next.len() == 1 && next != [Mark::Prime]);
}

#[test]
fn a_typed_one_waits_while_it_could_begin_eleven() {
    let mut room = Room::new(dealt(&[]));
    room.type_text("13");
    assert!(refusal(&room).starts_with("There is no tile 13."));
    room.type_text("1");
    assert!(room.text().contains("Type the second digit"));
    room.key(Key::Escape);
    assert_eq!(room.world().resource::<Handling>().selected, None);
    room.type_text("11");
    assert_eq!(played(&mut room), [ELEVEN]);

    let mut room = Room::new(dealt(&[]));
    room.type_text("1");
    room.key(Key::Enter);
    assert_eq!(played(&mut room), [FALLING_ONE]);
}

#[test]
fn a_new_deal_redraws_the_cards_and_the_gauge() {
    let mut room = Room::new(dealt(&[5, 2, 7, 5, 1, 3]));
    room.press("Next round");
    room.settle();
    assert_eq!(room.state::<Phase>(), Phase::Turns);
    let rules = |table: Table| table.rules();
    let rules = room.world_mut().run_system_cached(rules).unwrap();
    assert!(!rules.hands[Seat::Zero].holds(FALLING_ONE));
    for tile in rules.hands[Seat::Zero].tiles() {
        assert!(shows(&mut room, art::card(tile)));
    }
    assert!(shows(
        &mut room,
        super::dial::face(rules.target, Print::Usual)
    ));
}

#[test]
fn the_cook_shows_the_reply_that_is_then_made_and_the_bar_counts_hints() {
    let seed = Some(Seed(1));
    let mut room = Room::new(as_ann(Launch { seed, ..default() }));
    let log = Log::new(Setup::campaign(Rank::FIRST));
    room.insist(Request::NewGame(Game::Primes(log), Level::Easy));
    room.settle();
    let deal = |table: Table| table.campaign()?.deal(Hand::CLASSIC);
    let deal = room.world_mut().run_system_cached(deal).unwrap();
    room.ask(request(deal.unwrap()));
    room.settle();
    assert!(!names(&mut room).contains(&"Undo".into()));
    room.press("Hint (3 left)");
    assert!(names(&mut room).contains(&"Hint (2 left)".into()));

    room.type_text("l5");
    room.settle();
    assert!(shows(&mut room, Badge::Reply.drawing(Print::Large)));
    room.type_text("l");
    let handling = room.world().resource::<Handling>();
    let hinted = handling
        .hint
        .as_ref()
        .expect("it outlasts the ghosts")
        .tile();
    let arrow = if hinted == Tile::ONE {
        Key::ArrowLeft
    } else {
        Key::ArrowRight
    };
    room.key(arrow);
    let reply = room.world().resource::<Outlook>().reply.unwrap().tile;
    assert!(
        room.text()
            .contains(&format!("would reply with the {reply},"))
    );
    room.key(Key::Enter);
    room.settle();
    assert_eq!(played(&mut room)[1], reply);

    let endings = |table: Table| {
        let previews = table
            .hand(Seat::Zero)
            .tiles()
            .filter_map(|tile| Preview::of(&table, tile));
        Vec::from_iter(previews.filter(|preview| preview.ending.is_some()))
    };
    let ending = loop {
        match room.world_mut().run_system_cached(endings).unwrap().pop() {
            Some(preview) => break preview,
            None => room.key(Key::Enter),
        }
        room.settle();
        assert_eq!(room.state::<Phase>(), Phase::Turns);
    };
    let verdict = ending.verdict(Activity::default(), &Audience::default());
    assert_eq!(
        verdict,
        ending.lead.caption(&Audience::default()),
        "nobody wins a first round"
    );
    assert!(shows(&mut room, Badge::EndsFirst.drawing(Print::Usual)));
}
