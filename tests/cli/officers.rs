//! The Officers, in the terminal.

use serde_json::{Value, json};

use super::dealt::ANY_ROUND;
use super::folder::{Data, read};

/// A campaign's record, built table by table. The player keeps to Classic's hand.
#[derive(Default)]
pub struct Voyage {
    tables: Vec<Value>,
    rounds: Vec<Value>,
}

/// Every tile is worth `points`.
fn officers_hand(points: i32) -> Value {
    json!([
        {"value": 2, "points": points, "mark": "echo"},
        {"value": 3, "points": points},
        {"value": 5, "points": points},
        {"value": 7, "points": points},
        {"value": 11, "points": points, "mark": "rising"},
    ])
}

impl Voyage {
    /// Sits down against an officer whose tiles are each worth `points`, and plays `rounds`.
    pub fn table(mut self, points: i32, rounds: &[&[i32]]) -> Self {
        let theirs = officers_hand(points);
        let classic = [(1, 5), (2, 4), (3, 3), (5, 2), (7, 1)];
        let own = classic.map(|(value, points)| json!({"value": value, "points": points}));
        for (first, tiles) in rounds.iter().enumerate() {
            let round =
                json!({"first": first, "target": 21, "tiles": tiles, "hands": [own, theirs]});
            self.rounds.push(round);
        }
        self.tables
            .push(json!({"officer": {"target": 21, "hand": theirs}}));
        self
    }

    pub fn won(self) -> Self {
        self.table(1, &[&[7, 7, 5, 5], &[7, 7, 5, 5]])
    }

    pub fn lost(self) -> Self {
        self.table(5, &[&[7, 7, 5, 5], &[7, 7, 5, 5]])
    }

    /// Wins a table, and takes the officer's 11.
    pub fn past(self) -> Self {
        let mut voyage = self.won();
        voyage.tables.last_mut().unwrap()["reward"] = json!({"take": officers_hand(1)[4]});
        voyage
    }

    /// The last table, which the player's 5 will end.
    pub fn at_last_tile(self, points: i32) -> Self {
        self.table(points, &[&[7, 7, 5, 5], &[7, 7, 5]])
    }

    pub fn at_admiral() -> Self {
        (0..7).fold(Self::default(), |voyage, _| voyage.past())
    }

    pub fn saved_for(self, name: &str) -> Data {
        let data = Data::empty();
        data.keys(&format!("1 {name}"));
        let record = json!({"format": 2, "game": "primes", "length": 2, "alternate": true,
            "variant": {"officers": 1}, "seats": [{}, {}], "seed": "1",
            "tables": self.tables, "rounds": self.rounds});
        data.save(name, record);
        data
    }
}

fn hand_in_last_round(data: &Data) -> Vec<i64> {
    let save = read(&data.newest_save());
    let hand = &save["rounds"].as_array().unwrap().last().unwrap()["hands"][0];
    let tiles = hand.as_array().unwrap().iter();
    tiles.map(|tile| tile["value"].as_i64().unwrap()).collect()
}

#[test]
fn a_campaign_begins_at_the_cooks_table_with_replies_and_three_hints() {
    let data = Data::of_ann();
    let game = data.keys(&format!("2 officers x  u h {ANY_ROUND}"));
    game.says(&[
        "Rank 1, table 1 of 8. Lanterns lit: 3 of 3. Hints left: 3.",
        "You face the Cook",
        "The Cook holds:",
        "Your hand is the whole chest",
        "If you play 1: The Cook would",
        "h (3 left)",
        "There is no undo",
        "h (2 left)",
        "Cook: \"I played",
        "Round score",
        "Hints left: 2.",
        "Round 2 of 2",
    ]);
    assert!(
        !game.out.contains("practice?") && !game.out.contains("omputer"),
        "{}",
        game.out
    );
    let table = game.out.rsplit_once("The Cook holds:").unwrap().1;
    data.keys("c").says(&[table]);

    let mut save = read(&data.newest_save());
    save["hints"] = 3.into();
    std::fs::write(data.newest_save(), save.to_string()).unwrap();
    data.keys("c  h").says(&["h (0 left)", "no hints left"]);
}

