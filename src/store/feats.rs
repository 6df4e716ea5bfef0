//! What only a game's moves can tell. Its line keeps these, so that they outlast the moves.

use serde::{Deserialize, Serialize};

use crate::rules::sea::{Action, Outcome, SeaGame};
use crate::rules::tiles::{Log, Position, Tile};
use crate::rules::{Ending, Game, Record, Seat};

const OWNER: Seat = Record::OWNER;
/// The fewest rounds that make a clean sweep.
const SWEEP: usize = 3;
/// The fewest ships in a fleet whose fate is a feat.
const FULL_FLEET: usize = 5;

/// Something that the record's owner did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    /// Won a round with a bust, while holding a tile that was none.
    DeliberateBust,
    /// Won a round with a tile that made the target.
    ExactFinish,
    CleanSweep,
    /// In one round.
    ThreeMarks,
    NoShipLost,
    /// Won a battle with one ship afloat.
    LastShip,
    /// With shots, one after another.
    EightHits,
    /// With one missile.
    FourHits,
}

impl Feat {
    pub(super) fn all_in(record: &Record) -> Vec<Self> {
        let feats = match &record.game {
            Game::Primes(log) => at_cards(log),
            Game::Sea(log) if record.game.is_legal() => at_sea(&SeaGame::after(log)),
            Game::Sea(_) => return Vec::new(),
        };
        let done = feats.into_iter().filter(|&(_, is_done)| is_done);
        done.map(|(feat, _)| feat).collect()
    }
}

/// How each finished round of 21 With Primes came out for the record's owner.
pub fn round_endings(record: &Record) -> Vec<Ending> {
    let rounds = record.tiles().into_iter().flat_map(finished_rounds);
    rounds.map(|round| round.ending).collect()
}

pub fn rounds_won_and_lost(record: &Record) -> [usize; 2] {
    let endings = round_endings(record);
    [Ending::Won, Ending::Lost].map(|ending| endings.iter().filter(|&&end| end == ending).count())
}

/// A finished round, from the owner's seat.
struct Played {
    ending: Ending,
    /// Each of the owner's tiles, with the position that it was played in.
    tiles: Vec<(Position, Tile)>,
}

impl Played {
    /// The owner's last tile, if the round was won.
    fn winning_tile(&self) -> Option<(Position, Tile)> {
        let last = self.tiles.last().copied();
        last.filter(|_| self.ending == Ending::Won)
    }

    fn is_deliberate_bust(&self) -> bool {
        self.winning_tile().is_some_and(|(before, tile)| {
            before.would_bust(tile) && before.moves().any(|other| !before.would_bust(other))
        })
    }

    fn is_exact_finish(&self) -> bool {
        self.winning_tile()
            .is_some_and(|(before, tile)| before.after(tile).total() == before.target.get())
    }

    fn marks_fired(&self) -> usize {
        let fires = |&&(before, tile): &&(Position, Tile)| before.worth(tile).fired.is_some();
        self.tiles.iter().filter(fires).count()
    }
}

fn finished_rounds(log: &Log) -> impl Iterator<Item = Played> {
    log.rounds.iter().map_while(|round| {
        let positions = round.positions()?;
        let turns = positions.iter().zip(&round.tiles);
        let own = turns.filter(|(before, _)| before.mover == OWNER);
        let tiles = own.filter_map(|(&before, &value)| Some((before, before.check(value).ok()?)));
        Some(Played {
            ending: positions.last()?.lead_of(OWNER).cmp(&0).into(),
            tiles: tiles.collect(),
        })
    })
}

fn at_cards(log: &Log) -> [(Feat, bool); 4] {
    let rounds: Vec<Played> = finished_rounds(log).collect();
    let any = |test: fn(&Played) -> bool| rounds.iter().any(test);
    let is_swept = log.setup.variant.rank().is_none()
        && rounds.len() >= SWEEP
        && !any(|round| round.ending != Ending::Won);
    [
        (Feat::DeliberateBust, any(Played::is_deliberate_bust)),
        (Feat::ExactFinish, any(Played::is_exact_finish)),
        (Feat::CleanSweep, is_swept),
        (Feat::ThreeMarks, any(|round| round.marks_fired() >= 3)),
    ]
}

fn at_sea(sea_game: &SeaGame) -> [(Feat, bool); 4] {
    let ships = sea_game.waters[OWNER].ships.len();
    let afloat = sea_game.view(OWNER.other()).afloat.len();
    let has_won_battle = ships >= FULL_FLEET && sea_game.winner() == Some(OWNER);

    let own = sea_game.moves.iter().filter(|(seat, ..)| *seat == OWNER);
    let strikes: Vec<(Action, usize)> = own
        .flat_map(|(_, action, outcome)| outcome.parts().iter().map(move |part| (*action, part)))
        .filter(|(_, part)| matches!(part, Outcome::Struck { .. }))
        .map(|(action, part)| (action, part.hits()))
        .collect();
    let is_hit = |&(action, hits): &(Action, usize)| action.power().is_none() && hits > 0;
    let has_run = strikes.windows(8).any(|run| run.iter().all(is_hit));
    [
        (Feat::NoShipLost, has_won_battle && afloat == ships),
        (Feat::LastShip, has_won_battle && afloat == 1),
        (Feat::EightHits, has_run),
        (Feat::FourHits, strikes.iter().any(|&(_, hits)| hits >= 4)),
    ]
}
