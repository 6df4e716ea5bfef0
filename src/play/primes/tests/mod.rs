mod campaign;
mod dealt;

use bevy::prelude::*;

use super::{Event, *};
use crate::play::Announcement;
use crate::play::tests::drive::{Drive, launch_in, record, said};
use crate::play::{CurrentPlayer, Launch, MenuEntry, Saves, game, replay};
use crate::rules::tiles::{Log, Position, Score, Setup, Tile};
use crate::rules::{Game, Level, Record, Seed};

fn opened(tiles: &[i64]) -> App {
    Launch {
        record: Some(record(tiles)),
        seed: Some(Seed(1)),
        ..default()
    }
    .headless()
}

/// Plays the lowest tile at each of the player's turns, for `steps` steps or to the end.
fn play_on(app: &mut App, steps: usize) {
    for _ in 0..steps {
        let lowest = |table: Table| {
            table
                .position_for(Seat::Zero)
                .and_then(|position| position.moves().next())
        };
        let tile = app.world_mut().run_system_cached(lowest).unwrap();
        app.ask(tile.map_or(Request::Ready, |tile| play(Seat::Zero, tile.value())));
    }
}

fn new_game(app: &mut App, setup: Setup) {
    app.ask(Request::Register("Ann".into()));
    app.ask(Request::NewGame(Game::Primes(Log::new(setup)), Level::Easy));
}

#[test]
fn the_worked_example_scores_19_to_7() {
    let mut app = opened(&[]);
    let moves = [(3, 3), (1, 4), (5, 9), (7, 16), (1, 17), (2, 19), (2, 21)];
    for ((value, total), seat) in moves.into_iter().zip(Seat::BOTH.into_iter().cycle()) {
        app.ask(play(seat, value));
        assert_eq!(app.total(), total);
    }
    let result = app.world().resource::<Rounds>().results[0];
    assert_eq!(
        result.scores[Seat::Zero],
        Score {
            tiles: 14,
            marks: 0,
            penalty: 0,
            bonus: 5
        }
    );
    assert_eq!(
        result.scores[Seat::One],
        Score {
            tiles: 10,
            marks: 0,
            penalty: -3,
            bonus: 0
        }
    );
    assert_eq!(app.state::<Phase>(), Phase::Summary);
    let seats = |table: Table| {
        Seat::BOTH.map(|seat| {
            (
                table.player(seat).rounds_won,
                table.player(seat).last_played,
            )
        })
    };
    assert_eq!(
        app.world_mut().run_system_cached(seats).unwrap(),
        [(1, Some(Tile::TWO)), (0, Some(Tile::TWO))]
    );
}

/// Offers the referee every value at every turn, so that the systems alone decide what is a round.
#[test]
fn the_systems_allow_exactly_the_4916_rounds() {
    let mut app = opened(&[]);
    let (mut results, mut open) = (Vec::new(), vec![Vec::new()]);
    while let Some(tiles) = open.pop() {
        for value in 0..=8 {
            let tiles = [tiles.as_slice(), &[value]].concat();
            if game::restore(app.world_mut(), record(&tiles)).is_err() {
                continue;
            }
            let Some(&result) = app.world().resource::<Rounds>().results.first() else {
                open.push(tiles);
                continue;
            };
            let end = tiles
                .iter()
                .copied()
                .try_fold(Position::new(default(), Seat::Zero), Position::play)
                .unwrap();
            let scores =
                Seat::BOTH.map(|seat| result.scores[seat].sum() - result.scores[seat].bonus);
            assert_eq!(scores[0] - scores[1], end.lead_of(Seat::Zero), "{tiles:?}");
            results.push(result);
        }
    }
    let won_by = |winner| {
        results
            .iter()
            .filter(|result| result.winner == winner)
            .count()
    };
    assert_eq!(results.len(), 4916);
    assert_eq!(
        [
            won_by(Some(Seat::Zero)),
            won_by(Some(Seat::One)),
            won_by(None)
        ],
        [3296, 1158, 462]
    );
    assert_eq!(
        results.iter().filter(|result| result.total == 21).count(),
        1028
    );
}

