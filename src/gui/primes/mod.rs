//! The card table. The viewer sits on the near side, and their opponent on the far side.

pub mod art;
mod cards;
mod coin;
mod controls;
mod felt;
mod gauges;
mod hand;
mod keys;
mod layout;
mod marks;
mod pace;
mod plaques;
mod prompts;
mod result;
mod sounds;
mod spoken;
mod study;
mod summary;
mod tally;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        pace::plugin,
        hand::plugin,
        cards::plugin,
        marks::plugin,
        felt::plugin,
        coin::plugin,
    ))
    .add_plugins((
        plaques::plugin,
        prompts::plugin,
        controls::plugin,
        summary::plugin,
        result::plugin,
        sounds::plugin,
        spoken::plugin,
        keys::plugin,
    ));
}
