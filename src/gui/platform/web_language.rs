//! A web page fetches each language but English, and fonts for the letters that ours lack.
//! The other half is `web/page/languages.js`.

use bevy::prelude::*;
use skrifa::FontRef;

use super::files::tell;
use super::page;
use crate::gui::art::Typeface;
use crate::gui::frame::Step;
use crate::gui::frame::language::{remember, speak};
use crate::gui::kit::{FindFonts, Letters};
use crate::words::{Language, or, say};

/// The last choice in Settings, which is saved only once its language has arrived.
#[derive(Resource, Default)]
struct Choice(Option<Language>);

pub fn plugin(app: &mut App) {
    let take_arrivals = (borrow_fonts, finish_change).chain();
    app.init_resource::<Choice>()
        .add_systems(PreStartup, borrow_fonts)
        .add_systems(Update, take_arrivals.in_set(Step::Input))
        .add_systems(PostUpdate, ask_for_letters.in_set(FindFonts));
}

/// Starts in the language that the page fetched beside the game, or else in English.
pub fn begin(notices: &mut Vec<String>) {
    match take_language() {
        Some(Ok(language)) => language.choose(),
        Some(Err(notice)) => notices.push(notice),
        None => {}
    }
    page::show_language(Language::current().tag());
}

pub fn named_in_address(notices: &mut Vec<String>) -> Option<Language> {
    let named = page::named_language()?.parse().ok();
    if named.is_none() {
        let tags = or(Language::ALL.map(Language::tag));
        notices.push(say!("web-language-ignored", tags));
    }
    named
}

/// The player has chosen in Settings.
pub fn change(world: &mut World, choice: Option<Language>) {
    world.insert_resource(Choice(choice));
    page::ask_for_language(choice.map(Language::tag));
}

fn finish_change(world: &mut World) {
    match take_language() {
        Some(Ok(language)) => {
            speak(world, language);
            remember(world, world.resource::<Choice>().0);
            page::show_language(language.tag());
        }
        Some(Err(notice)) => tell(world, notice),
        None => {}
    }
}

/// The language that has arrived, now learnt, or a notice that it could not be fetched.
fn take_language() -> Option<Result<Language, String>> {
    let arrival = page::take_language()?;
    let language: Language = arrival.tag().parse().ok()?;
    if language.embedded().is_none() {
        let Some(file) = arrival.words() else {
            let language = language.name_in_latin_letters();
            return Some(Err(say!("web-language-not-fetched", language)));
        };
        language.learn(&file);
    }
    Some(Ok(language))
}

fn ask_for_letters(mut letters: ResMut<Letters>) {
    let missing = String::from_iter(letters.take_missing());
    if !missing.is_empty() {
        page::ask_for_letters(&missing);
    }
}

fn borrow_fonts(mut letters: ResMut<Letters>) {
    while let Some(file) = page::take_font() {
        // Egui would panic at a file that is no font.
        if FontRef::new(&file).is_ok() {
            letters.borrow(Typeface::new(file.leak()));
        }
    }
}
