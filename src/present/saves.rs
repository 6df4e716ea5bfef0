//! Saved games, and a fleet that was left half placed.

use jiff::civil::{Date, DateTime};

use super::saved_room::SavedRoom;
use super::sea::rules_title;
use super::setup::Title;
use crate::play::{Bookmark, Company, Request, Saves};
use crate::rules::sea::{RuleSet, Rules};
use crate::rules::tiles::Variant;
use crate::rules::tiles::campaign::Officer;
use crate::rules::{BySeat, Game, Kind, Record, Seat};
use crate::words::{self, say};

/// Something to go back to.
pub struct SavedGame {
    pub place: Bookmark,
    pub kind: Kind,
    /// For the menu: "Challenge, turn 7".
    pub brief: String,
    /// For a list: "21 With Primes, Hard".
    pub title: String,
    /// For a list: "round 2 of 5, practice".
    pub progress: String,
    began: Option<DateTime>,
    is_over: bool,
}

/// All that the player can go back to, newest first.
pub fn list(saves: &Saves) -> Vec<SavedGame> {
    let places = saves.places().into_iter();
    places
        .filter_map(|place| SavedGame::at(place, saves.today))
        .collect()
}

impl SavedGame {
    fn at(place: Bookmark, today: Date) -> Option<Self> {
        match &place {
            Bookmark::Placement {
                level,
                parts,
                company,
                ..
            } => Some(Self {
                kind: company
                    .as_ref()
                    .map_or(Kind::SeaBattle, |_| Kind::BattleForTwo),
                brief: placing(company.as_ref()),
                title: match company {
                    Some(company) => {
                        let names = BySeat::from_fn(|seat| company.name(seat).to_string());
                        between(Title::SeaBattle, &names)
                    }
                    None => words::against(Kind::SeaBattle, Some(*level)),
                },
                progress: under(parts.rules(), placing(company.as_ref())),
                began: None,
                is_over: false,
                place,
            }),
            Bookmark::Table {
                record,
                last_summary: true,
                ..
            } => Some(Self {
                kind: record.kind(),
                brief: say!("saves-last-result"),
                title: title(record, today),
                progress: say!("saves-over"),
                began: began(record),
                is_over: true,
                place,
            }),
            Bookmark::Table { record, .. } => Some(Self {
                kind: record.kind(),
                brief: brief(record, today),
                title: title(record, today),
                progress: progress(record),
                began: began(record),
                is_over: false,
                place,
            }),
            Bookmark::Room(save) => {
                let room = SavedRoom::of(save);
                Some(Self {
                    kind: room.kind,
                    brief: room.brief,
                    title: room.title,
                    progress: room.progress,
                    began: save.date.parse().ok(),
                    is_over: false,
                    place,
                })
            }
            _ => None,
        }
    }

    /// What follows its title in a list: "round 2 of 5 · begun 26 Dec, 09:07".
    pub fn detail(&self) -> String {
        match self.began {
            Some(began) => say!(
                "saves-begun",
                progress = self.progress.as_str(),
                time = words::day_and_time(began)
            ),
            None => self.progress.clone(),
        }
    }

    pub fn resume(&self) -> Request {
        Request::Resume(self.place.clone())
    }

    /// A game that is over has nothing left to give up.
    pub fn give_up(&self) -> Option<Request> {
        (!self.is_over).then(|| Request::GiveUp(self.place.clone()))
    }
}

fn placing(company: Option<&Company>) -> String {
    match company.map(|company| company.name(company.placer())) {
        Some(name) => say!("saves-placing-named", name = name.to_string()),
        None => say!("saves-placing"),
    }
}

/// "Sea Battle, Ann and Bob".
fn between(game: Title, names: &BySeat<String>) -> String {
    let [one, other] = Seat::BOTH.map(|seat| names[seat].as_str());
    say!("saves-between", game = game.to_string(), one, other)
}

/// `position`, after the rules of a battle that has other than the usual ones.
pub(super) fn under(rules: Rules, position: String) -> String {
    if !rules.two_fleets || rules == RuleSet::Wardroom.rules() {
        return position;
    }
    say!("saves-under", rules = rules_title(rules), position)
}

/// The date of a daily that is not today's.
fn earlier_day(record: &Record, today: Date) -> Option<String> {
    record.daily.filter(|&day| day != today).map(words::day)
}

/// The warning that a new game takes the place of `save`.
pub fn replacing(save: &Record, today: Date) -> String {
    let warning = say!(
        "saves-replacing",
        title = title(save, today),
        progress = progress(save)
    );
    words::sentences([warning, cost_of_abandoning(save)])
}

/// The warning before `save` is given up.
pub fn giving_up(save: &Record, today: Date) -> String {
    let warning = say!(
        "saves-giving-up",
        title = title(save, today),
        progress = progress(save)
    );
    words::sentences([warning, cost_of_abandoning(save)])
}

fn cost_of_abandoning(save: &Record) -> String {
    if !save.is_begun() {
        say!("saves-cost-unbegun")
    } else if save.is_for_two() {
        say!("saves-cost-for-two")
    } else if save.chosen || save.copied {
        say!("saves-cost-practice")
    } else if save.daily.is_some() {
        say!("saves-cost-daily")
    } else if save.kind() == Kind::Officers {
        say!("saves-cost-campaign")
    } else {
        say!("saves-cost-streak")
    }
}

fn began(record: &Record) -> Option<DateTime> {
    record.date.as_ref()?.parse().ok()
}

fn title(record: &Record, today: Date) -> String {
    if record.is_for_two() {
        return between(Title::of(&record.game), &words::names(record));
    }
    let game = words::against(record.kind(), record.summary().level);
    match (earlier_day(record, today), record.variant()) {
        (Some(day), _) => say!("saves-game-of-day", game, day),
        (_, Some(Variant::Officers(rank))) => say!("saves-game-at-rank", game, rank = rank.get()),
        _ => game,
    }
}

fn progress(record: &Record) -> String {
    let position = match &record.game {
        Game::Sea(log) => under(log.rules, position(record)),
        Game::Primes(_) => position(record),
    };
    if record.is_practice() && !record.is_for_two() {
        say!("saves-practice", position)
    } else {
        position
    }
}

/// "round 2 of 5", "table 4 of 8" or "turn 7".
pub(super) fn position(record: &Record) -> String {
    match &record.game {
        Game::Primes(log) if record.kind() == Kind::Officers => say!(
            "saves-table",
            table = log.officer_in(usize::MAX).index() + 1,
            tables = Officer::ALL.len()
        ),
        Game::Primes(log) => say!(
            "saves-round",
            round = log.rounds.len().max(1),
            rounds = log.setup.length.get()
        ),
        _ => say!("saves-turn", turn = record.summary().turns + 1),
    }
}

fn brief(record: &Record, today: Date) -> String {
    let game = match record.kind() {
        Kind::Daily => match earlier_day(record, today) {
            Some(day) => return say!("saves-daily-of-day", day),
            None => say!("saves-daily"),
        },
        Kind::DailyDeal => match earlier_day(record, today) {
            Some(_) => return title(record, today),
            None => Kind::DailyDeal.to_string(),
        },
        Kind::PrimesForTwo | Kind::BattleForTwo => return title(record, today),
        kind @ (Kind::Challenge | Kind::Dealt | Kind::Officers) => kind.to_string(),
        _ => Title::of(&record.game).to_string(),
    };
    say!("saves-brief", game, position = position(record))
}
