//! The two dailies: how today's stand, and a result to paste.

use jiff::civil::Date;

use super::records::rounds_score;
use crate::play::{Match, Standings};
use crate::rules::sea::{Outcome, SeaGame};
use crate::rules::{Ending, Game, Kind, Record};
use crate::store::{Try, round_endings, rounds_won_and_lost};
use crate::words::{self, say};

/// How many shots of a daily challenge one symbol stands for.
const VOLLEY: usize = 5;

pub struct Ticket {
    pub date: String,
    pub title: String,
    /// What taking it means.
    pub terms: String,
    /// How today's try stands.
    pub state: String,
    pub is_won: bool,
}

impl Ticket {
    pub fn new(today: Date, taken: Option<&Try>) -> Self {
        let is_over = taken.is_some_and(|taken| taken.result.is_some());
        Self {
            date: say!("menu-daily-date", day = words::day(today)),
            title: say!("menu-daily"),
            terms: if is_over {
                say!("menu-daily-again")
            } else {
                say!("menu-daily-terms")
            },
            state: taken.map_or_else(|| say!("menu-daily-unplayed"), state_of),
            is_won: taken.is_some_and(|taken| taken.result == Some(Ending::Won) && !taken.practice),
        }
    }

    pub fn of_deal(today: Date, taken: Option<&Try>) -> Self {
        let mut ticket = Self::new(today, taken);
        ticket.title = Kind::DailyDeal.to_string();
        if taken.is_none_or(|taken| taken.result.is_none()) {
            ticket.terms = say!("menu-daily-deal-terms");
        }
        ticket
    }

    /// All of it, as it is read out.
    pub fn sentence(&self) -> String {
        words::commas([&self.title, &self.date, &self.terms, &self.state])
    }
}

fn state_of(taken: &Try) -> String {
    match taken.result {
        None => say!("menu-daily-under-way"),
        Some(_) if taken.practice => say!("menu-daily-practice"),
        _ if let Some(rounds) = taken.rounds => rounds_score(rounds),
        Some(Ending::Won) => say!("menu-daily-won", shots = taken.shots),
        Some(Ending::Unfinished) => say!("menu-daily-abandoned"),
        Some(Ending::Lost | Ending::Drawn) => say!("menu-daily-lost"),
    }
}

/// "Daily deal · 4 Mar · 3-day streak", if the game is a daily.
pub fn occasion(game: &Match, standings: &Standings) -> Option<String> {
    let record = &game.record;
    let (daily, day) = (record.kind().to_string(), words::day(record.daily?));
    let id = record.id.as_deref().filter(|_| game.counts());
    Some(match id.map_or(0, |id| standings.run_of_days(id)) {
        0 => say!("daily-occasion", daily, day),
        days => say!("daily-occasion-streak", daily, day, days),
    })
}

/// The result of a finished daily, which shows no square and no tile. It ends with a link to the
/// same daily on the `page`, or else on the package's home page if it has one.
pub fn result_to_paste(game: &Match, standings: &Standings, page: Option<&str>) -> Option<String> {
    let occasion = occasion(game, standings).filter(|_| game.finished)?;
    let (symbols, score) = match &game.record.game {
        Game::Primes(_) => rounds_in_symbols(&game.record),
        Game::Sea(log) => shots_in_symbols(&SeaGame::after(log)),
    };
    let mut text = if game.counts() {
        say!("daily-paste", occasion, symbols, score)
    } else {
        say!("daily-paste-practice", occasion, symbols, score)
    };
    let home = option_env!("CARGO_PKG_HOMEPAGE").filter(|home| !home.is_empty());
    if let Some(address) = page.or(home) {
        text += &format!("\n{address}{}", game.record.kind().to_link());
    }
    Some(text)
}

/// What begins the daily that a pasted result links to. Punctuation after the link is ignored.
#[cfg(any(target_family = "wasm", test))]
pub fn linked_daily(link: &str) -> Option<crate::play::Request> {
    use crate::play::Request;
    let dailies = [
        (Kind::Daily, Request::Daily),
        (Kind::DailyDeal, Request::DailyDeal),
    ];
    let is_linked = |(daily, _): &(Kind, Request)| link.contains(&daily.to_link());
    Some(dailies.into_iter().find(is_linked)?.1)
}

fn rounds_in_symbols(record: &Record) -> (String, String) {
    let symbol = |ending| match ending {
        Ending::Won => '⭐',
        Ending::Drawn => '➖',
        Ending::Lost | Ending::Unfinished => '❌',
    };
    let symbols = round_endings(record).into_iter().map(symbol).collect();
    (symbols, rounds_score(rounds_won_and_lost(record)))
}

/// A symbol for the best of each volley: a sinking, a hit or a miss.
fn shots_in_symbols(sea_game: &SeaGame) -> (String, String) {
    let worth = |outcome: &Outcome| match outcome {
        Outcome::Struck { sunk, .. } if !sunk.is_empty() => 2,
        Outcome::Struck { hits: 1.., .. } => 1,
        _ => 0,
    };
    let volleys = sea_game.moves.chunks(VOLLEY);
    let bests = volleys.filter_map(|shots| shots.iter().map(|(.., outcome)| worth(outcome)).max());
    let score = if sea_game.winner() == Some(Record::OWNER) {
        say!("records-won-in-shots", shots = sea_game.moves.len())
    } else {
        say!("ranking-out-of-shots")
    };
    (bests.map(|best| ['🌊', '💥', '🔥'][best]).collect(), score)
}
