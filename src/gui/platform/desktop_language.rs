//! A desktop has every language's words, and may lack the font for one.

use bevy::prelude::*;

use super::files::tell;
use super::fonts::borrow_fonts;
use crate::gui::frame::language::{remember, speak};
use crate::gui::frame::preferences::Preferences;
use crate::gui::kit::Letters;
use crate::words::{Language, say};

/// Starts in the language that is `named`, or else saved, or else the system's.
pub fn begin(world: &mut World, named: Option<Language>) {
    let mut preferences = world.resource_mut::<Preferences>();
    preferences.named_language = named;
    let choice = preferences.chosen_language();
    // Until its font is found.
    Language::English.choose();
    try_to_speak(world, choice);
}

/// The player has chosen in Settings.
pub fn change(world: &mut World, choice: Option<Language>) {
    if try_to_speak(world, choice) {
        remember(world, choice);
    }
}

fn try_to_speak(world: &mut World, choice: Option<Language>) -> bool {
    let language = choice.unwrap_or_else(Language::of_system);
    let has_font = find_font(world, language);
    if has_font {
        speak(world, language);
    } else {
        let language = language.name_in_latin_letters();
        tell(world, say!("settings-language-no-font", language));
    }
    has_font
}

/// A font that has the language's name has the rest of its script.
pub fn find_font(world: &mut World, language: Language) -> bool {
    world.resource_mut::<Letters>().ask_for(language.name());
    let has_looked = world.run_system_cached(borrow_fonts).is_ok();
    has_looked && world.resource_mut::<Letters>().ask_for(language.name())
}
