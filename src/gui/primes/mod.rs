//! The card table. The viewer sits on the near side, and their opponent on the far side.
//! Two people keep their sides, and each plays from their own.

pub mod art;
mod aside;
mod backs;
mod badge;
mod bar;
mod beats;
mod board;
mod cards;
mod coin;
mod controls;
mod felt;
mod forecast;
pub mod gauge;
mod hand;
mod inspection;
mod keys;
mod laying;
mod layout;
mod meeting;
mod outlook;
mod pace;
mod passing;
mod payout;
mod plaques;
mod poses;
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
mod title;
mod tokens;
mod tray;
mod trimmings;
mod turn;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        pace::plugin,
        hand::plugin,
        cards::plugin,
        trimmings::plugin,
        backs::plugin,
        felt::plugin,
        tray::plugin,
        gauge::plugin,
        bar::plugin,
        coin::plugin,
    ))
    .add_plugins((
        board::plugin,
        outlook::plugin,
        inspection::plugin,
        meeting::plugin,
        aside::plugin,
        laying::plugin,
        passing::plugin,
    ))
    .add_plugins((
        plaques::plugin,
        payout::plugin,
        forecast::plugin,
        title::plugin,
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
