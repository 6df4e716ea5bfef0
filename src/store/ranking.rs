//! The Challenge's ranking, in `record.txt`: one win a line, best first.

use jiff::civil::DateTime;
use serde::Serialize;

use super::Store;
use crate::rules::text::{self, MAX_BYTES, ReadError};

const FILE: &str = "record.txt";

/// The fields are in the order by which wins rank.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Win {
    pub shots: usize,
    pub date: DateTime,
    pub name: Option<String>,
}

#[derive(Default)]
struct Ranking {
    wins: Vec<Win>,
    /// Lines that could not be read, with their numbers. They are written back as they are.
    unread: Vec<(usize, String)>,
}

impl Win {
    /// Reads our own line, `42 2021-04-05T23:55:31 Name`, or the original Sea Battle's, whose date is
    /// C's `Mon Apr  5 23:55:31 2021`.
    fn parse(line: &str) -> Option<Self> {
        let mut rest = line;
        let mut word = || {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            rest = after.trim_start();
            word
        };
        let shots = word().parse().ok().filter(|shots| (1..=100).contains(shots))?;
        let date: DateTime = match word() {
            iso if iso.starts_with(|c: char| c.is_ascii_digit()) => iso.parse().ok()?,
            _weekday => DateTime::strptime("%b %d %H:%M:%S %Y", [word(), word(), word(), word()].join(" ")).ok()?,
        };
        // What is read must read the same once written: so no padding around the name, and no sign on the year.
        let name = rest.replace(char::is_control, " ").trim_matches(is_padding).to_owned();
        (date.year() >= 0).then(|| Self { shots, date, name: Some(name).filter(|name| !name.is_empty()) })
    }
}

/// Space, and the marks that editors leave: old ones end a file with Ctrl-Z.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\0' | '\u{feff}')
}

impl Ranking {
    fn parse(text: &str) -> Self {
        let mut ranking = Self::default();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let words = line.trim_matches(is_padding);
            match Win::parse(words) {
                Some(win) => ranking.wins.push(win),
                // The original fills a new file with "empty".
                None if words.is_empty() || words.eq_ignore_ascii_case("empty") => {}
                None => ranking.unread.push((number, line.into())),
            }
        }
        ranking.wins.sort();
        ranking
    }

    fn write(&self) -> String {
        let wins = self
            .wins
            .iter()
            .map(|win| format!("{}  {}  {}", win.shots, win.date, win.name.as_deref().unwrap_or_default()));
        wins.map(|line| line.trim_end().to_owned())
            .chain(self.unread.iter().map(|(_, line)| line.clone()))
            .map(|line| line + "\n")
            .collect()
    }
}

impl Store {
    fn read_ranking(&mut self) -> Ranking {
        match self.read(FILE) {
            Some(bytes) if bytes.len() > MAX_BYTES => {
                self.leave_alone(FILE, &ReadError::TooLarge.to_string());
                Ranking::default()
            }
            bytes => Ranking::parse(&text::decode(&bytes.unwrap_or_default())),
        }
    }

    /// The wins, best first, and a sentence about any lines that could not be read.
    pub fn load_ranking(&mut self) -> (Vec<Win>, Option<String>) {
        let Ranking { wins, unread } = self.read_ranking();
        let complaint = unread.first().map(|(number, line)| {
            let start: String = line.chars().take(30).collect();
            let others = if unread.len() > 1 { format!(", as are {} more", unread.len() - 1) } else { String::new() };
            format!("Line {number} of {FILE} ({start:?}) is not shots, a date and a name. It is kept but not ranked{others}.")
        });
        (wins, complaint)
    }

    /// Adds to the file as it is now, since another copy of the game may have added to it.
    pub(super) fn add_win(&mut self, win: Win) {
        let mut ranking = self.read_ranking();
        ranking.wins.push(win);
        ranking.wins.sort();
        self.write(FILE, &ranking.write());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_with_stray_characters_reads_the_same_once_written() {
        for name in ["\0 Ann", "Ann\u{1}", "Ann\u{feff}\u{1}"] {
            let ranking = Ranking::parse(&format!("38 2026-12-25T08:00:00 {name}\n"));
            assert_eq!(ranking.wins[0].name.as_deref(), Some("Ann"), "{name:?}");
            assert_eq!(Ranking::parse(&ranking.write()).wins, ranking.wins);
        }
    }

    #[test]
    fn a_year_with_a_sign_is_kept_unread() {
        let line = "42 Mon Apr  5 23:55:31 -021\n";
        assert_eq!(Ranking::parse(line).write(), line);
    }
}
