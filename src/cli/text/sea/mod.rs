//! The sea games in the terminal.

mod boards;
mod moves;
mod placement;

use std::io;

use bevy::prelude::*;
pub use boards::charts;
pub use placement::place;

use super::chart::{self, Figures};
use super::console::{Console, Stop};
use super::games::TextGame;
use super::{records, sequel};
use crate::play::sea::{Benchmark, Event, Sea, Thinking};
use crate::play::{Activity, Announcement, Match, Request, Viewer};
use crate::present::sea::{
    Audience, Ending, Verdict, benchmark_score, last_ship_news, medal_lines, report,
};
use crate::rules::Record;
use crate::rules::sea::SeaGame;
use crate::words::{self, say};

/// How many places of a ranking follow a result.
const PLACES_SHOWN: usize = 10;

/// Shows the game if the position is `fresh`, and asks what the player wants next.
pub struct SeaGames;

impl TextGame for SeaGames {
    fn step(&self, world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
        step(world, console, fresh)
    }

    fn describe(&self, world: &World, announcement: &Announcement) -> Option<String> {
        let Announcement::Sea(event) = announcement else {
            return None;
        };
        let viewer = **world.resource::<Viewer>();
        let audience = Audience::of(&world.resource::<Match>().record, viewer);
        Some(describe(world.resource(), &audience, event.clone()))
    }

    fn position(&self, world: &mut World, owner: Option<&str>) -> io::Result<String> {
        let viewer = **world.resource::<Viewer>();
        Ok(format!("\n{}", charts(world.resource(), viewer, owner)))
    }
}

fn step(world: &World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let game = world.resource::<Match>();
    if game.awaits_computer() || world.contains_resource::<Thinking>() {
        return Ok(Request::Ready);
    }
    let sea = world.resource::<Sea>();
    let viewer = **world.resource::<Viewer>();
    if fresh {
        let sharer = game.sharer().map(ToString::to_string);
        console.say_apart(charts(sea, viewer, sharer.as_deref()))?;
    }
    if sea.turn().is_some() {
        if let Some(lines) = medal_lines(sea).filter(|_| fresh && sea.moves.is_empty()) {
            console.paragraph(&lines)?;
        }
        return moves::ask(game, sea, viewer, console);
    }

    let activity = **world.resource::<State<Activity>>();
    let ending = Ending::of(game, sea, viewer, activity);
    console.say_apart(lines_of(&ending.verdict))?;
    let benchmark = world.get_resource::<Benchmark>().and_then(benchmark_score);
    console.paragraph(&words::sentences(ending.appraisal(benchmark)))?;
    if let Some(kind) = ending.ranking {
        console.say(records::standings(world.resource(), kind, PLACES_SHOWN))?;
    }
    sequel::after_game(world, say!("chart-play-again"), console)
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
            words::sentences([report].into_iter().chain(last_ship_news(sea, audience)))
        }
        Event::Hint(hint) => {
            let untried = sea.view(audience.viewer).untried();
            let map = chart::heat(sea.rules, untried, &hint.chances, Figures::WithSign);
            format!("{map}{hint}")
        }
    }
}

pub fn verdict(sea_game: &SeaGame, record: &Record) -> String {
    lines_of(&Verdict::of(sea_game, &Audience::of(record, Record::OWNER)))
}

fn lines_of(verdict: &Verdict) -> String {
    let sentences = [verdict.summary()].into_iter();
    let outcome = words::sentences(sentences.chain(verdict.shots_fired.clone()));
    format!("{outcome}\n{}", verdict.order_sunk)
}
