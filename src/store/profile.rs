//! Who is playing, and what they chose last time.

use serde::{Deserialize, Serialize};

use super::Store;
use super::results::format_naming;
use crate::protocol::Server;
use crate::rules::sea::{BoatsMode, Parts, Rules};
use crate::rules::text::Document;
use crate::rules::{Game, Kind, Level, Name, tiles};

pub(super) const FILE: &str = "profile.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(deserialize_with = "Name::if_valid")]
    pub name: Option<Name>,
    pub level: Level,
    pub primes: tiles::Setup,
    #[serde(flatten)]
    pub battle: Parts,
    pub mode: BoatsMode,
    /// The game last begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Kind>,
    /// Whom they last played on this device, and with which hands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "Name::if_valid")]
    pub friend: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend_variant: Option<tiles::Variant>,
    /// The server that the player has named for online games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<Server>,
}

impl Document for Profile {
    const FORMAT: u64 = 2;

    fn format(&self) -> u64 {
        match self.sea_rules().fits_format_1() && self.server.is_none() {
            true => self.game.map_or(1, format_naming),
            false => 2,
        }
    }
}

impl Profile {
    pub fn sea_rules(&self) -> Rules {
        self.battle.rules()
    }

    pub fn set_sea_rules(&mut self, rules: Rules) {
        self.battle = rules.into();
    }

    /// A game with a friend leaves the level and the house rules alone.
    pub fn remember_with(&mut self, game: &Game, friend: Option<&Name>) {
        self.game = Some(game.kind().for_two());
        self.friend = friend.cloned().or(self.friend.take());
        match game {
            Game::Primes(log) => {
                self.primes.length = log.setup.length;
                self.friend_variant = Some(log.setup.variant);
            }
            Game::Sea(log) => self.remember_sea(log.rules),
        }
    }

    pub fn remember(&mut self, game: &Game, level: Level) {
        self.level = level;
        self.game = Some(game.kind());
        match game {
            Game::Primes(log) => self.remember_primes(log.setup),
            Game::Sea(log) => self.remember_sea(log.rules),
        }
    }

    /// A way to play that fixes the rounds or the house rules leaves the player's own alone.
    fn remember_primes(&mut self, setup: tiles::Setup) {
        match setup.variant {
            tiles::Variant::Classic => self.primes = setup,
            tiles::Variant::Dealt => self.primes.length = setup.length,
            tiles::Variant::Daily | tiles::Variant::Officers(_) => {}
        }
    }

    fn remember_sea(&mut self, rules: Rules) {
        if rules.two_fleets {
            self.set_sea_rules(rules);
        }
        if let Some(mode) = rules.mode() {
            self.mode = mode;
        }
    }
}

impl Store {
    pub fn load_profile(&mut self) -> Profile {
        self.documents.load(FILE).unwrap_or_default()
    }

    pub fn save_profile(&mut self, profile: &Profile) {
        self.save(FILE, profile);
    }
}
