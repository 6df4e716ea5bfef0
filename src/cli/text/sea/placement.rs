//! Places a fleet, a ship at a time and longest first.

use crate::cli::text::chart;
use crate::cli::text::console::{Again, Console, Stop};
use crate::play::sea::Placement;
use crate::play::{Arrangement, Request};
use crate::present::Side;
use crate::present::sea::board_title;
use crate::rules::sea::{Ship, Sight, Waters, check_layout};
use crate::words::{self, say};

/// A line typed while placing ships.
enum Command {
    Place(Ship),
    Shuffle,
    Undo,
    Clear,
    Start,
}

impl Command {
    /// `length` is that of the ship to place next, unless all are placed.
    fn read(answer: &str, placement: &Placement, length: Option<u8>) -> Result<Self, Again> {
        match (answer, length) {
            ("", None) => Ok(Self::Start),
            ("" | "r" | "random", _) => Ok(Self::Shuffle),
            ("u" | "undo", _) => Ok(Self::Undo),
            ("c" | "clear", _) => Ok(Self::Clear),
            (_, Some(length)) => read_ship(answer, placement, length).map(Self::Place),
            (_, None) => Err(Again(say!("terminal-placing-complete"))),
        }
    }
}

/// A ship of this length that fits among those placed. A space may stand for the dash.
fn read_ship(answer: &str, placement: &Placement, length: u8) -> Result<Ship, Again> {
    let with_dash = answer.replacen(' ', "-", 1);
    let ship: Ship = answer
        .parse()
        .or_else(|cause| with_dash.parse().or(Err(cause)))?;
    if ship.length() != length {
        return Err(Again(say!(
            "terminal-placing-wrong-length",
            berth = ship.to_string(),
            typed = ship.length(),
            length,
        )));
    }
    let mut ships = placement.placed();
    ships.push(ship);
    check_layout(placement.rules.side, &ships)?;
    Ok(ship)
}

/// Takes one command at a time, so that each change to the fleet is stored.
pub fn place(placement: &Placement, console: &mut Console, arrived: bool) -> Result<Request, Stop> {
    if arrived {
        console.say_apart(say!("terminal-placing-how"))?;
    }
    console.say(board(placement))?;

    let ships = &placement.ships;
    let next = ships
        .iter()
        .take_while(|(_, place)| place.is_some())
        .count();
    let length = ships.get(next).map(|&(length, _)| length);
    let prompt = match length {
        Some(length) => {
            let name = words::ship_name(placement.rules, length);
            say!("terminal-placing-ship", name, length)
        }
        None => say!("terminal-placing-start"),
    };
    let arrangement = match console.ask(&prompt, |line| Command::read(line, placement, length))? {
        Command::Place(ship) => Arrangement::Put(next, Some(ship)),
        Command::Shuffle => Arrangement::Shuffle,
        Command::Undo => Arrangement::Put(next.saturating_sub(1), None),
        Command::Clear => Arrangement::Clear,
        Command::Start => return Ok(Request::StartBattle),
    };
    Ok(Request::Arrange(arrangement))
}

fn board(placement: &Placement) -> String {
    let waters = Waters::new(placement.rules.side, placement.placed(), false);
    let title = board_title(Side::Near, None);
    chart::board(placement.rules, &title, &Sight::open(&waters)).join("\n")
}
