//! Today's daily challenge, as the menu offers it.

use jiff::civil::Date;

use crate::rules::Ending;
use crate::store::Try;
use crate::words::{self, say};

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

    /// All of it, as it is read out.
    pub fn sentence(&self) -> String {
        words::commas([&self.title, &self.date, &self.terms, &self.state])
    }
}

fn state_of(taken: &Try) -> String {
    match taken.result {
        None => say!("menu-daily-under-way"),
        Some(_) if taken.practice => say!("menu-daily-practice"),
        Some(Ending::Won) => say!("menu-daily-won", shots = taken.shots),
        Some(Ending::Unfinished) => say!("menu-daily-abandoned"),
        Some(Ending::Lost | Ending::Drawn) => say!("menu-daily-lost"),
    }
}
