//! Under the pseudo-language, which accents every message, no English shows.

mod commands;
mod online;
mod translated;
mod variants;

use super::dealt::ANY_ROUND;
use super::folder::{CHALLENGE, Data};
use super::format_2::example;
use super::officers::Voyage;
use super::{Outcome, run};

/// What the player types, and so is never translated.
const KEYWORDS: &str = "yes no menu quit help hint undo review back mistake turn list try share done up \
    lay marks cook dealt officers deal set classic all print random clear missile drone coordinates target \
    easy normal hard impossible ready resign signal";
/// The same, for what is a keyword only as a whole.
const KEY_PHRASES: [&str; 1] = ["give up"];
/// The names of the program, its commands, options and their values.
const COMMAND_LINE: &str = "wardroom exe open text solve replay records export import engine arena join \
    de es fr pt BR br ru zh Hans hans \
    seed data dir json level language version games fleet side layout hide wrecks match threads \
    record timeout primes campaign rank deals en XA WARDROOM DATA \
    serve listen site trust proxy max rooms connections database per address wrong codes messages \
    second idle days unjoined hours Forwarded For \
    rules turn counting hiding classic russian salvo one again \
    uniform rim apart across parallel huddled corner repeat rota change fickle";
const PLACEHOLDERS: &str =
    "OPTIONS COMMAND DIR TAG FILE TILE LENGTHS STYLE SECONDS PROGRAM NAME KIND LINK ADDRESS";
/// Players and files that these tests use.
const NAMES: [&str; 6] = [
    "Zoë",
    "Ève",
    "record.txt",
    "profile.json",
    "damaged",
    "copy.json",
];

/// Asserts that `text` has no run of two or more ASCII letters, but for what is allowed.
#[track_caller]
fn assert_no_english(text: &str, phrases: &[&str], words: &[&str]) {
    let phrases = phrases.iter().chain(&NAMES);
    let rest = phrases.fold(text.to_owned(), |text, phrase| text.replace(phrase, " "));
    let allowed: Vec<&str> = words.iter().flat_map(|list| list.split(' ')).collect();
    let is_english = |word: &str| word.len() > 1 && !allowed.contains(&word);
    let has_english = |line: &&str| {
        line.split(|letter: char| !letter.is_ascii_alphabetic())
            .any(is_english)
    };
    let english: Vec<&str> = rest
        .lines()
        // A shared record is JSON.
        .filter(|line| !line.starts_with("{\"format\""))
        .filter(has_english)
        .collect();
    assert!(english.is_empty(), "English in:\n{}", english.join("\n"));
}

fn pseudo(arguments: &str) -> String {
    format!("--language en-XA {arguments}")
}

impl Outcome {
    fn everything(&self) -> String {
        format!("{}{}", self.out, self.err)
    }
}

impl Data {
    fn twin(&self) -> Self {
        let twin = Self::empty();
        for (path, bytes) in self.snapshot() {
            let name = path.strip_prefix(self.path()).unwrap();
            twin.write(name.to_str().unwrap(), bytes);
        }
        twin
    }

    /// Plays the same lines in both languages. The English `passages` show that they reach what
    /// they are meant to, and the prompts that the pseudo-language went the same way.
    #[track_caller]
    fn tour(&self, arguments: &str, lines: &str, passages: &[&str]) {
        let input = lines.replace('|', "\n") + "\n";
        let accented = self.twin().run(&pseudo(arguments), &input);
        let english = self.run(arguments, &input);
        english.says(passages);
        accented.says(&[]);
        let prompts = |outcome: &Outcome| outcome.out.matches(": \n").count();
        assert_eq!(prompts(&accented), prompts(&english), "{}", accented.out);
        assert_no_english(&accented.everything(), &KEY_PHRASES, &[KEYWORDS]);
    }

    fn of_zoe() -> Self {
        let data = Self::empty();
        data.keys("1 Zoë");
        data
    }
}

/// A shot at each square of a board of ten, row by row.
fn sweep() -> String {
    let row = |row| ('A'..='J').map(move |column| format!("{column}{row}|"));
    (1..=10).flat_map(row).collect()
}

#[test]
fn the_menu_registration_and_help() {
    let data = Data::empty();
    let overlong = "1".repeat(5000);
    data.tour(
        "text",
        &format!("9|{overlong}|2|?|Z|Бартоломеус|Z\u{1b}ë|Zoë|m|3|r|l|4"),
        &[
            "Guided round",
            "Choose 1, 2, 3 or 4",
            "longer than the limit",
            "Play needs a registered player",
            "Type yours",
            "that one has 1.",
            "that one has 11.",
            "no control",
            "Welcome aboard, Zoë",
            "A WORKED EXAMPLE",
            "No games yet",
            "Fair winds!",
        ],
    );
}

#[test]
fn a_game_of_primes_its_review_and_a_retry() {
    let data = Data::of_zoe();
    data.tour(
        "text --seed 1",
        "2|9|1|0|3|4|9|yes|14|21|4|x|u|?|h|7|7|u|7|5|3|2|1|x|m",
        &[
            "Choose 1 to 7",
            "A game has 1 to 9 rounds",
            "Answer yes or no",
            "from 15 to 30",
            "With a chosen seed",
            "There is no tile 4",
            "Type a tile's value",
            "nothing to take back",
            "A WORKED EXAMPLE",
            "already been played",
            "taken back",
            "wins the round",
            "The round is over",
        ],
    );
    let rounds = "||1|2|3|5|7".repeat(2);
    data.tour(
        "text",
        &format!("c{rounds}||x|review||mistake|turn|x|list|share|1|try|2|try|3|back|done|no|r|x|1"),
        &[
            "Rounds won",
            "Answer yes or no, or type review",
            "The turning point",
            "Press Enter for the next move",
            "Accuracy",
            "This try is practice",
            "Results of Zoë",
            "Type a number from the list",
        ],
    );
}

