//! Two people at one terminal, with its output in a pipe.

use serde_json::json;

use super::folder::{Data, read};

/// From the menu to the first curtain, with one ship of two squares a side.
pub const SMALL_BATTLE: &str = "2|2|two|custom|0|0|0|0|1|0|yes|one|no|Ben";

/// Who starts the newest save, and who does not.
fn order_of_play(data: &Data) -> [&'static str; 2] {
    let save = read(&data.newest_save());
    let first = save.pointer("/rounds/0/first").unwrap_or(&save["first"]);
    match first.as_u64().unwrap() {
        0 => ["Ann", "Ben"],
        _ => ["Ben", "Ann"],
    }
}

#[track_caller]
fn assert_shows_no_ship(text: &str, squares: &[&str]) {
    let is_row = |line: &&str| line.contains("  .  .");
    let shows_ship = text.lines().filter(is_row).any(|row| row.contains('S'));
    let names_square = squares.iter().any(|square| text.contains(square));
    assert!(!shows_ship && !names_square, "{text}");
}

#[test]
fn the_friend_needs_a_name_of_their_own_which_is_kept_for_next_time() {
    let data = Data::of_ann();
    data.lines("2|two|||ANN|B|Ben").says(&[
        "Who is playing with Ann?",
        "That is your own name",
        "3 to 10 characters",
        "Makes",
    ]);
    let again = data.lines("2|2|two|salvo|");
    again.says(&["name [Ben]", "Ben, look away"]);
}

#[test]
fn cards_are_played_by_name_with_an_undo_a_review_and_a_rematch() {
    let data = Data::of_ann();
    data.lines("2|two|classic|1|Ben");
    let [first, second] = order_of_play(&data);
    let game = data.lines("c|h|3|7|u|1|5|7|1|2|2||review|list|done|yes");
    game.says(&[
        &format!("{first}'s tile"),
        "no hints",
        &format!("{second}'s tile"),
        "The last tile is taken back",
        &format!("{second}'s tile (1, 2, 3, 5 or 7)"),
        &format!("{first} wins the game"),
        &format!("{first} leads {second} 1–0."),
        &format!("Rematch: {second} starts"),
        &format!("{first} played 3"),
        &format!("{second} played 1"),
    ]);
    assert_eq!(order_of_play(&data), [second, first]);
    let (_, at_table) = game.out.split_once("Your choice:").unwrap();
    for word in ["You ", "Your ", "omputer"] {
        assert!(!at_table.contains(word), "{word:?} in {at_table}");
    }
}

#[test]
fn either_person_may_resign_at_cards_in_a_round_or_after_one() {
    let data = Data::of_ann();
    let game = data.lines("2|two|classic|3|Ben|7|7|resign|no|resign cy|resign ben|yes");
    game.says(&[
        "Resign the game?",
        "Say who resigns",
        "Ann wins the game",
        "Ben resigned",
        "Ann leads Ben 1–0",
    ]);
    let game = data.lines("2|two||||7|7|5|5|resign|resign Ann|yes");
    game.says(&["Say who resigns", "Ben wins the game", "level at 1–1"]);
}

#[test]
fn no_fleet_is_printed_while_it_is_placed_continued_or_fought_over() {
    let data = Data::of_ann();
    let mistakes = "C7-E7|C7-D8|J7-K7";
    let first = data.lines(&format!("{SMALL_BATTLE}||ready|{mistakes}|r|c|C7-D7|m"));
    first.says(&[
        "Ann takes the device",
        "Type ready",
        "the fleet is not shown",
        "length is 3",
        "neither across nor down",
        "leaves the board",
        "Ann's fleet: 1 of 1 placed",
    ]);
    let both = data.lines("c|ready||ready|H3-H4||print|B9|hint|m|o|1|print");
    both.says(&["Ben takes the device", "(fire here)", "missed", "no hints"]);
    assert_eq!(
        read(&data.newest_save())["fleets"],
        json!([["C7-D7"], ["H3-H4"]])
    );
    for outcome in [first, both] {
        assert_shows_no_ship(&outcome.out, &["C7", "D7", "J7", "H3", "H4"]);
    }
}

#[test]
fn a_battle_ends_in_a_tally_a_review_and_a_rematch_that_swaps_the_start() {
    let data = Data::of_ann();
    let placing = "ready|C7-D7||ready|C7-D7|";
    data.lines(&format!("{SMALL_BATTLE}|{placing}"));
    let [first, second] = order_of_play(&data);
    let lines = format!("c|C7|A1|D7|review|list|done|yes|{placing}|resign|yes|no|r");
    data.lines(&lines).says(&[
        &format!("{second}'s waters (fire here)"),
        &format!("{first} hit at C7"),
        &format!("{second} missed at A1"),
        &format!("{first} wins the battle"),
        &format!("{first} leads {second} 1–0."),
        "Review:",
        &format!("This time {second} fires first"),
        &format!("Shot 1 for {second}"),
        &format!("{second} resigned"),
        &format!("{first} leads {second} 2–0."),
        "Sea Battle against Ben",
    ]);
}
