//! The sea games in the terminal.

use bevy::prelude::*;

use super::chart::{self, KEY};
use super::console::{Console, Stop};
use crate::play::sea::{Event, Placement, Sea, Thinking, act, wording};
use crate::play::{Match, Request, Standings, help};
use crate::rules::sea::{Action, Line, Power, SeaGame, Ship, Sight, Square, Waters, check_layout};
use crate::rules::{BySide, Side};

pub fn describe(sea: &Sea, event: Event) -> String {
    match event {
        Event::Explained(reason) | Event::Recalled(reason) => format!("Computer: \"{reason}\""),
        Event::Acted {
            side,
            action,
            outcome,
        } => wording::report(sea.variant, side, action, &outcome),
        Event::Hint {
            chances, advice, ..
        } => chart::heat(sea.variant, sea.view(Side::Player).untried(), &chances) + &advice,
    }
}

/// A line typed while placing ships.
enum Order {
    Place(Ship),
    Shuffle,
    Undo,
    Clear,
    Start,
}

fn read_order(answer: &str, placement: &Placement, length: Option<u8>) -> Result<Order, String> {
    match (answer, length) {
        ("", None) => Ok(Order::Start),
        ("" | "r" | "random", _) => Ok(Order::Shuffle),
        ("u" | "undo", _) => Ok(Order::Undo),
        ("c" | "clear", _) => Ok(Order::Clear),
        (_, None) => Err("The fleet is placed. Press Enter, or type random, undo or clear.".into()),
        (_, Some(length)) => {
            let ship: Ship = answer
                .parse()
                .or_else(|cause| answer.replacen(' ', "-", 1).parse().or(Err(cause)))?;
            if ship.length() != length {
                return Err(format!(
                    "{ship} is {} squares long, and this ship is {length}.",
                    ship.length()
                ));
            }
            check_layout(
                placement.variant.side(),
                &[placement.placed(), vec![ship]].concat(),
            )
            .map(|()| Order::Place(ship))
        }
    }
}

/// Takes one order at a time, so that each change to the fleet is stored.
pub fn place(
    placement: &mut Placement,
    console: &mut Console,
    arrived: bool,
) -> Result<Request, Stop> {
    let variant = placement.variant;
    if arrived {
        console.say("\nPlace each ship by its two ends, such as A1-F1. Or type random (r), undo (u) or clear (c).")?;
    }
    let waters = Waters::new(variant.side(), placement.placed(), false);
    console.say(chart::board(variant, "Your fleet", &Sight::open(&waters)).join("\n"))?;
    let next = placement
        .ships
        .iter()
        .take_while(|(_, place)| place.is_some())
        .count();
    let length = placement.ships.get(next).map(|(length, _)| *length);
    let prompt = length.map_or("Press Enter to start, or r, u, c:".into(), |length| {
        format!("{}, {length} squares [random]:", variant.ship_name(length))
    });
    match console.ask(&prompt, |answer| read_order(answer, placement, length))? {
        Order::Place(ship) => placement.ships[next].1 = Some(ship),
        Order::Shuffle => placement.shuffle(),
        Order::Undo => placement.ships[next.saturating_sub(1)].1 = None,
        Order::Clear => placement.clear(),
        Order::Start => match placement.start_request() {
            Ok(request) => return Ok(request),
            Err(cause) => console.say(cause)?,
        },
    }
    Ok(Request::Ready)
}

pub fn step(world: &World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let (sea, record) = (world.resource::<Sea>(), &world.resource::<Match>().record);
    if sea.turn() == Some(Side::Computer) || world.contains_resource::<Thinking>() {
        return Ok(Request::Ready);
    }
    if fresh {
        console.say(format!(
            "\n{}",
            charts(sea, &world.resource::<Match>().whose())
        ))?;
    }
    if sea.turn().is_some() {
        return ask_for_move(sea, console);
    }
    console.say(format!("\n{}", verdict(sea, &record.names())))?;
    if !(sea.variant.is_battle() || world.resource::<Match>().is_on_show()) {
        console.say(chart::standings(
            world.resource::<Standings>(),
            record.kind(),
            10,
        ))?;
    }
    console.after_game(world, "Play again")
}

