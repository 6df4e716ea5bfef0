//! The Records screen: the rankings, the player's commendations and results, and their games.

use super::tables;
use crate::cli::text::columns;
use crate::cli::text::console::{Again, Console, Stop};
use crate::play::{CurrentPlayer, Records, Request, Standings};
use crate::present::records::{PastGame, first_player};
use crate::present::standings::PLACES;
use crate::store::Entry;
use crate::words::{self, say};

/// How many past games are listed at a time.
const PAGE: usize = 20;

enum Answer {
    GoOn,
    WholeRankings,
    Review(Request),
}

pub fn browse(
    records: &Records,
    standings: &Standings,
    current: &CurrentPlayer,
    console: &mut Console,
) -> Result<Request, Stop> {
    let player = first_player(records, current);
    let games: Vec<&Entry> = records.games_of(&player).collect();
    console.say(rankings(standings, PLACES))?;
    console.say_apart(tables::commendations(records, &player, true))?;
    console.say(format!("\n{}", tables::statistics(records, &player)))?;
    if games.is_empty() {
        console.say(format!("  {}", say!("terminal-records-no-games")))?;
    } else {
        console.say("")?;
    }

    // Even with no games, there is a prompt if there is more of a ranking to ask for.
    let least_pages = usize::from(has_more_places(standings));
    for page in 0..games.len().div_ceil(PAGE).max(least_pages) {
        for (game, number) in games.iter().zip(1..).skip(page * PAGE).take(PAGE) {
            console.say(game_row(number, &PastGame::of(game)))?;
        }
        if let Some(review) = ask_for_review(&games, standings, console)? {
            return Ok(review);
        }
    }
    Ok(Request::Leave)
}

fn rankings(standings: &Standings, most: usize) -> String {
    let table = |kind| format!("\n{}", tables::standings(standings, kind, most));
    Standings::KINDS.map(table).join("\n")
}

fn has_more_places(standings: &Standings) -> bool {
    let is_long = |kind| standings.length(kind) > PLACES;
    Standings::KINDS.into_iter().any(is_long)
}

fn game_row(number: usize, game: &PastGame) -> String {
    let date = columns::right(&words::date(game.date.date()), 11);
    let title = columns::left(&game.title, 27);
    format!("{number:>3}. {date}  {title} {}", game.outcome)
}

/// Asks until the player picks a game or goes on.
fn ask_for_review(
    games: &[&Entry],
    standings: &Standings,
    console: &mut Console,
) -> Result<Option<Request>, Stop> {
    let prompt = if has_more_places(standings) {
        say!("terminal-records-prompt-all")
    } else {
        say!("terminal-records-prompt")
    };
    loop {
        match console.ask(&prompt, |typed| read_answer(typed, games))? {
            Answer::GoOn => return Ok(None),
            Answer::WholeRankings => console.say(rankings(standings, usize::MAX))?,
            Answer::Review(request) => return Ok(Some(request)),
        }
    }
}

fn read_answer(typed: &str, games: &[&Entry]) -> Result<Answer, Again> {
    match typed {
        "" => Ok(Answer::GoOn),
        "all" => Ok(Answer::WholeRankings),
        number => {
            let game = game_numbered(number, games)
                .ok_or_else(|| Again(say!("terminal-records-answers")))?;
            match PastGame::of(game).review {
                Some(request) => Ok(Answer::Review(request)),
                None => Err(Again(say!("terminal-records-no-review"))),
            }
        }
    }
}

fn game_numbered<'a>(typed: &str, games: &[&'a Entry]) -> Option<&'a Entry> {
    let number: usize = typed.parse().ok()?;
    games.get(number.checked_sub(1)?).copied()
}
