use bevy::prelude::*;

use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, as_ann, cheat};
use crate::play::{Launch, Request, Screen};
use crate::rules::Kind;

fn ticket(room: &mut Room) -> String {
    let nodes = room.tree().nodes;
    let mut labels = nodes.iter().filter_map(|(_, node)| node.label());
    let label = labels.find(|label| label.starts_with("Daily challenge"));
    label.unwrap().into()
}

#[test]
fn the_ticket_begins_the_daily_challenge_and_says_how_it_stands() {
    let mut room = Room::new(as_ann(Launch::default()));
    assert!(ticket(&mut room).ends_with("Not yet played"));
    room.press("Daily challenge");
    assert_eq!(room.record().kind(), Kind::Daily);
    cheat(&mut room, 1);
    room.ask(Request::Leave);
    assert!(ticket(&mut room).ends_with("Under way"));

    room.type_text("d");
    assert_eq!(room.state::<Screen>(), Screen::Sea);
    cheat(&mut room, 99);
    let shots = room.record().summary().shots;
    room.ask(Request::Leave);
    assert!(ticket(&mut room).ends_with(&format!("practice, Won in {shots} shots")));
}

#[test]
fn the_menu_fits_every_window_with_a_saved_game_or_without() {
    let mut room = Room::new(as_ann(default()));
    for _ in 0..2 {
        for (width, height) in SIZES {
            room.resize(width, height);
            assert_buttons_fit(&mut room);
        }
        room.ask(Request::Daily);
        room.ask(Request::Leave);
    }
    room.press("Continue: Daily");
    assert_eq!(room.state::<Screen>(), Screen::Sea);
}
