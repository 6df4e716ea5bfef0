//! The list of games, as the terminal plays them.

use std::io;

use bevy::prelude::*;

use super::console::{Console, Stop};
use super::primes::Primes;
use super::sea::SeaGames;
use crate::play::{Announcement, Match, Request};
use crate::rules::Game;

pub trait TextGame {
    /// Shows the position if it is `fresh`, and finds out what the player wants next.
    fn step(&self, world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop>;

    /// Nothing unless the announcement is this game's own.
    fn describe(&self, world: &World, announcement: &Announcement) -> Option<String>;

    /// The position under review. `owner` is whose game it is, if that is another player's.
    fn position(&self, world: &mut World, owner: Option<&str>) -> io::Result<String>;
}

pub fn at_table(game: &Match) -> &'static dyn TextGame {
    match game.record.game {
        Game::Primes(_) => &Primes,
        Game::Sea(_) => &SeaGames,
    }
}
