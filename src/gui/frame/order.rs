//! The order of a frame.

use bevy::prelude::*;

/// A frame's work in `Update`, in order. The game serves requests between the first two.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Turn the pointer, and the passing of time, into requests.
    Input,
    /// Take note of what the game announced.
    React,
    /// Decide where each sprite belongs.
    Arrange,
    /// Lay out the room as the screen has asked.
    Furnish,
    /// Move and draw the sprites.
    Show,
}

/// The egui pass, back to front. Keys go to whatever is in front, because it disables the rest.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    /// Keys that work everywhere.
    Shortcuts,
    Screen,
    Dialog,
    Bar,
    Overlay,
    Sheet,
    Question,
    Notice,
    Flourish,
}
