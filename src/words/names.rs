//! What things are called, and how numbers are written.

use super::{or, say, worded};
use crate::rules::sea::{BoatsMode, Line, Power, Rules};
use crate::rules::tiles::Hand;
use crate::rules::{BySeat, Kind, Level, Name, Occupant, Record};

worded!(Level, |level| match level {
    Level::Easy => say!("level-easy"),
    Level::Normal => say!("level-normal"),
    Level::Hard => say!("level-hard"),
    Level::Impossible => say!("level-impossible"),
});

worded!(Kind, |kind| match kind {
    Kind::Primes => say!("kind-primes"),
    Kind::Dealt => say!("kind-dealt"),
    Kind::DailyDeal => say!("kind-daily-deal"),
    Kind::Officers => say!("kind-officers"),
    Kind::SeaBattle => say!("kind-sea-battle"),
    Kind::Challenge => say!("kind-challenge"),
    Kind::Daily => say!("kind-daily"),
    Kind::BattleboatsStandard => say!("kind-boats-standard"),
    Kind::BattleboatsExpert => say!("kind-boats-expert"),
});

worded!(BoatsMode, |mode| match mode {
    BoatsMode::Standard => say!("boats-standard"),
    BoatsMode::Expert => say!("boats-expert"),
});

worded!(Power, |power| match power {
    Power::Missile => say!("power-missile"),
    Power::Drone => say!("power-drone"),
    Power::Coordinates => say!("power-coordinates"),
});

// It reads as a choice: "1, 3 or 7".
worded!(Hand, |hand| or(hand.tiles()));

/// "Sea Battle, Hard"
pub fn against(kind: Kind, level: Option<Level>) -> String {
    let game = kind.to_string();
    match level {
        Some(level) => say!("game-against", game, level = level.to_string()),
        None => game,
    }
}

/// What to call whoever sits in each seat.
pub fn names(record: &Record) -> BySeat<String> {
    let owner = record.name.as_ref().map(Name::to_string);
    let computer = say!("name-computer");
    let is_taken = owner
        .as_ref()
        .is_some_and(|owner| Name::key(owner) == Name::key(&computer));
    BySeat::from_fn(
        |seat| match (record.occupants()[seat], record.name_in(seat)) {
            (Occupant::Person, Some(name)) => name.to_string(),
            (Occupant::Person, None) => say!("name-player"),
            (Occupant::Computer(_), _) if is_taken => say!("name-house"),
            (Occupant::Computer(_), _) => computer.clone(),
            (Occupant::Officer(officer, _), _) => officer.to_string(),
        },
    )
}

pub fn ship_name(rules: Rules, length: u8) -> String {
    if rules.has_classes {
        class_name(length)
    } else {
        say!("ship-boat", length)
    }
}

pub(super) fn class_name(length: u8) -> String {
    match length {
        6 => say!("ship-carrier"),
        5 => say!("ship-battleship"),
        4 => say!("ship-cruiser"),
        3 => say!("ship-destroyer"),
        2 => say!("ship-submarine"),
        _ => say!("ship-boat", length),
    }
}

/// "row 2"
pub fn column_or_row(line: Line) -> String {
    match line {
        Line::Row(number) => say!("line-row", number),
        Line::Column(number) => say!("line-column", number),
    }
}

/// With a real minus sign.
pub fn number(value: i32) -> String {
    let sign = if value < 0 { "−" } else { "" };
    format!("{sign}{}", value.unsigned_abs())
}

/// A share from 0 to 1, as "42%".
pub fn percent(share: f64) -> String {
    say!("percent", number = format!("{:.0}", 100.0 * share))
}
