//! Saves, and the ways into a game and back to one.

mod dailies;

use super::*;
use crate::present::menu::Menu;
use crate::present::sequel::{Sequel, next_level, standing_of};
use crate::rules::Record;
use crate::rules::sea::BoatsMode;
use crate::rules::tiles::{self, Setup};

fn new_game(rules: Rules) -> Request {
    Request::NewGame(Game::Sea(Log::new(rules)), Level::Easy)
}

fn offered(dir: &Path) -> Vec<String> {
    let games = present::saves::list(ann_in(dir).world().resource());
    games
        .into_iter()
        .map(|game| format!("{}, {}", game.title, game.progress))
        .collect()
}

fn friends_game() -> Record {
    Record::from_bytes(include_bytes!(
        "../../../../tests/fixtures/format-1/past-game.json"
    ))
    .unwrap()
}

fn pass_days(app: &mut App, days: i64) {
    app.world_mut().resource_mut::<WallClock>().ahead +=
        jiff::SignedDuration::from_hours(24 * days);
}

fn finish_marking(app: &mut App) {
    while is_busy(app.world()) {
        app.update();
    }
}

/// Deals one round, and plays it up to its summary.
fn to_last_summary(app: &mut App) {
    let setup = Setup {
        length: 1.try_into().unwrap(),
        ..default()
    };
    app.ask(Request::NewGame(
        Game::Primes(tiles::Log::new(setup)),
        Level::Easy,
    ));
    for tile in [1, 2, 3, 5, 7] {
        while !app.world().resource::<Match>().finished
            && !app.world().resource::<Match>().awaits_person()
        {
            app.ask(Request::Ready);
        }
        app.ask(play(Seat::Zero, tile));
    }
    while !app.world().resource::<Match>().finished {
        app.ask(Request::Ready);
    }
    assert_eq!(app.state::<Phase>(), Phase::Summary);
}

#[test]
fn each_way_to_play_keeps_a_save_and_the_last_played_comes_first() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    for start in [
        new_game(Rules::CHALLENGE),
        Request::Daily,
        new_game(Rules::boats(BoatsMode::Expert)),
    ] {
        app.ask(start);
        cheat(&mut app, 1);
        app.ask(Request::Leave);
    }
    let oldest = app.world().resource::<Saves>().places().remove(2);
    app.ask(Request::Resume(oldest));
    cheat(&mut app, 1);
    assert_eq!(
        offered(dir.path()),
        [
            "Challenge, turn 3",
            "Expert Battleboats, turn 2",
            "Daily challenge, turn 2"
        ]
    );
    assert!(records(dir.path()).games.is_empty());
}

#[test]
fn a_save_is_replaced_only_after_a_yes_and_one_with_no_move_leaves_no_trace() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    challenge(&mut app, 0);
    app.ask(new_game(Rules::CHALLENGE));
    assert_eq!((app.question(), records(dir.path()).games.len()), (None, 0));
    cheat(&mut app, 2);
    for (yes, turn, abandoned) in [
        (false, "Challenge, turn 3", 0),
        (true, "Challenge, turn 1", 1),
    ] {
        app.ask(Request::Leave);
        app.ask(new_game(Rules::CHALLENGE));
        assert!(
            app.question()
                .unwrap()
                .contains("replaces your saved game: Challenge, turn 3")
        );
        app.ask(Request::Answer(yes));
        assert_eq!(
            (offered(dir.path()), records(dir.path()).games.len()),
            (vec![turn.into()], abandoned)
        );
    }
}

#[test]
fn a_game_after_a_shared_one_is_announced_and_has_a_registered_player() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = Launch {
        seed: None,
        record: Some(friends_game()),
        ..launch_in(dir.path())
    }
    .headless();
    finish_marking(&mut app);
    app.ask(Request::Seek(1));
    assert_eq!(
        present::review::heading(app.world().resource()),
        "Zoë missed at E6"
    );
    app.ask(Request::Close);
    assert_eq!(
        standing_of(app.world().resource()).as_deref(),
        Some("This is a shared game. It is not in your records.")
    );
    app.ask(Request::Rematch);
    assert!(
        app.question()
            .unwrap()
            .ends_with("of your own, with the same set-up: Challenge. It counts in your records.")
    );
    app.ask(Request::Answer(true));
    assert_eq!(app.state::<Screen>(), Screen::Register);
    app.ask(Request::Register("Ann".into()));
    cheat(&mut app, 99);
    assert!(
        matches!(&records(dir.path()).tallies[..], [Tally { name: Some(name), won: 1, .. }] if name == "Ann")
    );
}

