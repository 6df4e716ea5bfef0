//! Dealt hands and the daily deal, in the terminal.

use serde_json::json;

use super::folder::{Data, read};
use super::format_2::example;

/// Plays a round of any hands to its end, and goes on. Values that are not in hand are refused.
pub const ANY_ROUND: &str = "1 2 3 5 7 11 13 ";

fn in_example(tiles: &[i32]) -> Data {
    let data = Data::of_ann();
    data.save("Ann", example(tiles));
    data
}

#[test]
fn the_table_does_the_sums() {
    in_example(&[5, 2]).keys("c").says(&[
        "Dealt hands (Hard). The target is 23.",
        "Total 7: 16 to go.",
        "  Computer     3       1  Anchor +5   +1\n",
        "  Ann          1       2  Falling +3  +5*      8  You lead by 9\n",
        "               3       3              +3      10  You lead by 7\n",
        "* The mark fires",
        "Your tile (1, 3, 7 or 11), or lay, marks,",
    ]);
    in_example(&[5, 2, 7, 5]).keys("c 1").says(&[
        "13       5  Lifebuoy    +5*\n",
        "11       4              bust     30  You win 9 to 7",
        "Ann plays 1 and scores 5. Falling gave 3 of that.",
        "Marks",
    ]);
}

#[test]
fn marks_are_met_one_at_a_time_and_once_but_explained_on_request() {
    let data = in_example(&[]);
    for mark in ["Prime", "Falling", "Rising"] {
        let game = data.keys("c");
        game.says(&[&format!("A new mark: {mark} adds 3")]);
        assert_eq!(game.out.matches("A new mark").count(), 1);
    }
    let all = [
        "Rising adds",
        "Falling adds",
        "Echo adds",
        "Anchor adds",
        "Lifebuoy scores",
    ];
    data.keys("c MARKS").says(&all);
}

#[test]
fn laying_it_out_plays_nothing_and_gives_no_verdict() {
    let data = in_example(&[]);
    let lines = "c|lay 5 2|7, 5 4|x|7,5 1|3|3|back|done|l|back|".replace('|', "\n") + "\n";
    let game = data.run("text", lines);
    game.says(&[
        "Laid out: Ann 5 (+5*), Computer 2 (+4). Total 7: 16 to go.",
        "There is no tile 4.",
        "Type the values of tiles",
        "Now try a tile for Computer",
        "Computer 3 (+6*).",
        "The round would end here",
        "The round is over",
        "Total 20",
        "Back to the round as it stands",
        "Total 0: 23 to go",
        "No tile is laid out",
        "Your tile (1, 3, 5, 7 or 11)",
    ]);
    assert!(!game.out.contains("You win") && !game.out.contains("practice"));
    assert_eq!(read(&data.newest_save())["rounds"][0]["tiles"], json!([]));
    data.keys("c h no").says(&["makes a game practice"]);
}

#[test]
fn a_game_of_dealt_hands_is_played_from_the_set_up_to_its_result() {
    let data = Data::of_ann();
    let lines = format!("2 dealt 1 easy {ANY_ROUND} no 2 1 ").replace(' ', "\n");
    data.run("text --seed 1", lines).says(&[
        "4  Dealt hands",
        "Dealt hands (Easy, practice). The target is",
        "Round score",
        "Rematch?",
        "Game [dealt]",
        "Rounds, 1 to 9",
    ]);
    let kinds = data.records()["statistics"].to_string();
    assert!(kinds.contains("\"dealt\""), "{kinds}");
}

#[test]
fn the_daily_deal_climbs_the_levels_and_ends_with_a_result_to_paste() {
    let rounds = [ANY_ROUND; 3].join(" ");
    let game = Data::of_ann().keys(&format!("t {rounds} no"));
    game.says(&[
        "T  Daily deal (Not yet played)",
        "Daily deal (Easy)",
        "Daily deal (Normal)",
        "Daily deal (Impossible)",
        "1-day streak",
        "T  Daily deal (",
    ]);
}

#[test]
fn classic_has_nothing_to_lay_out_and_ends_with_an_invitation() {
    let data = Data::of_ann();
    let lines = "2 1 1 easy no 21 lay 1 2 3 5  x cook ".replace(' ', "\n");
    data.run("text --seed 1", lines).says(&[
        "Type a tile's value, or hint",
        "Meet the Cook: type cook.",
        "Answer yes or no, or type review. Try Normal: type up. Meet the Cook: type cook.",
        "You face the Cook",
    ]);
}
