//! The end of a round.

use super::hindsight;
use super::standing::rounds_won;
use super::tally::{self, TallyLine};
use super::{Lead, near_seat, sitting};
use crate::play::primes::{RoundResult, Table};
use crate::play::{Activity, Match, Request};
use crate::present::{BySide, Offer, Side};
use crate::rules::tiles::campaign::{Campaign, Stage};
use crate::rules::tiles::{Score, Target};
use crate::rules::{BySeat, Seat};
use crate::words::{self, number, say, sentences};

/// The round just ended at the table, and what may follow it.
pub struct RoundSummary {
    pub report: RoundReport,
    /// "Rounds won: Ann 1, Computer 0.", or the sums of an officer's table.
    pub rounds_won: String,
    /// What the viewer can learn from a round that they lost, or what a table has cost.
    pub hindsight: Option<String>,
    pub review: Offer,
    /// Not in a lesson, nor while a game online goes on.
    pub may_review: bool,
    pub next: Offer,
}

/// How any one round ended, and how it was scored.
pub struct RoundReport {
    /// Who won.
    pub headline: String,
    /// At an officer's table, it is the table that is won.
    pub winner: Option<Side>,
    /// A bust, or the exact target.
    pub ending: String,
    pub names: BySide<String>,
    /// The last line is the sum of the others.
    pub tally: Vec<TallyLine>,
    pub scores: BySide<Score>,
    /// What the sums have from the first round of an officer's table.
    pub carried: BySide<i32>,
    /// The ending, and the scores that decided it, the winner's first.
    pub decision: String,
}

impl RoundSummary {
    /// There is none until a round has ended.
    pub fn of(table: &Table, game: &Match, activity: Activity) -> Option<Self> {
        let result = table.rounds.results.last()?;
        let viewer = near_seat(table);
        let names = words::names(&game.record);
        let won = table.rounds.won();
        let is_own_game =
            activity != Activity::Lesson && !game.is_on_show() && !game.record.is_for_two();
        let next = match activity {
            Activity::Lesson => say!("table-play-a-game"),
            _ if game.finished => say!("table-see-result"),
            _ => say!("table-next-round"),
        };
        let report = RoundReport::of(result, table.target(), &names, viewer);
        if let Some(campaign) = table.campaign() {
            let report = report.at_officers_table(sitting::carried(table));
            return Some(Self::in_campaign(report, campaign));
        }
        Some(Self {
            report,
            rounds_won: rounds_won(won, &names, viewer),
            hindsight: hindsight::after_round(game, viewer).filter(|_| is_own_game),
            review: Offer::new(say!("review"), Request::Review),
            may_review: activity != Activity::Lesson && (game.finished || !game.record.is_online()),
            next: Offer::new(next, Request::Ready),
        })
    }

    fn in_campaign(report: RoundReport, campaign: &Campaign) -> Self {
        let next = match campaign.stage {
            Stage::Reward => say!("table-to-reward"),
            Stage::Setback => say!("table-to-coach"),
            Stage::Over => say!("table-see-result"),
            Stage::Arrival | Stage::Choosing | Stage::Playing => say!("table-next-round"),
        };
        Self {
            rounds_won: sitting::sums_in_prose(&report.names, report.sums()),
            hindsight: sitting::cost(campaign),
            report,
            review: Offer::new(say!("review"), Request::Review),
            may_review: true,
            next: Offer::new(next, Request::Ready),
        }
    }

    /// All of it, in sentences.
    pub fn in_prose(&self) -> String {
        let RoundReport { names, scores, .. } = &self.report;
        sentences([
            self.report.verdict(),
            tally::in_prose(&names.near, scores.near),
            tally::in_prose(&names.far, scores.far),
            self.rounds_won.clone(),
            self.hindsight.clone().unwrap_or_default(),
        ])
    }
}

impl RoundReport {
    pub fn of(result: &RoundResult, target: Target, names: &BySeat<String>, viewer: Seat) -> Self {
        let scores = BySide::from_fn(|side| result.scores[side.seat(viewer)]);
        let winner = result.winner.map(|seat| Side::of(seat, viewer));
        let ending = if target.busts(result.total) {
            let name = names[result.ended_by].as_str();
            say!("table-ended-bust", name, total = result.total)
        } else {
            say!("table-ended-exact", target = target.get())
        };
        Self {
            headline: match result.winner {
                Some(winner) => say!("table-round-won", name = names[winner].as_str()),
                None => say!("table-round-tied"),
            },
            winner,
            decision: decision(&ending, winner, scores),
            ending,
            names: BySide::from_fn(|side| names[side.seat(viewer)].clone()),
            tally: tally::of_round(scores),
            scores,
            carried: BySide::default(),
        }
    }

    /// The same round as one of a table's two. The second has what is `carried` from the first.
    pub fn at_officers_table(mut self, carried: Option<BySide<i32>>) -> Self {
        self.carried = carried.unwrap_or_default();
        self.tally = tally::of_table(self.scores, carried);
        let lead = Lead {
            scores: self.sums(),
        };
        let ending = self.ending.as_str();
        let leader = lead.leader().map(|side| self.names[side].as_str());
        let margin = lead.margin();
        self.headline = match (leader, carried) {
            (Some(name), None) => say!("table-half-led", name, margin),
            (None, None) => say!("table-half-level"),
            (Some(name), Some(_)) => say!("table-taken", name),
            (None, Some(_)) => say!("table-tied"),
        };
        self.decision = match carried {
            None => say!("table-decision-half", ending),
            Some(_) if margin == 0 => say!("table-ending", ending),
            Some(_) => say!("table-decision-table", ending, margin),
        };
        self.winner = carried.and(lead.leader());
        self
    }

    fn sums(&self) -> BySide<i32> {
        BySide::from_fn(|side| self.carried[side] + self.scores[side].sum())
    }

    /// The headline and the ending, as sentences.
    pub fn verdict(&self) -> String {
        say!(
            "table-round-verdict",
            headline = self.headline.as_str(),
            ending = self.ending.as_str(),
        )
    }
}

fn decision(ending: &str, winner: Option<Side>, scores: BySide<Score>) -> String {
    let Some(winner) = winner else {
        return say!("table-decision-tied", ending);
    };
    let before_bonus = |side: Side| number(scores[side].sum() - scores[side].bonus);
    let [won, lost] = [winner, winner.other()].map(before_bonus);
    say!("table-decision", ending, won, lost)
}
