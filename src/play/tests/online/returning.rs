//! Coming back to the same position.

use super::*;
use crate::play::sea::Placement;
use crate::protocol::moves_made;

fn has_moves(client: &Client, count: usize) -> bool {
    let table = client.app.world().get_resource::<Match>();
    table.is_some_and(|table| moves_made(&table.record.game) >= count)
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_when_it_is_back() {
    let mut server = Loopback::start();
    let mut pair = meet(&server, cards(1, Variant::Classic));
    let [mover, other] = by_turn(&mut pair);
    server.stop();
    mover.until(|mover| matches!(mover.online().connection(), Connection::Retrying(_)));
    mover.ask(play(Seat::Zero, 7));
    assert_eq!(mover.app.total(), 0);

    server.restart();
    mover.heard.clear();
    mover.until(|mover| mover.app.total() == 7);
    assert!(!mover.heard.contains(&Announcement::PositionChanged));
    other.until(|other| other.online().has_news());
}

#[test]
fn a_battle_is_a_save_that_shows_its_position_with_no_server_and_plays_on_with_one() {
    let mut server = Loopback::start();
    let mut pair = meet(&server, battle(RuleSet::Salvo));
    play_until(&mut pair, |client| has_moves(client, 6));
    let [ada, ben] = &mut pair;
    ben.until(|ben| !ben.online().is_sending());
    let position = ben.online().game().cloned();
    ben.ask(Request::Leave);
    assert!(!ben.app.world().contains_resource::<Online>());
    ada.until(|ada| !ada.online().friend().unwrap().is_connected);

    server.stop();
    ben.relaunch();
    ben.ask(Request::Choose(MenuEntry::Continue));
    assert_eq!(ben.screen(), Screen::Sea);
    assert_eq!(Some(ben.app.record().game), position);
    server.restart();
    play_until(&mut pair, Client::is_finished);
}

#[test]
fn a_reload_keeps_a_fleet_half_placed_and_the_link_leads_back_to_the_seat() {
    let server = Loopback::start();
    let [_ada, mut ben] = meet(&server, battle(RuleSet::Classic));
    ben.ask(Request::Arrange(Arrangement::PutOnBoard(2)));
    let placed = |ben: &Client| ben.app.world().resource::<Placement>().placed();
    let (ships, link) = (placed(&ben), ben.online().link().clone());
    assert_eq!(ships.len(), 1);

    let place = here(ben.app.world());
    ben.relaunch();
    ben.ask(Request::Resume(place));
    assert_eq!(placed(&ben), ships);
    ben.relaunch();
    ben.join(link);
    assert_eq!(*ben.online().connection(), Connection::Up);
    assert_eq!((ben.screen(), placed(&ben)), (Screen::Placement, ships));
    ben.ask(Request::Leave);
    assert_eq!(ben.app.world().resource::<Saves>().places().len(), 1);
}

#[test]
fn a_seat_opened_elsewhere_is_not_fought_over_and_can_be_taken_back() {
    let server = Loopback::start();
    let [mut ada, _ben] = meet(&server, cards(1, Variant::Classic));
    let mut phone = Client::new("Ada");
    phone.ask(Request::Resume(ada.online().bookmark().unwrap()));
    let is_ended = |client: &Client| matches!(client.online().connection(), Connection::Ended(_));
    phone.until(|phone| *phone.online().connection() == Connection::Up);
    ada.until(is_ended);

    ada.call(Call::Reconnect);
    ada.until(|ada| *ada.online().connection() == Connection::Up);
    phone.until(is_ended);
}

#[test]
fn any_other_game_leaves_the_room_and_keeps_its_save() {
    let server = Loopback::start();
    let [mut ada, _ben] = meet(&server, cards(1, Variant::Classic));
    ada.ask(Request::NewGame(cards(1, Variant::Classic), default()));
    assert!(!ada.app.world().contains_resource::<Online>());
    assert!(!ada.app.record().is_for_two());
    ada.ask(Request::Leave);
    let places = ada.app.world().resource::<Saves>().places();
    assert!(matches!(
        places[..],
        [Bookmark::Table { .. }, Bookmark::Room(_)]
    ));
}
