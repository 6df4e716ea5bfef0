use super::{Line, Ship, Square, Squares, Variant};

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Fire(Square),
    Missile(Square),
    Drone(Line),
    Coordinates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Missile,
    Drone,
    Coordinates,
}

impl Power {
    pub const ALL: [Self; 3] = [Self::Missile, Self::Drone, Self::Coordinates];

    pub fn name(self) -> &'static str {
        match self {
            Self::Missile => "Missile",
            Self::Drone => "Drone",
            Self::Coordinates => "Coordinates",
        }
    }
}

/// What came of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shot or a missile: the new hits, and the lengths of the ships sunk, by label.
    Struck {
        hits: usize,
        sunk: Vec<u8>,
    },
    /// The squares of the line that hold a boat.
    Counted(usize),
    Revealed {
        label: usize,
        ship: Ship,
    },
}

impl Action {
    pub fn power(self) -> Option<Power> {
        match self {
            Self::Fire(_) => None,
            Self::Missile(_) => Some(Power::Missile),
            Self::Drone(_) => Some(Power::Drone),
            Self::Coordinates => Some(Power::Coordinates),
        }
    }

    /// The squares that it strikes or looks at.
    pub fn covers(self, side: u8) -> Squares {
        match self {
            Self::Fire(square) => square.into(),
            Self::Missile(square) => square.surroundings(side),
            Self::Drone(line) => line.squares(side),
            Self::Coordinates => Squares::board(side),
        }
    }

    /// Reads a move as a record or a player writes it, in any case.
    pub fn parse(text: &str, variant: Variant) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let (verb, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_alphabetic())
                .unwrap_or(text.len()),
        );
        let side = variant.side();
        match verb {
            _ if !variant.is_boats() => text.strip_prefix("fire").unwrap_or(&text).parse().map(Self::Fire),
            "" | "fire" => Square::from_pair(rest, side).map(Self::Fire),
            "missile" => Square::from_pair(rest, side).map(Self::Missile),
            "drone" => parse_line(rest, side).map(Self::Drone),
            "coordinates" if rest.is_empty() => Ok(Self::Coordinates),
            _ => Err("A move is a square such as (2,3), or missile (2,3), drone r 2, drone c 2 or coordinates.".into()),
        }
    }

    pub fn write(self, variant: Variant) -> String {
        match self {
            Self::Fire(square) if !variant.is_boats() => square.to_string(),
            Self::Fire(square) => format!("fire {}", square.pair()),
            Self::Missile(square) => format!("missile {}", square.pair()),
            Self::Drone(Line::Row(y)) => format!("drone r {y}"),
            Self::Drone(Line::Column(x)) => format!("drone c {x}"),
            Self::Coordinates => "coordinates".into(),
        }
    }
}

fn parse_line(text: &str, side: u8) -> Result<Line, String> {
    let number = text.trim().trim_start_matches(char::is_alphabetic);
    let direction = text.trim().strip_suffix(number).unwrap_or_default();
    match (
        direction,
        number.trim().parse().ok().filter(|&index| index < side),
    ) {
        ("r" | "row", Some(y)) => Ok(Line::Row(y)),
        ("c" | "column", Some(x)) => Ok(Line::Column(x)),
        ("r" | "row" | "c" | "column", None) => Err(format!(
            "The drone's line is a number from 0 to {}.",
            side - 1
        )),
        _ => Err(format!(
            "The drone takes r for a row or c for a column, and a number from 0 to {}.",
            side - 1
        )),
    }
}
