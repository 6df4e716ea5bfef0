//! The guided round, the puzzles and the reviews, in the terminal.

use super::folder::{Data, read, round};

const FORMAT_2: &str = include_str!("../fixtures/format-2/progress.json");

#[test]
fn the_guided_round_states_the_goal_and_leaves_the_bust_to_be_found() {
    let lesson = Data::of_ann().keys("g 3 1 7 1 5 ");
    lesson.says(&[
        "Most points wins; 21 only ends the round.",
        "The 7 scores 1.",
        "For this lesson, play the 7.",
        "Which?",
        "Not quite",
        "Ann wins the round",
        "Well found!",
        "Round 1 of 3",
    ]);
    let (teaching, _) = lesson.out.split_once("Well found!").unwrap();
    assert!(!teaching.contains("You win"), "the answer is given away");
    assert!(!lesson.out.contains("throw"));
}

#[test]
fn the_guided_round_names_its_answer_after_two_wrong_tiles() {
    let answer = "The tile that wins is the 5.";
    assert!(!Data::of_ann().keys("g 3 7 1").out.contains(answer));
    Data::of_ann()
        .keys("g 3 7 1 2")
        .says(&["Your tile (1, 2 or 5), or ?, m, q:", answer]);
}

#[test]
fn a_puzzle_earns_a_star_only_before_any_slip() {
    let data = Data::of_ann();
    data.keys("p 99 1 2  7").says(&[
        "0 of 61 solved, 0 stars",
        "Land on the target",
        "1 to 61",
        "star for your first try!",
        "Puzzle 2",
        "Not quite",
    ]);
    let second_try = data.keys("p  5 m p");
    second_try.says(&["Puzzle 2: Solved!", "2 of 61 solved, 1 star.", "1*  2+  3 "]);
    assert!(!second_try.out.contains("your first try"));
}

#[test]
fn a_puzzle_is_solved_only_once_its_win_is_played_out() {
    let data = Data::of_ann();
    data.keys("p 46 1 m p 46 1 5 m p").says(&[
        "My best answer is the 1.",
        "0 of 61 solved",
        "Solved! I had no way out",
        "Leave no good reply, 1 of 10 solved",
    ]);
}

#[test]
fn puzzles_from_dealt_hands_come_in_sets_graded_by_how_far_one_must_look() {
    Data::of_ann()
        .keys("p dealt set0 11 1 5 m p set2 classic")
        .says(&[
            "Set 1: 0 of 30 solved",
            "Look 6 ahead, 0 of 5 solved",
            "A set is a number from 1",
            "Puzzle 11: The target is 26.",
            "Not quite",
            "My best answer is the 5.",
            "Set 2: 0 of 30 solved",
            "Target 21: 0 of 61 solved",
        ]);
}

#[test]
fn stars_and_slips_go_with_an_export_and_join_those_of_format_1() {
    let newer = Data::empty();
    newer.write("progress.json", FORMAT_2);
    let export = newer.run("export -", "").out;
    let empty = Data::empty();
    empty.run("import -", &export).says(&[]);
    let carried = read(&empty.file("progress.json"));
    assert_eq!(carried, read(&newer.file("progress.json")));

    let older = Data::released();
    older.keys("p").says(&["1 of 61 solved, 0 stars"]);
    older.run("import -", &export).says(&[]);
    older.keys("p").says(&["2 of 61 solved, 1 star"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_review_says_when_a_round_could_not_have_been_won() {
    let review = Data::of_ann().open(&round("computer", "5, 7, 7, 2"), "list");
    review.says(&[
        "The turning point",
        "could not",
        "Accuracy",
        "could not have been won against my play",
    ]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_review_opens_on_its_turning_point_and_can_be_shared_and_retried() {
    let review = Data::of_ann().open(&round("computer", "5, 2, 7, 7"), "list turn share try");
    review.says(&[
        "The turning point. Round 1, tile 4. You played 7. Mistake.",
        "4. You played 7            Mistake   Turning point",
        "Accuracy",
        "The turning point",
        "\"rounds\"",
        "Your tile",
    ]);
    let at_sea = include_str!("../fixtures/format-1/past-game.json");
    Data::of_ann()
        .open(at_sea, "list")
        .says(&["The turning point", "Mistake", "Zoë won", "Skill"]);
}
