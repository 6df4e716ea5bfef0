use std::collections::BTreeMap;

use super::folder::{CHALLENGE, Data, PRIMES, read, round};
use super::{run, run_in};

/// Registers, and starts one round against Impossible. With seed 1 the computer starts.
const START: &str = "2\nAnn\n\n1\n4\n\n\n";

#[test]
fn a_whole_game_survives_messy_input() {
    let mut input =
        b"\xef\xbb\xbf5\r\n\r\n\xff\xfe\xfd\n  PLAY \r\nAl\nBartholomew\nA\x1bnn\n".to_vec();
    input.extend(
        format!(
            "{}\n Zoë \n\n0\n10\nthree\n1\n5\nIMPOSSIBLE\nmaybe\nN\n14\n\n",
            "x".repeat(5000)
        )
        .bytes(),
    );
    input.extend(
        b"4\n-1\nseven\n99999999999999999999\nu\n?\nH\n 7 \n7\nu\n7\n5\n3\n2\n1\n\nn\n4\nunread\n",
    );
    let game = run("text --seed 1", input);
    game.says(&[
        "Choose 1, 2, 3 or 4",
        "Play needs a registered player",
        "that one has 2.",
        "that one has 11.",
        "no control",
        "longer than the limit",
        "A game has 1 to 9 rounds.",
        "Choose 1 to 4",
        "Answer yes or no.",
        "from 15 to 30.",
        "The computer wins the toss",
        "Computer: \"I played",
        "There is no tile 4.",
        "There is no tile -1.",
        "Type a tile's value",
        "nothing to take back",
        "A WORKED EXAMPLE",
        "Play ",
        "Zoë plays 7 and scores 1.",
        "The 7 has already been played.",
        "Zoë plays 7 and scores 1.",
        "Computer wins the round",
        "Missing 5",
        "Computer wins the game",
        "Welcome aboard, Zoë",
        "Fair winds!",
    ]);
    assert_eq!(game.err, "");
}

#[test]
fn the_input_may_end_at_any_prompt() {
    let script = format!("3\n1\nBob\n{START}7\n5\n3\n\ny\n");
    for (end, _) in script.match_indices('\n') {
        run("text --seed 1", &script[..end]).says(&["Fair winds!"]);
    }
}

#[test]
fn a_game_continues_in_the_next_launch() {
    let data = tempfile::tempdir().unwrap();
    let first = run_in(data.path(), "--seed 1 text", format!("{START}7\n"));
    let standing = first.out.rsplit_once("Round 1 of 1. Total").unwrap().1;
    run_in(data.path(), "text", "c\n").says(&[
        "Welcome aboard, Ann",
        "C  Continue: 21 With Primes, round 1 of 1",
        standing,
    ]);
    let again = run_in(data.path(), "text", "2\n\n\n\n\n\n");
    again.says(&[
        "Rounds, 1 to 9 [1]",
        "[impossible]",
        "replaces your saved game",
    ]);
}

#[test]
fn a_seed_repeats_a_game() {
    let play = |seed| {
        run(
            &format!("text --seed {seed}"),
            format!("2\nAnn\n\n9\n1\n\n\n{}", "1\n2\n3\n5\n7\n\n".repeat(9)),
        )
        .out
    };
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_terminal_game_starts_instead() {
    let menu = run("", "4\n");
    menu.says(&["1  Register a player", "2  Play", "3  Help", "4  Exit"]);
    assert!(menu.err.contains("so here is the terminal game"));
    run("open tests/fixtures/format-1/primes.json", "")
        .says(&["Round 2 of 3. Total 7", "Your tile"]);
}

#[test]
fn a_hint_or_an_undo_asks_before_it_makes_any_game_practice() {
    let data = Data::of_ann();
    data.keys(PRIMES);
    data.keys("c h no 1 u yes").says(&[
        "makes a game practice",
        "Take a hint? [no]",
        "Take your tile back?",
        "taken back",
    ]);
    data.run("text", "2\n2\n1\n\n\n\n\n\n\n\nr\n\nh\nyes\n")
        .says(&["Take a hint? [no]", "a ship lies there"]);
}

#[test]
fn commands_are_never_names_and_a_newcomer_keeps_their_puzzles() {
    let data = Data::empty();
    data.keys("1 help EXIT")
        .says(&["Type yours", "Fair winds!"]);
    assert!(!data.file("profile.json").exists());
    data.keys("p 1 2 m 1 Ann p m 1 Bob p").says(&[
        "Solved!",
        "aboard, Ann",
        "1 of 61",
        "aboard, Bob",
        "0 of 61",
    ]);
}

#[test]
fn a_newcomer_is_offered_a_name_and_told_the_goal() {
    run("text", "2\n\n1\nm\n").says(&[
        "Your name [Cadet]:",
        "Most points wins; 21 only ends the round.",
        "Welcome aboard, Cadet",
        "G  Guided round",
    ]);
}

#[test]
fn the_daily_challenge_is_on_the_menu_with_how_it_stands() {
    let data = Data::of_ann();
    data.keys("d")
        .says(&["D  Daily challenge (Not yet played)", "60 shots left"]);
    data.run("text", data.winning_lines() + "no\n")
        .says(&["sinks the fleet", "D  Daily challenge (Won in 20 shots)"]);
}

#[test]
fn everyone_at_the_daily_challenge_is_measured_against_the_same_game() {
    let mut benchmarks = BTreeMap::new();
    for _ in 0..4 {
        let data = Data::of_ann();
        data.keys("d");
        let day = read(&data.newest_save())["daily"].to_string();
        let result = data.run("text", data.winning_lines()).out;
        let words: Vec<_> = result.split_whitespace().collect();
        let at = words.iter().position(|&word| word == "Hard").unwrap();
        let benchmark = words[at..at + 3].join(" ");
        // Midnight may pass between two tries.
        assert_eq!(
            *benchmarks.entry(day).or_insert(benchmark.clone()),
            benchmark
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_table_says_who_leads_and_how_a_tile_would_end_the_round() {
    Data::of_ann()
        .open(&round("player", "7, 7, 3, 1"), "")
        .says(&[
            "If the round ended now, Computer would win by 2.",
            "Your 5 ends the round. You win 4 to 3.",
        ]);
}

#[test]
fn a_win_offers_the_next_level() {
    let data = Data::of_ann();
    let lines = format!("{PRIMES} 1 2 3 5  up").replace(' ', "\n");
    data.run("text --seed 1", lines + "\n").says(&[
        "Ann wins the game",
        "Try Normal: type up.",
        "Round 1 of 1.",
    ]);
    assert_eq!(read(&data.newest_save())["level"], "normal");
}

#[test]
fn a_challenge_gives_its_medal_lines_its_last_ship_its_medal_and_its_honours() {
    let data = Data::of_ann();
    data.keys(CHALLENGE)
        .says(&["Gold: ", "Silver: ", "Bronze: "]);
    data.run("text", data.winning_lines()).says(&[
        "The enemy has one ship left.",
        "sinks the fleet",
        "That wins the gold medal! Hard ",
        "* First Challenge won",
        "* Top of the ranking",
    ]);
}

#[test]
fn the_set_up_names_every_game_that_it_offers() {
    let listed = [
        "1  21 With Primes\n",
        "2  Sea Battle\n",
        "3  Battleboats\n",
        "4  Dealt",
    ];
    run("text", "2\nAnn\n").says(&listed);
}
