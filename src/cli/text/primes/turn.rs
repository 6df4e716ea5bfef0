//! The player's turn: what is told before it, and what may be typed.

use super::standing::standing;
use super::{laying, worths};
use crate::cli::text::console::{Again, Console, Stop};
use crate::cli::text::help::explain;
use crate::cli::text::two;
use crate::play::primes::{Table, hints_left, play};
use crate::play::{Activity, Match, Request};
use crate::present::Audience;
use crate::present::help;
use crate::present::primes::{Preview, Reply, Tableau};
use crate::present::setup::Title;
use crate::rules::{Record, Seat};
use crate::words::{self, say};

enum Typed {
    Request(Request),
    Help,
    Marks,
    LayOut(Box<Tableau>),
}

/// The round as it stands, and what the viewer's tiles would lead to.
pub fn show(
    table: &Table,
    game: &Match,
    activity: Activity,
    console: &mut Console,
) -> Result<(), Stop> {
    console.say(standing(table, game, activity))?;
    let tableau = Tableau::of(table);
    let foreseen = if tableau.has_sums() {
        replies(&tableau, table, game)
    } else {
        endings(table, &game.record)
    };
    let mut lines = foreseen.into_iter();
    lines.try_for_each(|line| console.say(format!("  {line}")))
}

/// How the round would end, for each of the viewer's tiles that would end it.
fn endings(table: &Table, record: &Record) -> Vec<String> {
    let tiles = table.hand(table.viewer()).tiles();
    let previews = tiles.filter_map(|tile| Preview::of(table, tile));
    let ending = |Preview { tile, lead, .. }| {
        let (tile, outcome) = (
            tile.value(),
            lead.outcome(&Audience::of(record, table.viewer())),
        );
        match two::name_of(record, table.viewer()) {
            Some(name) => say!("terminal-named-tile-ends", name, tile, outcome),
            None => say!("table-tile-ends", tile, outcome),
        }
    };
    let last_tiles = previews.filter(|preview| preview.ending.is_some());
    last_tiles.map(ending).collect()
}

/// The answer to each tile, from an officer who shows replies.
fn replies(tableau: &Tableau, table: &Table, game: &Match) -> Vec<String> {
    let position = tableau.position();
    let name = &words::names(&game.record)[position.mover.other()];
    let answers = position.moves().filter_map(|tile| {
        let reply = Reply::in_position(position.after(tile), tableau, table)?.sentence(name);
        Some(say!("terminal-reply", tile = tile.value(), reply))
    });
    answers.collect()
}

pub fn ask_for_tile(
    table: &Table,
    game: &Match,
    activity: Activity,
    console: &mut Console,
) -> Result<Request, Stop> {
    let tableau = Tableau::of(table);
    let (prompt, again) = wording(&tableau, game, activity);
    loop {
        let typed = console.ask(&prompt, |answer| {
            match two::resignation(answer, &game.record, table.turn())? {
                Some(request) => Ok(Typed::Request(request)),
                None => read(answer, &tableau, &again),
            }
        })?;
        match typed {
            Typed::Request(request) => return Ok(request),
            Typed::Help => explain(&help::topics(Title::Primes), console)?,
            Typed::Marks => {
                let hands = Seat::BOTH.map(|seat| table.rules().hands[seat].tiles());
                console.say(worths::explain_marks(hands.into_iter().flatten()))?;
            }
            Typed::LayOut(begun) => {
                let names = words::names(&game.record);
                console.undisturbed(|console| {
                    laying::lay_out(*begun, table, &names, activity, console)
                })?;
                show(table, game, activity, console)?;
            }
        }
    }
}

/// The prompt, and what to say to an answer that means nothing.
fn wording(tableau: &Tableau, game: &Match, activity: Activity) -> (String, String) {
    let tiles = tableau.hand(tableau.viewer).to_string();
    if let Some(name) = two::name_of(&game.record, tableau.viewer) {
        return match tableau.has_sums() {
            true => (
                say!("terminal-named-dealt-tile", name, tiles),
                say!("terminal-named-dealt-tile-again"),
            ),
            false => (
                say!("terminal-named-tile", name, tiles),
                say!("terminal-named-tile-again"),
            ),
        };
    }
    match (activity, tableau.has_sums(), hints_left(game)) {
        (_, true, _) if game.record.is_online() => (
            say!("terminal-online-dealt-tile", tiles),
            say!("terminal-online-dealt-tile-again"),
        ),
        (_, false, _) if game.record.is_online() => (
            say!("terminal-online-tile", tiles),
            say!("terminal-online-tile-again"),
        ),
        (Activity::Lesson, false, _) => (
            say!("lesson-ask-tile", tiles),
            say!("lesson-ask-tile-again"),
        ),
        (Activity::Lesson, true, _) => (
            say!("terminal-ask-puzzle-tile", tiles),
            say!("terminal-ask-puzzle-tile-again"),
        ),
        (_, _, Some(hints)) => (
            say!("terminal-ask-campaign-tile", tiles, hints),
            say!("terminal-ask-campaign-tile-again"),
        ),
        (_, true, None) => (
            say!("terminal-ask-dealt-tile", tiles),
            say!("terminal-ask-dealt-tile-again"),
        ),
        (_, false, None) => (say!("table-ask-tile", tiles), say!("table-ask-tile-again")),
    }
}

fn read(answer: &str, tableau: &Tableau, again: &str) -> Result<Typed, Again> {
    let (command, rest) = answer.split_once(' ').unwrap_or((answer, ""));
    let request = match answer {
        "h" | "hint" => Request::Hint,
        "u" | "undo" => Request::Undo,
        "back" => Request::Close,
        "?" | "help" => return Ok(Typed::Help),
        "marks" if tableau.has_sums() => return Ok(Typed::Marks),
        _ if matches!(command, "l" | "lay") && tableau.has_sums() => {
            return Ok(Typed::LayOut(laying::with_tiles(tableau, rest)?.into()));
        }
        _ => match answer.parse::<i64>() {
            Ok(value) => play(tableau.viewer, value),
            Err(_) => return Err(Again(again.into())),
        },
    };
    Ok(Typed::Request(request))
}