pub fn verdict(sea_game: &SeaGame, names: &BySide<String>) -> String {
    format!(
        "{}. {}\n{}",
        wording::headline(sea_game, names),
        wording::remark(sea_game),
        wording::order_sunk(sea_game)
    )
}

/// The player's view, with the surviving ships once the game is over. `whose` is "Your", or a name's possessive.
pub fn charts(sea: &Sea, whose: &str) -> String {
    let variant = sea.variant;
    let enemy = chart::board(
        variant,
        "Enemy waters",
        &sea.sight(Side::Player, Side::Computer),
    );
    let afloat = |shooter| {
        sea.view(shooter)
            .afloat
            .iter()
            .map(|length| format!(" {length}"))
            .collect::<String>()
    };
    let mut text = if variant.is_battle() {
        let boards = chart::side_by_side(
            &chart::board(
                variant,
                &format!("{whose} fleet"),
                &sea.sight(Side::Player, Side::Player),
            ),
            &enemy,
        );
        format!(
            "{boards}\n{KEY}\n{whose} lengths afloat:{}\n",
            afloat(Side::Computer)
        )
    } else {
        format!("{}\n{KEY}\n", enemy.join("\n"))
    };
    text += &format!("Enemy lengths afloat:{}", afloat(Side::Player));
    if variant.is_boats() {
        text += &format!(
            "\nUses left: {}",
            Power::ALL
                .map(|power| format!("{} {}", power.name().to_lowercase(), sea.uses_left(power)))
                .join(", ")
        );
    }
    text
}

/// As [`Console::ask`], and `print` shows the board.
fn ask<T>(
    sea: &Sea,
    console: &mut Console,
    prompt: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    console.ask(prompt, |answer| {
        if matches!(answer, "p" | "print") {
            Err(charts(sea, "Your"))
        } else {
            parse(answer)
        }
    })
}

fn ask_for_move(sea: &Sea, console: &mut Console) -> Result<Request, Stop> {
    let variant = sea.variant;
    let choices = if variant.is_boats() {
        "x,y, missile, drone, coordinates"
    } else {
        "A square"
    };
    let prompt = format!(
        "{}. {choices}, hint, print, help, menu or quit:",
        wording::progress(sea)
    );
    let usable = |power| variant.is_boats() && sea.uses_left(power) > 0;
    let action = loop {
        let read = |start: &'static str| {
            move |answer: &str| Action::parse(&format!("{start} {answer}"), variant)
        };
        let answer = ask(sea, console, &prompt, |answer| Ok(answer.to_owned()))?;
        match answer.as_str() {
            "h" | "hint" => return Ok(Request::Hint),
            "back" => return Ok(Request::Close),
            "u" | "undo" => return Ok(Request::Undo),
            "?" | "help" => super::lobby::explain(
                if variant.is_boats() {
                    help::BATTLEBOATS
                } else {
                    help::SEA_BATTLE
                },
                console,
            )?,
            "missile" if usable(Power::Missile) => {
                break ask(sea, console, "The missile's target, x,y:", read("missile"))?;
            }
            "drone" if usable(Power::Drone) => {
                let way = ask(
                    sea,
                    console,
                    "Scan a row (r) or a column (c):",
                    |answer| match answer {
                        "r" | "row" => Ok(Err("drone r")),
                        "c" | "column" => Ok(Err("drone c")),
                        whole => read("drone")(whole).map(Ok),
                    },
                )?;
                break way.or_else(|start| {
                    ask(
                        sea,
                        console,
                        &format!("Which one, 0 to {}:", variant.side() - 1),
                        read(start),
                    )
                })?;
            }
            // Used up: any target will do, for the referee to refuse.
            "missile" if variant.is_boats() => break Action::Missile(Square::CORNER),
            "drone" if variant.is_boats() => break Action::Drone(Line::Row(0)),
            whole => match Action::parse(whole, variant) {
                Ok(action) => break action,
                Err(allowed) => console.say(allowed)?,
            },
        }
    };
    Ok(act(Side::Player, action))
}
