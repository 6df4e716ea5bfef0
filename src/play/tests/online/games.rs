//! Whole games, from the link to the tally.

use super::*;
use crate::play::primes::{Event, Phase};
use crate::play::tests::drive::said;
use crate::protocol::Signal;
use crate::rules::{Ending, Kind, Move, Record};

fn history(client: &mut Client) -> Vec<Record> {
    let mut storage = client.app.world_mut().resource_mut::<Storage>();
    let games = storage.ledger().games;
    games
        .iter()
        .flat_map(|game| storage.past_game(&game.id))
        .collect()
}

#[test]
fn both_play_a_whole_battle_and_each_files_it_from_their_own_side() {
    let server = Loopback::start();
    for rule_set in [RuleSet::Russian, RuleSet::Salvo] {
        let mut pair = meet(&server, battle(rule_set));
        play_until(&mut pair, |client| {
            let theirs = &client.app.world().resource::<Sea>().waters[Seat::One].ships;
            assert!(theirs.is_empty() || client.online().stage() == Some(Stage::Over));
            client.is_finished()
        });
        let [adas, bens] = pair.each_mut().map(|client| history(client).remove(0));
        let (Game::Sea(ada), Game::Sea(ben)) = (&adas.game, &bens.game) else {
            unreachable!()
        };
        assert_eq!(ada.moves, ben.moves);
        assert_eq!(ada.ships[Seat::One], ben.ships[Seat::Zero]);
        assert_eq!(adas.game.winner(), bens.game.winner().map(Seat::other));
        assert_eq!(bens.friend().unwrap().to_string(), "Ada");

        for client in &mut pair {
            assert_eq!(said(&client.heard), [""; 0]);
            let shown = |news: &&Announcement| matches!(news, Announcement::Sea(_));
            assert_eq!(client.heard.iter().filter(shown).count(), ada.moves.len());
            let tallies = client.app.world().resource::<HeadToHead>();
            let tally = tallies.between(Kind::BattleForTwo, ["Ada", "Ben"]).unwrap();
            assert_eq!(tally.won[adas.game.winner().unwrap() as usize], 1);
        }
    }
}

#[test]
fn a_rematch_needs_both_and_the_other_starts() {
    let server = Loopback::start();
    let mut pair = meet(&server, cards(2, Variant::Dealt));
    play_until(&mut pair, Client::is_finished);
    let [ada, ben] = &mut pair;
    let starter = ada.app.record().game.starter().unwrap();

    ben.ask(Request::Review);
    assert!(ben.app.record().is_on_one_screen());
    ben.ask(Request::Close);
    ada.ask(Request::Rematch);
    ada.ask(Request::Review);
    let offer = Announcement::Online(OnlineEvent::RematchOffered);
    ben.until(|ben| ben.heard.contains(&offer));
    assert!(ben.is_finished());
    ben.ask(Request::Rematch);
    ada.until(|ada| ada.online().stage() == Some(Stage::Playing));
    assert_eq!(ada.app.state::<Activity>(), Activity::Review);

    ada.ask(Request::Close);
    assert_eq!(ada.app.state::<Phase>(), Phase::Opening);
    let dealt = Event::Dealt {
        first: starter.other(),
        tossed: false,
    };
    assert_eq!(ada.heard.last(), Some(&dealt.into()));
    ben.until(|ben| !ben.is_finished());
    play_until(&mut pair, Client::is_finished);
    assert_eq!(pair.each_mut().map(|client| history(client).len()), [2, 2]);
}

#[test]
fn a_move_shows_only_once_the_server_has_it_and_the_friends_waits_for_the_front_end() {
    let server = Loopback::start();
    let mut pair = meet(&server, cards(1, Variant::Classic));
    let [mover, other] = by_turn(&mut pair);
    for client in [&mut *mover, &mut *other] {
        client.ask(Request::Ready);
    }
    other.ask(play(Seat::Zero, 3));
    other.ask(play(Seat::One, 3));
    other.ask(Request::Undo);
    other.ask(Request::Hint);
    assert_eq!(said(&other.heard).len(), 4);

    mover.app.world_mut().write_message(play(Seat::Zero, 3));
    mover.ask(play(Seat::Zero, 5));
    assert_eq!(said(&mover.heard), ["Your last move is still on its way."]);
    assert_eq!(mover.app.total(), 0);
    mover.until(|mover| mover.online().sent_move().is_none());
    assert_eq!(mover.app.total(), 3);

    other.until(|other| other.online().has_news());
    assert!(
        other
            .heard
            .contains(&Announcement::Online(OnlineEvent::YourTurn))
    );
    assert_eq!(other.app.total(), 0);
    other.ask(Request::Ready);
    assert_eq!((other.app.total(), other.online().has_news()), (3, false));
}

#[test]
fn a_signal_and_a_resignation_reach_both() {
    let server = Loopback::start();
    let [mut ada, mut ben] = meet(&server, cards(3, Variant::Classic));
    ben.call(Call::Signal(Signal::WellPlayed));
    ben.ask(Request::Move(Move::Resign(Seat::One)));
    ben.ask(Request::Resign(Seat::Zero));
    for (client, bens_seat, result) in [
        (&mut ada, Seat::One, Ending::Won),
        (&mut ben, Seat::Zero, Ending::Lost),
    ] {
        client.until(Client::is_finished);
        let signal = OnlineEvent::Signalled(bens_seat, Signal::WellPlayed);
        assert!(client.heard.contains(&Announcement::Online(signal)));
        assert!(client.heard.contains(&Announcement::Resigned(bens_seat)));
        assert_eq!(history(client)[0].summary().result, result);
        client.ask(Request::Leave);
        assert_eq!(client.app.world().resource::<Saves>().places(), []);
    }
}

#[test]
fn a_newcomer_gives_a_name_and_is_in() {
    let server = Loopback::start();
    let mut ada = Client::new("Ada");
    let link = ada.open(server.server(), cards(1, Variant::Classic));
    let mut ben = Client::new("");
    ben.call(Call::Join(link.clone()));
    assert_eq!(ben.screen(), Screen::Register);
    ben.ask(Request::Register("Ben".into()));
    ben.until(|ben| ben.screen() == Screen::Primes);

    let mut cy = Client::new("Cyril");
    cy.join(link);
    let Connection::Ended(trouble) = cy.online().connection() else {
        panic!("a third person was let in")
    };
    assert_eq!(trouble.to_string(), "That room has two players already.");
}

#[test]
fn a_seat_given_up_from_the_saves_is_resigned_and_an_empty_room_is_closed() {
    let server = Loopback::start();
    let [mut ada, mut ben] = meet(&server, cards(1, Variant::Classic));
    let seat = ben.online().bookmark().unwrap();
    ben.ask(Request::Leave);
    ben.ask(Request::GiveUp(seat));
    ben.until(|ben| !is_parting(ben.app.world()));
    assert_eq!(history(&mut ben)[0].summary().result, Ending::Lost);
    ada.until(Client::is_finished);

    let link = ada.open(server.server(), battle(RuleSet::Classic));
    ada.ask(Request::GiveUp(ada.online().bookmark().unwrap()));
    ada.until(|ada| !is_parting(ada.app.world()));
    assert_eq!(ada.screen(), Screen::Menu);
    assert_eq!(ada.app.world().resource::<Saves>().places(), []);
    ben.join(link);
    assert!(matches!(ben.online().connection(), Connection::Ended(_)));
}
