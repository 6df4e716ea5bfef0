//! Commendations, and the dailies' results, in the terminal.

use serde_json::json;

use super::folder::Data;

#[test]
fn games_from_the_release_of_format_1_have_earned_commendations() {
    let data = Data::released();
    let records = data.records();
    let all = records["commendations"].as_array().unwrap();
    let bobs = all.iter().filter(|award| award["name"] == "Bob");
    let bobs: Vec<_> = bobs.map(|award| &award["commendation"]).collect();
    assert_eq!(bobs, ["forty-shots", "eight-hits"]);
    data.run("records", "")
        .says(&["Commendations of Bob: 2 of 20", "* Roaring Forties"]);
    data.keys("r")
        .says(&["* On the Nose", "    Top Table", "Results of Zoë"]);
}

#[test]
fn a_daily_ends_with_its_commendations_and_a_result_to_paste() {
    let data = Data::of_ann();
    data.keys("d");
    data.run("text", data.winning_lines()).says(&[
        "* New commendation: Roaring Forties.",
        "\nWardroom · Daily challenge · ",
        " · 1-day streak\n",
        "🔥 Won in 20 shots\n",
    ]);
}

#[test]
fn the_new_kinds_of_game_are_listed() {
    let data = Data::empty();
    data.run("import tests/fixtures/format-2/export.json", "")
        .says(&["Imported 3 past games"]);
    assert_eq!(data.records()["daily_deal"][0]["rounds"], json!([1, 2]));
    data.keys("r").says(&[
        "Daily deals",
        "Lost 1–2",
        "* All Lights Burning",
        "Won · rank 1 · 3 lanterns lit",
    ]);
}
