use std::path::Path;

use super::dealt::wait;
use super::*;
use crate::ai::officers::{advise, margin_against};
use crate::play::{OpenRank, Refusal};
use crate::rules::tiles::campaign::{Campaign, Officer, PLAYER, Stage};
use crate::rules::tiles::{Move, Rank};
use crate::rules::{Ending, NoUndo};

fn begin(rank: i32) -> Request {
    let log = Log::new(Setup::campaign(Rank::of(rank)));
    Request::NewGame(Game::Primes(log), Level::Easy)
}

/// A campaign that counts, and yet has a known seed.
fn begun(dir: &Path) -> App {
    let mut app = launch_in(dir).headless();
    new_game(&mut app, Setup::campaign(Rank::FIRST));
    app.world_mut().resource_mut::<Match>().record.chosen = false;
    wait(&mut app);
    app
}

fn campaign(app: &App) -> Campaign {
    app.world().resource::<Rounds>().campaign.clone().unwrap()
}

fn position(app: &mut App) -> Option<Position> {
    let own = |table: Table| table.position_for(PLAYER);
    app.world_mut().run_system_cached(own).unwrap()
}

/// Takes one step, playing as well or as badly as can be.
fn step(app: &mut App, plays_well: bool) {
    wait(app);
    let campaign = campaign(app);
    let habit = campaign.habit();
    let next = match (app.state::<Screen>(), campaign.stage, position(app)) {
        (Screen::Officers, Stage::Choosing, _) => {
            let table = campaign.table.unwrap();
            let lead = |&hand: &_| margin_against(table.start(hand, campaign.starter()), habit);
            let hand = campaign.chest.hands().into_iter().max_by_key(lead).unwrap();
            request(campaign.deal(hand).unwrap())
        }
        (Screen::Officers, Stage::Reward, _) => {
            let rewards = campaign.rewards().into_iter();
            let promise = |tile: Tile| {
                (
                    tile.points() + tile.mark().map_or(0, |mark| mark.bonus()),
                    -tile.value(),
                )
            };
            request(Move::Reward(
                rewards.max_by_key(|reward| promise(reward.tile())).unwrap(),
            ))
        }
        (.., Some(position)) if plays_well => {
            play(PLAYER, advise(position, habit).unwrap().tile().value())
        }
        (.., Some(position)) => {
            let lead = |&tile: &Tile| margin_against(position.after(tile), habit);
            play(PLAYER, position.moves().min_by_key(lead).unwrap().value())
        }
        _ => Request::Ready,
    };
    assert_eq!(said(&app.ask(next)), [""; 0]);
}

fn play_until(app: &mut App, plays_well: bool, stage: Stage) {
    while (app.state::<Screen>(), campaign(app).stage) != (Screen::Officers, stage) {
        step(app, plays_well);
    }
}

#[test]
fn beating_the_admiral_opens_the_next_rank() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begun(dir.path());
    assert!(
        app.ask(begin(2))
            .contains(&Refusal::RankClosed(Rank::of(2)).into())
    );

    play_until(&mut app, true, Stage::Over);
    let record = app.record();
    assert_eq!(record.summary().result, Ending::Won);
    assert_eq!(record.tiles().unwrap().campaign(), Some(campaign(&app)));
    let read = Record::from_bytes(record.to_json().as_bytes()).unwrap();
    assert_eq!(read, record);
    assert_eq!(replay(&read).unwrap().winner, Some(PLAYER));

    app.ask(Request::Leave);
    app.ask(Request::Choose(MenuEntry::Play));
    assert_eq!(app.world().resource::<OpenRank>().0, Rank::of(2));
    assert_eq!(said(&app.ask(begin(3))).len(), 1);
    assert_eq!(said(&app.ask(begin(2))).len(), 0);
}

#[test]
fn reloading_at_any_step_changes_nothing() {
    let dirs = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut steady, mut app] = dirs.each_ref().map(|dir| begun(dir.path()));
    // A lost table, a won one, and the next officer's arrival.
    let plays_well = |app: &App| campaign(app).lanterns < 3;
    let is_done =
        |app: &App| campaign(app).officer == Officer::Bosun && campaign(app).table.is_some();
    while !is_done(&steady) {
        let plays_well = plays_well(&steady);
        step(&mut steady, plays_well);
        wait(&mut steady);
    }
    while !is_done(&app) {
        let plays_well = plays_well(&app);
        step(&mut app, plays_well);
        app = launch_in(dirs[1].path()).headless();
        app.ask(Request::Choose(MenuEntry::Continue));
        wait(&mut app);
    }
    assert_eq!(app.record().game, steady.record().game);
    assert_eq!(campaign(&app).lanterns, 2);
}

#[test]
fn the_last_lantern_ends_it() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begun(dir.path());
    play_until(&mut app, false, Stage::Setback);
    wait(&mut app);
    assert!(app.world().resource::<Coaching>().debrief.is_some());
    let tiles = app.world_mut().query::<&Face>().iter(app.world()).count();
    assert_eq!(tiles, 0, "no card is left on the officers' screen");

    play_until(&mut app, false, Stage::Over);
    assert_eq!(app.record().summary().result, Ending::Lost);
    assert_eq!(app.record().tiles().unwrap().tables.len(), 3);
    app.ask(Request::Leave);
    assert!(app.world().resource::<Saves>().places().is_empty());
}

#[test]
fn three_hints_are_free_and_there_is_no_undo() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begun(dir.path());
    for hints in [1, 2, 3, 3].into_iter().enumerate() {
        while position(&mut app).is_none() {
            step(&mut app, true);
        }
        for _again in 0..2 {
            let news = app.ask(Request::Hint);
            assert_eq!(news.iter().any(Announcement::is_hint), hints.0 < 3);
            assert_eq!((app.record().hints, app.question()), (hints.1, None));
        }
        step(&mut app, true);
    }
    assert!(app.world().resource::<Match>().counts());
    let refusal = Refusal::NoUndo(NoUndo::NotInCampaign);
    assert!(app.ask(Request::Undo).contains(&refusal.into()));
}

#[test]
fn a_hint_in_the_second_round_speaks_of_the_whole_table() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begun(dir.path());
    while campaign(&app).scores.is_empty() || position(&mut app).is_none() {
        step(&mut app, true);
    }
    let news = app.ask(Request::Hint);
    let [Announcement::Primes(Event::Hint(hint))] = news[..] else {
        panic!("{news:?}");
    };
    play_until(&mut app, true, Stage::Reward);
    let promise = format!("take the table by {}.", campaign(&app).lead());
    assert!(hint.advice().contains(&promise), "{}", hint.advice());
}
