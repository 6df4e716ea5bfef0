use std::fs;
use std::path::Path;

use bevy::prelude::*;

use super::{Event, *};
use crate::ai::sea::Hint;
use crate::play::tests::drive::{Drive, as_ann, cheat, launch_in};
use crate::play::{
    Announcement, Arrangement, Launch, MenuEntry, Saves, Standings, Storage, is_busy,
};
use crate::present;
use crate::rules::sea::{BoatsMode, Fleet, Log, Rules};
use crate::rules::{Level, NoUndo, Seed};
use crate::words::percent;

fn begin(dir: &Path, rules: Rules, seed: Option<Seed>) -> App {
    let mut app = Launch {
        seed,
        ..launch_in(dir)
    }
    .headless();
    app.ask(Request::Register("Ann".into()));
    app.ask(Request::NewGame(
        Game::Sea(Log::new(rules)),
        Level::Impossible,
    ));
    if app.state::<Screen>() == Screen::Placement {
        app.ask(Request::Arrange(Arrangement::Shuffle));
        app.ask(Request::StartBattle);
    }
    app
}

fn ranked(dir: &Path, rules: Rules) -> Vec<String> {
    let standings = Standings::new(launch_in(dir).store.unwrap().ledger(), None);
    present::standings::lines(&standings, rules.into(), ..)
        .into_iter()
        .map(|line| format!("{} by {}", line.score, line.name))
        .collect()
}

