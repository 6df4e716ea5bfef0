//! The sentences that the window and the terminal share.

use crate::rules::sea::{Action, BoatsMode, CHALLENGE_SHOTS, Outcome, SeaGame, Variant};
use crate::rules::{BySide, Kind, Level, Side};

pub const CHALLENGE: &str = "Sink a hidden fleet of five ships within 60 shots. Nobody fires back, and a win joins the ranking.";

pub fn title(variant: Variant) -> &'static str {
    match variant {
        Variant::Battle { .. } => "Sea Battle",
        Variant::Challenge => "Challenge",
        Variant::Boats(_) => "Battleboats",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Fires loosely, and follows up a hit clumsily.",
        Level::Normal => "Hunts on a chequerboard, and finishes what it finds.",
        Level::Hard => "Counts the ways that each ship could lie.",
        Level::Impossible => "Looks ahead, and learns your habits from finished battles.",
    }
}

pub fn mode(mode: BoatsMode) -> String {
    let variant = Variant::Boats(mode);
    let (side, boats, uses) = (
        variant.side(),
        variant.lengths().len(),
        count(variant.uses(), "use"),
    );
    format!(
        "{boats} boats on {side} × {side} squares, with {uses} each of the missile, the drone and coordinates."
    )
}

pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// How far the game has gone: "Shot 14", "46 shots left" or "9 turns, 7 shots".
pub fn progress(sea_game: &SeaGame) -> String {
    match sea_game.variant {
        Variant::Battle { .. } => {
            format!(
                "Shot {}",
                sea_game.shots() + usize::from(sea_game.turn() == Some(Side::Player))
            )
        }
        Variant::Challenge => format!("{} left", count(CHALLENGE_SHOTS - sea_game.shots(), "shot")),
        Variant::Boats(_) => format!(
            "{}, {}",
            count(sea_game.turns(), "turn"),
            count(sea_game.shots(), "shot")
        ),
    }
}

/// What came of a move, in a sentence or two.
pub fn report(variant: Variant, side: Side, action: Action, outcome: &Outcome) -> String {
    let (who, whose) = if side == Side::Player {
        ("You", "the")
    } else {
        ("The computer", "your")
    };
    let sinkings = |sunk: &[u8]| {
        sunk.iter()
            .map(|&length| format!("{whose} {}", variant.ship_name(length)))
            .collect::<Vec<_>>()
            .join(" and ")
    };
    match (action, outcome) {
        (Action::Fire(square), Outcome::Struck { hits, sunk }) => {
            match (variant.name(square), hits, sunk.is_empty()) {
                (square, 0, _) => format!("{who} missed at {square}."),
                (square, _, true) => format!("{who} hit at {square}."),
                (square, _, false) => format!("{who} sank {} at {square}.", sinkings(sunk)),
            }
        }
        (_, Outcome::Struck { hits, sunk }) if sunk.is_empty() => {
            format!("The missile scored {}.", count(*hits, "new hit"))
        }
        (_, Outcome::Struck { hits, sunk }) => {
            format!(
                "The missile scored {} and sank {}.",
                count(*hits, "new hit"),
                sinkings(sunk)
            )
        }
        (Action::Drone(line), Outcome::Counted(squares)) => {
            format!(
                "The drone counts {} in {line}.",
                count(*squares, "boat square")
            )
        }
        (_, Outcome::Counted(squares)) => count(*squares, "boat square"),
        (_, Outcome::Revealed { ship, .. }) => {
            let [from, to] = [ship.start(), ship.end()].map(|square| variant.name(square));
            format!(
                "A boat of {} squares is marked, from {from} to {to}. It still has to be hit.",
                ship.length()
            )
        }
    }
}

pub fn headline(sea_game: &SeaGame, names: &BySide<String>) -> String {
    match (sea_game.winner(), sea_game.variant) {
        (None, _) => "The game is unfinished".into(),
        (Some(side), Variant::Battle { .. }) => format!("{} wins the battle", names[side]),
        (Some(Side::Player), _) => format!("{} sinks the fleet", names.player),
        (Some(Side::Computer), _) => "Out of shots".into(),
    }
}

pub fn remark(sea_game: &SeaGame) -> String {
    let shots = count(sea_game.shots(), "shot");
    let afloat = count(sea_game.view(Side::Player).afloat.len(), "ship");
    match sea_game.winner() {
        Some(Side::Computer) if sea_game.variant.is_battle() => {
            format!("The computer sank the whole fleet, with {afloat} of its own afloat.")
        }
        Some(Side::Computer) => format!("The enemy gets away this time, with {afloat} afloat."),
        _ if sea_game.variant.is_boats() => {
            format!("It took {} and {shots}.", count(sea_game.turns(), "turn"))
        }
        Some(Side::Player) => format!("It took {shots}."),
        None => format!("{shots} so far."),
    }
}

pub fn order_sunk(sea_game: &SeaGame) -> String {
    let variant = sea_game.variant;
    let name = |length: u8| {
        if variant.is_boats() {
            length.to_string()
        } else {
            variant.ship_name(length)
        }
    };
    let names: Vec<String> = sea_game
        .view(Side::Player)
        .sinkings
        .iter()
        .map(|sinking| name(sinking.length))
        .collect();
    let what = if variant.is_boats() {
        "Lengths sunk"
    } else {
        "Sunk"
    };
    if names.is_empty() {
        "No enemy ship sunk.".into()
    } else {
        format!("{what}, in order: {}.", names.join(", "))
    }
}

pub fn list_title(kind: Kind) -> String {
    match kind {
        Kind::Challenge => "Challenge ranking".into(),
        Kind::Daily => "Daily challenges".into(),
        _ => format!("Best at {kind}"),
    }
}

/// What came of the computer's shot, and then its own words.
pub fn quote(variant: Variant, outcome: &Outcome, reason: &str) -> String {
    let upshot = match outcome {
        Outcome::Struck { hits: 1.., sunk } => sunk.first().map_or("hits".into(), |&length| {
            format!("sinks your {}", variant.ship_name(length))
        }),
        _ => "misses".into(),
    };
    format!("Computer {upshot}: “{reason}”")
}