#[test]
fn a_reward_is_a_tile_or_its_mark() {
    let data = Voyage::default().won().saved_for("Ann");
    data.run("text", "c\n\n13\n3 a\n11 z\nmarks\n11 C\n")
        .says(&[
            "You take the table, 4 to 3.",
            "as in: 2 a",
            "Type the value of a tile",
            "Choose 2, 3, 5, 7 or 11.",
            "The officer's 3 has no mark",
            "letters a to e",
            "Rising adds 3",
            "Your chest gains the 3 (3 points, Rising).",
            "You face the Bosun",
            "c     3       3  Rising +3  in hand",
        ]);
    let data = Voyage::default().won().saved_for("Ann");
    data.keys("c 11")
        .says(&["gains the 11 (1 point, Rising)", "Rising +3  spare"]);
}

#[test]
fn the_chest_says_which_marks_cannot_fire() {
    let data = Voyage::default().won().saved_for("Ann");
    let game = data.keys("c 11a");
    game.says(&["a     1       5  Rising +3  in hand; its mark cannot fire"]);
}

#[test]
fn a_tied_table_is_played_again_at_no_cost() {
    let tied = Voyage::default().table(2, &[&[7, 7, 5, 5], &[11, 3, 5, 5]]);
    let game = tied.saved_for("Ann").keys("c ");
    game.says(&["tie", "play the table again", "Lanterns lit: 3 of 3"]);
}

#[test]
fn a_hand_is_changed_by_letters_and_is_always_legal() {
    let data = Voyage::default().past().table(1, &[]).saved_for("Ann");
    data.keys("c a f fd ab g aabcd fe ").says(&[
        "in your hand already",
        "Your hand has no 11",
        "A hand must hold a 5",
        "Type a spare tile's letter",
        "letters a to f",
        "has the 1 twice",
        "Your tile (1, 2, 3, 5 or 11)",
    ]);
    assert_eq!(hand_in_last_round(&data), [1, 2, 3, 5, 11]);

    let data = Voyage::default().past().table(1, &[]).saved_for("Ann");
    data.run("text", "c\nb, c, d, e, f\n\n")
        .says(&["Your tile (2, 3, 5, 7 or 11)"]);
}

#[test]
fn a_lost_table_costs_a_lantern_and_brings_the_coach() {
    let data = Voyage::default().at_last_tile(2).saved_for("Ann");
    data.keys("c 5  x review done ").says(&[
        "Cook takes the table",
        "A lantern goes out",
        "The turning point, in round 2",
        "Press Enter, or type review",
        "Review: Enter",
        "Press Enter to play the table again",
        "Lanterns lit: 2 of 3",
        "You face the Cook",
    ]);
}

#[test]
fn the_last_lantern_ends_the_campaign() {
    let data = Voyage::default()
        .lost()
        .lost()
        .at_last_tile(5)
        .saved_for("Ann");
    data.keys("c 5  up yes").says(&[
        "The last lantern is out",
        "0 officers beaten",
        "New campaign?",
        "Answer yes or no",
        "Lanterns lit: 3 of 3",
    ]);
}

#[test]
fn beating_the_admiral_opens_the_next_rank_where_no_reply_is_shown() {
    let data = Voyage::at_admiral().at_last_tile(1).saved_for("Ann");
    let game = data.keys("c 5  up  m 2 5");
    game.says(&[
        "Ann takes the table",
        "The wardroom is yours, Ann",
        "Rank 2 is open",
        "* ",
        "Begin rank 2: type up.",
        "Rank 2, table 1 of 8",
        "Your tile",
        "2  Rank 2",
    ]);
    assert!(!game.out.contains("If you play"));
}
