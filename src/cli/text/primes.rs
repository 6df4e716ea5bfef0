//! 21 With Primes in the terminal.

use std::io;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::console::{Again, Console, Stop};
use super::games::TextGame;
use crate::play::primes::{Event, Phase, RoundResult, Table, play};
use crate::play::{Activity, Announcement, Match, Request, Viewer};
use crate::present::help;
use crate::present::primes::{
    self, GameResult, PlayerStanding, RoundReport, RoundSummary, Standing, TallyLine, bust_at,
    instead_of_menu,
};
use crate::present::setup::Title;
use crate::rules::tiles::Target;
use crate::rules::{BySeat, Record};
use crate::words::{self, say};

/// The width of a column that holds a name.
const NAME: usize = 12;
/// The width of the tally's labels.
const LABEL: usize = 14;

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
        Ok(standing(
            &table,
            &words::names(&world.resource::<Match>().record),
        ))
    }
}

fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(io::Error::other)?;
    let game = world.resource::<Match>();
    let activity = **world.resource::<State<Activity>>();
    match **world.resource::<State<Phase>>() {
        Phase::Turns if table.turn() == Some(table.viewer()) => {
            if fresh {
                console.say(standing(&table, &words::names(&game.record)))?;
            }
            ask_for_tile(&table, console)
        }
        Phase::Summary => match RoundSummary::of(&table, game, activity) {
            Some(summary) => {
                if fresh {
                    let tally = tabulate(&summary.report);
                    console.say_apart(tally + &summary.rounds_won)?;
                }
                after_round(&summary, game, console)
            }
            None => Ok(Request::Ready),
        },
        Phase::GameOver => {
            let result = GameResult::of(game, &table.rounds, activity, table.viewer());
            console.say_apart(result.verdict)?;
            console.say(result.remark)?;
            console.after_game(world, GameResult::rematch())
        }
        Phase::Opening | Phase::Turns | Phase::Study => Ok(Request::Ready),
    }
}

/// An event in words. A blank line sets each round apart.
fn describe(world: &World, event: &Event) -> String {
    let names = words::names(&world.resource::<Match>().record);
    let text = primes::describe(
        event,
        world.resource(),
        &names,
        **world.resource::<Viewer>(),
    );
    match event {
        Event::Dealt { .. } => format!("\n{text}"),
        _ => text,
    }
}

pub fn ask_for_tile(table: &Table, console: &mut Console) -> Result<Request, Stop> {
    let viewer = table.viewer();
    let prompt = say!("table-ask-tile", tiles = table.hand(viewer).to_string());
    loop {
        let request = console.ask(&prompt, |answer| match answer {
            "h" | "hint" => Ok(Some(Request::Hint)),
            "u" | "undo" => Ok(Some(Request::Undo)),
            "back" => Ok(Some(Request::Close)),
            "?" | "help" => Ok(None),
            _ => match answer.parse::<i64>() {
                Ok(value) => Ok(Some(play(viewer, value))),
                Err(_) => Err(Again(say!("table-ask-tile-again"))),
            },
        })?;
        match request {
            Some(request) => return Ok(request),
            None => super::help::explain(&help::topics(Title::Primes), console)?,
        }
    }
}

fn after_round(
    summary: &RoundSummary,
    game: &Match,
    console: &mut Console,
) -> Result<Request, Stop> {
    let answer = console.ask(&say!("table-ask-go-on"), |answer| match answer {
        "" => Ok(summary.next.request.clone()),
        "r" | "review" => Ok(summary.review.request.clone()),
        "u" | "undo" => Ok(Request::Undo),
        "back" => Ok(Request::Close),
        _ if game.finished => Err(Again(say!("table-ask-again-game-over"))),
        _ => Err(Again(say!("table-ask-again-round-over"))),
    });
    match answer {
        Err(Stop::Menu) => instead_of_menu(game, Phase::Summary).ok_or(Stop::Menu),
        answer => answer,
    }
}

/// The round in progress: a line for each player, and a warning for each tile that would bust.
pub fn standing(table: &Table, names: &BySeat<String>) -> String {
    let Standing {
        round,
        total,
        players,
    } = Standing::of(table, names);
    let heads = format!(
        "  {:NAME$}{:>5}{:>5}{:>6}  {}",
        "",
        say!("table-column-score"),
        say!("table-column-won"),
        say!("table-column-last"),
        say!("table-column-tiles"),
    );
    let mut lines = vec![
        String::new(),
        say!("table-round-and-total", round, total),
        heads,
        player_line(&players.far),
        player_line(&players.near),
    ];
    for tile in players.near.hand.tiles() {
        if let Some(total) = bust_at(table, tile) {
            let warning = say!("table-bust-warning", tile = tile.value(), total);
            lines.push(format!("  {warning}"));
        }
    }
    lines.join("\n")
}

fn player_line(player: &PlayerStanding) -> String {
    let PlayerStanding {
        name,
        points,
        rounds_won,
        five,
        ..
    } = player;
    let gap = padding(name);
    let last = player
        .last_played
        .map_or("-".into(), |tile| tile.to_string());
    let tiles: String = player.hand.tiles().map(|tile| format!("{tile} ")).collect();
    format!("  {name}{gap}{points:>5}{rounds_won:>5}{last:>6}  {tiles:<11}{five}")
}

/// A round of a record, as its owner saw it.
pub fn summary(result: &RoundResult, target: Target, names: &BySeat<String>) -> String {
    tabulate(&RoundReport::of(result, target, names, Record::OWNER))
}

/// A round's verdict, over its tally in columns.
pub fn tabulate(report: &RoundReport) -> String {
    let [near, far] = [&report.names.near, &report.names.far].map(|name| padding(name) + name);
    let mut text = format!("{}\n  {:LABEL$}{near}{far}\n", report.verdict(), "");
    for TallyLine { label, figures } in &report.tally {
        text += &format!(
            "  {label:<LABEL$}{:>NAME$}{:>NAME$}\n",
            figures.near, figures.far
        );
    }
    text
}

/// The spaces that fill a name out to its column, however wide its letters are.
fn padding(name: &str) -> String {
    " ".repeat(NAME.saturating_sub(name.width()))
}
