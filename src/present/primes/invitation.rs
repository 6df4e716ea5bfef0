//! The way from a game of Classic to The Officers.

use crate::play::{Activity, Match, Request, Saves};
use crate::present::Offer;
use crate::rules::tiles::{Log, Rank, Setup};
use crate::rules::{Game, Kind};
use crate::words::say;

pub struct Invitation {
    pub offer: Offer,
    /// A few words to go under its label.
    pub detail: String,
}

impl Invitation {
    /// There is none for a player who has a campaign under way.
    pub fn after(game: &Match, activity: Activity, saves: &Saves) -> Option<Self> {
        let is_due = game.record.kind() == Kind::Primes
            && activity == Activity::Live
            && saves.replaced_by(Kind::Officers).is_none();
        let campaign = Game::Primes(Log::new(Setup::campaign(Rank::FIRST)));
        let start = Request::NewGame(campaign, game.record.level);
        is_due.then(|| Self {
            offer: Offer::new(say!("table-meet-cook"), start),
            detail: say!("table-meet-cook-detail"),
        })
    }
}
