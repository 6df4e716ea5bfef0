//! A store that leaves its writing to another thread.

use jiff::Timestamp;

use super::*;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// The game that [`win`] ends.
fn under_way(id: usize, moves: usize) -> Record {
    let won = win(id);
    Record {
        game: won.game.truncated(moves),
        ended: None,
        ..won
    }
}

fn files(disk: &Disk) -> [Vec<String>; 2] {
    ["saves", "history"].map(|folder| disk.list(folder).unwrap())
}

#[test]
fn what_is_pending_is_read_back_and_is_written_in_order_before_the_end() {
    let disk = Disk::new();
    let mut store = disk.store();
    disk.stall(true);
    for (id, moves) in [(1, 1), (2, 1), (2, 2)] {
        store.save_game(&under_way(id, moves), NOW);
    }
    store.end_game(&win(1), NOW);
    let contents = |store: &mut Store| (store.saves(), store.ledger().games.len());
    let expected = (vec![under_way(2, 2)], 1);
    assert_eq!(contents(&mut store), expected);
    assert!(store.is_saving() && files(&disk).concat().is_empty());

    disk.stall(false);
    drop(store);
    assert_eq!(files(&disk), [["2.json"], ["1.json"]]);
    assert_eq!(contents(&mut Store::new(disk.folder())), expected);
}

#[test]
fn another_copy_is_locked_out_until_a_result_is_written() {
    let disk = Disk::new();
    let mut store = disk.store();
    disk.stall(true);
    store.end_game(&win(1), NOW);
    let lock = fs::File::open(disk.folder().0.join("lock")).unwrap();
    assert!(lock.try_lock().is_err());

    disk.stall(false);
    assert_eq!(Store::new(disk.folder()).ledger().games.len(), 1);
}

#[test]
fn a_failure_is_told_once_and_the_last_move_is_written_when_it_can_be() {
    let disk = Disk::new();
    let mut store = disk.store();
    disk.refuse(Some("saves"));
    disk.stall(true);
    store.save_game(&under_way(1, 1), NOW);
    store.save_game(&under_way(1, 2), NOW);
    disk.stall(false);
    store.finish_saving();
    let problems = store.take_problems();
    assert!(matches!(problems[..], [Problem::CannotSave { .. }]));
    assert!(!store.is_saved(&under_way(1, 2)));

    disk.refuse(None);
    store.retry();
    assert!(store.is_working());
    assert_eq!(Store::new(disk.folder()).saves(), [under_way(1, 2)]);
}

#[test]
fn a_result_that_the_history_refuses_takes_its_saves_place() {
    let disk = Disk::new();
    let mut store = disk.store();
    disk.refuse(Some("history"));
    store.save_game(&under_way(1, 1), NOW);
    store.end_game(&win(1), NOW);
    store.end_game(&win(1), NOW);
    drop(store);
    assert_eq!(files(&disk), [vec!["1.json"], vec![]]);
    assert!(Store::new(disk.folder()).ledger().games[0].is_finished());
}
