//! The screens outside a game, and what can open over one.

mod about;
mod copy_result;
mod curtain;
pub mod decor;
#[cfg(any(target_family = "wasm", test))]
pub mod erasure;
mod errand;
#[cfg(any(target_family = "wasm", test))]
pub mod farewell;
pub mod folio;
mod help;
mod hosting;
mod invite;
mod keys;
mod languages;
mod menu;
mod name_field;
mod notice;
mod pause;
mod puzzles;
mod question;
mod records;
mod register;
mod review;
mod room;
mod saves;
mod server;
mod settings;
mod setup;
mod share;
#[cfg(test)]
pub mod tests;
mod text_field;
#[cfg(target_family = "wasm")]
mod web_field;

use bevy::prelude::*;
pub use errand::{Errand, PageAddress, Wanted};
pub use share::ShareOutcome;

pub fn plugin(app: &mut App) {
    app.add_message::<Errand>()
        .add_plugins((
            menu::plugin,
            register::plugin,
            setup::plugin,
            saves::plugin,
            help::plugin,
            hosting::plugin,
            invite::plugin,
            room::plugin,
            curtain::plugin,
        ))
        .add_plugins((
            puzzles::plugin,
            records::plugin,
            review::plugin,
            share::plugin,
            copy_result::plugin,
            pause::plugin,
        ))
        .add_plugins((
            settings::plugin,
            languages::plugin,
            server::plugin,
            about::plugin,
            keys::plugin,
            question::plugin,
            notice::plugin,
        ));
    #[cfg(target_family = "wasm")]
    app.add_plugins((erasure::plugin, farewell::plugin, web_field::plugin));
}
