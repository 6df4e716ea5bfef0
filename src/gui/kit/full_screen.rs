//! The one shortcut that the engine reads and not egui, since on macOS it is a chord.

#[cfg(not(target_family = "wasm"))]
use bevy::prelude::*;

use crate::words::say;

/// macOS keeps F11 for itself, and has Control+Command+F in its place.
const IS_MAC: bool = cfg!(target_os = "macos");

/// A run condition. On a web page the browser answers the key itself.
#[cfg(not(target_family = "wasm"))]
pub fn is_asked_for(keys: Res<ButtonInput<KeyCode>>) -> bool {
    let is_mac_chord = IS_MAC
        && keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight])
        && keys.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight])
        && keys.just_pressed(KeyCode::KeyF);
    is_mac_chord || keys.just_pressed(KeyCode::F11)
}

pub fn key_name() -> String {
    if IS_MAC {
        say!("keys-mac-full-screen")
    } else {
        String::from("F11")
    }
}