#[test]
fn a_wrong_play_says_why_and_costs_nothing() {
    let mut app = opened(&[3, 1]);
    let before = app.record();
    assert_eq!(
        said(&app.ask(play(Seat::Zero, 4))),
        ["There is no tile 4. Choose 1, 2, 5 or 7."]
    );
    assert_eq!(
        said(&app.ask(play(Seat::Zero, 3))),
        ["The 3 has already been played. Choose 1, 2, 5 or 7."]
    );
    assert_eq!((app.record(), app.total()), (before, 4));
    app.ask(play(Seat::Zero, 2));
    assert_eq!(
        said(&app.ask(play(Seat::Zero, 1))),
        ["It is the other side's turn."]
    );
    assert_eq!(app.total(), 6);
}

#[test]
fn requests_in_one_frame_are_served_one_by_one() {
    let mut app = opened(&[]);
    app.world_mut()
        .write_message_batch([play(Seat::Zero, 1), play(Seat::Zero, 2), Request::Ready]);
    app.ask(Request::Ready);
    let Game::Primes(log) = app.record().game else {
        panic!("another game")
    };
    assert_eq!((log.rounds[0].tiles.len(), log.rounds[0].tiles[0]), (2, 1));
}

#[test]
fn the_menu_leads_through_every_screen() {
    let mut app = Launch::default().headless();
    let setup = Setup {
        length: 1.try_into().unwrap(),
        ..default()
    };
    for (request, screen) in [
        (Request::Choose(MenuEntry::Continue), Screen::Menu),
        (Request::Choose(MenuEntry::Help), Screen::Help),
        (Request::Leave, Screen::Menu),
        (Request::Choose(MenuEntry::Play), Screen::Register),
        (Request::Register("Al".into()), Screen::Register),
        (Request::Register("Ann".into()), Screen::Setup),
        (Request::Leave, Screen::Menu),
        (Request::Choose(MenuEntry::Register), Screen::Register),
        (Request::Register("Bob".into()), Screen::Menu),
        (Request::Choose(MenuEntry::Play), Screen::Setup),
        (
            Request::NewGame(Game::Primes(Log::new(setup)), Level::Easy),
            Screen::Primes,
        ),
    ] {
        app.ask(request.clone());
        assert_eq!(app.state::<Screen>(), screen, "{request:?}");
    }
    assert_eq!(app.state::<Phase>(), Phase::Opening);
    play_on(&mut app, 15);
    assert_eq!(app.state::<Phase>(), Phase::GameOver);
    app.ask(Request::Rematch);
    assert_eq!((app.state::<Phase>(), app.total()), (Phase::Opening, 0));
    app.ask(Request::Leave);
    assert_eq!(
        app.world_mut().query::<&Face>().iter(app.world()).count(),
        0
    );
    app.ask(Request::Choose(MenuEntry::Exit));
    assert_eq!(app.state::<Screen>(), Screen::Farewell);
}

#[test]
fn undo_keeps_the_entities_and_cannot_change_the_computers_reply() {
    let mut app = opened(&[]);
    let cards = |app: &mut App| {
        app.world_mut()
            .query_filtered::<Entity, With<Face>>()
            .iter(app.world())
            .collect::<Vec<_>>()
    };
    let before = cards(&mut app);
    play_on(&mut app, 4);
    let played = app.record().game;
    assert_eq!(app.ask(Request::Undo), [Announcement::PositionChanged]);
    app.ask(Request::Undo);
    assert_eq!((app.total(), cards(&mut app)), (0, before));
    assert_eq!(
        said(&app.ask(Request::Undo)),
        ["You have nothing to take back in this round."]
    );
    app.ask(Request::Hint);
    play_on(&mut app, 4);
    assert_eq!(
        (app.record().game, app.record().undos, app.record().hints),
        (played, 2, 1)
    );
}

#[test]
fn undo_reopens_a_finished_round() {
    let mut app = opened(&[3, 1, 5, 7, 1, 2, 2]);
    app.ask(Request::Undo);
    assert_eq!((app.state::<Phase>(), app.total()), (Phase::Turns, 19));
    assert_eq!(
        app.world_mut()
            .run_system_cached(|table: Table| table.player(Seat::Zero).rounds_won)
            .unwrap(),
        0
    );
}