#[test]
fn a_win_below_the_top_level_offers_the_same_battle_one_level_up() {
    let rules = Rules::battle(default(), true);
    for (level, next) in [
        (Level::Easy, Some(Level::Normal)),
        (Level::Impossible, None),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let mut app = ann_in(dir.path());
        let offer = |app: &App| next_level(app.world().resource(), Record::OWNER);
        app.ask(Request::NewGame(Game::Sea(Log::new(rules)), level));
        app.ask(Request::Arrange(crate::play::Arrangement::Shuffle));
        app.ask(Request::StartBattle);
        assert!(offer(&app).is_none(), "nobody has won yet");
        cheat(&mut app, 99);
        let placement = offer(&app).map(|offer| {
            app.ask(offer.request);
            let placement = app.world().resource::<crate::play::sea::Placement>();
            (placement.rules, placement.level)
        });
        assert_eq!(placement, next.map(|level| (rules, level)));
    }
}

#[test]
fn a_retry_leads_back_to_its_review_and_leaves_the_streak_alone() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    challenge(&mut app, 99);
    app.ask(Request::Review);
    finish_marking(&mut app);
    app.ask(Request::Seek(7));
    for (shots, saves) in [(0, 0), (99, 0), (1, 1)] {
        app.ask(Request::Retry);
        cheat(&mut app, shots);
        app.ask(Sequel::after(app.world().resource(), app.state()).request());
        assert_eq!(
            (
                app.world().resource::<Review>().cursor,
                offered(dir.path()).len()
            ),
            (7, saves)
        );
    }
    assert!(matches!(
        records(dir.path()).tallies[..],
        [Tally {
            won: 1,
            practice: 1,
            abandoned: 0,
            streak: 1,
            ..
        }]
    ));
}

#[test]
fn the_last_summary_has_no_undo_and_waits_until_its_result_is_seen() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    to_last_summary(&mut app);
    assert!(says(app.ask(Request::Undo), "its result stands"));

    let mut next = ann_in(dir.path());
    next.ask(Request::Choose(MenuEntry::Continue));
    assert_eq!(
        (next.state::<Phase>(), next.record()),
        (Phase::Summary, app.record())
    );
    next.ask(Request::Ready);
    assert_eq!(next.state::<Phase>(), Phase::GameOver);
    assert_eq!(
        (offered(dir.path()).len(), records(dir.path()).games.len()),
        (0, 1)
    );
}

#[test]
fn a_game_abandoned_in_its_first_round_is_listed_with_no_review() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    for tiles in [&[3][..], &[7, 7, 5, 5]] {
        app.ask(Request::Open(record(tiles).into()));
        app.insist(Request::GiveUp(Bookmark::saved(app.record())));
    }
    assert_eq!(
        records(dir.path())
            .games
            .iter()
            .map(|game| game.has_review())
            .collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn every_place_comes_back_from_its_bookmark() {
    let journeys: [fn(&mut App); 8] = [
        |app| drop(app.ask(Request::Choose(MenuEntry::Records))),
        |app| drop(app.ask(new_game(Rules::battle(default(), true)))),
        |app| challenge(app, 3),
        |app| challenge(app, 99),
        to_last_summary,
        |app| {
            [Request::Open(friends_game().into()), Request::Seek(4)]
                .into_iter()
                .for_each(|step| drop(app.ask(step)))
        },
        |app| {
            [Request::Guide, play(Seat::Zero, 3)]
                .into_iter()
                .for_each(|step| drop(app.ask(step)))
        },
        |app| {
            app.ask(Request::Open(friends_game().into()));
            finish_marking(app);
            [Request::Seek(4), Request::Retry]
                .into_iter()
                .for_each(|step| drop(app.ask(step)));
        },
    ];
    for journey in journeys {
        let dir = tempfile::tempdir().unwrap();
        let mut app = ann_in(dir.path());
        journey(&mut app);
        let (place, games) = (here(app.world()), records(dir.path()).games.len());
        let written = crate::rules::text::write_document(&place);

        let mut reloaded = launch_in(dir.path()).headless();
        reloaded.ask(Request::Resume(
            crate::rules::text::read_text(&written).unwrap(),
        ));
        assert_eq!(here(reloaded.world()), place);
        assert_eq!(
            (reloaded.state::<Screen>(), records(dir.path()).games.len()),
            (app.state(), games)
        );
        assert_eq!(
            place.shared_game().is_some(),
            matches!(place, Bookmark::Review(_))
        );
    }
}

#[test]
fn a_half_placed_fleet_outlasts_other_games_until_it_is_given_up() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(new_game(Rules::battle(default(), false)));
    app.ask(Request::Arrange(Arrangement::PutOnBoard(0)));
    challenge(&mut app, 1);
    assert_eq!(
        offered(dir.path()),
        ["Challenge, turn 2", "Sea Battle, Easy, placing ships"]
    );
    app.ask(Request::Leave);
    app.insist(
        present::saves::list(app.world().resource())[1]
            .give_up()
            .unwrap(),
    );
    assert_eq!(offered(dir.path()), ["Challenge, turn 2"]);
}
