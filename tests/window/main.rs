//! End to end, in a real window. These need Xvfb and xdotool: `scripts/test-window` runs them.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desk;

use desk::Desk;
use serde_json::Value;

/// The tiles of the round in progress, and those of them that are the player's.
fn round(record: &Value) -> (Vec<i64>, Vec<i64>) {
    let round = record["rounds"].as_array().unwrap().last().unwrap();
    let tiles: Vec<i64> = serde_json::from_value(round["tiles"].clone()).unwrap();
    let ours = tiles.iter().copied().skip(usize::from(round["first"] == "computer")).step_by(2).collect();
    (tiles, ours)
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_newcomer_plays_a_whole_game_with_a_crash_in_the_middle() {
    let mut desk = Desk::new();
    desk.launch(&["--seed", "3"]);
    for _ in 0..2 {
        // Were the list not to open, Enter would choose Play too early.
        desk.input("key question");
        desk.input("key Return");
    }
    desk.click(1010, 297);
    desk.input("type Skipper");
    desk.input("key Return");
    desk.input("key 2");
    desk.input("key Return");

    let mut moves = 0;
    while let Some(record) = desk.saved_game() {
        assert_eq!((&record["name"], &record["length"]), (&"Skipper".into(), &2.into()));
        let (tiles, ours) = round(&record);
        if tiles.iter().sum::<i64>() >= 21 {
            desk.input("key Return");
            continue;
        }
        // The leftmost card, which is the lowest, by each means in turn.
        let lowest = [1, 2, 3, 5, 7].into_iter().find(|tile| !ours.contains(tile)).unwrap();
        let x = 640 - 62 * (4 - ours.len() as i32);
        match moves % 4 {
            0 => desk.drag((x, 610), (700, 360)),
            1 => desk.click(x, 610),
            2 => desk.input(&format!("key {lowest}")),
            _ => desk.input("key Right sleep 0.3 key Return"),
        }
        if let Some(after) = desk.saved_game() {
            assert_eq!(round(&after).1, [ours, vec![lowest]].concat(), "move {moves}");
        }
        moves += 1;
        if moves == 3 {
            desk.launch(&[]);
            desk.input("key c");
        }
    }
    assert!(moves >= 8, "two rounds take more than {moves} moves");

    desk.input("key Return");
    let busy = desk.share_of_a_core();
    println!("at rest the window uses {:.1}% of a core", 100.0 * busy);
    desk.input("key Return");
    assert_eq!(desk.saved_game().expect("the rematch is saved")["rounds"].as_array().unwrap().len(), 1);
    desk.input("key Escape");
    desk.input("key m");
    desk.exit_by("key 4");
}

/// The centre of each square of the computer's ships on the target board, read from the save.
fn targets(desk: &Desk, side: i32) -> Vec<(i32, i32)> {
    let square = |name: &str| (i32::from(name.as_bytes()[0] - b'A'), name[1..].parse::<i32>().unwrap() - 1);
    let ships: Vec<String> = serde_json::from_value(desk.saved_game().unwrap()["computer"].clone()).unwrap();
    let squares = ships.iter().flat_map(|ship| {
        let (start, end) = ship.split_once('-').map(|(start, end)| (square(start), square(end))).unwrap();
        (start.0..=end.0).flat_map(move |x| (start.1..=end.1).map(move |y| (x, y)))
    });
    squares.map(|(x, y)| (484 + (2 * x + 1) * 250 / side, 146 + (2 * y + 1) * 250 / side)).collect()
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn a_whole_game_of_each_sea_kind() {
    let mut desk = Desk::new();
    desk.write("profile.json", r#"{"format": 1, "name": "Ann", "level": "impossible", "fleet": [0, 0, 0, 1, 1]}"#);
    desk.launch(&[]);
    let choose = |desk: &Desk, clicks: &[(i32, i32)]| {
        desk.input("key 2");
        clicks.iter().for_each(|&(x, y)| desk.click(x, y));
        desk.input("key Return");
    };
    let sink_and_leave = |desk: &Desk, side| {
        targets(desk, side).into_iter().for_each(|(x, y)| desk.click(x, y));
        assert_eq!(desk.saved_game(), None, "the game is over");
        desk.input("key m");
    };

    choose(&desk, &[(640, 139)]);
    desk.drag((900, 160), (387, 373));
    desk.input("key n");
    desk.input("key Return");
    assert_eq!(desk.saved_game().unwrap()["player"], serde_json::json!(["D5-F5", "A1-B1"]));
    sink_and_leave(&desk, 10);

    choose(&desk, &[(640, 139), (420, 235)]);
    sink_and_leave(&desk, 10);
    assert!(desk.read("record.txt").starts_with("20  20") && desk.read("record.txt").ends_with("  Ann\n"));

    choose(&desk, &[(915, 139)]);
    for power in ["key 2", "key 3", "key 1"] {
        desk.input(power);
        desk.click(500, 160);
    }
    sink_and_leave(&desk, 8);
    let best = &serde_json::from_str::<Value>(&desk.read("bests.json")).unwrap()["standard"][0];
    assert_eq!(best["turns"].as_u64(), best["shots"].as_u64().map(|shots| shots + 3));
}
