//! The naval rule sets, and games between two people.

use crate::battle_records::{AGAIN, SALVO};
use crate::folder::Data;
use crate::rule_sets::with_battle;

#[test]
fn the_rule_sets() {
    Data::of_zoe().tour(
        "text --seed 1",
        "2|2|5|1|5|3|3|5|5|5|5|no|1|no|0|0|0|0|1|1|no|2|no|A1-B1|C2|D1|",
        &["cannot be laid out", "touches", "Enemy waters"],
    );
    with_battle(AGAIN, "Zoë").tour(
        "text",
        "c|C5|D6|h|J9|J10|review|list",
        &["another shot", "beside a wreck", "Accuracy"],
    );
    with_battle(SALVO, "Zoë").tour(
        "text",
        "c|u|J9||J9|u A1|h|J10||C5 A1|review|list|1|2",
        &["1 more", "Enter fires", "The computer's salvo", "Accuracy"],
    );
}

#[test]
fn two_people() {
    let data = Data::of_zoe();
    data.tour(
        "text --seed 1",
        "2|7|2|1|?|Zoë|Ève|x|h|3|7|u|1|5|7|1|2|2||review|x|list|1|2|done|yes|resign x|resign|yes",
        &["own name", "taken back", "Review:", "resigned"],
    );
    data.tour(
        "text --seed 1",
        "2|7|1|1||x|5|lay 5|done|resign|yes|no|r",
        &["Laid out", "against Ève"],
    );
    let placing = "x|ready|A1-A3|A1-B2|J1-K1|A1-B1|A1|C2|D1||ready|A1-B1|D1|";
    data.tour(
        "text --seed 1",
        &format!("2|2|4|5|0|0|0|0|1|1|no|3|no||{placing}|A1 B1|D1|D1|review|list|1|2|done|yes"),
        &["look away", "touches", "wins the battle", "This time"],
    );
}
