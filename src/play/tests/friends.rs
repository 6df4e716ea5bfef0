//! Two people on one device, from the invitation to the tally.

use super::*;
use crate::play::primes::Rounds;
use crate::play::sea::Placement;
use crate::rules::sea::{Condition, RuleSet, Ship};
use crate::rules::tiles::{self, Length, Setup};
use crate::rules::{Record, Seed};

fn cards(rounds: i32) -> Game {
    Game::Primes(tiles::Log::new(Setup {
        length: Length::of(rounds),
        ..default()
    }))
}

fn battle() -> Game {
    Game::Sea(Log::new(RuleSet::Russian.rules()))
}

fn invite(app: &mut App, game: Game, friend: &str) -> Vec<Announcement> {
    app.ask(Request::Invite(game));
    app.insist(Request::NameFriend(friend.into()))
}

/// Opens the curtain and places a fleet at random.
fn place(app: &mut App) -> Vec<Ship> {
    assert_eq!(app.state::<Screen>(), Screen::Curtain);
    app.ask(Request::OpenCurtain);
    assert_eq!(app.world().resource::<Placement>().placed(), []);
    app.ask(Request::Arrange(Arrangement::Shuffle));
    let ships = app.world().resource::<Placement>().placed();
    app.insist(Request::StartBattle);
    ships
}

fn mover(app: &App) -> Seat {
    app.record().game.turn().unwrap()
}

/// Plays a round that its starter wins, and returns that seat.
fn play_round(app: &mut App) -> Seat {
    let starter = mover(app);
    for value in [3, 1, 5, 7, 1, 2, 2] {
        app.ask(play(mover(app), value));
    }
    app.ask(Request::Ready);
    starter
}

fn tally(app: &App) -> Option<String> {
    present::records::head_to_head_in(app.world().resource(), &app.record())
}

#[test]
fn a_friend_needs_a_name_of_their_own() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    assert!(says(invite(&mut app, cards(1), "ANN "), "your own name"));
    assert!(says(invite(&mut app, cards(1), "B"), "3 to 10 characters"));
    assert_eq!(app.state::<Screen>(), Screen::Invite);
    invite(&mut app, cards(1), "Ben");
    assert_eq!(app.record().kind(), Kind::PrimesForTwo);
}

#[test]
fn they_take_turns_to_start_from_round_to_round_and_in_a_rematch() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, cards(3), "Ben");
    let first = mover(&app);
    let starters = [0; 3].map(|_| play_round(&mut app));
    assert_eq!(starters, [first, first.other(), first]);
    for rematch in 1..=8 {
        app.ask(Request::Rematch);
        assert_eq!(mover(&app) == first, rematch % 2 == 0);
        app.insist(Request::Resign(Seat::One));
    }
}

#[test]
fn an_undo_takes_back_one_tile_and_there_are_no_hints() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, cards(1), "Ben");
    for value in [3, 1, 5] {
        app.ask(play(mover(&app), value));
    }
    for total in [4, 3, 0] {
        app.ask(Request::Undo);
        assert_eq!((app.total(), app.question()), (total, None));
    }
    assert!(says(app.ask(Request::Hint), "no hints"));
}

#[test]
fn either_may_resign_at_any_point_and_the_record_says_so() {
    for (tiles, loser) in [(0, Seat::Zero), (3, Seat::One), (7, Seat::Zero)] {
        let dir = tempfile::tempdir().unwrap();
        let mut app = ann_in(dir.path());
        invite(&mut app, cards(3), "Ben");
        for value in [3, 1, 5, 7, 1, 2, 2].into_iter().take(tiles) {
            app.ask(play(mover(&app), value));
        }
        app.ask(Request::Resign(loser));
        assert!(!app.world().resource::<Match>().finished, "it asks first");
        app.ask(Request::Answer(true));
        app.ask(Request::Ready);
        assert_eq!(app.state::<Phase>(), Phase::GameOver);
        assert_eq!(
            app.world().resource::<Rounds>().winner(),
            Some(loser.other())
        );
        assert!(says(app.ask(Request::Resign(loser)), "still being played"));

        let written = Record::from_bytes(app.record().to_json().as_bytes()).unwrap();
        let report = replay(&written).unwrap();
        assert_eq!(
            (report.finished, report.winner),
            (true, Some(loser.other()))
        );
    }
}

#[test]
fn the_tally_is_the_same_whoever_is_registered_and_joins_nothing_else() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, cards(1), "Ben");
    app.insist(Request::Resign(Seat::One));
    assert_eq!(tally(&app).unwrap(), "Ann leads Ben 1–0");

    app.ask(Request::Register("ben".into()));
    invite(&mut app, cards(1), "Ann");
    app.insist(Request::Resign(Seat::One));
    assert_eq!(tally(&app).unwrap(), "ben and Ann are level at 1–1");
    app.ask(Request::Rematch);
    play_round(&mut app);

    let records = records(dir.path());
    assert_eq!(records.head_to_head[0].won.iter().sum::<usize>(), 3);
    assert_eq!((records.games.len(), &records.tallies), (3, &Vec::new()));
    let totals = present::records::Total::all(&records, &Some("Ann".into()));
    assert_eq!(totals.map(|total| total.figure), [1, 0, 0]);
    assert!(
        records
            .commendations
            .values()
            .all(|earned| earned.is_empty())
    );
}

