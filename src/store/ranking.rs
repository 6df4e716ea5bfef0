//! The Challenge's ranking, in `record.txt`: one win a line, best first.

use std::collections::HashSet;

use encoding_rs::UTF_8;
use jiff::civil::{DateTime, Time};
use serde::Serialize;

use super::ledger::{merge_lines, name_key};
use super::{Entry, Store, clock};
use crate::rules::Kind;
use crate::rules::text::{self, MAX_BYTES, ReadError};

pub const FILE: &str = "record.txt";
/// The places whose wins are copied to the file from the history. More could pass its size limit.
const CACHED_PLACES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Win {
    pub shots: usize,
    pub date: DateTime,
    pub name: Option<String>,
    /// Nothing for a line from outside.
    #[serde(skip)]
    pub id: Option<String>,
    /// Its line as it was read, where that is not UTF-8.
    #[serde(skip)]
    bytes: Option<Vec<u8>>,
}

/// What is wrong with some lines of the file. It names the first, and counts the `others`.
#[derive(Clone, Debug, PartialEq)]
pub enum Complaint {
    NoWin {
        number: usize,
        start: String,
        others: usize,
    },
    NotUtf8 {
        number: usize,
        others: usize,
    },
}

#[derive(Default)]
struct Ranking {
    wins: Vec<Win>,
    /// Lines that are no win. They are written back as they are.
    unread: Vec<Vec<u8>>,
    complaints: Vec<Complaint>,
}

impl Win {
    fn of(game: &Entry) -> Self {
        Self {
            shots: game.summary.shots,
            date: game.date,
            name: game.name.clone(),
            id: Some(game.id.clone()),
            bytes: None,
        }
    }

    /// What tells which game a line stands for.
    fn key(&self) -> (usize, DateTime, String) {
        (self.shots, self.date, name_key(self.name.as_deref()))
    }

    /// Reads our own line, `42 2021-04-05T23:55:31 Name`, or the original Sea Battle's, whose date
    /// is C's `Mon Apr  5 23:55:31 2021`.
    fn parse(line: &str) -> Option<Self> {
        let mut rest = line.trim_matches(is_padding);
        let shots = take_word(&mut rest)
            .parse()
            .ok()
            .filter(|shots| (1..=100).contains(shots))?;
        let date = take_date(&mut rest)?;
        // What is read must read the same once written: so no padding around the name, and no sign
        // on the year.
        let name = rest
            .replace(char::is_control, " ")
            .trim_matches(is_padding)
            .to_owned();
        let name = Some(name).filter(|name| !name.is_empty());
        (date.year() >= 0).then_some(Self {
            shots,
            date,
            name,
            id: None,
            bytes: None,
        })
    }

    fn line(&self) -> String {
        format!(
            "{}  {}  {}",
            self.shots,
            self.date,
            self.name.as_deref().unwrap_or_default()
        )
        .trim_end()
        .to_owned()
    }

    fn survives_writing(&self) -> bool {
        Self::parse(&self.line()).is_some_and(|read| read.key() == self.key())
    }
}

fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    *rest = after.trim_start();
    word
}

fn take_date(rest: &mut &str) -> Option<DateTime> {
    let is_figure = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    let first = take_word(rest);
    if !is_figure(first) {
        let after_weekday = [(); 4].map(|()| take_word(rest)).join(" ");
        return DateTime::strptime("%b %d %H:%M:%S %Y", after_weekday).ok();
    }
    let date: DateTime = first.parse().ok()?;
    let next = take_word(&mut &**rest);
    let time_follows = !first.contains(['T', 't']) && is_figure(next) && next.contains(':');
    if !time_follows {
        return Some(date);
    }
    // A spreadsheet drops the hour's leading zero.
    let zero = if next.find(':') == Some(1) { "0" } else { "" };
    let time: Time = format!("{zero}{}", take_word(rest)).parse().ok()?;
    Some(date.date().to_datetime(time))
}

/// Space, and the marks that editors leave: old ones end a file with Ctrl-Z.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\0' | '\u{feff}')
}

/// Lines that end in LF, CR or both.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    lines.flat_map(|line| line.split(|&byte| byte == b'\r'))
}

impl Ranking {
    fn parse(file: &[u8]) -> Self {
        let (decoded, encoding, _) = text::format_1_encoding(file).decode(file);
        // A line that is not UTF-8 keeps its own bytes.
        let file = if encoding == UTF_8 {
            file
        } else {
            decoded.as_bytes()
        };
        let mut ranking = Self::default();
        let mut no_win = Vec::new();
        let mut not_utf8 = Vec::new();
        for (bytes, number) in lines(file).zip(1..) {
            let (line, is_damaged) = UTF_8.decode_without_bom_handling(bytes);
            let words = line.trim_matches(is_padding);
            match Win::parse(words) {
                Some(win) => {
                    not_utf8.extend(is_damaged.then_some(number));
                    ranking.wins.push(Win {
                        bytes: is_damaged.then(|| bytes.into()),
                        ..win
                    });
                }
                // The original fills a new file with "empty".
                None if words.is_empty() || words.eq_ignore_ascii_case("empty") => {}
                None => {
                    no_win.push((number, words.chars().take(30).collect::<String>()));
                    ranking.unread.push(bytes.into());
                }
            }
        }
        if let [(number, start), others @ ..] = &no_win[..] {
            ranking.complaints.push(Complaint::NoWin {
                number: *number,
                start: start.clone(),
                others: others.len(),
            });
        }
        if let [number, others @ ..] = &not_utf8[..] {
            ranking.complaints.push(Complaint::NotUtf8 {
                number: *number,
                others: others.len(),
            });
        }
        ranking
    }

