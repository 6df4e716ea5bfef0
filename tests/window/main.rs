//! End to end, in a real window. These need Xvfb and xdotool: `scripts/test-window` runs them.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desk;

use desk::Desk;
use serde_json::Value;

/// The tiles of the round in progress, and those of them that are the player's.
fn round(record: &Value) -> (Vec<i64>, Vec<i64>) {
    let round = record["rounds"].as_array().unwrap().last().unwrap();
    let tiles: Vec<i64> = serde_json::from_value(round["tiles"].clone()).unwrap();
    let ours = tiles
        .iter()
        .copied()
        .skip(usize::from(round["first"] == "computer"))
        .step_by(2)
        .collect();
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
    desk.click(640, 322);
    for size in ["1 1", "3 700", "1280 720"] {
        desk.input(&format!("search --name Wardroom windowsize {size}"));
    }
    desk.input("type Skipper");
    desk.input("key Return");
    // The guided round is on offer, and Classic is the card to its left.
    for key in ["Left", "2", "Return"] {
        desk.input(&format!("key {key}"));
    }

    let mut moves = 0;
    while let Some(record) = desk.saved_game("Skipper") {
        assert_eq!(record["length"], 2);
        let (tiles, ours) = round(&record);
        if tiles.iter().sum::<i64>() >= 21 {
            desk.input("key Return");
            continue;
        }
        // The leftmost card, which is the lowest, by each means in turn.
        let lowest = [1, 2, 3, 5, 7]
            .into_iter()
            .find(|tile| !ours.contains(tile))
            .unwrap();
        let x = [455, 470, 520, 585, 657][ours.len()];
        match moves % 4 {
            0 => desk.drag((x, 610), (500, 320)),
            1 => desk.click(x, 610),
            2 => desk.input(&format!("key {lowest}")),
            _ => desk.input("key Right sleep 0.3 key Return"),
        }
        if let Some(after) = desk.saved_game("Skipper") {
            assert_eq!(
                round(&after).1,
                [ours, vec![lowest]].concat(),
                "move {moves}"
            );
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
    assert_eq!(
        desk.saved_game("Skipper").expect("the rematch is saved")["rounds"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    desk.input("key Escape");
    desk.input("key m");
    desk.exit_by("key 4");
}

/// Where the enemy's waters are on the screen.
#[derive(Clone, Copy)]
struct Board {
    left: i32,
    top: i32,
    /// The width of a square.
    square: i32,
}

const BATTLE: Board = Board {
    left: 412,
    top: 106,
    square: 56,
};
const STANDARD_BOATS: Board = Board {
    left: 424,
    top: 107,
    square: 67,
};

/// The centre of each square of the computer's ships, read from the save.
fn targets(desk: &Desk, board: Board) -> Vec<(i32, i32)> {
    let square = |name: &str| {
        (
            i32::from(name.as_bytes()[0] - b'A'),
            name[1..].parse::<i32>().unwrap() - 1,
        )
    };
    let ships: Vec<String> =
        serde_json::from_value(desk.saved_game("Zoë").unwrap()["computer"].clone()).unwrap();
    let squares = ships.iter().flat_map(|ship| {
        let (start, end) = ship
            .split_once('-')
            .map(|(start, end)| (square(start), square(end)))
            .unwrap();
        (start.0..=end.0).flat_map(move |x| (start.1..=end.1).map(move |y| (x, y)))
    });
    squares
        .map(|(x, y)| {
            (
                board.left + x * board.square + board.square / 2,
                board.top + y * board.square + board.square / 2,
            )
        })
        .collect()
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn each_game_is_played_to_the_end_on_the_data_folder_of_format_1() {
    let mut desk = Desk::new();
    desk.fill_from("tests/fixtures/format-1/release/data");
    desk.launch(&[]);
    let choose = |clicks: &[(i32, i32)]| {
        desk.input("key 2");
        clicks.iter().for_each(|&(x, y)| desk.click(x, y));
        desk.input("key Return");
    };
    let sink_and_leave = |board| {
        targets(&desk, board)
            .into_iter()
            .for_each(|(x, y)| desk.click(x, y));
        assert_eq!(desk.saved_game("Zoë"), None, "the game is over");
        desk.input("key m");
    };

    desk.input("key c");
    sink_and_leave(BATTLE);

    choose(&[(640, 139)]);
    desk.drag((1114, 166), (603, 355));
    desk.input("key n");
    desk.input("key Return");
    assert_eq!(
        desk.saved_game("Zoë").unwrap()["player"],
        serde_json::json!(["D5-F5", "A1-B1"])
    );
    sink_and_leave(BATTLE);

    choose(&[(1000, 139), (520, 450)]);
    for power in ["key 2", "key 4", "key 1"] {
        desk.input(power);
        desk.click(455, 140);
    }
    sink_and_leave(STANDARD_BOATS);

    desk.input("key 2");
    desk.click(280, 139);
    desk.input("key 1");
    desk.input("key Return");
    "12357"
        .chars()
        .for_each(|tile| desk.input(&format!("key {tile}")));
    assert_eq!(desk.saved_game("Zoë"), None, "the game is over");

    let records = desk.records();
    let best = &records["battleboats"]["standard"][0];
    assert_eq!(
        best["turns"].as_u64(),
        best["shots"].as_u64().map(|shots| shots + 3)
    );
    let played =
        |tally: &Value| ["won", "drawn", "lost"].map(|result| tally[result].as_u64().unwrap());
    assert_eq!(
        records["statistics"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(played)
            .sum::<u64>(),
        9 + 4
    );
    assert!(desk.read("record.txt").starts_with("27  20"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test-window"]
fn with_no_graphics_driver_it_says_what_to_install() {
    let message = Desk::new().launch_without_driver();
    assert!(
        message.contains("no graphics driver") && message.contains("mesa-vulkan-drivers"),
        "{message}"
    );
}
