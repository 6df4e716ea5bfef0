use std::fs;
use std::net::TcpListener;
use std::time::{Duration, Instant};

use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Interface};
use tempfile::TempDir;

use super::*;
use crate::play::tests::drive::{Drive, launch_in};
use crate::play::{Bookmark, Connection, Trouble};
use crate::protocol::{ErrorCode, RoomLink, Stage};
use crate::rules::Game;
use crate::rules::sea::{Log, RuleSet};
use crate::server::site::tests::get;

fn launch(folder: &Path, name: &str) -> App {
    let mut app = launch_in(folder).headless();
    app.add_plugins(plugin);
    app.ask(Request::Register(name.into()));
    app
}

fn newcomer(name: &str) -> (App, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (launch(folder.path(), name), folder)
}

fn wait_until(app: &mut App, is_done: impl Fn(&World) -> bool) {
    let start = Instant::now();
    while !is_done(app.world()) {
        assert!(start.elapsed().as_secs() < 30, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
        app.update();
    }
}

fn wait_for(app: &mut App, stage: Stage) {
    wait_until(app, |world| {
        let online = world.resource::<Online>();
        *online.connection() == Connection::Up && online.stage() == Some(stage)
    });
}

fn host(app: &mut App) -> RoomLink {
    let server = Hosting::start(app.world_mut()).unwrap();
    app.ask(Request::Online(Call::Open {
        server,
        game: Game::Sea(Log::new(RuleSet::Wardroom.rules())).into(),
        is_hosted_here: true,
    }));
    wait_for(app, Stage::Waiting);
    app.world().resource::<Online>().link().clone()
}

fn bookmark(app: &App) -> Bookmark {
    app.world().resource::<Online>().bookmark().unwrap()
}

fn address(link: &RoomLink) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, link.server.port()).into()
}

fn is_listening(link: &RoomLink) -> bool {
    TcpListener::bind(address(link)).is_err()
}

fn leave(app: &mut App, link: &RoomLink) {
    app.ask(Request::Leave);
    wait_until(app, |_| !is_listening(link));
}

fn failure(world: &World) -> Option<String> {
    world
        .resource::<Hosting>()
        .failure()
        .map(HostError::to_string)
}

#[test]
fn it_stops_when_the_game_is_left_and_both_come_back_after_a_restart() {
    let ((mut ann, folder), (mut ben, _bens)) = (newcomer("Ann"), newcomer("Ben"));
    let link = host(&mut ann);
    ben.ask(Request::Online(Call::Join(link.clone())));
    wait_for(&mut ben, Stage::Placing);
    wait_for(&mut ann, Stage::Placing);
    let save = bookmark(&ann);
    leave(&mut ann, &link);
    wait_until(&mut ben, |world| {
        *world.resource::<Online>().connection() != Connection::Up
    });

    drop(ann);
    let mut ann = launch(folder.path(), "Ann");
    ann.ask(Request::Resume(save));
    assert!(!is_listening(&link), "it listened before the answer");
    ann.ask(Request::Answer(true));
    wait_for(&mut ann, Stage::Placing);
    wait_for(&mut ben, Stage::Placing);
}

#[test]
fn the_friend_is_told_of_a_closed_room_before_the_server_stops() {
    let ((mut ann, _anns), (mut ben, _bens)) = (newcomer("Ann"), newcomer("Ben"));
    let link = host(&mut ann);
    ben.ask(Request::Online(Call::Join(link.clone())));
    wait_for(&mut ben, Stage::Placing);
    wait_for(&mut ann, Stage::Placing);
    ann.insist(Request::GiveUp(bookmark(&ann)));
    wait_until(&mut ann, |_| !is_listening(&link));
    wait_until(&mut ben, |world| {
        let connection = world.resource::<Online>().connection();
        matches!(connection, Connection::Ended(Trouble::Server(error))
            if error.code == ErrorCode::RoomClosed)
    });
}