#[test]
fn dealt_hands_and_laying_them_out() {
    let data = Data::of_zoe();
    data.save("Zoë", example(&[5, 2]));
    let round = ANY_ROUND.replace(' ', "|");
    data.tour(
        "text",
        &format!("c|x|marks|lay|back|x|7 5 1|3|done|{round}|x|review|1|done|no|2|4|m"),
        &[
            "A new mark",
            "Laid out",
            "would end here",
            "Marks",
            "Review",
        ],
    );
}

#[test]
fn every_stage_of_a_campaign() {
    Voyage::default().won().saved_for("Zoë").tour(
        "text",
        "c|x|13|3 a|marks|11|a|f|ab|z|fe||x|h|lay 1||1",
        &[
            "Your reward",
            "sea chest",
            "If you play",
            "Laid out",
            "I played",
        ],
    );
    Voyage::default().at_last_tile(2).saved_for("Zoë").tour(
        "text",
        "c|5|x||x||x",
        &["A lantern goes out", "play the table again", "whole chest"],
    );
    Voyage::at_admiral().at_last_tile(1).saved_for("Zoë").tour(
        "text",
        "c|5||x|no|2|5",
        &["The wardroom is yours", "Rank 2"],
    );
}

#[test]
fn the_questions_and_the_saved_games() {
    let data = Data::of_zoe();
    data.tour("text", "2|1|3|1|no|21", &["Your tile"]);
    data.tour(
        "text",
        "c|h|no|7|u|no|m|2|1|||||no|m|2|2|2|A1|m|o|9|give up 1|no|give up 1|yes|1",
        &[
            "Take a hint?",
            "Take your tile back?",
            "Replace your saved game?",
            "Other saved games: 1",
            "Your saved games",
            "or give one up",
            "Give this game up?",
        ],
    );
}

#[test]
fn the_guided_round_and_the_puzzles() {
    let data = Data::of_zoe();
    data.tour(
        "text",
        "g|1|h|3|7|1|2|5||m|p|99|target 31|target 21|1|3|2||5||m|p|46|1|5|m|p|dealt|set 0|11|1|5|m",
        &[
            "For this lesson",
            "have no hints",
            "Not quite",
            "Well found!",
            "0 of 61",
            "1 to 61",
            "15 to 30",
            "Solved!",
            "2 of 61 solved, 1 star",
            "My best answer",
            "I had no way out",
            "Look 3 ahead",
            "A set is a number",
        ],
    );
}

#[test]
fn a_battle_from_its_placement_to_what_was_learned() {
    let data = Data::of_zoe();
    data.tour(
        "text --seed 1",
        "2|2|1|4|9|0|0|0|0|0|0|0|0|1|1|no|x|A1-A9|A1-B2|A1-C1|A1-A2|u|c|r|x|",
        &[
            "Choose a number from 0 to 3",
            "at least one ship",
            "A ship is its two end squares",
            "9 squares long",
            "neither across nor down",
            "The fleet is placed",
            "Enemy waters",
        ],
    );
    data.tour(
        "text",
        &format!(
            "c|h|u|?|print|x|K1|A1|{}review|list|1|2|3|mistake|done|no|l|no",
            sweep()
        ),
        &[
            "a ship lies there",
            "K1 is off the board",
            "I fired at",
            "already been fired on",
            "wins the battle",
            "Accuracy",
            "Make it forget you?",
        ],
    );
}

#[test]
fn the_challenge_and_the_daily_challenge() {
    let data = Data::of_zoe();
    data.write("record.txt", "42 2021-04-05T23:55:31\n???\n");
    for start in ["2|2|2", "2|2|3"] {
        data.tour("text", start, &["Enemy waters"]);
        data.tour("text", &data.winning_lines(), &["sinks the fleet"]);
    }
    data.tour(
        "text --seed 1",
        &format!(
            "2|2|2|h|{}review|mistake|try|back|done|no|r||2|2|3",
            sweep()
        ),
        &[
            "It is kept but not ranked",
            "Play again",
            "Mistake",
            "Daily challenges",
            "Results of Zoë",
        ],
    );
}

#[test]
fn battleboats_with_every_power() {
    let data = Data::of_zoe();
    data.tour("text", "2|3|1", &["Uses left"]);
    data.tour("text", &data.winning_lines(), &["sinks the fleet"]);
    data.tour(
        "text --seed 1",
        "2|3|1|?|x|9,9|2,3|2,3|missile|9 9|0 0|missile|drone|x|r|8|1|drone|coordinates|h",
        &[
            "Best at Standard",
            "The missile's target",
            "Scan a row",
            "Which one",
            "a ship lies there",
        ],
    );
    data.tour(
        "text",
        &format!("{}review|list|1|2|3|4|done|no|r", data.winning_lines()),
        &["sinks the fleet", "Accuracy", "Results of Zoë"],
    );
}

#[test]
fn a_damaged_file_is_reported() {
    let data = Data::empty();
    data.write("profile.json", "");
    data.tour("text", "4", &["could not be read"]);
}
