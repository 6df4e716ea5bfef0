//! What the player can go back to.

use bevy::prelude::*;
use jiff::civil::Date;

use super::CurrentPlayer;
use super::interruptions::Interruptions;
use crate::play::game::{Bookmark, WallClock};
use crate::play::games::replay;
use crate::play::history::Storage;
use crate::rules::{Kind, Name, Record};
use crate::store::RoomSave;

#[derive(Resource, Default)]
pub struct Saves {
    /// The unfinished games, the last played first.
    pub games: Vec<Record>,
    /// The seats in online games, likewise.
    pub rooms: Vec<RoomSave>,
    /// How many of those have changed since any other game was played.
    newer_rooms: usize,
    /// The day on which they were listed.
    pub today: Date,
    /// Whose they are.
    pub(super) player: Option<Name>,
    pub(super) interruptions: Interruptions,
}

impl Saves {
    /// The games, a fleet half placed and a result yet to be seen, newest first.
    pub fn places(&self) -> Vec<Bookmark> {
        let room = |room: &RoomSave| Bookmark::Room(room.clone().into());
        let (newer, older) = self.rooms.split_at(self.newer_rooms);
        let games = (newer.iter().map(room))
            .chain(self.games.iter().cloned().map(Bookmark::saved))
            .chain(older.iter().map(room));
        self.interruptions.among(self.player.as_ref(), games)
    }

    /// The save whose place a new game of this kind takes. A game from a file or a review is
    /// saved beside it.
    pub fn save_of(&self, kind: Kind) -> Option<&Record> {
        self.games
            .iter()
            .find(|save| save.kind() == kind && !save.copied)
    }

    /// The save that the player would lose by a new game of this kind. Today's daily is
    /// resumed, not replaced.
    pub fn replaced_by(&self, kind: Kind) -> Option<&Record> {
        let resumes = self.todays(kind).is_some();
        self.save_of(kind)
            .filter(|save| save.is_begun() && !resumes)
    }

    /// The player's save of today's `daily`.
    pub fn todays(&self, daily: Kind) -> Option<&Record> {
        self.games
            .iter()
            .find(|save| save.kind() == daily && save.daily == Some(self.today))
    }

    pub(super) fn placement(&self, for_two: bool) -> Option<Bookmark> {
        self.interruptions.placement(self.player.as_ref(), for_two)
    }

    pub(super) fn forget_placement(&mut self, for_two: bool) {
        self.interruptions
            .set_placement(self.player.as_ref(), for_two, None);
    }
}

pub fn plugin(app: &mut App) {
    let interruptions = app.world_mut().resource_mut::<Storage>().load_bookmark();
    app.insert_resource(Saves {
        interruptions: interruptions.unwrap_or_default(),
        ..default()
    });
}

/// Lists the player's saves, and those from before anybody registered. An illegal one is set aside.
pub fn reload(world: &mut World) {
    let player = world.resource::<CurrentPlayer>().name().cloned();
    let today = world.resource::<WallClock>().today();
    let mut storage = world.resource_mut::<Storage>();
    let mut games = storage.saves();
    games.retain(|save| save.name.is_none() || save.name == player);
    for illegal in games.extract_if(.., |save| !save.game.is_legal()) {
        if let Err(cause) = replay(&illegal) {
            storage.reject(&illegal, cause);
        }
    }
    let mut rooms = storage.rooms();
    rooms.retain(|room| Some(&room.name) == player.as_ref());
    let newer_rooms = rooms.partition_point(|room| storage.is_newer_than_saves(room));
    let mut saves = world.resource_mut::<Saves>();
    (saves.rooms, saves.newer_rooms) = (rooms, newer_rooms);
    saves.games = games;
    saves.today = today;
    saves.player = player;
}
