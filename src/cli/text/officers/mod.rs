//! A campaign between its rounds, in the terminal.

mod chest;
mod hand;
mod reward;

use bevy::prelude::*;

use super::console::{Again, Console, Stop};
use super::sequel;
use crate::play::primes::{Coaching, Rounds};
use crate::play::{Match, Request};
use crate::present::officers::{Ending, OfficerCard, Reach, Route, Setback, TurningPoint};
use crate::rules::tiles::campaign::{Campaign, Stage};
use crate::words::{commas, say};

pub fn step(world: &World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let Some(campaign) = &world.resource::<Rounds>().campaign else {
        return Ok(Request::Leave);
    };
    let game = world.resource::<Match>();
    match (campaign.stage, campaign.table) {
        (Stage::Choosing, Some(table)) => {
            if fresh {
                introduce(game, campaign, console)?;
            }
            hand::choose(campaign, table, console)
        }
        (Stage::Reward, Some(table)) => {
            hear_officer(game, campaign, console)?;
            reward::choose(campaign, table, console)
        }
        (Stage::Setback, _) => {
            let Setback { verdict, again } = Setback::of(campaign);
            if fresh {
                hear_officer(game, campaign, console)?;
                console.paragraph(&verdict)?;
                hear_coach(world.resource(), campaign, console)?;
            }
            console.ask(&say!("terminal-setback-prompt"), |answer| match answer {
                "" => Ok(again.request.clone()),
                "r" | "review" => Ok(Request::Review),
                _ => Err(Again(say!("terminal-enter-or-review"))),
            })
        }
        (Stage::Over, _) => conclude(world, campaign, console),
        _ => Ok(Request::Ready),
    }
}

/// The route and the officer, before the first round of a table.
fn introduce(game: &Match, campaign: &Campaign, console: &mut Console) -> Result<(), Stop> {
    let route = Route::of(game, campaign);
    console.say_apart(&route.in_prose)?;
    if !campaign.scores.is_empty() {
        return Ok(());
    }
    let to_come = route.stops.iter().filter(|stop| stop.reach == Reach::Ahead);
    let officers = commas(to_come.map(|stop| stop.officer));
    if !officers.is_empty() {
        console.paragraph(&say!("terminal-officers-to-come", officers))?;
    }
    hear_officer(game, campaign, console)
}

fn hear_officer(game: &Match, campaign: &Campaign, console: &mut Console) -> Result<(), Stop> {
    console.say("")?;
    console.paragraph(&OfficerCard::of(game, campaign).in_prose)
}

/// The coach has nothing to say of a table that is won.
fn hear_coach(coaching: &Coaching, campaign: &Campaign, console: &mut Console) -> Result<(), Stop> {
    let Some(debrief) = coaching.debrief else {
        return Ok(());
    };
    console.say("")?;
    console.paragraph(&TurningPoint::of(campaign, debrief).in_prose())
}

fn conclude(world: &World, campaign: &Campaign, console: &mut Console) -> Result<Request, Stop> {
    let game = world.resource::<Match>();
    let ending = Ending::of(game, campaign);
    hear_officer(game, campaign, console)?;
    hear_coach(world.resource(), campaign, console)?;
    console.say("")?;
    console.paragraph(&ending.in_prose())?;
    let next_rank = ending.next_rank.map(|offer| ("up", offer));
    sequel::offer(world, &ending.again, next_rank.as_slice(), console)
}