#[test]
fn each_fleet_is_placed_behind_the_curtain_and_neither_is_shown_until_the_end() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.insert_resource(ChosenSeed(Some(Seed(1))));
    invite(&mut app, battle(), "Ben");
    let fleets = [place(&mut app), place(&mut app)];
    assert_ne!(
        fleets[0], fleets[1],
        "one seed gives each a shuffle of their own"
    );

    let afloat_in_sight = |app: &App| {
        let sea = app.world().resource::<Sea>();
        let sights = Seat::BOTH.map(|viewer| Seat::BOTH.map(|owner| sea.sight(viewer, owner)));
        let ships = sights.iter().flatten().flat_map(|sight| &sight.ships);
        ships
            .filter(|(_, condition)| *condition == Condition::Afloat)
            .count()
    };
    let first = mover(&app);
    let targets = &fleets[first.other() as usize];
    for square in targets.iter().flat_map(|ship| ship.squares().iter()) {
        assert_eq!(afloat_in_sight(&app), 0);
        app.ask(act(first, Action::Fire(square)));
    }
    assert_eq!(app.world().resource::<Sea>().winner(), Some(first));
    assert_eq!(afloat_in_sight(&app), 20);

    app.ask(Request::Rematch);
    place(&mut app);
    place(&mut app);
    assert_eq!(mover(&app), first.other());
}

#[test]
fn continue_comes_back_behind_the_curtain_with_the_first_fleet_kept() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, battle(), "Ben");
    let anns = place(&mut app);

    let mut app = ann_in(dir.path());
    app.ask(Request::Choose(MenuEntry::Continue));
    app.ask(Request::StartBattle);
    let bens = place(&mut app);
    let waters = &app.world().resource::<Sea>().waters;
    assert_eq!(
        [&waters[Seat::Zero].ships, &waters[Seat::One].ships],
        [&anns, &bens]
    );
}

#[test]
fn a_friends_half_placed_fleet_is_not_carried_into_another_game() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, battle(), "Ben");
    place(&mut app);
    app.ask(Request::OpenCurtain);
    app.ask(Request::Arrange(Arrangement::Shuffle));
    app.ask(Request::Leave);
    app.ask(Request::NewGame(battle(), Level::Easy));
    assert_eq!(app.world().resource::<Placement>().placed(), []);
}

#[test]
fn a_game_for_two_is_saved_beside_the_one_against_the_computer() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::NewGame(cards(3), Level::Easy));
    invite(&mut app, cards(3), "Ben");
    app.ask(play(mover(&app), 3));
    let left = app.record();

    let mut app = ann_in(dir.path());
    let saves = &app.world().resource::<Saves>().games;
    let kinds: Vec<Kind> = saves.iter().map(Record::kind).collect();
    assert_eq!(kinds, [Kind::PrimesForTwo, Kind::Primes]);
    app.ask(Request::Choose(MenuEntry::Continue));
    assert_eq!(app.record(), left);
}

#[test]
fn a_half_placed_fleet_of_either_format_is_resumed_and_stored_as_it_was() {
    let bookmarks = [
        (
            include_str!("../../../tests/fixtures/format-1/bookmark.json"),
            Screen::Placement,
        ),
        (
            include_str!("../../../tests/fixtures/format-2/bookmark.json"),
            Screen::Curtain,
        ),
    ];
    let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for (bookmark, screen) in bookmarks {
        let dir = tempfile::tempdir().unwrap();
        let file = dir.path().join("bookmark.json");
        fs::write(&file, bookmark).unwrap();
        let mut app = ann_in(dir.path());
        app.ask(Request::Choose(MenuEntry::Continue));
        assert_eq!(app.state::<Screen>(), screen);
        for step in [(1, 0), (-1, 0)] {
            assert_eq!(
                parsed(&fs::read_to_string(&file).unwrap()) == parsed(bookmark),
                step.0 > 0
            );
            app.ask(Request::Arrange(Arrangement::Nudge(0, step)));
        }
        assert_eq!(
            parsed(&fs::read_to_string(&file).unwrap()),
            parsed(bookmark)
        );
    }
}

#[test]
fn fleets_half_placed_by_two_outlast_other_battles_and_are_given_up_only_on_a_yes() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    invite(&mut app, battle(), "Ben");
    let anns = place(&mut app);
    app.ask(Request::NewGame(battle(), Level::Easy));
    app.ask(Request::Arrange(Arrangement::Shuffle));
    app.ask(Request::StartBattle);

    app.ask(Request::Invite(battle()));
    app.ask(Request::NameFriend("Cleo".into()));
    assert!(app.question().unwrap().contains("ships placed so far"));
    app.ask(Request::Answer(false));

    app.ask(Request::NameFriend("Ben".into()));
    place(&mut app);
    assert_eq!(app.world().resource::<Sea>().waters[Seat::Zero].ships, anns);
}
