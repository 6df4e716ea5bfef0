//! What follows a finished game.

use bevy::prelude::*;

use super::console::{Again, Console, Stop, yes_or_no};
use super::online;
use super::records::earned;
use crate::play::{Activity, Match, Request, Viewer};
use crate::present::Offer;
use crate::present::primes::Invitation;
use crate::present::records::head_to_head_in;
use crate::present::sequel::{Sequel, next_level, standing_of};
use crate::words::{say, sentences};

/// Another way on than the main one, with what is typed to take it.
pub type Aside = (&'static str, Offer);

/// `rematch` is the game's word for playing again.
pub fn after_game(world: &World, rematch: String, console: &mut Console) -> Result<Request, Stop> {
    let game = world.resource::<Match>();
    let activity = **world.resource::<State<Activity>>();
    if let Some(standing) = standing_of(game) {
        console.say(standing)?;
    }
    if let Some(tally) = head_to_head_in(world.resource(), &game.record) {
        console.say(say!("terminal-head-to-head", tally))?;
    }
    let harder = next_level(game, world.resource::<Viewer>().0).map(|offer| ("up", offer));
    let invitation = Invitation::after(game, activity, world.resource());
    let cook = invitation.map(|invitation| ("cook", invitation.offer));
    let asides: Vec<Aside> = harder.into_iter().chain(cook).collect();
    let sequel = match world.get_resource() {
        Some(online) => online::rematch(online),
        None => Sequel::after(game, activity).offer(rematch),
    };
    offer(world, &sequel, &asides, console)
}

/// Says what the game has earned, and asks whether to go on to `sequel`.
pub fn offer(
    world: &World,
    sequel: &Offer,
    asides: &[Aside],
    console: &mut Console,
) -> Result<Request, Stop> {
    for line in earned(world)
        .into_iter()
        .chain(asides.iter().map(how_to_take))
    {
        console.say(line)?;
    }
    choose(sequel, asides, console)
}

fn how_to_take((keyword, offer): &Aside) -> String {
    let offer = offer.label.as_str();
    say!("terminal-aside", offer, keyword = *keyword)
}

/// Only the question of [`offer`].
pub fn choose(sequel: &Offer, asides: &[Aside], console: &mut Console) -> Result<Request, Stop> {
    let directions = asides.iter().map(how_to_take);
    let again = sentences(
        [say!("terminal-yes-no-or-review")]
            .into_iter()
            .chain(directions),
    );
    let prompt = say!("terminal-after-game", offer = sequel.label.as_str());
    console.ask_or(&prompt, "no", |answer| match answer {
        _ if yes_or_no(answer) == Some(true) => Ok(sequel.request.clone()),
        _ if yes_or_no(answer) == Some(false) => Ok(Request::Leave),
        "r" | "review" => Ok(Request::Review),
        "back" => Ok(Request::Close),
        _ => match asides.iter().find(|(keyword, _)| *keyword == answer) {
            Some((_, offer)) => Ok(offer.request.clone()),
            None => Err(Again(again.clone())),
        },
    })
}
