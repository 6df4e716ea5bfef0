//! What things are called, and how numbers are written.

use super::{or, say, worded};
use crate::rules::sea::{BoatsMode, Line, Power, RuleSet, Rules, Vessel};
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
    Kind::PrimesForTwo => say!("kind-primes-for-two"),
    Kind::SeaBattle => say!("kind-sea-battle"),
    Kind::BattleForTwo => say!("kind-battle-for-two"),
    Kind::Challenge => say!("kind-challenge"),
    Kind::Daily => say!("kind-daily"),
    Kind::BattleboatsStandard => say!("kind-boats-standard"),
    Kind::BattleboatsExpert => say!("kind-boats-expert"),
});

worded!(BoatsMode, |mode| match mode {
    BoatsMode::Standard => say!("boats-standard"),
    BoatsMode::Expert => say!("boats-expert"),
});

worded!(RuleSet, |set| match set {
    RuleSet::Wardroom => say!("rule-set-wardroom"),
    RuleSet::Classic => say!("rule-set-classic"),
    RuleSet::Russian => say!("rule-set-russian"),
    RuleSet::Salvo => say!("rule-set-salvo"),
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

/// "Sea Battle against Ben"
pub fn against_friend(kind: Kind, friend: &str) -> String {
    let game = match kind {
        Kind::PrimesForTwo => Kind::Primes,
        Kind::BattleForTwo => Kind::SeaBattle,
        other => other,
    };
    say!("game-against-friend", game = game.to_string(), friend)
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
            (Occupant::Person | Occupant::Afar, Some(name)) => name.to_string(),
            (Occupant::Person | Occupant::Afar, None) if record.is_for_two() => {
                say!("name-player-numbered", number = seat as u8 + 1)
            }
            (Occupant::Person | Occupant::Afar, None) => say!("name-player"),
            (Occupant::Computer(_), _) if is_taken => say!("name-house"),
            (Occupant::Computer(_), _) => computer.clone(),
            (Occupant::Officer(officer, _), _) => officer.to_string(),
        },
    )
}

/// The name of the first ship of this length.
pub fn ship_name(rules: Rules, length: u8) -> String {
    vessel_name(rules, Vessel { length, nth: 0 })
}

pub fn vessel_name(rules: Rules, vessel: Vessel) -> String {
    let Vessel { length, nth } = vessel;
    match (length, nth) {
        _ if !rules.has_classes => say!("ship-boat", length),
        _ if !rules.has_boxed_names() => class_name(length),
        (5, _) => say!("ship-boxed-carrier"),
        (4, _) => say!("ship-battleship"),
        (3, 0) => say!("ship-cruiser"),
        (3, _) => say!("ship-submarine"),
        _ => say!("ship-destroyer"),
    }
}

pub(super) fn class_name(length: u8) -> String {
    match length {
        6 => say!("ship-carrier"),
        5 => say!("ship-battleship"),
        4 => say!("ship-cruiser"),
        3 => say!("ship-destroyer"),
        2 => say!("ship-submarine"),
        1 => say!("ship-launch"),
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
