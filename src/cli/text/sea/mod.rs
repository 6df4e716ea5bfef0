//! The sea games in the terminal.

mod boards;
mod moves;
mod placement;
mod salvo;

use std::io;

use bevy::prelude::*;
use boards::Charts;
use moves::Turn;
pub use placement::place;
use salvo::Aim;

use super::chart::{self, Figures};
use super::console::{Console, Stop};
use super::games::TextGame;
use super::{records, sequel};
use crate::play::sea::{Benchmark, Event, Sea, Thinking};
use crate::play::{Activity, Announcement, Match, Request, Viewer};
use crate::present::Audience;
use crate::present::sea::{
    Ending, Verdict, again_news, benchmark_score, last_ship_news, medal_lines, report,
};
use crate::present::sequel::rematch_for_two;
use crate::rules::sea::{self, SeaGame};
use crate::words::{self, say};

/// How many places of a ranking follow a result.
const PLACES_SHOWN: usize = 10;

/// Shows the game if the position is `fresh`, and asks what the player wants next.
pub struct SeaGames;

impl TextGame for SeaGames {
    fn step(&self, world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
        let game = world.resource::<Match>();
        if game.awaits_computer() || world.contains_resource::<Thinking>() {
            return Ok(Request::Ready);
        }
        let mut aim = Aim::resume(world.get_resource().cloned(), &game.record.game);
        let request = step(world, &mut aim, console, fresh);
        world.insert_resource(aim);
        request
    }

    fn describe(&self, world: &World, announcement: &Announcement) -> Option<String> {
        let Announcement::Sea(event) = announcement else {
            return None;
        };
        Some(describe(world.resource(), &audience(world), event.clone()))
    }

    fn position(&self, world: &mut World, owner: Option<&str>) -> io::Result<String> {
        let charts = Charts {
            sea: world.resource::<Sea>(),
            audience: audience(world),
            player: owner,
            is_live: false,
        };
        Ok(format!("\n{}", charts.draw(&[])))
    }
}

fn audience(world: &World) -> Audience {
    let viewer = **world.resource::<Viewer>();
    Audience::of(&world.resource::<Match>().record, viewer)
}

fn step(world: &World, aim: &mut Aim, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let (game, sea) = (world.resource::<Match>(), world.resource::<Sea>());
    let sharer = game.sharer().map(ToString::to_string);
    let charts = &Charts {
        sea,
        audience: audience(world),
        player: sharer.as_deref(),
        is_live: true,
    };
    if fresh {
        console.say_apart(charts.draw(&aim.squares))?;
    }
    if sea.turn().is_none() {
        return conclude(world, console);
    }
    if fresh && sea.turns(charts.viewer()) == 0 {
        introduce(sea, console)?;
    }
    let record = &game.record;
    Turn {
        record,
        charts,
        aim,
    }
    .play(console)
}

/// What a player is told before their first move.
fn introduce(sea: &Sea, console: &mut Console) -> Result<(), Stop> {
    if let Some(lines) = medal_lines(sea) {
        console.paragraph(&lines)?;
    }
    if sea.rules.turn == sea::Turn::Salvo {
        console.paragraph(&say!("terminal-salvo-how"))?;
    }
    Ok(())
}

fn conclude(world: &World, console: &mut Console) -> Result<Request, Stop> {
    let (game, sea) = (world.resource::<Match>(), world.resource::<Sea>());
    let activity = **world.resource::<State<Activity>>();
    let ending = Ending::of(game, sea, **world.resource::<Viewer>(), activity);
    console.say_apart(lines_of(&ending.verdict))?;
    let benchmark = world.get_resource::<Benchmark>().and_then(benchmark_score);
    let appraisal = ending.appraisal(benchmark);
    if !appraisal.is_empty() {
        console.paragraph(&words::sentences(appraisal))?;
    }
    if let Some(kind) = ending.ranking {
        console.say(records::standings(world.resource(), kind, PLACES_SHOWN))?;
    }
    let rematch = match game.record.is_for_two() {
        true => rematch_for_two(&game.record),
        false => say!("chart-play-again"),
    };
    sequel::after_game(world, rematch, console)
}

fn describe(sea: &Sea, audience: &Audience, event: Event) -> String {
    match event {
        Event::Explained(shot) | Event::Recalled(shot) => {
            say!("terminal-sea-reason", reason = shot.to_string())
        }
        Event::Acted {
            seat,
            action,
            outcome,
        } => {
            let report = report(sea.rules, audience, seat, action, &outcome);
            let news = [last_ship_news(sea, audience), again_news(sea, audience)];
            words::sentences([report].into_iter().chain(news.into_iter().flatten()))
        }
        Event::Hint(hint) => {
            let untried = sea.view(audience.viewer).untried();
            let map = chart::heat(sea.rules, untried, &hint.chances, Figures::WithSign);
            format!("{map}{hint}")
        }
    }
}

pub fn verdict(sea_game: &SeaGame, audience: &Audience) -> String {
    lines_of(&Verdict::of(sea_game, audience))
}

fn lines_of(verdict: &Verdict) -> String {
    let sentences = [verdict.summary()].into_iter();
    let outcome = words::sentences(sentences.chain(verdict.shots_fired.clone()));
    format!("{outcome}\n{}", verdict.order_sunk)
}
