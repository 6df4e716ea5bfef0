//! How a player's latest games have gone, as graphs.

use crate::play::Request;
use crate::present::graph::{Graph, Mark};
use crate::rules::{Ending, Kind};
use crate::store::Entry;
use crate::words::{self, say};

/// How many games a graph looks back over.
const GRAPHED: usize = 60;

/// One measure of the latest games of one kind.
pub struct Trend<'a> {
    pub graph: Graph,
    /// The game at each point.
    games: Vec<&'a Entry>,
}

impl<'a> Trend<'a> {
    /// Every trend that `kind` has. `games` are newest first.
    pub fn all(games: &[&'a Entry], kind: Kind) -> Vec<Self> {
        let measures = Measure::suiting(kind).iter();
        measures
            .map(|&measure| Self::new(games, kind, measure))
            .collect()
    }

    fn new(games: &[&'a Entry], kind: Kind, measure: Measure) -> Self {
        let mut games: Vec<&Entry> = games
            .iter()
            .copied()
            .filter(|game| game.summary.game == kind && measure.of(game).is_some())
            .take(GRAPHED)
            .collect();
        games.reverse();
        let point = |game: &&Entry| {
            let mark = if game.practice { Mark::Ring } else { Mark::Dot };
            Some((measure.of(game)?, Some(mark)))
        };
        let since = games.first().map(|game| words::date(game.date.date()));
        let graph = Graph {
            title: measure.title(since),
            values: games.iter().filter_map(point).collect(),
            span: measure.span(),
            ..Graph::default()
        };
        Self { graph, games }
    }

    /// What opens the review of the game at `point`, which is counted from 1.
    pub fn review_at(&self, point: usize) -> Option<Request> {
        let game = self.games.get(point.checked_sub(1)?)?;
        Some(Request::ReviewPast(game.id.clone()))
    }
}

pub fn kinds_played(games: &[&Entry]) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = games.iter().map(|game| game.summary.game).collect();
    kinds.retain(|kind| !kind.is_for_two());
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

#[derive(Clone, Copy)]
enum Measure {
    Accuracy,
    ShotsToWin,
    OfficersBeaten,
}

impl Measure {
    fn suiting(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Primes | Kind::Dealt | Kind::DailyDeal => &[Self::Accuracy],
            Kind::Officers => &[Self::Accuracy, Self::OfficersBeaten],
            _ => &[Self::Accuracy, Self::ShotsToWin],
        }
    }

    fn of(self, game: &Entry) -> Option<f64> {
        let is_won = game.summary.result == Ending::Won;
        match self {
            Self::Accuracy => game.accuracy.map(f64::from),
            Self::ShotsToWin => is_won.then_some(game.summary.shots as f64),
            Self::OfficersBeaten => Some(game.summary.campaign?.beaten as f64),
        }
    }

    fn span(self) -> [f64; 2] {
        match self {
            Self::Accuracy => [50.0, 100.0],
            Self::ShotsToWin => [30.0, 50.0],
            Self::OfficersBeaten => [0.0, 8.0],
        }
    }

    fn title(self, since: Option<String>) -> String {
        match (self, since) {
            (Self::Accuracy, None) => say!("progress-accuracy"),
            (Self::Accuracy, Some(date)) => say!("progress-accuracy-since", date),
            (Self::ShotsToWin, None) => say!("progress-shots"),
            (Self::ShotsToWin, Some(date)) => say!("progress-shots-since", date),
            (Self::OfficersBeaten, None) => say!("progress-officers"),
            (Self::OfficersBeaten, Some(date)) => say!("progress-officers-since", date),
        }
    }
}
