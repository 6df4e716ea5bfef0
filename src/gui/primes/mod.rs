//! The card table. The viewer sits on the near side, and their opponent on the far side.

pub mod art;
mod badge;
mod bar;
mod beats;
mod cards;
mod coin;
mod controls;
mod crest;
mod felt;
mod forecast;
pub mod gauge;
mod hand;
mod keys;
mod layout;
mod marks;
mod pace;
mod payout;
mod plaques;
mod prize;
mod prompts;
mod result;
mod sounds;
mod spoken;
mod study;
mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod tokens;
mod tray;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        pace::plugin,
        hand::plugin,
        cards::plugin,
        marks::plugin,
        felt::plugin,
        tray::plugin,
        gauge::plugin,
        bar::plugin,
        coin::plugin,
    ))
    .add_plugins((
        plaques::plugin,
        payout::plugin,
        forecast::plugin,
        prize::plugin,
        prompts::plugin,
        controls::plugin,
        summary::plugin,
        result::plugin,
        sounds::plugin,
        spoken::plugin,
        keys::plugin,
    ));
}
