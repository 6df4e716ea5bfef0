//! Places a fleet, a ship at a time and longest first.

use crate::cli::text::chart;
use crate::cli::text::console::{Console, Stop};
use crate::play::sea::Placement;
use crate::play::{Arrangement, Request};
use crate::present::Side;
use crate::present::sea::board_title;
use crate::rules::sea::{
    BadNotation, BadSetup, Ship, Sight, Square, Waters, check_apart, check_layout,
};
use crate::words::{self, say};

/// Who may see what is printed.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// There is nobody to hide the fleet from.
    Openly,
    /// Only the placer, and each answer wipes the screen.
    Privately,
    /// The other person too, so no square of the fleet is printed.
    Blind,
}

/// Why a ship is refused.
enum Fault {
    Notation(BadNotation),
    Length { ship: Ship, due: u8 },
    Layout(BadSetup),
    FleetComplete,
}

impl Fault {
    fn in_full(&self) -> String {
        match self {
            Self::Notation(cause) => cause.to_string(),
            &Self::Length { ship, due: length } => {
                let (berth, typed) = (ship.to_string(), ship.length());
                say!("terminal-placing-wrong-length", berth, typed, length)
            }
            Self::Layout(cause) => cause.to_string(),
            Self::FleetComplete => say!("terminal-placing-complete"),
        }
    }

    fn without_squares(&self) -> String {
        match self {
            Self::Notation(BadNotation::Diagonal(..)) => say!("terminal-blind-diagonal"),
            Self::Notation(BadNotation::SquareOffBoard { .. })
            | Self::Layout(BadSetup::OffBoard(_)) => say!("terminal-blind-off-board"),
            &Self::Length { ship, due: length } => {
                say!("terminal-blind-length", typed = ship.length(), length)
            }
            Self::Layout(BadSetup::Touch(..)) => say!("terminal-blind-touch"),
            Self::Layout(_) => say!("terminal-blind-overlap"),
            Self::Notation(_) | Self::FleetComplete => self.in_full(),
        }
    }
}

/// Takes one command at a time, so that each change to the fleet is stored.
pub fn place(
    placement: &Placement,
    console: &mut Console,
    fresh: bool,
    arrived: bool,
) -> Result<Request, Stop> {
    let showing = match placement.company {
        None => Showing::Openly,
        Some(_) if console.is_private() => Showing::Privately,
        Some(_) => Showing::Blind,
    };
    let ships = placement.ships.iter();
    let next = ships.take_while(|(_, place)| place.is_some()).count();
    if arrived || showing == Showing::Privately {
        explain(placement, showing, console)?;
    }
    if fresh || placement.rival.is_none() {
        console.say(position(placement, showing))?;
    }
    loop {
        let answer = console.answer(&prompt(placement, next))?;
        let fault = match read(&answer.to_lowercase(), placement, next) {
            Ok(request) => return Ok(request),
            Err(fault) => fault,
        };
        if showing == Showing::Privately {
            explain(placement, showing, console)?;
            console.say(position(placement, showing))?;
        }
        console.say(match showing {
            Showing::Blind => fault.without_squares(),
            _ => fault.in_full(),
        })?;
    }
}

fn explain(placement: &Placement, showing: Showing, console: &mut Console) -> Result<(), Stop> {
    console.say("")?;
    console.paragraph(&say!("terminal-placing-how"))?;
    if !placement.rules.touching {
        console.say(say!("terminal-placing-apart"))?;
    }
    if showing == Showing::Blind {
        console.paragraph(&say!("terminal-blind"))?;
        if console.echoes() {
            console.paragraph(&say!("terminal-blind-echo"))?;
        }
    }
    Ok(())
}

/// `next` is the index of the ship to place, or past the end if all are placed.
fn prompt(placement: &Placement, next: usize) -> String {
    match placement.rules.vessels().get(next) {
        Some(&vessel) => {
            let name = words::vessel_name(placement.rules, vessel);
            say!("terminal-placing-ship", name, length = vessel.length)
        }
        None if placement.company.is_some() => say!("terminal-placing-hide"),
        None if placement.rival.is_some() => say!("terminal-placing-send"),
        None => say!("terminal-placing-start"),
    }
}

fn read(answer: &str, placement: &Placement, next: usize) -> Result<Request, Fault> {
    let length = placement.ships.get(next).map(|&(length, _)| length);
    Ok(Request::Arrange(match (answer, length) {
        ("", None) => return Ok(Request::StartBattle),
        ("" | "r" | "random", _) => Arrangement::Shuffle,
        ("u" | "undo", _) => Arrangement::Put(next.saturating_sub(1), None),
        ("c" | "clear", _) => Arrangement::Clear,
        (_, Some(length)) => Arrangement::Put(next, Some(read_ship(answer, placement, length)?)),
        (_, None) => return Err(Fault::FleetComplete),
    }))
}

/// A ship of the length that is `due`, which fits among those placed.
fn read_ship(answer: &str, placement: &Placement, due: u8) -> Result<Ship, Fault> {
    let ship = parse_ship(answer, due).map_err(Fault::Notation)?;
    if ship.length() != due {
        return Err(Fault::Length { ship, due });
    }
    let (rules, mut ships) = (placement.rules, placement.placed());
    ships.push(ship);
    check_layout(rules.side, &ships).map_err(Fault::Layout)?;
    if !rules.touching {
        check_apart(rules.side, &ships).map_err(Fault::Layout)?;
    }
    Ok(ship)
}

/// A space may stand for the dash, and one square for a launch.
fn parse_ship(answer: &str, length: u8) -> Result<Ship, BadNotation> {
    let with_dash = match answer.parse::<Square>() {
        Ok(square) if length == 1 => format!("{square}-{square}"),
        _ => answer.replacen(' ', "-", 1),
    };
    answer
        .parse()
        .or_else(|cause| with_dash.parse().or(Err(cause)))
}

fn position(placement: &Placement, showing: Showing) -> String {
    let (rules, ships) = (placement.rules, placement.placed());
    let company = placement.company.as_ref();
    let name = company.map(|company| company.name(company.placer()).to_string());
    let title = board_title(Side::Near, name.as_deref());
    if showing == Showing::Blind {
        let (placed, total) = (ships.len(), placement.ships.len());
        return say!("terminal-blind-count", title, placed, total);
    }
    let mut sight = Sight::open(&Waters::under(rules, ships));
    sight.view.clear = placement.margin(None);
    chart::board(rules, &title, &sight, &[]).join("\n")
}
