//! Starting and resuming a daily as the days pass.

use super::*;

#[test]
fn after_a_daily_the_next_game_says_what_it_is_and_what_it_replaces() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    challenge(&mut app, 4);
    app.ask(Request::Daily);
    cheat(&mut app, 1);
    app.ask(Request::Leave);
    assert_eq!(
        app.world().resource::<Saves>().replaced_by(Kind::Daily),
        None,
        "it is resumed"
    );
    app.ask(Request::Daily);
    cheat(&mut app, 99);
    assert_eq!(
        Sequel::after(app.world().resource(), app.state()).label("Again".into()),
        "New Challenge"
    );
    app.ask(Request::Rematch);
    assert!(
        app.question()
            .unwrap()
            .contains("Challenge. It counts in your records. This replaces your saved game")
    );
}

#[test]
fn yesterdays_saved_daily_does_not_pass_for_todays() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    let noon: jiff::Timestamp = "2026-03-04T12:00:00Z".parse().unwrap();
    app.insert_resource(WallClock {
        ahead: noon.duration_since(jiff::Timestamp::now()),
    });
    app.ask(Request::Daily);
    cheat(&mut app, 1);
    pass_days(&mut app, 1);
    app.ask(Request::Leave);
    assert_eq!(
        Menu::of(app.world().resource(), app.world().resource())
            .saved
            .unwrap()
            .newest
            .label,
        "Continue: Daily of 4 Mar"
    );
    app.ask(Request::Daily);
    assert!(
        app.question()
            .unwrap()
            .contains("Daily challenge of 4 Mar, turn 2")
    );
    app.ask(Request::Answer(true));
    assert!(
        !app.record().is_practice() && app.record().daily == Some(jiff::civil::date(2026, 3, 5))
    );
}

#[test]
fn a_daily_with_no_shot_leaves_no_trace_on_the_days_around_it() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    for shots in [99, 0, 99] {
        app.ask(Request::Daily);
        cheat(&mut app, shots);
        pass_days(&mut app, 1);
    }
    assert_eq!(list(dir.path(), Kind::Daily), ["20 shots"; 2]);
    assert!(matches!(
        records(dir.path()).tallies[..],
        [Tally {
            won: 2,
            abandoned: 0,
            streak: 2,
            ..
        }]
    ));
}

#[test]
fn a_clock_put_back_by_a_year_changes_no_streak() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    pass_days(&mut app, 365);
    (0..2).for_each(|_| challenge(&mut app, 1));
    pass_days(&mut app, -365);
    (0..2).for_each(|_| challenge(&mut app, 99));
    assert!(matches!(
        records(dir.path()).tallies[..],
        [Tally {
            won: 2,
            abandoned: 2,
            streak: 2,
            ..
        }]
    ));
}
