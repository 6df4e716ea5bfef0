//! Whole games, and all that may be typed in them.

use std::thread;

use serde_json::json;

use super::{Live, ONE_ROUND, Room, SMALL_BATTLE, TILES, saved_view};
use crate::Outcome;
use crate::folder::shots_that_win;

const RESULT: &str = "? Or type review";

#[track_caller]
fn assert_has_no_computer(outcome: &Outcome) {
    let (_, in_room) = outcome.out.split_once("You are playing").unwrap();
    let (at_table, _) = in_room.split_once("WARDROOM").unwrap_or((in_room, ""));
    assert!(!at_table.contains("omputer"), "{at_table}");
}

#[test]
fn two_scripts_play_cards_review_and_play_again() {
    let mut room = Room::open(ONE_ROUND);
    let script = format!("h|u|4|{TILES}||review|list|done|yes|{TILES}||no|r");
    room.ann.lines(&script);
    room.ann.end_input();
    let mut ben = room.ben();
    ben.lines(&script);
    for (outcome, friend) in [(ben.finish(), "Ann"), (room.ann.finish(), "Ben")] {
        outcome.says(&[
            &format!("You are playing 21 With Primes with {friend}"),
            "no hints",
            "cannot be taken back",
            "Press Enter to go on",
            "1–0.",
            "Review:",
            "Round 1 of 1",
            "level at 1–1",
            &format!("against {friend}"),
        ]);
        assert_has_no_computer(&outcome);
    }
}

/// Plays the first tile in hand each time, up to the result.
fn play_dealt_hands(player: &mut Live) {
    loop {
        match player.awaits_any(&["Your tile (", "Press Enter to go on", RESULT]) {
            0 => {
                let hand = player.awaits(")");
                player.lines(hand.split([',', ' ']).next().unwrap());
            }
            1 => player.lines(""),
            _ => return,
        }
    }
}

#[test]
fn dealt_hands_are_played_round_after_round() {
    let mut room = Room::open("1|dealt|3");
    let mut ben = room.ben();
    thread::scope(|scope| {
        scope.spawn(|| play_dealt_hands(&mut ben));
        play_dealt_hands(&mut room.ann);
    });
    for outcome in [ben.finish(), room.ann.finish()] {
        outcome.says(&["Round 1 of 3", "Makes", "Round 2 of 3", RESULT]);
        assert_has_no_computer(&outcome);
    }
}

#[test]
fn a_battle_is_fought_to_its_end_under_every_rule_set() {
    for rules in ["wardroom", "classic", "russian", "salvo"] {
        let mut room = Room::open(&format!("2|{rules}"));
        let mut ben = room.ben();
        room.ann.lines("random|");
        ben.lines("random|");
        for player in [&mut room.ann, &mut ben] {
            player.awaits("lengths afloat");
        }
        for (player, target) in [(&mut room.ann, &room.bens), (&mut ben, &room.anns)] {
            // The last salvo may need more squares than there are ships left to hit.
            let mut ships = saved_view(target)["ships"].as_array().unwrap().clone();
            ships.push("A1-J10".into());
            let shots = shots_that_win(&json!({ "computer": ships }));
            player.keys(&shots.replace('\n', if rules == "salvo" { "\nfire\n" } else { "\n" }));
            player.end_input();
        }
        let outcomes = [ben.finish(), room.ann.finish()];
        for outcome in &outcomes {
            outcome.says(&["Your fleet", "1–0.", RESULT]);
            assert_has_no_computer(outcome);
        }
        let [bens, anns] = outcomes.map(|outcome| outcome.out.contains("Ben wins the battle"));
        assert_eq!(bens, anns);
    }
}

#[test]
fn signals_and_a_resignation_reach_a_friend_whoever_is_to_play() {
    let mut room = Room::open(ONE_ROUND);
    room.ann.lines("signal hello");
    room.ann.awaits("not here to see");
    let mut ben = room.ben();
    let [mover, waiter] = room.in_order(&mut ben, "Your tile");
    waiter.lines("signal rude|signal Good Luck");
    waiter.awaits("and then hello, good-luck");
    mover.awaits("Good luck");
    mover.awaits("Your tile");
    mover.lines("signal thanks");
    waiter.awaits("Thank");
    waiter.lines("resign|no|resign|yes|resign");
    waiter
        .finish()
        .says(&["Resign the game?", "resigned", "over already"]);
    mover.awaits(RESULT);
    let outcome = mover.finish();
    outcome.says(&["resigned", "1–0."]);
    assert_eq!(outcome.out.matches("Score").count(), 1, "{}", outcome.out);
}

#[test]
fn a_game_is_played_a_move_a_launch() {
    let mut room = Room::open(SMALL_BATTLE);
    room.ann
        .finish()
        .says(&["Waiting for a friend", "The game is saved"]);
    let code = room.link.rsplit_once('/').unwrap().1.to_lowercase();
    let joining = format!(
        "j|12|{code}|nowhere at all|{}|Ben|C7-D7|",
        room.server.address
    );
    room.bens.lines(&joining).says(&[
        "six letters",
        "no server's address",
        "Your name",
        "Ann is",
        "Waiting for Ann's fleet",
    ]);
    room.anns.lines("o|1|A1-B1|").says(&[
        "Your saved games",
        "Sea Battle",
        "You are playing Sea Battle with Ben",
    ]);

    let mut players = [(&room.anns, ["C7", "D7"]), (&room.bens, ["A1", "B1"])];
    players.rotate_left(saved_view(&room.anns)["first"].as_u64().unwrap() as usize);
    let [(first, hits), (second, _)] = players;
    first
        .lines(&format!("c|{}", hits[0]))
        .says(&["hit", "The game is saved"]);
    second
        .run(&format!("join --text {code}"), "J9\n")
        .says(&["J9"]);
    first
        .lines(&format!("c|{}", hits[1]))
        .says(&["J9", "wins the battle"]);
    second.lines("c").says(&["1–0.", RESULT]);
}
