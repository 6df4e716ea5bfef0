//! What a game adds to its player's record. Like the rankings, it follows from the history.

use bevy::prelude::*;

use super::statistics::streaks;
use super::{Commendation, Standings};
use crate::rules::{Kind, Level, Name};
use crate::store::{DAILIES, Entry};

/// The fewest wins in a row that are a streak.
const STREAK: usize = 2;
/// The last place in a ranking that is an honour.
const LAST_PLACE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    /// At this game, and at this level if it has an opponent.
    FirstWin(Kind, Option<Level>),
    /// A new best, at Battleboats.
    FewestTurns(usize),
    /// A new best.
    FewestShots(usize),
    /// Wins in a row.
    Streak(usize),
    /// In the ranking, counted from 1.
    Place(usize),
}

/// Those of the match at the table. Only a finished win that counts has any.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref)]
pub struct Honours {
    /// The id of the game that earned them.
    pub game: String,
    #[deref]
    earned: Vec<Honour>,
    /// Those that it was the first to earn. A lost game can have some.
    pub commendations: Vec<Commendation>,
}

impl Honours {
    /// `games` are every player's, in the order played, and `standings` have `id` as their latest.
    pub(super) fn of(id: &str, games: &[Entry], standings: &Standings) -> Self {
        let own = career_ending_in(id, games);
        let commendations = Commendation::earned_in(own.iter().copied()).into_iter();
        let fresh = commendations.filter(|(_, game)| game.id == id);
        Self {
            game: id.to_owned(),
            earned: honours_of_last(own.clone(), standings),
            commendations: fresh.map(|(commendation, _)| commendation).collect(),
        }
    }
}

/// The game with this id, after its player's earlier ones.
fn career_ending_in<'a>(id: &str, games: &'a [Entry]) -> Vec<&'a Entry> {
    let Some(last) = games.iter().rposition(|game| game.id == id) else {
        return Vec::new();
    };
    let player = |game: &Entry| game.name.as_deref().map(Name::key);
    let own_player = player(&games[last]);
    let is_own = |game: &&Entry| game.name == games[last].name || player(game) == own_player;
    games[..=last].iter().filter(is_own).collect()
}

/// It is measured against the earlier `games` of its kind and level.
fn honours_of_last(mut games: Vec<&Entry>, standings: &Standings) -> Vec<Honour> {
    let Some(game) = games.last().copied().filter(|game| is_win(game)) else {
        return Vec::new();
    };
    let contest = |game: &Entry| (game.summary.game, game.summary.level);
    games.retain(|other| contest(other) == contest(game));
    let (streak, _) = streaks(&games);
    let earned = [
        first_or_best(game, &games[..games.len() - 1]),
        (streak >= STREAK).then_some(Honour::Streak(streak)),
        place(game.summary.game, standings),
    ];
    earned.into_iter().flatten().collect()
}

fn is_win(game: &Entry) -> bool {
    game.is_ranked_win(game.summary.game)
}

/// Equalling a best is not beating it.
fn first_or_best(game: &Entry, earlier: &[&Entry]) -> Option<Honour> {
    let cost = |game: &Entry| (game.summary.turns, game.summary.shots);
    let wins = earlier.iter().copied().filter(|game| is_win(game));
    let Some(best) = wins.map(cost).min() else {
        return Some(Honour::FirstWin(game.summary.game, game.summary.level));
    };
    let (turns, shots) = cost(game);
    match game.summary.game {
        Kind::Primes | Kind::Dealt | Kind::DailyDeal | Kind::Officers => None,
        Kind::BattleboatsStandard | Kind::BattleboatsExpert if turns < best.0 => {
            Some(Honour::FewestTurns(turns))
        }
        _ => ((turns, shots) < best).then_some(Honour::FewestShots(shots)),
    }
}

/// A daily's list is in order of date, so it has no places.
fn place(kind: Kind, standings: &Standings) -> Option<Honour> {
    let latest = standings.lines(kind, ..0).pop()?;
    (!DAILIES.contains(&kind) && latest.place <= LAST_PLACE).then_some(Honour::Place(latest.place))
}
