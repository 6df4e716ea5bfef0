//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder may use only those before it.
const LAYERS: [(&str, &[&str]); 3] = [
    (
        "",
        &[
            "rules", "ai", "protocol", "store", "socket", "play", "words", "present", "server",
            "gui", "cli",
        ],
    ),
    (
        "play",
        &[
            "game", "primes", "sea", "games", "history", "menu", "online", "study", "serve",
        ],
    ),
    (
        "gui",
        &[
            "engine", "frame", "art", "kit", "input", "effects", "online", "primes", "sea",
            "screens", "officers", "platform",
        ],
    ),
];

/// The source files under `folder`, other than tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let shipped = paths.filter(|path| path.file_stem().unwrap() != "tests");
    shipped
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The names that follow `prefix` in `code`, whether alone or in braces.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let first_word = |text: &'a str| {
        text.trim_start()
            .split(|letter: char| !letter.is_alphanumeric())
            .next()
            .unwrap()
    };
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(list) => list
            .split(';')
            .next()
            .unwrap()
            .split(',')
            .map(first_word)
            .collect(),
        None => vec![first_word(rest)],
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let mut imports = 0;
    for (parent, folders) in LAYERS {
        let prefix = if parent.is_empty() {
            "crate::".into()
        } else {
            format!("crate::{parent}::")
        };
        for (place, folder) in folders.iter().enumerate() {
            for file in sources(&Path::new("src").join(parent).join(folder)) {
                let code = fs::read_to_string(&file).unwrap();
                for name in names_after(&prefix, &code) {
                    let is_engine = *folder == "platform" && ["engine", "plugin"].contains(&name);
                    assert!(
                        folders[..=place].contains(&name) || is_engine,
                        "{file:?} uses {prefix}{name}"
                    );
                    imports += 1;
                }
            }
        }
    }
    assert!(imports > 500, "only {imports} imports were found");
}
