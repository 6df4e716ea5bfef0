//! The past games, with the lists that follow from them.
//!
//! A list is a function of the history, plus the lines in its file that no game accounts for. Those
//! came from outside, and are kept. The rest of the file is a cache, which is brought up to date on
//! reading.

use super::ranking::Complaint;
use super::{Bests, DAILIES, Entry, Store, Try, Win};
use crate::rules::Record;

#[derive(Default)]
pub struct Ledger {
    /// Every player's, in the order played.
    pub games: Vec<Entry>,
    /// Best first.
    pub challenge: Vec<Win>,
    pub battleboats: Bests,
    /// The tries at the daily challenge, newest first.
    pub daily: Vec<Try>,
    /// Likewise.
    pub daily_deal: Vec<Try>,
    /// About lines of the Challenge's ranking.
    pub complaints: Vec<Complaint>,
}

impl Store {
    pub fn ledger(&mut self) -> Ledger {
        self.exclusively(|store| {
            let saves = store.saves();
            let games = store.games();
            store.ledger_of(games, &saves)
        })
    }

    pub(super) fn ledger_of(&mut self, mut games: Vec<Entry>, saves: &[Record]) -> Ledger {
        let [daily, daily_deal] = DAILIES.map(|daily| self.derive_tries(daily, &mut games, saves));
        let (challenge, complaints) = self.derive_ranking(&games);
        let battleboats = self.derive_bests(&games);
        Ledger {
            games,
            challenge,
            battleboats,
            daily,
            daily_deal,
            complaints,
        }
    }
}

/// Enough of a name to tell whose line it is, beside a result and a second. It leaves out the
/// letters that an editor may have saved in another encoding.
pub(super) fn name_key(name: Option<&str>) -> String {
    name.unwrap_or_default()
        .chars()
        .filter(char::is_ascii)
        .collect::<String>()
        .trim()
        .to_ascii_lowercase()
}

/// Adds to `ours` whatever `theirs` has more of, so that doing it again adds nothing. Says whether
/// it added any.
pub(super) fn merge_lines<T, Key: Ord>(
    ours: &mut Vec<T>,
    theirs: Vec<T>,
    key: impl Fn(&T) -> Key,
) -> bool {
    let mut unmatched = std::collections::BTreeMap::new();
    for line in ours.iter() {
        *unmatched.entry(key(line)).or_insert(0) += 1;
    }
    let before = ours.len();
    for line in theirs {
        match unmatched.get_mut(&key(&line)) {
            Some(count @ 1..) => *count -= 1,
            _ => ours.push(line),
        }
    }
    ours.len() > before
}
