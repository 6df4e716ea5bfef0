//! A game as a record writes it, where the sea games have a name each.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Game;
use crate::rules::record::format_of;
use crate::rules::text::{Flaw, read_fields};
use crate::rules::{sea, tiles};

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Written {
    Primes(tiles::Written),
    SeaBattle(sea::Format1),
    #[serde(rename = "sea-battle")]
    SeaBattleInFormat2(sea::Format2),
    Challenge(sea::Format1),
    Battleboats(sea::Format1),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Title {
    Primes,
    SeaBattle,
    Challenge,
    Battleboats,
}

#[derive(Deserialize)]
struct Tag {
    game: Title,
}

impl Written {
    pub fn new(game: &Game, format: u64) -> Self {
        match game {
            Game::Primes(log) => Self::Primes(log.write(format)),
            Game::Sea(log) if format > 1 => Self::SeaBattleInFormat2(log.into()),
            Game::Sea(log) if log.rules.two_fleets => Self::SeaBattle(log.into()),
            Game::Sea(log) if log.rules.mode().is_some() => Self::Battleboats(log.into()),
            Game::Sea(log) => Self::Challenge(log.into()),
        }
    }
}

/// Read in steps, because serde's own tags and flattening forget which field was wrong.
impl TryFrom<Value> for Game {
    type Error = Flaw;

    fn try_from(fields: Value) -> Result<Self, Flaw> {
        if fields.get("game").is_none() && fields.get("files").is_some() {
            return Err(Flaw::IsExport);
        }
        let format = format_of(&fields);
        let sea = || read_fields::<sea::Format1>(&fields);
        match read_fields::<Tag>(&fields)?.game {
            Title::Primes => tiles::Log::read(&fields, format).map(Self::Primes),
            Title::SeaBattle if format > 1 => read_fields::<sea::Format2>(&fields)?
                .battle()
                .map(Self::Sea),
            _ if format > 1 => Err(Flaw::SoloInFormat2),
            Title::SeaBattle => sea()?.battle().map(Self::Sea),
            Title::Challenge => sea()?.challenge().map(Self::Sea),
            Title::Battleboats => sea()?.boats().map(Self::Sea),
        }
    }
}
