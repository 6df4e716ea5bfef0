//! What the list of keys says on the screens that a game brings.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Command;
use crate::play::{Activity, Screen};
use crate::words::commas;

/// Some keys, and what they do.
pub type Row = [String; 2];

#[derive(Resource, Default, Deref)]
pub struct KeyLists(HashMap<Screen, fn(Activity) -> Vec<Row>>);

pub fn add(app: &mut App, screen: Screen, list: fn(Activity) -> Vec<Row>) {
    let mut lists = app.world_mut().get_resource_or_init::<KeyLists>();
    lists.0.insert(screen, list);
}

pub fn row(commands: &[Command], meaning: String) -> Row {
    [
        commas(commands.iter().map(|command| command.key_name())),
        meaning,
    ]
}

/// Two opposite arrows, side by side.
pub fn arrows(back: Command, on: Command) -> String {
    [back.key_name(), on.key_name()].join(" ")
}
