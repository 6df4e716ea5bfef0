//! Choosing a language in Settings.

use bevy::input::keyboard::Key::Escape;
use bevy_egui::egui::{self, Align2, Color32, Rect, pos2, vec2};

use crate::gui::frame::Notices;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Letters, paint};
use crate::gui::platform::desktop_language::{begin, find_font};
use crate::gui::platform::fonts::SystemFonts;
use crate::gui::tests::clipping;
use crate::gui::tests::room::Room;
use crate::play::Storage;
use crate::play::tests::drive::launch_in;
use crate::words::Language;

/// As the desktop starts it, with or without `--language`.
fn start(folder: &std::path::Path, named: Option<Language>) -> Room {
    Language::Pseudo.choose();
    let mut room = Room::new(launch_in(folder));
    begin(room.world_mut(), named);
    room.settle();
    room
}

fn saved(room: &mut Room) -> Option<String> {
    let mut storage = room.world_mut().resource_mut::<Storage>();
    storage.load_settings().language
}

#[test]
fn a_choice_shows_at_once_and_at_the_next_start() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = start(dir.path(), Some(Language::English));
    room.type_text("s");
    room.press("Language: English");
    room.press("Deutsch");
    room.key(Escape);
    assert!(room.text().contains("Optionen"));
    drop(room);

    let mut room = start(dir.path(), None);
    assert_eq!(Language::current(), Language::German);
    room.type_text("sl");
    room.press("Automatisch");
    assert_eq!(Language::current(), Language::of_system());
    assert_eq!(saved(&mut room), None);
}

#[test]
fn a_language_on_the_command_line_goes_first_and_is_not_saved() {
    let dir = tempfile::tempdir().unwrap();
    let settings = r#"{"format": 1, "volume": 3, "language": "ru"}"#;
    std::fs::write(dir.path().join("settings.json"), settings).unwrap();
    let mut room = start(dir.path(), Some(Language::French));
    assert_eq!(Language::current(), Language::French);
    assert_eq!(saved(&mut room).as_deref(), Some("ru"));
}

#[test]
fn a_saved_language_that_we_lack_leaves_the_choice_to_the_system() {
    let dir = tempfile::tempdir().unwrap();
    let settings = r#"{"format": 1, "language": "tlh"}"#;
    std::fs::write(dir.path().join("settings.json"), settings).unwrap();
    let room = start(dir.path(), None);
    assert_eq!(Language::current(), Language::of_system());
    assert!(room.world().resource::<Notices>().is_empty());
}

#[test]
fn with_no_font_for_chinese_the_game_says_so_and_stays_as_it_was() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = start(dir.path(), Some(Language::English));
    room.insert_resource(SystemFonts(Some(fontdb::Database::new())));
    room.type_text("sl");
    room.press("Chinese");
    assert!(room.text().contains("Chinese needs a font"));
    assert_eq!(Language::current(), Language::English);
    assert_eq!(saved(&mut room), None);
}

#[test]
fn every_letter_of_every_language_can_be_drawn() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = start(dir.path(), Some(Language::English));
    for language in Language::ALL {
        if !find_font(room.world_mut(), language) {
            continue;
        }
        let lines = language.embedded().unwrap().lines();
        let messages = lines.filter(|line| !line.starts_with('#'));
        let letters = room.world().resource::<Letters>();
        let mut lacking = messages
            .flat_map(str::chars)
            .filter(|&it| !letters.have(it));
        assert_eq!(lacking.next(), None, "{}", language.tag());
    }
}

#[test]
fn each_way_of_not_fitting_is_found() {
    let dir = tempfile::tempdir().unwrap();
    let egui = start(dir.path(), Some(Language::English)).egui();
    let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(360.0, 640.0)));
    let input = egui::RawInput {
        screen_rect,
        ..Default::default()
    };
    let mut output = egui.run_ui(input, |ui| {
        let (corner, ink) = (Align2::LEFT_TOP, Color32::WHITE);
        let write = |left, top, size, text| {
            let place = Rect::from_min_size(pos2(left, top), size);
            paint::letters(ui, place, corner, text, sans(16.0), ink);
        };
        write(0.0, 0.0, vec2(200.0, 20.0), "It fits");
        write(0.0, 50.0, vec2(20.0, 20.0), "Schlachtschiff");
        write(0.0, 150.0, vec2(56.0, 20.0), "Einstellungen");
        write(330.0, 200.0, vec2(200.0, 20.0), "Past the edge");
        write(10.0, 2.0, vec2(200.0, 20.0), "On top");
    });
    output.textures_delta.clear();
    let expected = [
        "overflows: Schlachtschiff",
        "splits a word: Schlachtschiff",
        "is tiny: Einstellungen",
        "is cut off: Past the edge",
        "collides: On top / It fits",
    ];
    assert_eq!(clipping::faults(&egui, &output.shapes), expected);
}
