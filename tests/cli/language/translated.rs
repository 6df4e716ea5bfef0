//! The terminal in the real languages.

use unicode_width::UnicodeWidthStr;

use crate::folder::Data;
use crate::{command, finish, run};

/// Each with a word of its menu.
const LANGUAGES: [(&str, &str); 6] = [
    ("de", "Spielen"),
    ("es", "Jugar"),
    ("fr", "Jouer"),
    ("pt-BR", "Jogar"),
    ("ru", "Играть"),
    ("zh-Hans", "退出"),
];

/// Only on Linux does the environment say what the system's language is.
#[cfg(target_os = "linux")]
#[test]
fn the_system_picks_the_language_unless_the_option_does() {
    let data = Data::empty();
    let menu = |arguments, variables: &[(&str, &str)]| {
        let mut command = command(data.path(), arguments);
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        let child = command.envs(variables.iter().copied()).spawn();
        finish(child.unwrap(), "")
    };
    let german = ("LANG", "de_AT.UTF-8");
    menu("text", &[german]).says(&["Spielen"]);
    menu("text", &[german, ("LANGUAGE", "ja:ru")]).says(&["Играть"]);
    menu("text", &[german, ("LC_ALL", "C")]).says(&["Play"]);
    menu("text", &[("LANG", "ja_JP.UTF-8")]).says(&["Play"]);
    menu("text --language fr", &[german]).says(&["Jouer"]);
}

#[test]
fn the_help_is_wrapped_to_eighty_columns_in_every_language() {
    for (tag, word) in LANGUAGES {
        let outcome = run(&format!("--language {tag} text"), "3\n1\n");
        outcome.says(&[word]);
        let lines: Vec<_> = outcome.out.lines().collect();
        assert!(lines.len() > 50, "{}", outcome.out);
        for line in lines {
            assert!(line.width() <= 80, "{tag}: {line}");
            assert!(!line.starts_with(['，', '。']), "{tag}: {line}");
        }
    }
}

#[test]
fn a_choice_is_taken_by_its_translated_name() {
    let data = Data::of_zoe();
    let outcome = data.run("--language de text", "2\nSeeschlacht\n");
    let by_number = data.run("--language de text", "2\n2\n");
    assert_eq!(outcome.out, by_number.out);
}

#[test]
fn claps_own_help_and_complaints_are_translated() {
    let german = |arguments: &str| run(&format!("--language de {arguments}"), "");
    german("--help").says(&["eines Befehls", "[Standard: 21]", "Die Version ausgeben"]);
    german("help arena").says(&[
        "[mögliche Werte: wardroom, ",
        "- rim: ",
        "Die Hilfe ausgeben",
    ]);
    german("--bogus").fails(2, "--bogus ist hier weder Befehl noch Option.");
    german("replay").fails(2, "Es fehlt: <FILE>.");
    german("solve --target").fails(2, "Es fehlt: --target <N>.");
    german("solve --target 99").fails(2, "--target <N> kann nicht „99“ sein.");
    german("solve 3 --record -").fails(2, "geht nicht zusammen mit");
}

#[test]
fn answers_are_taken_in_the_language_and_in_full_width() {
    let play = |tag: &str, keys: &str| {
        let arguments = format!("--language {tag} --seed 1 text");
        Data::of_zoe().run(&arguments, keys.replace(' ', "\n")).out
    };
    let plain = "2 1 3 1 yes 21 1 2 3 5 7  ";
    assert_eq!(play("de", &plain.replace("yes", "Ja")), play("de", plain));
    assert_ne!(play("de", &plain.replace("yes", "nein")), play("de", plain));
    assert_eq!(
        play("zh-Hans", "２ １ ３ １ 是 ２１ １ ２ ３ ５ ７  "),
        play("zh-Hans", plain)
    );
}