#[test]
fn a_win_is_ranked_once_even_if_its_save_is_put_back() {
    for (rules, line) in [
        (Rules::CHALLENGE, "20 shots by Ann"),
        (Rules::boats(BoatsMode::Expert), "34 turns, 34 shots by Ann"),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let mut app = begin(dir.path(), rules, None);
        cheat(&mut app, 19);
        let save = fs::read_dir(dir.path().join("saves"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        let copy = fs::read(&save).unwrap();
        cheat(&mut app, 99);
        assert!(app.world().resource::<Standings>().lines(rules.into(), ..)[0].is_latest);
        for path in [save.clone(), save.with_file_name("renamed.json")] {
            fs::write(path, &copy).unwrap();
            assert_eq!(
                launch_in(dir.path())
                    .headless()
                    .world()
                    .resource::<Saves>()
                    .games,
                []
            );
        }
        assert_eq!(ranked(dir.path(), rules), [line]);
    }
}

#[test]
fn a_hint_a_seed_or_a_file_makes_a_game_practice() {
    let spoilers: [(Option<Seed>, fn(&App) -> Request); 3] = [
        (None, |_| Request::Hint),
        (Some(Seed(1)), |_| Request::Ready),
        (None, |app| Request::Open(app.record().into())),
    ];
    for (seed, spoil) in spoilers {
        let dir = tempfile::tempdir().unwrap();
        let mut app = begin(dir.path(), Rules::CHALLENGE, seed);
        app.insist(spoil(&app));
        cheat(&mut app, 99);
        assert_eq!(ranked(dir.path(), Rules::CHALLENGE), [""; 0]);
        assert_eq!(
            fs::read_dir(dir.path().join("history")).unwrap().count(),
            1,
            "but it is kept"
        );
    }
}

#[test]
fn a_battle_resumes_as_it_would_have_gone_on_whatever_hints_were_asked() {
    let rules = Rules::battle(Fleet::default(), true);
    let (one, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut whole = begin(one.path(), rules, Some(Seed(5)));
    assert_ne!(
        whole.world().resource::<Sea>().waters[Seat::Zero].ships,
        whole.world().resource::<Sea>().waters[Seat::One].ships
    );
    cheat(&mut whole, 99);

    cheat(&mut begin(other.path(), rules, Some(Seed(5))), 7);
    let mut app = launch_in(other.path()).headless();
    app.ask(Request::Choose(MenuEntry::Continue));
    assert_eq!(
        app.ask(Request::Undo),
        [Announcement::Refused(NoUndo::NotAtSea.into())]
    );
    app.ask(Request::Hint);
    cheat(&mut app, 99);
    assert_eq!(app.record().game, whole.record().game);
    app.ask(Request::Rematch);
    assert_eq!(app.state::<Screen>(), Screen::Placement);
}

#[test]
fn a_hint_uses_what_coordinates_revealed() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begin(dir.path(), Rules::boats(BoatsMode::Standard), Some(Seed(2)));
    app.ask(act(Seat::Zero, Action::Coordinates));
    app.ask(Request::Hint);
    let hint = (0..99).flat_map(|_| app.ask(Request::Ready)).next();
    let Some(Announcement::Sea(Event::Hint(Hint { chances, best, .. }))) = hint else {
        panic!("{hint:?}")
    };
    assert!(
        app.world().resource::<Sea>().view(Seat::Zero).revealed[0]
            .squares()
            .contains(best)
    );
    assert_eq!(percent(chances.of(best)), "100%");
}

#[test]
fn an_empty_fleet_is_refused() {
    let mut app = as_ann(default()).headless();
    let log = Log::new(Rules::battle(Fleet([0; 6]), false));
    assert!(matches!(
        app.ask(Request::NewGame(Game::Sea(log), Level::Easy))[..],
        [Announcement::Refused(_)]
    ));
    assert_eq!(app.state::<Screen>(), Screen::Menu);
}

#[test]
fn a_layout_outlasts_a_look_at_the_set_up_and_the_other_games_save_is_kept() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begin(dir.path(), Rules::CHALLENGE, None);
    cheat(&mut app, 1);
    app.ask(Request::Leave);
    let battle = Request::NewGame(
        Game::Sea(Log::new(Rules::battle(default(), false))),
        Level::Easy,
    );
    app.ask(battle.clone());
    app.ask(Request::Arrange(Arrangement::Shuffle));
    app.ask(Request::Choose(MenuEntry::Play));
    app.ask(battle);
    app.ask(Request::StartBattle);
    assert_eq!(fs::read_dir(dir.path().join("saves")).unwrap().count(), 2);
}

#[test]
fn impossible_learns_from_finished_battles_resumes_the_same_and_can_forget() {
    let rules = Rules::battle(Fleet::default(), false);
    let dir = tempfile::tempdir().unwrap();
    let battle = |shots| {
        let mut app = begin(dir.path(), rules, Some(Seed(5)));
        cheat(&mut app, shots);
        app
    };
    let hits = |app: &App| app.world().resource::<Sea>().view(Seat::One).hits.len();
    let first = hits(&battle(99));
    (0..3).for_each(|_| drop(battle(99)));
    let mut whole = battle(4);
    let mut resumed = launch_in(dir.path()).headless();
    resumed.ask(Request::Choose(MenuEntry::Habits));
    (0..200).for_each(|_| resumed.update());
    assert!(
        present::habits::summary(resumed.world().resource())
            .starts_with("It remembers 4 fleets. You use the same berths")
    );
    resumed.ask(Request::Forget);
    assert_eq!(
        present::habits::summary(resumed.world().resource()),
        "It remembers nothing of you."
    );
    resumed.ask(Request::Choose(MenuEntry::Continue));
    whole.insert_resource(Storage(crate::store::Store::in_memory()));
    [&mut whole, &mut resumed]
        .into_iter()
        .for_each(|app| cheat(app, 99));
    assert_eq!(resumed.record().game, whole.record().game);
    assert!(
        hits(&whole) >= 18 && first < 16,
        "{first}, then {}",
        hits(&whole)
    );
}

#[test]
fn the_computers_last_reason_comes_back_with_a_resumed_battle() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begin(dir.path(), Rules::battle(default(), false), None);
    app.ask(act(Seat::Zero, Action::Fire("A1".parse().unwrap())));
    let given = (0..99).flat_map(|_| app.ask(Request::Ready)).next();
    let Some(Announcement::Sea(Event::Explained(reason))) = given else {
        panic!("{given:?}")
    };

    let mut resumed = launch_in(dir.path()).headless();
    let mut news = resumed.ask(Request::Choose(MenuEntry::Continue));
    while is_busy(resumed.world()) {
        news = resumed.ask(Request::Ready);
    }
    assert_eq!(news, [Event::Recalled(reason).into()]);
}

#[test]
fn a_half_placed_fleet_is_there_at_the_next_launch() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = as_ann(launch_in(dir.path())).headless();
    app.ask(Request::NewGame(
        Game::Sea(Log::new(Rules::battle(default(), true))),
        Level::Hard,
    ));
    app.ask(Request::Arrange(Arrangement::PutOnBoard(2)));

    let mut next = launch_in(dir.path()).headless();
    next.ask(Request::Choose(MenuEntry::Continue));
    let [before, after] = [&app, &next].map(|app| app.world().resource::<Placement>());
    assert_eq!(
        (after.rules, after.level, &after.ships),
        (before.rules, Level::Hard, &before.ships)
    );
    next.ask(Request::Arrange(Arrangement::Shuffle));
    next.ask(Request::StartBattle);
    assert_eq!(
        launch_in(dir.path())
            .headless()
            .world()
            .resource::<Saves>()
            .places()
            .len(),
        1,
        "only the battle"
    );
}