#[test]
fn a_game_that_ends_while_the_friend_is_away_is_kept_until_they_have_seen_it() {
    let ((mut ada, _adas), (mut ben, _bens)) = (newcomer("Ada"), newcomer("Ben"));
    let link = host(&mut ada);
    ben.ask(Request::Online(Call::Join(link.clone())));
    for app in [&mut ben, &mut ada] {
        wait_for(app, Stage::Placing);
        app.ask(Request::Arrange(crate::play::Arrangement::Shuffle));
        app.ask(Request::StartBattle);
    }
    wait_for(&mut ben, Stage::Playing);
    let bens_seat = bookmark(&ben);
    ben.ask(Request::Leave);
    let is_ben_there = |world: &World| world.resource::<Online>().friend().unwrap().is_connected;
    wait_until(&mut ada, |world| !is_ben_there(world));
    ada.insist(Request::Resign(crate::rules::Seat::Zero));
    wait_for(&mut ada, Stage::Over);
    leave(&mut ada, &link);

    let places = |app: &App| app.world().resource::<crate::play::Saves>().places();
    let adas_seat = places(&ada).remove(0);
    ada.insist(Request::Resume(adas_seat));
    wait_for(&mut ada, Stage::Over);
    ben.ask(Request::Resume(bens_seat));
    wait_for(&mut ben, Stage::Over);
    wait_until(&mut ada, is_ben_there);
    ben.ask(Request::Leave);
    wait_until(&mut ada, |world| !is_ben_there(world));
    leave(&mut ada, &link);
    assert_eq!(places(&ada), []);
}

#[test]
fn a_new_room_takes_a_free_port_and_an_old_one_waits_for_its_own() {
    let (mut ann, _folder) = newcomer("Ann");
    let first = host(&mut ann);
    let save = bookmark(&ann);
    leave(&mut ann, &first);

    let other_program = TcpListener::bind(address(&first)).unwrap();
    ann.world_mut().resource_mut::<Hosting>().usual_port = first.server.port();
    assert_ne!(host(&mut ann).server, first.server);

    ann.insist(Request::Resume(save));
    let said = failure(ann.world()).unwrap();
    assert!(said.contains(&address(&first).to_string()), "{said}");
    drop(other_program);
    wait_for(&mut ann, Stage::Waiting);
    assert_eq!(failure(ann.world()), None);
}

#[test]
fn a_server_that_no_room_is_opened_on_stops() {
    let (mut ann, _folder) = newcomer("Ann");
    let server = Hosting::start(ann.world_mut()).unwrap();
    let link = server.room("BCDFGH".parse().unwrap());
    assert!(is_listening(&link));
    wait_until(&mut ann, |_| !is_listening(&link));
}

#[test]
fn it_serves_the_page_beside_the_program() {
    for place in ["bin/page", "Resources/page"] {
        let (mut ann, folder) = newcomer("Ann");
        let (program, page) = (
            folder.path().join("bin/wardroom"),
            folder.path().join(place),
        );
        for each in [program.parent().unwrap(), &page] {
            fs::create_dir_all(each).unwrap();
        }
        assert_eq!(page_beside(&program), None);
        fs::write(page.join("index.html"), place).unwrap();
        ann.world_mut().resource_mut::<Hosting>().page = page_beside(&program);
        assert_eq!(get(address(&host(&mut ann)), "/", "").body, place);
    }
}

#[test]
fn a_saved_room_is_hosted_only_at_an_address_of_this_device() {
    let refusal = |named: &str, server: &str| {
        let address = Network::Named(named.into()).address_of(&server.parse().unwrap());
        address.unwrap_err().to_string()
    };
    assert!(refusal("127.0.0.1", "192.168.1.5:2121").contains("no longer this device's"));
    assert!(refusal("0.0.0.0", "0.0.0.0:2121").contains(network::VARIABLE));
    assert!(refusal("wifi", "127.0.0.1:2121").contains("\"wifi\""));
}

fn interface(name: &str, ip: [u8; 4]) -> Interface {
    Interface {
        name: name.into(),
        addr: IfAddr::V4(Ifv4Addr {
            ip: ip.into(),
            netmask: [255, 255, 255, 0].into(),
            prefixlen: 24,
            broadcast: None,
        }),
        index: None,
        oper_status: IfOperStatus::Up,
        is_p2p: false,
        mac_addr: None,
        #[cfg(windows)]
        adapter_name: String::new(),
    }
}

#[test]
fn only_private_addresses_of_real_interfaces_are_local() {
    let interfaces = [
        interface("lo", [127, 0, 0, 1]),
        interface("docker0", [172, 17, 0, 1]),
        interface("vEthernet (WSL)", [192, 168, 80, 1]),
        interface("eth0", [203, 0, 113, 7]),
        interface("eth1", [169, 254, 3, 3]),
        Interface {
            oper_status: IfOperStatus::Down,
            ..interface("eth2", [192, 168, 9, 9])
        },
        Interface {
            is_p2p: true,
            ..interface("office", [10, 8, 0, 2])
        },
        interface("eth3", [10, 0, 0, 5]),
        interface("wlan0", [192, 168, 1, 20]),
    ];
    let expected = [[192, 168, 1, 20], [10, 0, 0, 5]].map(IpAddr::from);
    assert_eq!(network::local(&interfaces), expected);
}
