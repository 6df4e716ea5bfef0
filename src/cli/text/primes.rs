//! 21 With Primes in the terminal.

use std::io;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::console::{Again, Console, Stop};
use super::games::TextGame;
use crate::play::primes::{Event, Phase, RoundResult, Table, play};
use crate::play::{Activity, Announcement, Match, Request, Viewer};
use crate::present::primes::{
    self, GameResult, PlayerStanding, Preview, RoundReport, RoundSummary, Standing, TallyLine,
    bust_at, instead_of_menu,
};
use crate::present::setup::Title;
use crate::present::{BySide, help};
use crate::rules::tiles::Target;
use crate::rules::{BySeat, Record};
use crate::words::{self, say};

/// The least width of a column that holds a name.
const NAME: usize = 12;
/// The least width of the tally's labels.
const LABEL: usize = 14;
/// The width of a hand's tiles.
const HAND: usize = 11;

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
                tell_endings(&table, console)?;
            }
            ask_for_tile(&table, activity, console)
        }
        Phase::Summary => match RoundSummary::of(&table, game, activity) {
            Some(summary) => {
                if fresh {
                    let tally = tabulate(&summary.report);
                    console.say_apart(tally + &summary.rounds_won)?;
                    if let Some(hindsight) = &summary.hindsight {
                        console.paragraph(hindsight)?;
                    }
                }
                after_round(&summary, game, console)
            }
            None => Ok(Request::Ready),
        },
        Phase::GameOver => {
            let result = GameResult::of(game, &table.rounds, activity, table.viewer());
            console.say_apart(result.verdict)?;
            console.paragraph(&result.remark)?;
            console.after_game(world, GameResult::rematch())
        }
        Phase::Dealing | Phase::Opening | Phase::Turns | Phase::Study => Ok(Request::Ready),
    }
}

/// How the round would end, for each of the viewer's tiles that would end it.
fn tell_endings(table: &Table, console: &mut Console) -> Result<(), Stop> {
    let tiles = table.hand(table.viewer()).tiles();
    let previews = tiles.filter_map(|tile| Preview::of(table, tile));
    for Preview { tile, lead, .. } in previews.filter(|preview| preview.ending.is_some()) {
        let ending = say!(
            "table-tile-ends",
            tile = tile.value(),
            outcome = lead.outcome()
        );
        console.say(format!("  {ending}"))?;
    }
    Ok(())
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

pub fn ask_for_tile(
    table: &Table,
    activity: Activity,
    console: &mut Console,
) -> Result<Request, Stop> {
    let viewer = table.viewer();
    let tiles = table.hand(viewer).to_string();
    let (prompt, again) = match activity {
        Activity::Lesson => (
            say!("lesson-ask-tile", tiles),
            say!("lesson-ask-tile-again"),
        ),
        _ => (say!("table-ask-tile", tiles), say!("table-ask-tile-again")),
    };
    loop {
        let request = console.ask(&prompt, |answer| match answer {
            "h" | "hint" => Ok(Some(Request::Hint)),
            "u" | "undo" => Ok(Some(Request::Undo)),
            "back" => Ok(Some(Request::Close)),
            "?" | "help" => Ok(None),
            _ => match answer.parse::<i64>() {
                Ok(value) => Ok(Some(play(viewer, value))),
                Err(_) => Err(Again(again.clone())),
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

/// The round in progress: a line for each player, the lead, and a warning for each bust.
pub fn standing(table: &Table, names: &BySeat<String>) -> String {
    let Standing {
        round,
        total,
        lead,
        players,
    } = Standing::of(table, names);
    let mut lines = vec![String::new(), say!("table-round-and-total", round, total)];
    lines.extend(player_lines([&players.far, &players.near]));
    lines.extend(lead.map(|lead| format!("  {lead}")));
    for tile in players.near.hand.tiles() {
        if let Some(total) = bust_at(table, tile) {
            let warning = say!("table-bust-warning", tile = tile.value(), total);
            lines.push(format!("  {warning}"));
        }
    }
    lines.join("\n")
}

/// The heads of the columns, and a line for each player.
fn player_lines(players: [&PlayerStanding; 2]) -> Vec<String> {
    let name_width = widest(players.map(|player| &player.name), NAME);
    let heads = [
        say!("table-column-score"),
        format!("  {}", say!("table-column-won")),
        format!("  {}", say!("table-column-last")),
    ];
    let line = |name: &str, figures: &[String; 3], tiles: String| {
        let cells = figures.iter().zip(&heads);
        let figures: String = cells
            .map(|(cell, head)| right(cell, head.width()))
            .collect();
        format!("  {}{figures}  {tiles}", left(name, name_width))
    };
    let mut lines = vec![line("", &heads, say!("table-column-tiles"))];
    for player in players {
        let last = player
            .last_played
            .map_or("-".into(), |tile| tile.to_string());
        let figures = [
            player.points.to_string(),
            player.rounds_won.to_string(),
            last,
        ];
        let hand: String = player.hand.tiles().map(|tile| format!("{tile} ")).collect();
        lines.push(line(
            &player.name,
            &figures,
            left(&hand, HAND) + &player.five,
        ));
    }
    lines
}

/// A round of a record, as its owner saw it.
pub fn summary(result: &RoundResult, target: Target, names: &BySeat<String>) -> String {
    tabulate(&RoundReport::of(result, target, names, Record::OWNER))
}

/// A round's verdict, over its tally in columns.
pub fn tabulate(report: &RoundReport) -> String {
    let BySide { near, far } = &report.names;
    let label_width = widest(report.tally.iter().map(|line| &line.label), LABEL);
    let width = widest([near, far], NAME);
    let line = |label: &str, near: &str, far: &str| {
        let [near, far] = [near, far].map(|cell| right(cell, width));
        format!("  {}{near}{far}\n", left(label, label_width))
    };
    let mut text = format!("{}\n{}", report.verdict(), line("", near, far));
    for TallyLine { label, figures } in &report.tally {
        text += &line(label, &figures.near.to_string(), &figures.far.to_string());
    }
    text
}

/// The width of a column that holds these `cells`, and is at least `least` wide.
fn widest<'a>(cells: impl IntoIterator<Item = &'a String>, least: usize) -> usize {
    cells
        .into_iter()
        .map(|cell| cell.width())
        .fold(least, usize::max)
}

/// This and [`right`] fill a cell out to its column, however wide its letters are.
fn left(cell: &str, width: usize) -> String {
    cell.to_owned() + &" ".repeat(width.saturating_sub(cell.width()))
}

fn right(cell: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(cell.width())) + cell
}
