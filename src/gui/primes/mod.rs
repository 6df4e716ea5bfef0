//! The card table.

pub mod art;
mod cards;
mod coin;
mod controls;
mod felt;
mod hand;
mod layout;
mod pace;
mod plaques;
mod result;
mod sounds;
mod spoken;
mod summary;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        pace::plugin,
        hand::plugin,
        cards::plugin,
        felt::plugin,
        coin::plugin,
    ))
    .add_plugins((
        plaques::plugin,
        controls::plugin,
        summary::plugin,
        result::plugin,
        sounds::plugin,
        spoken::plugin,
    ));
}
