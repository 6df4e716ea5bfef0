//! 21 With Primes in the terminal.

mod laying;
mod standing;
mod tally;
mod turn;
mod worths;

use std::io;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
pub use standing::standing;
pub use tally::tabulate;
pub use turn::ask_for_tile;
pub use worths::{explain_marks, mark_on};

use super::console::{Again, Console, Stop};
use super::games::TextGame;
use super::{sequel, two};
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Activity, Announcement, CurrentPlayer, Match, Request, Viewer};
use crate::present::primes::{self, GameResult, RoundSummary, Tableau, instead_of_menu};
use crate::rules::Kind;
use crate::rules::tiles::Mark;
use crate::rules::tiles::campaign::Stage;
use crate::words::{marks, say};

pub struct Primes;

impl TextGame for Primes {
    fn step(&self, world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
        step(world, console, fresh)
    }

    fn describe(&self, world: &World, announcement: &Announcement) -> Option<String> {
        match announcement {
            Announcement::Primes(event) => Some(describe(world, event)),
            _ => None,
        }
    }

    fn position(&self, world: &mut World, _owner: Option<&str>) -> io::Result<String> {
        let mut table = SystemState::<Table>::new(world);
        let table = table.get(world).map_err(io::Error::other)?;
        Ok(standing(&table, world.resource(), Activity::Review))
    }
}

fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(io::Error::other)?;
    let game = world.resource::<Match>();
    let activity = **world.resource::<State<Activity>>();
    match **world.resource::<State<Phase>>() {
        Phase::Turns if table.turn() == Some(table.viewer()) => {
            let mut met = None;
            if fresh {
                tell_remark(&table, game, console)?;
                turn::show(&table, game, activity, console)?;
                met = introduce_mark(&table, world.resource(), console)?;
            }
            let request = ask_for_tile(&table, game, activity, console);
            world.write_message_batch(met.map(Request::MeetMark));
            request
        }
        Phase::Summary => match RoundSummary::of(&table, game, activity) {
            Some(summary) => {
                if fresh {
                    tell_remark(&table, game, console)?;
                    sum_up(&summary, &table, console)?;
                }
                after_round(&summary, game, console)
            }
            None => Ok(Request::Ready),
        },
        Phase::GameOver => {
            let result = GameResult::of(game, &table.rounds, activity, table.viewer());
            console.say_apart(result.verdict)?;
            console.paragraph(&result.remark)?;
            sequel::after_game(world, GameResult::rematch(&game.record), console)
        }
        Phase::Dealing | Phase::Opening | Phase::Turns | Phase::Study => Ok(Request::Ready),
    }
}

/// An officer's word on the play. The greeting and the word on the outcome come between rounds.
fn tell_remark(table: &Table, game: &Match, console: &mut Console) -> Result<(), Stop> {
    let is_undecided = matches!(table.rounds.stage(), Some(Stage::Playing | Stage::Choosing));
    match primes::remark(table, game) {
        Some(remark) if is_undecided && table.total() > 0 => {
            console.say(primes::quoted(&remark, &table.rounds))
        }
        _ => Ok(()),
    }
}

/// Explains one mark that is new to the player, if there is one, and returns it.
fn introduce_mark(
    table: &Table,
    player: &CurrentPlayer,
    console: &mut Console,
) -> Result<Option<Mark>, Stop> {
    let next = Tableau::of(table).mark_to_meet(&player.progress.marks_met);
    let mark = next.and_then(|(_, tile)| tile.mark());
    if let Some(explanation) = mark.map(marks::explanation) {
        console.paragraph(&say!("terminal-new-mark", explanation))?;
    }
    Ok(mark)
}

/// An event in words. A blank line sets each round apart.
fn describe(world: &World, event: &Event) -> String {
    let text = primes::describe(
        event,
        world.resource(),
        &world.resource::<Match>().record,
        **world.resource::<Viewer>(),
    );
    match event {
        Event::Dealt { .. } => format!("\n{text}"),
        _ => text,
    }
}

/// In a campaign the tally has the sums, and what a table has cost is told next.
fn sum_up(summary: &RoundSummary, table: &Table, console: &mut Console) -> Result<(), Stop> {
    let tally = tabulate(&summary.report);
    if table.campaign().is_some() {
        return console.say_apart(tally.trim_end());
    }
    console.say_apart(tally + &summary.rounds_won)?;
    match &summary.hindsight {
        Some(hindsight) => console.paragraph(hindsight),
        None => Ok(()),
    }
}

fn after_round(
    summary: &RoundSummary,
    game: &Match,
    console: &mut Console,
) -> Result<Request, Stop> {
    let has_no_undo = game.record.kind() == Kind::Officers || game.record.is_online();
    let read = |answer: &str| match answer {
        "" => Ok(summary.next.request.clone()),
        "r" | "review" => Ok(summary.review.request.clone()),
        "u" | "undo" => Ok(Request::Undo),
        "back" => Ok(Request::Close),
        _ if game.finished => Err(Again(say!("table-ask-again-game-over"))),
        _ if has_no_undo => Err(Again(say!("terminal-enter-or-review"))),
        _ => Err(Again(say!("table-ask-again-round-over"))),
    };
    let answer = console.ask(&say!("table-ask-go-on"), |answer| {
        two::resignation(answer, &game.record, None)?.map_or_else(|| read(answer), Ok)
    });
    match answer {
        Err(Stop::Menu) => instead_of_menu(game, Phase::Summary).ok_or(Stop::Menu),
        answer => answer,
    }
}
