mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

const ENGLISH: &str = include_str!("../../../assets/words/en/wardroom.ftl");

/// The words of two or more unaccented letters in `text`, other than those `allowed`.
pub fn english_in(text: &str, allowed: &[&str]) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.len() > 1 && word.is_ascii() && !allowed.contains(word))
        .map(String::from)
        .collect()
}

/// Each message's key, with the text of its definition.
fn messages() -> Vec<(&'static str, String)> {
    let mut messages = Vec::new();
    for line in ENGLISH.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" ="), messages.last_mut()) {
            (Some((key, text)), _) if !line.starts_with(' ') => messages.push((key, text.into())),
            (_, Some((_, text))) => *text += line,
            _ => {}
        }
    }
    messages
}

/// The program, with no white space.
fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source(path),
        false => String::from_utf8_lossy(&fs::read(path).unwrap())
            .split_whitespace()
            .collect(),
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn each_message_is_defined_once_used_and_given_its_arguments() {
    let read = |folder| source(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let (source, page) = (read("src"), read("web/page") + &read("web/build"));
    let mut keys = BTreeSet::new();
    for (key, text) in messages() {
        assert!(keys.insert(key), "{key} is defined twice");
        let is_on_page = key.starts_with("web-") && page.contains(&format!("\"{key}\""));
        assert!(
            is_on_page || source.contains(&format!("say!(\"{key}\"")),
            "{key} is unused"
        );
        // The compiler checks the arguments only of a use that gives some.
        let is_bare = source.contains(&format!("say!(\"{key}\")"));
        assert!(
            !(is_bare && text.contains('$')),
            "{key} lacks its arguments"
        );
    }
    assert!(keys.len() > 500);
}

#[test]
fn the_pseudo_language_is_a_third_longer_and_has_no_english() {
    let plain = messages()
        .into_iter()
        .filter(|(_, text)| !text.contains('{'));
    let (mut english, mut pseudo) = (0, 0);
    for (key, _) in plain {
        let text = Language::Pseudo.messages().get(key);
        assert_eq!(english_in(&text, &[]), [""; 0], "{key}");
        pseudo += text.chars().count();
        english += Language::English.messages().get(key).chars().count();
    }
    let growth = pseudo as f64 / english as f64;
    assert!((1.33..1.4).contains(&growth), "{growth}");
    assert_eq!(english_in("Ŵééñt to Ann's A1", &["Ann"]), ["to"]);
}

#[test]
fn lists_dates_and_numbers_read_as_english_does() {
    assert_eq!(
        [or([0; 0]), or([1]), or([1, 3]), and([1, 3, 7])],
        ["", "1", "1 or 3", "1, 3 and 7"]
    );
    let moment = jiff::civil::date(2021, 4, 5).at(9, 7, 0, 0);
    assert_eq!(date_and_time(moment), "5 Apr 2021, 09:07");
    assert_eq!([number(-3), percent(0.416)], ["−3", "42%"]);
}

#[test]
fn a_tag_is_read_however_a_system_or_a_browser_writes_it() {
    for (tag, language) in [
        ("de_AT.UTF-8", Language::German),
        (" PT ", Language::Portuguese),
        ("zh-CN", Language::Chinese),
        ("es-419", Language::Spanish),
        ("en-GB", Language::English),
        ("en_xa", Language::Pseudo),
    ] {
        assert_eq!(tag.parse(), Ok(language), "{tag}");
    }
    for tag in ["", "-", "ja", "deutsch"] {
        assert!(tag.parse::<Language>().is_err(), "{tag}");
    }
}

#[test]
fn the_first_language_that_we_have_is_taken() {
    assert_eq!(Language::first_of(["ja", "fr-CA", "en"]), Language::French);
    assert_eq!(Language::first_of(["C", "de-DE"]), Language::English);
    assert_eq!(Language::first_of(["ja"]), Language::English);
}