    fn write(&self) -> Vec<u8> {
        let wins = self
            .wins
            .iter()
            .map(|win| win.bytes.clone().unwrap_or_else(|| win.line().into()));
        wins.chain(self.unread.iter().cloned())
            .flat_map(|line| line.into_iter().chain(*b"\n"))
            .collect()
    }
}

impl Store {
    fn load_ranking(&mut self) -> Ranking {
        let bytes = self.documents.read(FILE).unwrap_or_default();
        if bytes.len() > MAX_BYTES {
            self.documents.leave_alone(FILE, ReadError::TooLarge.into());
            return Ranking::default();
        }
        Ranking::parse(&bytes)
    }

    /// Every win, best first: fewest shots, and then the one that came first.
    pub(super) fn derive_ranking(&mut self, games: &[Entry]) -> (Vec<Win>, Vec<Complaint>) {
        let stored = self.load_ranking();
        let zone = clock::zone();
        let won = games
            .iter()
            .filter(|game| game.is_ranked_win(Kind::Challenge));
        let mut ranked: Vec<(u64, Win)> = won.map(|game| (game.order(), Win::of(game))).collect();
        let dates: HashSet<DateTime> = stored.wins.iter().map(|line| line.date).collect();
        let known: HashSet<_> = ranked
            .iter()
            .filter(|(_, win)| dates.contains(&win.date))
            .map(|(_, win)| win.key())
            .collect();
        let outside = stored
            .wins
            .iter()
            .filter(|line| !known.contains(&line.key()));
        ranked.extend(outside.map(|line| (clock::stamp_of(line.date, &zone), line.clone())));
        ranked.sort_by_cached_key(|(order, win)| (win.shots, *order));
        let wins: Vec<Win> = ranked.into_iter().map(|(_, win)| win).collect();

        let belongs = |(place, win): &(usize, &Win)| {
            win.id.is_none() || (*place < CACHED_PLACES && win.survives_writing())
        };
        let cached: Vec<Win> = wins
            .iter()
            .enumerate()
            .filter(belongs)
            .map(|(_, win)| win.clone())
            .collect();
        let Ranking {
            wins: mut listed,
            unread,
            mut complaints,
        } = stored;
        if merge_lines(&mut listed, cached.clone(), Win::key) {
            self.cache(
                FILE,
                Ranking {
                    wins: cached,
                    unread,
                    complaints,
                }
                .write(),
            );
            // Its lines have moved.
            complaints = self.load_ranking().complaints;
        }
        (wins, complaints)
    }

    /// Adds the lines of another store that no game of its own accounts for.
    pub(super) fn merge_ranking(&mut self, other: &mut Store, their_wins: Vec<Win>) {
        let mut ours = self.load_ranking();
        let outside = their_wins
            .into_iter()
            .filter(|win| win.id.is_none())
            .collect();
        let more_wins = merge_lines(&mut ours.wins, outside, Win::key);
        let as_text = |line: &Vec<u8>| text::decode(line).into_owned();
        if merge_lines(&mut ours.unread, other.load_ranking().unread, as_text) || more_wins {
            ours.wins.sort_by_key(|win| (win.shots, win.date));
            self.save_bytes(FILE, ours.write());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Ranking {
        Ranking::parse(text.as_bytes())
    }

    #[test]
    fn a_line_with_stray_characters_reads_the_same_once_written() {
        for name in ["\0 Ann", "Ann\u{1}", "Ann\u{feff}\u{1}"] {
            let ranking = parse(&format!("38 2026-12-25T08:00:00 {name}\n"));
            assert_eq!(ranking.wins[0].name.as_deref(), Some("Ann"), "{name:?}");
            assert_eq!(Ranking::parse(&ranking.write()).wins, ranking.wins);
        }
    }

    #[test]
    fn a_year_with_a_sign_is_kept_unread() {
        let line = "42 Mon Apr  5 23:55:31 -021\n";
        assert_eq!(parse(line).write(), line.as_bytes());
    }

    #[test]
    fn a_time_after_a_space_is_no_part_of_the_name() {
        for (line, clean) in [
            ("38 2026-12-25 08:00:00 Bob", "38  2026-12-25T08:00:00  Bob"),
            ("38\t2026-12-25 8:05\tBob", "38  2026-12-25T08:05:00  Bob"),
            ("38 2026-12-25 007", "38  2026-12-25T00:00:00  007"),
            (
                "38 2026-12-25T08:00:00 12:30",
                "38  2026-12-25T08:00:00  12:30",
            ),
        ] {
            assert_eq!(parse(line).wins[0].line(), clean);
        }
        assert_eq!(parse("38 2026-12-25 25:00 Bob").unread.len(), 1);
    }
}
