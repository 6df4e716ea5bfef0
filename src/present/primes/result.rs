//! The end of a game.

use super::hindsight;
use super::standing::rounds_won;
use crate::play::primes::{RoundResult, Rounds};
use crate::play::{Activity, Match, Request};
use crate::present::sequel::{Sequel, next_level, rematch_for_two, standing_of};
use crate::present::{BySide, Offer, Party, Side};
use crate::rules::tiles::Variant;
use crate::rules::{BySeat, Kind, Record, Seat};
use crate::words::{self, number, say, sentences};

pub struct GameResult {
    /// Who won.
    pub headline: String,
    /// "Rounds won: Ann 1, Computer 0."
    pub rounds_won: String,
    /// The headline and the rounds won, as sentences.
    pub verdict: String,
    pub remark: String,
    /// How the game counts, where that is not as usual.
    pub standing: Option<String>,
    pub winner: Option<Side>,
    /// Whether a person at this screen won it.
    pub is_cheered: bool,
    pub names: BySide<String>,
    pub won: BySide<usize>,
    /// Whether it was given up, so that the rounds won did not decide it.
    pub is_resigned: bool,
    pub rounds: Vec<RoundScores>,
    pub menu: Offer,
    pub review: Offer,
    /// Not if it was resigned before a round was over.
    pub may_review: bool,
    pub sequel: Offer,
    /// After a win below the top level.
    pub next_level: Option<Offer>,
}

/// One round of a finished game, with the viewer's score first.
pub struct RoundScores {
    /// "Round 2", or in the daily deal its level.
    pub label: String,
    pub scores: BySide<String>,
    /// "Round 2: 19 to 7."
    pub sentence: String,
    pub winner: Option<Side>,
}

impl GameResult {
    pub fn of(game: &Match, rounds: &Rounds, activity: Activity, viewer: Seat) -> Self {
        let names = words::names(&game.record);
        let party = Party::of(game.record.occupants());
        let viewer = party.near(viewer);
        let won = rounds.won();
        let winner = rounds.winner().map(|seat| Side::of(seat, viewer));
        let headline = game_headline(rounds.winner(), &names);
        let rounds_won = rounds_won(won, &names, viewer);
        let sequel = Sequel::after(game, activity);
        Self {
            verdict: say!(
                "table-game-verdict",
                headline = headline.as_str(),
                rounds_won = rounds_won.as_str(),
            ),
            headline,
            rounds_won,
            remark: remark(game, winner, viewer),
            standing: standing_of(game),
            winner,
            is_cheered: winner.is_some_and(|side| side == Side::Near || party == Party::OneScreen),
            names: BySide::from_fn(|side| names[side.seat(viewer)].clone()),
            won: BySide::from_fn(|side| won[side.seat(viewer)]),
            is_resigned: rounds.resigned.is_some(),
            rounds: (1..)
                .zip(&rounds.results)
                .map(|(round, result)| RoundScores::of(round, result, rounds.setup.variant, viewer))
                .collect(),
            menu: Offer::new(say!("menu"), Request::Leave),
            review: sequel.review(),
            may_review: !rounds.results.is_empty(),
            sequel: sequel.offer(Self::rematch(&game.record)),
            next_level: next_level(game, viewer),
        }
    }

    /// This game's own word for playing again.
    pub fn rematch(record: &Record) -> String {
        match record.is_for_two() {
            true => rematch_for_two(record),
            false => say!("table-rematch"),
        }
    }

    /// All of it, in sentences.
    pub fn in_prose(&self) -> String {
        let mut parts = vec![&self.verdict];
        parts.extend(self.rounds.iter().map(|round| &round.sentence));
        parts.push(&self.remark);
        parts.extend(&self.standing);
        sentences(parts)
    }
}

impl RoundScores {
    fn of(round: usize, result: &RoundResult, variant: Variant, viewer: Seat) -> Self {
        let near = &number(result.scores[viewer].sum());
        let far = &number(result.scores[viewer.other()].sum());
        Self {
            label: match variant {
                Variant::Daily => Variant::daily_level(round - 1).to_string(),
                _ => say!("table-round", round),
            },
            scores: BySide {
                near: near.clone(),
                far: far.clone(),
            },
            sentence: say!("table-round-scores", round, near, far),
            winner: result.winner.map(|seat| Side::of(seat, viewer)),
        }
    }
}

pub fn game_headline(winner: Option<Seat>, names: &BySeat<String>) -> String {
    match winner {
        Some(winner) => say!("table-game-won", name = names[winner].as_str()),
        None => say!("table-game-drawn"),
    }
}

fn remark(game: &Match, winner: Option<Side>, viewer: Seat) -> String {
    let level = game.record.level.to_string();
    let is_daily = game.record.kind() == Kind::DailyDeal;
    match winner {
        _ if game.record.is_for_two() => remark_for_two(&game.record, winner),
        _ if is_daily && game.is_on_show() => say!("table-remark-daily-shared"),
        Some(Side::Near) if is_daily => say!("table-remark-daily-won"),
        None if is_daily => say!("table-remark-daily-drawn"),
        _ if game.is_on_show() => say!("table-remark-shared", level),
        Some(Side::Near) => say!("table-remark-won", level),
        Some(Side::Far) => hindsight::after_game(game, viewer),
        None => say!("table-remark-drawn", level),
    }
}

fn remark_for_two(record: &Record, winner: Option<Side>) -> String {
    let names = words::names(record);
    match (record.game.resigned(), winner) {
        (Some(seat), _) => say!("table-remark-resigned", name = names[seat].as_str()),
        (None, Some(_)) => say!("table-remark-two-decided"),
        (None, None) => say!("table-remark-two-drawn"),
    }
}
