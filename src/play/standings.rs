//! The rankings: the Challenge's, the daily challenge's and the Battleboats bests.

use bevy::prelude::*;
use jiff::civil::{Date, DateTime};
use serde::Serialize;

use super::sea::wording::count;
use super::{Screen, Storage, daily};
use crate::rules::sea::Mode;
use crate::rules::{Ending, Kind, Record};
use crate::store::{Best, Bests, Store, Try, Win};

/// Its fields are among those of `wardroom records --json`.
#[derive(Resource, Default, Serialize)]
pub struct Standings {
    challenge: Vec<Win>,
    battleboats: Bests,
    daily: Vec<Try>,
    /// About lines of the ranking that could not be read.
    #[serde(skip)]
    pub complaint: Option<String>,
    /// Where the game just finished came in its list, from 0.
    #[serde(skip)]
    pub latest: Option<usize>,
}

/// A line of a list of results, in words.
pub struct Standing {
    pub result: String,
    pub date: String,
    pub name: String,
}

impl Standings {
    /// The games that have a list.
    pub const KINDS: [Kind; 4] = [Kind::Challenge, Kind::Daily, Kind::BattleboatsStandard, Kind::BattleboatsExpert];

    pub fn load(store: &mut Store) -> Self {
        let (challenge, complaint) = store.load_ranking();
        Self { challenge, battleboats: store.load_bests(), daily: store.tries(), complaint, latest: None }
    }

    fn bests(&self, kind: Kind) -> &[Best] {
        match kind {
            Kind::BattleboatsStandard => self.battleboats.of(Mode::Standard),
            Kind::BattleboatsExpert => self.battleboats.of(Mode::Expert),
            _ => &[],
        }
    }

    /// Best first, or for the daily challenge newest first.
    pub fn list(&self, kind: Kind) -> Vec<Standing> {
        let standing = |result, date: Date, name: &Option<String>| Standing {
            result,
            date: date.strftime("%-d %b %Y").to_string(),
            name: name.as_deref().unwrap_or("–").replace(char::is_control, " "),
        };
        let best = |best: &Best| format!("{}, {}", count(best.turns, "turn"), count(best.shots, "shot"));
        let attempt = |each: &Try| match each.result {
            _ if each.practice => "Practice".into(),
            None => "Begun".into(),
            Some(Ending::Won) => count(each.shots, "shot"),
            Some(Ending::Unfinished) => "Abandoned".into(),
            Some(Ending::Lost | Ending::Drawn) => "Out of shots".into(),
        };
        match kind {
            Kind::Challenge => self
                .challenge
                .iter()
                .map(|win| standing(count(win.shots, "shot"), win.date.date(), &win.name))
                .collect(),
            Kind::Daily => self.daily.iter().map(|each| standing(attempt(each), each.day, &each.name)).collect(),
            _ => self.bests(kind).iter().map(|each| standing(best(each), each.date.date(), &each.name)).collect(),
        }
    }

    /// Where a game that `ended` then stands in its list, if it is there.
    pub(super) fn place_of(&self, record: &Record, ended: DateTime) -> Option<usize> {
        let (summary, name) = (record.summary(), record.name.as_ref().map(ToString::to_string));
        let (turns, shots, date) = (summary.turns, summary.shots, ended);
        match summary.game {
            Kind::Daily => self.daily.iter().position(|each| Some(&each.id) == record.id.as_ref()),
            _ if !record.is_ranked() => None,
            Kind::Challenge => self.challenge.iter().rposition(|win| *win == Win { shots, date, name: name.clone() }),
            kind => self.bests(kind).iter().rposition(|best| *best == Best { turns, shots, date, name: name.clone() }),
        }
    }

    /// The warning to give before a daily challenge that cannot count.
    pub fn daily_warning(&self) -> Option<&'static str> {
        let taken = self.daily.iter().find(|each| each.day == daily::today())?;
        Some(if taken.result.is_some() {
            daily::TAKEN
        } else {
            "Today's try is under way, and its player goes back to it."
        })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Standings>();
    for screen in [Screen::Setup, Screen::Sea, Screen::Records] {
        app.add_systems(OnEnter(screen), reload.run_if(resource_exists::<Storage>));
    }
}

fn reload(mut storage: ResMut<Storage>, mut standings: ResMut<Standings>) {
    *standings = Standings::load(&mut storage);
}
