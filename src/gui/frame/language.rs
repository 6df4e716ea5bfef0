//! Changing the language while the game runs. `platform` first gets its words and its font.

use bevy::prelude::*;

use super::Warning;
use super::preferences::Preferences;
use super::rest::FrameClock;
use crate::play::Storage;
use crate::words::Language;

/// Nearly all words are made afresh in each frame. Whatever keeps some listens for this.
#[derive(Message)]
pub struct LanguageChanged;

pub fn plugin(app: &mut App) {
    app.add_message::<LanguageChanged>();
}

/// Shows the game in `language` from now on.
pub fn speak(world: &mut World, language: Language) {
    language.choose();
    world.write_message(LanguageChanged);
    world.resource_mut::<Warning>().0 = None;
    world.resource_mut::<FrameClock>().tick();
}

/// Saves the player's choice, which is nothing for the system's language.
pub fn remember(world: &mut World, choice: Option<Language>) {
    let mut preferences = world.resource_mut::<Preferences>();
    preferences.named_language = None;
    preferences.language = choice.map(|language| language.tag().into());
    let settings = (**preferences).clone();
    world.resource_mut::<Storage>().save_settings(&settings);
}
