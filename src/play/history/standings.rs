//! The rankings: the Challenge's, the daily challenge's and the Battleboats bests.

use std::ops::RangeBounds;

use bevy::prelude::*;
use jiff::civil::Date;

use super::Storage;
use crate::play::game::Screen;
use crate::rules::sea::BoatsMode;
use crate::rules::{Ending, Kind};
use crate::store::{Best, Bests, Complaint, Ledger, Try, Win};

#[derive(Resource, Default)]
pub struct Standings {
    pub challenge: Vec<Win>,
    pub battleboats: Bests,
    pub daily: Vec<Try>,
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

/// What a ranking says of a game. The last four are only for tries at the daily challenge.
#[derive(Clone, Copy)]
pub enum Score {
    Shots(usize),
    TurnsAndShots { turns: usize, shots: usize },
    Practice,
    Begun,
    Abandoned,
    OutOfShots,
}

impl Score {
    fn of_try(daily: &Try) -> Self {
        match daily.result {
            _ if daily.practice => Self::Practice,
            None => Self::Begun,
            Some(Ending::Won) => Self::Shots(daily.shots),
            Some(Ending::Unfinished) => Self::Abandoned,
            Some(Ending::Lost | Ending::Drawn) => Self::OutOfShots,
        }
    }
}

impl Standings {
    /// The games that have a list.
    pub const KINDS: [Kind; 4] = [
        Kind::Challenge,
        Kind::Daily,
        Kind::BattleboatsStandard,
        Kind::BattleboatsExpert,
    ];

    pub fn new(ledger: Ledger, latest: Option<String>) -> Self {
        let Ledger {
            challenge,
            battleboats,
            daily,
            complaints,
            ..
        } = ledger;
        Self {
            challenge,
            battleboats,
            daily,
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
            Kind::Daily => self.daily.len(),
            _ => self.bests(kind).len(),
        }
    }

    /// How many days in a row one player has won the daily challenge, ending with the try `id`.
    pub fn days_won_up_to(&self, id: &str) -> usize {
        let tries = self.daily.iter().skip_while(|each| each.id != id);
        let Some(last) = tries.clone().next() else {
            return 0;
        };
        let days = std::iter::successors(Some(last.day), |day| day.yesterday().ok());
        let is_link = |&(each, day): &(&Try, Date)| {
            let is_won = matches!(Score::of_try(each), Score::Shots(_));
            is_won && each.day == day && each.name == last.name
        };
        tries.zip(days).take_while(is_link).count()
    }

    /// The lines at the indices in `range`, and the game just finished wherever it came. A list is
    /// best first, or for the daily challenge newest first.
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
            Kind::Daily => {
                let daily = &self.daily[index];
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

    #[test]
    fn a_streak_of_days_ends_at_a_gap_a_loss_practice_or_another_player() {
        let won = |day: i8| Try {
            day: jiff::civil::date(2026, 3, day),
            id: day.to_string(),
            name: Some("Ann".into()),
            result: Some(Ending::Won),
            shots: 40,
            practice: false,
        };
        let streak = |third: Try, id| {
            let daily = vec![won(9), won(8), third, won(5)];
            Standings { daily, ..default() }.days_won_up_to(id)
        };
        assert_eq!(streak(won(7), "9"), 3);
        assert_eq!(streak(won(7), "8"), 2);
        assert_eq!(streak(won(7), "a second try"), 0);
        let (result, name) = (Some(Ending::Lost), Some("Bob".into()));
        let practice = true;
        for third in [
            won(6),
            Try { result, ..won(7) },
            Try { name, ..won(7) },
            Try { practice, ..won(7) },
        ] {
            assert_eq!(streak(third, "9"), 2);
        }
    }
}
