//! Finished games: the history, the Challenge's ranking and the Battleboats bests.

use bevy::prelude::*;
use jiff::civil::DateTime;
use serde::Serialize;

use super::sea::{Sea, wording::count};
use super::{Match, Screen, Serve, Storage};
use crate::rules::sea::Variant;
use crate::rules::{Game, Side};
use crate::store::{Best, Bests, Store, Win};

/// Its fields are those of `wardroom records --json`.
#[derive(Resource, Default, Serialize)]
pub struct Standings {
    challenge: Vec<Win>,
    battleboats: Bests,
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
    pub fn load(store: &mut Store) -> Self {
        let (challenge, complaint) = store.load_ranking();
        Self { challenge, battleboats: store.load_bests(), complaint, latest: None }
    }

    /// The list in which `variant` is ranked, best first.
    pub fn list(&self, variant: Variant) -> Vec<Standing> {
        let standing = |result, date: DateTime, name: &Option<String>| Standing {
            result,
            date: date.strftime("%-d %b %Y").to_string(),
            name: name.as_deref().unwrap_or("–").replace(char::is_control, " "),
        };
        match variant {
            Variant::Battle { .. } => Vec::new(),
            Variant::Challenge => {
                self.challenge.iter().map(|win| standing(count(win.shots, "shot"), win.date, &win.name)).collect()
            }
            Variant::Boats(mode) => {
                let result = |best: &Best| format!("{}, {}", count(best.turns, "turn"), count(best.shots, "shot"));
                self.battleboats.of(mode).iter().map(|best| standing(result(best), best.date, &best.name)).collect()
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    let stored = resource_exists::<Storage>;
    let finished = resource_exists_and_changed::<Match>.and_then(|game: Res<Match>| game.finished);
    app.init_resource::<Standings>()
        .add_systems(OnEnter(Screen::Setup), reload.run_if(stored))
        .add_systems(OnEnter(Screen::Sea), reload.run_if(stored))
        .add_systems(Update, finish.after(Serve).before(super::storage::save_match).run_if(stored.and_then(finished)));
}

fn reload(mut storage: ResMut<Storage>, mut standings: ResMut<Standings>) {
    *standings = Standings::load(&mut storage);
}

/// Keeps every finished game, and ranks a win if it is no practice and its game's first finish.
fn finish(game: Res<Match>, sea: Res<Sea>, mut storage: ResMut<Storage>, mut standings: ResMut<Standings>) {
    let first_finish = storage.archive_game(&game.record);
    standings.latest = None;
    let Game::Sea(log) = &game.record.game else { return };
    if !(first_finish && game.record.is_ranked() && sea.winner() == Some(Side::Player)) {
        return;
    }
    let (date, name) = (super::now(), game.record.name.as_ref().map(ToString::to_string));
    if let Variant::Boats(mode) = log.variant {
        let best = Best { turns: sea.turns(), shots: sea.shots(), date, name };
        storage.add_best(mode, best.clone());
        *standings = Standings::load(&mut storage);
        standings.latest = standings.battleboats.of(mode).iter().rposition(|other| *other == best);
    } else {
        let win = Win { shots: sea.shots(), date, name };
        storage.add_win(win.clone());
        *standings = Standings::load(&mut storage);
        standings.latest = standings.challenge.iter().rposition(|other| *other == win);
    }
}
