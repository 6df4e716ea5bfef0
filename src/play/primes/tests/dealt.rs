use super::*;
use crate::ai::screening::Order;
use crate::ai::tiles::Pairing;
use crate::rules::tiles::tests::example;
use crate::rules::tiles::{Round, Rules, Variant};

fn dealt() -> Setup {
    Setup {
        variant: Variant::Dealt,
        ..default()
    }
}

/// Lets the work in the background finish.
pub fn wait(app: &mut App) {
    while is_busy(app.world()) {
        app.update();
    }
}

pub fn rounds_of(app: &App) -> Vec<Round> {
    app.record().tiles().unwrap().rounds.clone()
}

/// Plays the lowest tile at each turn, to the end of the game.
fn play_out(app: &mut App) {
    while !app.world().resource::<Match>().finished {
        wait(app);
        play_on(app, 1);
    }
}

#[test]
fn the_systems_score_the_worked_example_of_dealt_hands() {
    let score = |tiles, marks, penalty, bonus| Score {
        tiles,
        marks,
        penalty,
        bonus,
    };
    for (tiles, scores) in [
        ([5, 2, 7, 5, 1, 3], [score(14, 9, 0, 5), score(13, 5, 0, 0)]),
        (
            [5, 2, 1, 7, 7, 13],
            [score(11, 6, 0, 5), score(11, 0, -3, 0)],
        ),
    ] {
        let log = Log::single(example(), Seat::Zero, Vec::new());
        let launch = Launch {
            record: Some(Record::new(Game::Primes(log), Level::Easy)),
            ..default()
        };
        let mut app = launch.headless();
        for (value, seat) in tiles.into_iter().zip(Seat::BOTH.into_iter().cycle()) {
            app.ask(play(seat, value));
        }
        let result = app.world().resource::<Rounds>().results[0];
        assert_eq!(Seat::BOTH.map(|seat| result.scores[seat]), scores);
    }
}

#[test]
fn each_round_has_its_own_deal_and_reloading_draws_none_again() {
    let dirs = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut steady = launch_in(dirs[0].path()).headless();
    new_game(&mut steady, dealt());
    play_out(&mut steady);
    let rules: Vec<Rules> = rounds_of(&steady).iter().map(|round| round.rules).collect();
    assert!(rules[0] != rules[1] && rules[1] != rules[2]);

    let mut app = launch_in(dirs[1].path()).headless();
    new_game(&mut app, dealt());
    while rounds_of(&app).len() < 3 {
        wait(&mut app);
        play_on(&mut app, 9);
        app = launch_in(dirs[1].path()).headless();
        app.ask(Request::Choose(MenuEntry::Continue));
    }
    play_out(&mut app);
    assert_eq!(rounds_of(&app), rounds_of(&steady));
}

#[test]
fn the_next_deal_is_ready_before_it_is_wanted() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = launch_in(dir.path()).headless();
    new_game(&mut app, dealt());
    wait(&mut app);
    while app.state::<Phase>() != Phase::Summary {
        play_on(&mut app, 1);
    }
    app.ask(Request::Ready);
    assert_eq!(
        (app.state::<Phase>(), rounds_of(&app).len()),
        (Phase::Opening, 2)
    );
    let on_table = |table: Table| Seat::BOTH.map(|seat| table.hand(seat));
    let hands = app.world_mut().run_system_cached(on_table).unwrap();
    assert_eq!(
        hands,
        Seat::BOTH.map(|seat| rounds_of(&app)[1].rules.hands[seat])
    );
}

/// A change to this would give players of different releases different deals on one day.
#[test]
fn a_day_keeps_its_deal() {
    let deal = Deal {
        seed: Seed::of_day(jiff::civil::date(2027, 1, 1)),
        is_daily: true,
        round: 2,
        first: Seat::Zero,
        pairing: Pairing::Person(Seat::Zero, Level::Impossible),
    };
    let rules = deal.find();
    let tile = |tile: Tile| format!("{tile}/{}{:?}", tile.points(), Vec::from_iter(tile.mark()));
    let hands =
        Seat::BOTH.map(|seat| Vec::from_iter(rules.hands[seat].tiles().map(tile)).join(" "));
    assert_eq!(rules.target.get(), 27);
    assert_eq!(
        hands,
        [
            "2/1[Anchor] 3/3[] 5/1[Rising] 7/1[Prime] 13/5[]",
            "2/3[] 3/3[Falling] 5/3[Lifebuoy] 7/1[Prime] 11/1[]"
        ]
    );
    assert_ne!(
        Deal {
            is_daily: false,
            ..deal
        }
        .draw(0),
        deal.draw(0)
    );
}
