//! A window that plays a headless friend, through a real server on loopback.

use bevy::prelude::*;

use super::room::Room;
use crate::play::tests::drive::as_ann;
use crate::play::tests::online::{Client, Loopback, wait};
use crate::play::{Call, Online, Request};
use crate::rules::Game;

/// Ann has opened a room from the window, and Bob has joined it.
pub struct Pair {
    pub room: Room,
    pub bob: Client,
    pub server: Loopback,
}

impl Pair {
    pub fn meet(game: Game, width: u32, height: u32) -> Self {
        let mut pair = Self {
            room: Room::sized(as_ann(default()), width, height),
            bob: Client::new("Bob"),
            server: Loopback::start(),
        };
        pair.room
            .world_mut()
            .write_message(Request::Online(Call::Open {
                server: pair.server.server(),
                game: game.into(),
                is_hosted_here: false,
            }));
        pair.until(|pair| pair.online().stage().is_some());
        let link = pair.online().link().clone();
        pair.bob.join(link);
        pair.until(|pair| pair.online().friend().is_some());
        pair.room.settle();
        pair
    }

    /// The window's.
    pub fn online(&self) -> &Online {
        self.room.world().resource()
    }

    /// Runs both until `is_so`. Bob only listens.
    #[track_caller]
    pub fn until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        wait(|| {
            self.room.update();
            self.bob.listen();
            is_so(self)
        });
    }

    #[track_caller]
    pub fn until_shown(&mut self, words: &str) {
        self.until(|pair| pair.room.text().contains(words));
    }

    /// Bob plays until the turn is Ann's or the game is over, and the window comes to rest.
    #[track_caller]
    pub fn let_bob_play(&mut self) {
        self.until(|pair| {
            pair.bob.step();
            let online = pair.online();
            let is_over = online.game().is_some_and(Game::is_over);
            !online.is_sending() && (online.is_own_turn() || is_over)
        });
        self.room.settle();
    }
}
