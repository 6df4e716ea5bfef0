//! Seats in online games: one file each, with the last that was seen of the game.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::history::is_file_name;
use super::{Store, clock};
use crate::protocol::{Known, RoomLink, Stage, Token, View};
use crate::rules::sea::Ship;
use crate::rules::text::Document;
use crate::rules::{Level, Name, Record, Seating};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSave {
    /// It names the file, and begins the id of each of the room's games.
    pub id: String,
    pub name: Name,
    pub link: RoomLink,
    pub token: Token,
    /// Whether this device is the room's server.
    #[serde(default, rename = "hosted")]
    pub is_hosted_here: bool,
    pub view: Option<View>,
    /// The player's fleet while it is being placed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<Option<Ship>>,
    /// Whether the friend has been connected since the game ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub friend_has_result: bool,
    /// When the room's present game began, in local time.
    pub date: String,
    /// When it last changed: see [`clock::stamp_after`].
    #[serde(default)]
    pub stamp: u64,
}

impl Document for RoomSave {
    const FORMAT: u64 = 1;
}

impl RoomSave {
    /// Nothing before the first view.
    pub fn known(&self) -> Option<Known> {
        self.view.as_ref()?.read().ok()
    }

    /// The game in `known`, as one of this player's.
    pub fn record(&self, known: &Known) -> Record {
        let friend = known.friend.as_ref().map(|friend| friend.name.clone());
        Record {
            id: Some(format!("{}-{}", self.id, known.number)),
            name: Some(self.name.clone()),
            date: Some(self.date.clone()),
            seating: Some(Seating::online(self.name.clone(), friend)),
            ..Record::new(known.game.clone(), Level::default())
        }
    }

    /// Whether the friend can learn how the game ended only while this device hosts it.
    pub fn owes_result(&self) -> bool {
        self.is_hosted_here && !self.friend_has_result
    }
}

pub(super) fn file(id: &str) -> String {
    format!("rooms/{id}.json")
}

impl Store {
    /// Every player's, the last changed first.
    pub fn rooms(&mut self) -> Vec<RoomSave> {
        let ids = self.documents.list("rooms");
        let mut rooms: Vec<RoomSave> = ids.iter().filter_map(|id| self.load_room(id)).collect();
        rooms.sort_by_key(|room| Reverse(room.stamp));
        rooms
    }

    /// The file's name has the last word, as for any save.
    pub fn load_room(&mut self, id: &str) -> Option<RoomSave> {
        let room: RoomSave = self
            .documents
            .load(&file(is_file_name(id).then_some(id)?))?;
        let id = id.to_owned();
        Some(RoomSave { id, ..room })
    }

    /// A game that is over joins the history. Its seat is then kept only for a rematch that the
    /// player has asked for, or a result that they owe.
    pub fn save_room(&mut self, room: &mut RoomSave, now: Timestamp) {
        room.stamp = clock::stamp_after(self.newest_save, now);
        let last_view = room.view.as_ref().filter(|view| view.phase == Stage::Over);
        match last_view.and_then(|view| view.read().ok()) {
            Some(known) => {
                self.end_game(&room.record(&known), now);
                room.friend_has_result |= known.friend.is_some_and(|friend| friend.is_connected);
                if !known.own.wants_rematch && !room.owes_result() {
                    return self.forget_room(room);
                }
            }
            None => room.friend_has_result = false,
        }
        if is_file_name(&room.id) {
            self.save(&file(&room.id), room);
        }
    }

    /// Whether the seat has reached the shelf.
    pub fn is_room_saved(&self, room: &RoomSave) -> bool {
        self.documents.is_written(&file(&room.id))
    }

    pub fn forget_room(&mut self, room: &RoomSave) {
        if is_file_name(&room.id) {
            self.documents.remove(&file(&room.id));
        }
    }

    /// Whether `room` has changed since any other save that has been listed or written.
    pub fn is_newer_than_saves(&self, room: &RoomSave) -> bool {
        room.stamp > self.newest_save
    }
}
