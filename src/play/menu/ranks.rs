//! Which ranks of The Officers the player has opened.

use bevy::prelude::*;

use super::CurrentPlayer;
use crate::play::game::Screen;
use crate::play::history::Storage;
use crate::rules::tiles::Rank;
use crate::rules::{Kind, Name};
use crate::store::Entry;

/// The highest rank that the player may begin. It is read from the history on entering the set-up.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct OpenRank(pub Rank);

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenRank>()
        .add_systems(OnEnter(Screen::Setup), |world: &mut World| {
            _ = reload(world)
        });
}

pub fn reload(world: &mut World) -> Rank {
    let player = world.resource::<CurrentPlayer>().name();
    let player = player.map(|name| Name::key(&name.to_string()));
    let is_cleared = |game: &&Entry| {
        game.is_ranked_win(Kind::Officers) && game.name.as_deref().map(Name::key) == player
    };
    let opened = |game: &Entry| {
        let rank = game.summary.campaign?.rank;
        Some(rank.next().unwrap_or(rank))
    };
    let games = world.resource_mut::<Storage>().ledger().games;
    let highest = games.iter().filter(is_cleared).filter_map(opened).max();
    let open = highest.unwrap_or(Rank::FIRST);
    world.insert_resource(OpenRank(open));
    open
}
