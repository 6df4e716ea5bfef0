//! The engine's replies. Programs read them, so they are never translated.

use std::fmt;

use crate::cli::lines::TooLong;
use crate::rules::sea::{BadNotation, MAX_SIDE, Salvo, Ship, Square};

pub enum Reply {
    Ok,
    Fleet(Vec<Ship>),
    Shots(Salvo),
    Error(Error),
}

/// Why a request is refused. It then changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error(transparent)]
    BadNotation(#[from] BadNotation),
    #[error(
        "The requests are new SIDE LENGTHS [apart], place, shoot [SHOTS], miss, hit, \
        sunk LENGTH [SHIP] and quit."
    )]
    UnknownRequest,
    #[error("A side or a length is a number from 1 to {MAX_SIDE}.")]
    BadDimension,
    #[error("A salvo has from 1 to {} shots.", Salvo::MOST)]
    BadSalvo,
    #[error("new takes a side and the ships' lengths.")]
    NoSide,
    #[error("A fleet needs at least one ship.")]
    NoShips,
    #[error("That fleet does not fit the board.")]
    FleetTooLarge,
    #[error("There is no game yet. Begin with, for example: new 10 6,5,4,3,2")]
    NoGame,
    #[error("No way to fit that fleet was found.")]
    NoLayout,
    #[error("The result of {0} must come first.")]
    ResultAwaited(Square),
    #[error("Every ship is sunk.")]
    AllSunk,
    #[error("Every square has been tried.")]
    AllTried,
    #[error("No shot is waiting for a result.")]
    NoShot,
    #[error("No ship of length {0} is afloat.")]
    NotAfloat(u8),
    #[error("That wreck is not {length} hits in a line through {square}.")]
    ImpossibleWreck { length: u8, square: Square },
    #[error("That wreck would touch another ship, and the ships keep apart.")]
    WreckTouches,
}

/// The side of a board, or the length of a ship.
pub fn dimension(word: &str) -> Option<u8> {
    let number = word.parse().ok()?;
    (1..=MAX_SIDE).contains(&number).then_some(number)
}

pub fn read_dimension(word: &str) -> Result<u8, Error> {
    dimension(word).ok_or(Error::BadDimension)
}

pub fn read_salvo_size(word: &str) -> Result<usize, Error> {
    let size = word.parse().ok();
    let size = size.filter(|size| (1..=Salvo::MOST).contains(size));
    size.ok_or(Error::BadSalvo)
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => f.write_str("ok"),
            Self::Fleet(ships) => {
                let ships: Vec<String> = ships.iter().map(Ship::to_string).collect();
                f.write_str(&ships.join(" "))
            }
            Self::Shots(squares) => write!(f, "{squares}"),
            Self::Error(error) => write!(f, "error {error}"),
        }
    }
}
