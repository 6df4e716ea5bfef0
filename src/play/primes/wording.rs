//! The sentences that the window and the terminal share.

use super::{Event, RoundResult, Rounds};
use crate::play::game::Match;
use crate::rules::primes::{Hand, Score, Setup, Target, penalty};
use crate::rules::{BySide, Level, Side};

pub const TITLE: &str = "21 With Primes";

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Plays by rules of thumb, and never thinks about your reply.",
        Level::Normal => "Thinks about your reply, but is careless with points.",
        Level::Hard => "Looks four tiles ahead, and punishes most slips.",
        Level::Impossible => "Has solved the game, and sets traps even when it is losing.",
    }
}

pub fn round_of(round: usize, setup: Setup) -> String {
    format!("Round {} of {}", round.max(1), setup.length)
}

pub fn opening(first: Side, tossed: bool) -> &'static str {
    match (first, tossed) {
        (Side::Player, true) => "You win the toss and start.",
        (Side::Computer, true) => "The computer wins the toss and starts.",
        (Side::Player, false) => "It is your turn to start.",
        (Side::Computer, false) => "It is the computer's turn to start.",
    }
}

pub fn describe(event: &Event, rounds: &Rounds, names: &BySide<String>) -> String {
    match *event {
        Event::Dealt { first, tossed } => {
            format!(
                "\n{}. {}",
                round_of(rounds.starters.len(), rounds.setup),
                opening(first, tossed)
            )
        }
        Event::Explained(ref reason) => format!("Computer: \"{reason}\""),
        Event::Played {
            side,
            tile,
            total,
            points,
        } => {
            let who = match side {
                Side::Player => format!("{} plays {tile} and", names.player),
                // It has just named its tile itself.
                Side::Computer => "It".into(),
            };
            format!(
                "{who} scores {points}. Total {total}: {}.",
                distance(total, rounds.setup.target)
            )
        }
        Event::Hint { ref advice, .. } => advice.clone(),
    }
}

pub fn five(hand: Hand) -> String {
    match penalty(hand) {
        0 => "5 played".into(),
        penalty => format!("{} unless the 5 is played", number(penalty)),
    }
}

/// How a total stands to the target: "5 to go".
pub fn distance(total: i32, target: Target) -> String {
    match target.get() - total {
        0 => format!("exactly {target}"),
        ..0 => "bust".into(),
        room => format!("{room} to go"),
    }
}

pub fn round_headline(result: &RoundResult, names: &BySide<String>) -> String {
    result.winner.map_or("The round is tied".into(), |side| {
        format!("{} wins the round", names[side])
    })
}

pub fn round_ending(result: &RoundResult, target: Target, names: &BySide<String>) -> String {
    if target.busts(result.total) {
        format!("{} went bust at {}", names[result.ended_by], result.total)
    } else {
        format!("The total reached exactly {target}")
    }
}

/// The lines of a round's tally. The last is the sum of the others.
pub const TALLY: [&str; 4] = ["Tile points", "Missing 5", "Winner's bonus", "Round score"];

/// A side's figures for each line of the [`TALLY`].
pub fn tally(score: Score) -> [String; 4] {
    let bonus = if score.bonus > 0 {
        format!("+{}", score.bonus)
    } else {
        number(score.bonus)
    };
    [
        number(score.tiles),
        number(score.penalty),
        bonus,
        number(score.sum()),
    ]
}

/// A side's tally as a sentence.
pub fn tally_sentence(name: &str, score: Score) -> String {
    let penalty = if score.penalty < 0 {
        format!(", loses {} for the missing 5", -score.penalty)
    } else {
        String::new()
    };
    let bonus = if score.bonus > 0 {
        format!(", gains the bonus of {}", score.bonus)
    } else {
        String::new()
    };
    format!(
        "{name} has {} from tiles{penalty}{bonus}, and scores {}.",
        score.tiles,
        number(score.sum())
    )
}

/// "Round 2: 19 to 7.", with the player's score first.
pub fn round_score(round: usize, result: &RoundResult) -> String {
    let [ours, theirs] = Side::BOTH.map(|side| number(result.scores[side].sum()));
    format!("Round {round}: {ours} to {theirs}.")
}

pub fn rounds_won(won: BySide<usize>, names: &BySide<String>) -> String {
    format!(
        "Rounds won: {} {}, {} {}.",
        names.player, won.player, names.computer, won.computer
    )
}

pub fn game_headline(won: BySide<usize>, names: &BySide<String>) -> String {
    won.leader().map_or("The game is drawn".into(), |side| {
        format!("{} wins the game", names[side])
    })
}

pub fn game_remark(won: BySide<usize>, game: &Match) -> String {
    let level = game.record.level;
    match won.leader() {
        _ if game.is_on_show() => format!("It was played against {level}."),
        Some(Side::Player) => format!("Well played: you beat {level}."),
        Some(Side::Computer) => "A good fight. The next one may be yours.".into(),
        None => format!("Honours even with {level}."),
    }
}

/// With a real minus sign.
pub fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}
