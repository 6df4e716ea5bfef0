use std::path::Path;

use super::*;
use crate::ai::tiles::choose;
use crate::play::primes::play;
use crate::play::tests::drive::{launch_in, said};
use crate::play::{Announcement, CurrentPlayer, Match, Standings, Storage, WallClock};
use crate::present::daily::{linked_daily, result_to_paste};
use crate::rules::tiles::{self, Mark, Setup, Variant};
use crate::rules::{Record, Seed};

const PAGE: &str = "https://example.org/";

/// At noon on one fixed day, so that every run is dealt the same hands.
fn ann_in(dir: &Path) -> App {
    let mut launch = as_ann(launch_in(dir));
    launch.seed = None;
    let mut app = launch.headless();
    let noon: jiff::Timestamp = "2027-01-04T12:00:00Z".parse().unwrap();
    let ahead = noon.duration_since(jiff::Timestamp::now());
    app.insert_resource(WallClock { ahead });
    app
}

/// Waits for the player's turn, and plays the best tile unless the game is over.
fn play_best(app: &mut App) -> Vec<Announcement> {
    loop {
        let game = app.world().resource::<Match>();
        if game.finished {
            return Vec::new();
        }
        if game.awaits_person() {
            let round = game.record.tiles().unwrap().rounds.last().unwrap();
            let best = choose(round.position().unwrap(), Level::Impossible, Seed(1));
            return app.ask(play(Seat::Zero, best.unwrap().tile().value()));
        }
        app.ask(Request::Ready);
    }
}

fn says(news: Vec<Announcement>, words: &str) -> bool {
    said(&news).iter().any(|line| line.contains(words))
}

fn pasted(app: &App) -> String {
    let world = app.world();
    result_to_paste(world.resource(), world.resource(), Some(PAGE)).unwrap()
}

#[test]
fn the_daily_deal_is_the_same_everywhere_counts_once_and_is_not_spoiled() {
    let dirs = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (friend, app) = (&mut ann_in(dirs[0].path()), &mut ann_in(dirs[1].path()));
    let bob = &mut ann_in(dirs[1].path());
    friend.ask(Request::DailyDeal);
    play_best(friend);
    let shared = friend.record().shared();
    let open = || Request::Open(shared.clone().into());
    assert!(says(app.ask(open()), "today's daily deal"));

    // The other daily has a try of its own.
    app.ask(Request::Daily);
    finish(app, 60);
    app.ask(Request::DailyDeal);
    play_best(app);
    assert_eq!(app.record().game, friend.record().game);
    assert!(says(app.ask(open()), "today's daily deal"));
    bob.ask(Request::Register("Bob".into()));
    assert!(says(bob.ask(Request::DailyDeal), "Ann is in the middle"));

    while !app.world().resource::<Match>().finished {
        play_best(app);
    }
    let text = "Wardroom · Daily deal · 4 Jan · 1-day streak\n⭐⭐⭐ Won 3–0";
    assert_eq!(pasted(app), format!("{text}\n{PAGE}#game=daily-deal"));
    assert!(matches!(
        linked_daily(&pasted(app)),
        Some(Request::DailyDeal)
    ));
    let (today, id) = (app.record().daily.unwrap(), app.record().id);
    let standings = app.world().resource::<Standings>();
    let taken = standings.try_on(Kind::DailyDeal, today).unwrap();
    assert_eq!(Some(&taken.id), id.as_ref());

    app.insist(Request::Rematch);
    assert_eq!(app.record().variant(), Some(Variant::Dealt));
    app.ask(Request::DailyDeal);
    assert!(app.record().is_practice());
    assert!(says(app.ask(Request::Leave), "was waiting"));
    assert!(app.record().copied);
}

#[test]
fn a_first_tile_takes_the_try_though_the_save_is_deleted() {
    let dir = tempfile::tempdir().unwrap();
    let app = &mut ann_in(dir.path());
    app.ask(Request::DailyDeal);
    play_best(app);
    std::fs::remove_dir_all(dir.path().join("saves")).unwrap();
    let app = &mut ann_in(dir.path());
    app.ask(Request::DailyDeal);
    assert!(app.record().is_practice());
}

#[test]
fn a_lost_challenge_carries_the_run_on_and_its_result_shows_no_square() {
    let dir = tempfile::tempdir().unwrap();
    let app = &mut ann_in(dir.path());
    app.ask(Request::Daily);
    finish(app, 60);
    assert!(pasted(app).contains(&format!("1-day streak\n{} Out of shots", "🌊".repeat(12))));

    app.world_mut().resource_mut::<WallClock>().ahead += jiff::SignedDuration::from_hours(24);
    app.ask(Request::Daily);
    finish(app, 5);
    let text = pasted(app);
    assert!(text.contains("5 Jan · 2-day streak\n🌊"), "{text}");
    assert!(text.contains("🔥 Won in 25 shots\n"), "{text}");
    assert!(matches!(linked_daily(&text), Some(Request::Daily)));

    app.ask(Request::Daily);
    finish(app, 0);
    assert!(pasted(app).contains("as practice") && !pasted(app).contains("streak"));
}

#[test]
fn a_record_with_the_seed_of_saved_dealt_hands_makes_them_practice() {
    let dealt = Game::Primes(tiles::Log::new(Setup {
        variant: Variant::Dealt,
        ..default()
    }));
    let app = &mut ann();
    app.ask(Request::NewGame(dealt, Level::Easy));
    let own = app.record().shared();
    let other = Record {
        seed: Some(Seed(1)),
        ..own.clone()
    };
    let mut storage = app.world_mut().resource_mut::<Storage>();
    assert!(!storage.spoil_saves(&other));
    assert!(says(app.ask(Request::Open(own.into())), "now practice"));
}

#[test]
fn a_mark_once_met_is_remembered() {
    let dir = tempfile::tempdir().unwrap();
    ann_in(dir.path()).ask(Request::MeetMark(Mark::Echo));
    let app = ann_in(dir.path());
    let progress = &app.world().resource::<CurrentPlayer>().progress;
    assert_eq!(progress.marks_met, [Mark::Echo].into());
}
