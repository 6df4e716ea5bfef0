use super::{BadNotation, Line, Notation, Rules, Salvo, Ship, Square, Squares, Turn, Vessel};

/// What a seat does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Fire(Square),
    Salvo(Salvo),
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
}

/// What came of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shot or a missile: the new hits, and the ships sunk, by label.
    Struck {
        hits: usize,
        sunk: Vec<Vessel>,
    },
    /// What each of its shots struck, in the order aimed.
    Salvo(Vec<Outcome>),
    /// The squares of the line that hold a boat.
    Counted(usize),
    Revealed {
        label: usize,
        ship: Ship,
    },
}

impl Outcome {
    /// A salvo's shot by shot, and any other whole.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Salvo(parts) => parts,
            whole => std::slice::from_ref(whole),
        }
    }

    /// The new hits.
    pub fn hits(&self) -> usize {
        match self {
            Self::Struck { hits, .. } => *hits,
            Self::Salvo(parts) => parts.iter().map(Self::hits).sum(),
            Self::Counted(_) | Self::Revealed { .. } => 0,
        }
    }

    pub fn sunk(&self) -> Vec<Vessel> {
        match self {
            Self::Struck { sunk, .. } => sunk.clone(),
            Self::Salvo(parts) => parts.iter().flat_map(Self::sunk).collect(),
            Self::Counted(_) | Self::Revealed { .. } => Vec::new(),
        }
    }
}

impl Action {
    /// The squares of its shots, in the order aimed. A power has none.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Fire(square) => std::slice::from_ref(square),
            Self::Salvo(salvo) => salvo,
            Self::Missile(_) | Self::Drone(_) | Self::Coordinates => &[],
        }
    }

    pub fn power(self) -> Option<Power> {
        match self {
            Self::Fire(_) | Self::Salvo(_) => None,
            Self::Missile(_) => Some(Power::Missile),
            Self::Drone(_) => Some(Power::Drone),
            Self::Coordinates => Some(Power::Coordinates),
        }
    }

    /// The squares that it strikes or looks at.
    pub fn covers(self, side: u8) -> Squares {
        match self {
            Self::Fire(square) => square.into(),
            Self::Salvo(salvo) => salvo.iter().copied().collect(),
            Self::Missile(square) => square.surroundings(side),
            Self::Drone(line) => line.squares(side),
            Self::Coordinates => Squares::board(side),
        }
    }

    /// Reads a move as a record or a player writes it, in any case.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, BadNotation> {
        let text = text.trim().to_lowercase();
        let (verb, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_alphabetic())
                .unwrap_or(text.len()),
        );
        let side = rules.side;
        match verb {
            _ if rules.notation == Notation::Letters => {
                let aimed = text.strip_prefix("fire").unwrap_or(&text);
                match rules.turn {
                    Turn::One | Turn::Again => aimed.parse().map(Self::Fire),
                    Turn::Salvo => aimed.parse().map(Self::Salvo),
                }
            }
            "" | "fire" => Square::from_pair(rest, side).map(Self::Fire),
            "missile" => Square::from_pair(rest, side).map(Self::Missile),
            "drone" => parse_line(rest, side).map(Self::Drone),
            "coordinates" if rest.is_empty() => Ok(Self::Coordinates),
            _ => Err(BadNotation::NoMove),
        }
    }

    pub fn write(self, rules: Rules) -> String {
        match self {
            Self::Fire(square) if rules.notation == Notation::Letters => square.to_string(),
            Self::Fire(square) => format!("fire {}", square.pair()),
            Self::Salvo(salvo) => salvo.to_string(),
            Self::Missile(square) => format!("missile {}", square.pair()),
            Self::Drone(Line::Row(y)) => format!("drone r {y}"),
            Self::Drone(Line::Column(x)) => format!("drone c {x}"),
            Self::Coordinates => "coordinates".into(),
        }
    }
}

fn parse_line(text: &str, side: u8) -> Result<Line, BadNotation> {
    let number = text.trim().trim_start_matches(char::is_alphabetic);
    let last = side - 1;
    let line = match text.trim().strip_suffix(number).unwrap_or_default() {
        "r" | "row" => Line::Row,
        "c" | "column" => Line::Column,
        _ => return Err(BadNotation::NoDirection { last }),
    };
    let index = number.trim().parse().ok().filter(|&index| index < side);
    index.map(line).ok_or(BadNotation::NoLineNumber { last })
}
