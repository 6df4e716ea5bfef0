//! Two people at one terminal: the friend's name, the curtain and resigning.

use bevy::prelude::*;

use super::console::{Again, Console, Stop};
use crate::play::sea::Placement;
use crate::play::{CurrentPlayer, Invitation, Request, Screen};
use crate::present::curtain::Curtain;
use crate::present::invite::Invite;
use crate::rules::{Name, Record, Seat};
use crate::words::{self, say};

pub fn invite(
    invitation: &Invitation,
    player: &CurrentPlayer,
    console: &mut Console,
    arrived: bool,
) -> Result<Request, Stop> {
    let invite = Invite::of(invitation, player);
    if arrived {
        console.say_apart(say!("terminal-friend-online"))?;
        console.say(&invite.question)?;
    }
    let prompt = match invite.suggestion.as_deref() {
        Some(suggestion) => say!("terminal-friend-prompt-suggesting", suggestion),
        None => say!("terminal-friend-prompt"),
    };
    loop {
        let typed = console.answer(&prompt)?;
        let name = match (typed.to_lowercase().as_str(), &invite.suggestion) {
            ("?" | "help", _) => {
                console.say(say!("terminal-friend-help"))?;
                continue;
            }
            ("", Some(suggestion)) => suggestion.clone(),
            _ => typed,
        };
        return Ok(Request::NameFriend(name));
    }
}

/// Whether a fleet is being placed that the other person must not see.
pub fn is_placing_in_secret(world: &World) -> bool {
    let placement = world.get_resource::<Placement>();
    *world.resource::<State<Screen>>() == Screen::Placement
        && placement.is_some_and(|placement| placement.company.is_some())
}

/// It takes a word to open, so that a second Enter from the screen before cannot.
pub fn curtain(placement: &Placement, console: &mut Console) -> Result<Request, Stop> {
    let curtain = Curtain::of(placement).ok_or(Stop::Menu)?;
    console.say("")?;
    console.paragraph(&curtain.sentences())?;
    let prompt = say!("terminal-curtain-prompt", name = curtain.name.as_str());
    console.ask(&prompt, |answer| match answer {
        "ready" => Ok(curtain.open.request.clone()),
        _ => Err(Again(say!("terminal-curtain-again"))),
    })
}

/// Nothing against the computer or online, where the player is called "you".
pub fn name_of(record: &Record, seat: Seat) -> Option<String> {
    let name = || words::names(record)[seat].clone();
    record.is_on_one_screen().then(name)
}

/// Nothing unless two people share the terminal and `answer` is `resign`, for the `mover`, or `resign`
/// and a name, for either.
pub fn resignation(
    answer: &str,
    record: &Record,
    mover: Option<Seat>,
) -> Result<Option<Request>, Again> {
    let (command, name) = answer.split_once(' ').unwrap_or((answer, ""));
    if command != "resign" || !record.is_on_one_screen() {
        return Ok(None);
    }
    let names = words::names(record);
    let is_named = |&seat: &Seat| Name::key(&names[seat]) == Name::key(name.trim());
    let seat = match name {
        "" => mover,
        _ => Seat::BOTH.into_iter().find(is_named),
    };
    let [one, other] = Seat::BOTH.map(|seat| names[seat].as_str());
    let seat = seat.ok_or_else(|| Again(say!("terminal-who-resigns", one, other)))?;
    Ok(Some(Request::Resign(seat)))
}
