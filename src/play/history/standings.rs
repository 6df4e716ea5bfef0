//! The rankings: the Challenge's, the tries at the dailies and the Battleboats bests.

use std::collections::BTreeSet;
use std::ops::RangeBounds;

use bevy::prelude::*;
use jiff::civil::Date;

use super::Storage;
use super::statistics::days_in_a_row;
use crate::play::game::Screen;
use crate::rules::sea::BoatsMode;
use crate::rules::{Ending, Kind, Name};
use crate::store::{Best, Bests, Complaint, Ledger, Try, Win};

#[derive(Resource, Default)]
pub struct Standings {
    pub challenge: Vec<Win>,
    pub battleboats: Bests,
    /// The tries at the daily challenge.
    pub daily: Vec<Try>,
    pub daily_deal: Vec<Try>,
    /// About lines of the Challenge's ranking.
    pub complaints: Vec<Complaint>,
    /// The id of the game just finished.
    latest: Option<String>,
}

/// A line of a ranking.
pub struct Standing<'a> {
    /// Counted from 1.
    pub place: usize,
    pub score: Score,
    pub date: Date,
    pub name: &'a Option<String>,
    /// Whether it is the game just finished.
    pub is_latest: bool,
}

/// What a ranking says of a game. From `Practice` on, they are only for tries at a daily.
#[derive(Clone, Copy)]
pub enum Score {
    Shots(usize),
    TurnsAndShots {
        turns: usize,
        shots: usize,
    },
    Practice,
    Begun,
    Abandoned,
    OutOfShots,
    /// Those won and those lost.
    Rounds([usize; 2]),
}

impl Score {
    fn of_try(daily: &Try) -> Self {
        match daily.result {
            _ if daily.practice => Self::Practice,
            None => Self::Begun,
            _ if let Some(rounds) = daily.rounds => Self::Rounds(rounds),
            Some(Ending::Won) => Self::Shots(daily.shots),
            Some(Ending::Unfinished) => Self::Abandoned,
            Some(Ending::Lost | Ending::Drawn) => Self::OutOfShots,
        }
    }
}

impl Standings {
    /// The games that have a list.
    pub const KINDS: [Kind; 5] = [
        Kind::Challenge,
        Kind::Daily,
        Kind::DailyDeal,
        Kind::BattleboatsStandard,
        Kind::BattleboatsExpert,
    ];

    pub fn new(ledger: Ledger, latest: Option<String>) -> Self {
        let Ledger {
            challenge,
            battleboats,
            daily,
            daily_deal,
            complaints,
            ..
        } = ledger;
        Self {
            challenge,
            battleboats,
            daily,
            daily_deal,
            complaints,
            latest,
        }
    }

    fn bests(&self, kind: Kind) -> &[Best] {
        match kind {
            Kind::BattleboatsStandard => self.battleboats.of(BoatsMode::Standard),
            Kind::BattleboatsExpert => self.battleboats.of(BoatsMode::Expert),
            _ => &[],
        }
    }

    pub fn length(&self, kind: Kind) -> usize {
        match kind {
            Kind::Challenge => self.challenge.len(),
            Kind::Daily | Kind::DailyDeal => self.tries(kind).len(),
            _ => self.bests(kind).len(),
        }
    }

    fn tries(&self, daily: Kind) -> &[Try] {
        match daily {
            Kind::DailyDeal => &self.daily_deal,
            _ => &self.daily,
        }
    }

    pub fn try_on(&self, daily: Kind, day: Date) -> Option<&Try> {
        self.tries(daily).iter().find(|each| each.day == day)
    }

    /// How many days in a row one player has finished either daily, ending with the try `id`.
    pub fn run_of_days(&self, id: &str) -> usize {
        let tries = self.daily.iter().chain(&self.daily_deal);
        let completed = tries.filter(|each| each.is_completed());
        let Some(last) = completed.clone().find(|each| each.id == id) else {
            return 0;
        };
        let player = |each: &Try| each.name.as_deref().map(Name::key);
        let own = completed.filter(|each| player(each) == player(last));
        let days: BTreeSet<Date> = own.map(|each| each.day).collect();
        days_in_a_row(&days, last.day)
    }

    /// The lines at the indices in `range`, and the game just finished wherever it came. A list is
    /// best first, or for a daily newest first.
    pub fn lines(&self, kind: Kind, range: impl RangeBounds<usize>) -> Vec<Standing<'_>> {
        (0..self.length(kind))
            .map(|index| self.line(kind, index))
            .filter(|line| line.is_latest || range.contains(&(line.place - 1)))
            .collect()
    }

    fn line(&self, kind: Kind, index: usize) -> Standing<'_> {
        let standing = |score, date, name, id: Option<&String>| Standing {
            place: index + 1,
            score,
            date,
            name,
            is_latest: id.is_some() && id == self.latest.as_ref(),
        };
        match kind {
            Kind::Challenge => {
                let win = &self.challenge[index];
                let score = Score::Shots(win.shots);
                standing(score, win.date.date(), &win.name, win.id.as_ref())
            }
            Kind::Daily | Kind::DailyDeal => {
                let daily = &self.tries(kind)[index];
                let score = Score::of_try(daily);
                standing(score, daily.day, &daily.name, Some(&daily.id))
            }
            _ => {
                let best = &self.bests(kind)[index];
                let score = Score::TurnsAndShots {
                    turns: best.turns,
                    shots: best.shots,
                };
                standing(score, best.date.date(), &best.name, best.id.as_ref())
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Standings>()
        .add_systems(OnEnter(Screen::Setup), reload);
}

fn reload(mut storage: ResMut<Storage>, mut standings: ResMut<Standings>) {
    *standings = Standings::new(storage.ledger(), None);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(day: i8) -> Try {
        Try {
            day: jiff::civil::date(2026, 3, day),
            id: day.to_string(),
            name: Some("Ann".into()),
            result: Some(Ending::Won),
            shots: 40,
            rounds: None,
            practice: false,
        }
    }

    /// Over challenges on the 9th, the 8th and the 5th, and one daily deal.
    fn run(deal: Try, id: &str) -> usize {
        let standings = Standings {
            daily: vec![won(9), won(8), won(5)],
            daily_deal: vec![deal],
            ..default()
        };
        standings.run_of_days(id)
    }

    #[test]
    fn a_run_of_days_goes_on_through_either_daily_won_or_lost() {
        let (result, name) = (Some(Ending::Lost), Some("ANN".into()));
        for deal in [won(7), Try { result, ..won(7) }, Try { name, ..won(7) }] {
            assert_eq!(run(deal, "9"), 3);
        }
        assert_eq!(run(won(7), "8"), 2);
        assert_eq!(run(won(7), "a second try"), 0);
    }

    #[test]
    fn a_run_of_days_ends_at_a_gap_an_abandonment_practice_or_another_player() {
        let (result, name) = (Some(Ending::Unfinished), Some("Bob".into()));
        let practice = true;
        for deal in [
            won(6),
            won(8),
            Try { result, ..won(7) },
            Try { name, ..won(7) },
            Try { practice, ..won(7) },
        ] {
            assert_eq!(run(deal, "9"), 2);
        }
    }
}
