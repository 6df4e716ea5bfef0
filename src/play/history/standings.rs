//! The rankings: the Challenge's, the daily challenge's and the Battleboats bests.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Records, Storage};
use crate::play::game::Screen;
use crate::play::sea::wording::count;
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

/// A line of a list of results, in words.
pub struct Standing {
    /// Counted from 1.
    pub place: usize,
    pub result: String,
    pub date: String,
    pub name: String,
    /// Whether it is the game just finished.
    pub is_latest: bool,
}

impl Standing {
    /// The line as it is read out.
    pub fn sentence(&self, kind: Kind) -> String {
        let place = if kind == Kind::Daily {
            String::new()
        } else {
            format!("Place {}: ", self.place)
        };
        format!(
            "{place}{}, by {}, on {}.",
            self.result, self.name, self.date
        )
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

    fn id_at(&self, kind: Kind, index: usize) -> Option<&String> {
        match kind {
            Kind::Challenge => self.challenge[index].id.as_ref(),
            Kind::Daily => Some(&self.daily[index].id),
            _ => self.bests(kind)[index].id.as_ref(),
        }
    }

    /// The lines in `range`, and the game just finished wherever it came. A list is best first, or for
    /// the daily challenge newest first.
    pub fn lines(&self, kind: Kind, range: impl std::ops::RangeBounds<usize>) -> Vec<Standing> {
        let is_latest =
            |index| self.latest.is_some() && self.id_at(kind, index) == self.latest.as_ref();
        let shown =
            (0..self.length(kind)).filter(|&index| range.contains(&index) || is_latest(index));
        let standing = |index| {
            let (result, date, name) = self.words(kind, index);
            Standing {
                place: index + 1,
                result,
                date: date.strftime("%-d %b %Y").to_string(),
                name: name.as_ref().map_or("–".into(), |_| Records::name(name)),
                is_latest: is_latest(index),
            }
        };
        shown.map(standing).collect()
    }

    fn words(&self, kind: Kind, index: usize) -> (String, Date, &Option<String>) {
        match kind {
            Kind::Challenge => {
                let win = &self.challenge[index];
                (count(win.shots, "shot"), win.date.date(), &win.name)
            }
            Kind::Daily => {
                let each = &self.daily[index];
                (outcome_of_try(each), each.day, &each.name)
            }
            _ => {
                let best = &self.bests(kind)[index];
                (
                    format!(
                        "{}, {}",
                        count(best.turns, "turn"),
                        count(best.shots, "shot")
                    ),
                    best.date.date(),
                    &best.name,
                )
            }
        }
    }
}

fn outcome_of_try(each: &Try) -> String {
    match each.result {
        _ if each.practice => "Practice".into(),
        None => "Begun".into(),
        Some(Ending::Won) => count(each.shots, "shot"),
        Some(Ending::Unfinished) => "Abandoned".into(),
        Some(Ending::Lost | Ending::Drawn) => "Out of shots".into(),
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Standings>()
        .add_systems(OnEnter(Screen::Setup), reload);
}

fn reload(mut storage: ResMut<Storage>, mut standings: ResMut<Standings>) {
    *standings = Standings::new(storage.ledger(), None);
}