#[test]
fn a_hint_names_the_best_tile_and_why() {
    let news = opened(&[7, 7, 3, 1]).ask(Request::Hint);
    let [Announcement::Primes(Event::Hint(choice))] = news[..] else {
        panic!("{news:?}")
    };
    assert_eq!(choice.tile(), Tile::FIVE);
    assert_eq!(
        choice.advice(),
        "Play 5: a bust ends the round, and you win it 4 to 3."
    );
}

#[test]
fn the_house_rules_alternate_the_start_and_move_the_target() {
    let mut app = Launch::default().headless();
    new_game(
        &mut app,
        Setup {
            length: 9.try_into().unwrap(),
            target: 30.try_into().unwrap(),
            alternate: true,
            ..default()
        },
    );
    play_on(&mut app, 120);
    let rounds = app.world().resource::<Rounds>();
    assert_eq!(rounds.results.len(), 9);
    assert!(rounds.starters.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(rounds.results.iter().all(|result| result.total >= 30));
}

#[test]
fn a_game_dropped_after_any_move_resumes_as_it_would_have_gone_on() {
    let mut whole = Launch {
        seed: Some(Seed(1)),
        ..default()
    }
    .headless();
    new_game(&mut whole, default());
    play_on(&mut whole, 50);
    for steps in 0..15 {
        let dir = tempfile::tempdir().unwrap();
        let mut app = launch_in(dir.path()).headless();
        new_game(&mut app, default());
        play_on(&mut app, steps);
        let dropped = app.record();

        let mut app = launch_in(dir.path()).headless();
        assert_eq!(
            app.world().resource::<CurrentPlayer>().profile.level,
            Level::Easy
        );
        app.ask(Request::Choose(MenuEntry::Continue));
        assert_eq!(app.record(), dropped);
        play_on(&mut app, 50);
        assert_eq!(app.record().game, whole.record().game);
        assert_eq!(
            launch_in(dir.path())
                .headless()
                .world()
                .resource::<Saves>()
                .games,
            []
        );
    }
}

#[test]
fn a_saved_game_outlives_another_player_and_an_opened_record() {
    let dir = tempfile::tempdir().unwrap();
    let offered = |app: &App| app.world().resource::<Saves>().games.first().cloned();
    let mut app = launch_in(dir.path()).headless();
    new_game(&mut app, default());
    let saved = Some(app.record());
    app.ask(Request::Open(record(&[]).into()));
    play_on(&mut app, 50);
    app.ask(Request::Leave);
    for (name, game) in [("Bob", None), ("Ann", saved)] {
        app.ask(Request::Choose(MenuEntry::Register));
        app.ask(Request::Register(name.into()));
        assert_eq!(offered(&app), game);
    }
}

#[test]
fn an_illegal_record_names_the_move_and_the_rule() {
    let over = r#"{"first": "player", "tiles": [7, 7, 5, 5]}"#;
    for (rest, cause) in [
        (
            r#""rounds": [{"first": "player", "tiles": [3, 1, 3]}]"#.into(),
            "round 1, move 3 is illegal. The 3 has",
        ),
        (
            r#""rounds": [{"first": "player", "tiles": [7, 7, 5, 5, 1]}]"#.into(),
            "move 5 is illegal. The round is over",
        ),
        (
            format!(r#""rounds": [{{"first": "player", "tiles": [7]}}, {over}]"#),
            "round 2 is illegal. The round before",
        ),
        (
            format!(r#""rounds": [{over}, {over}, {over}]"#),
            "round 3 is illegal. The game ended",
        ),
        (
            format!(r#""alternate": true, "rounds": [{over}, {over}]"#),
            "round 2 is illegal. The sides take turns",
        ),
    ] {
        let json = format!(r#"{{"format": 1, "game": "primes", "length": 2, {rest}}}"#);
        let record = Record::from_bytes(json.as_bytes()).unwrap();
        let error = replay(&record).unwrap_err().to_string();
        assert!(error.contains(cause) && !record.game.is_legal(), "{error}");
    }
}
