//! Records in the terminal.

use super::chart;
use super::console::{Console, Stop};
use crate::play::HabitsOnShow;
use crate::play::{Lobby, Records, Request, Standings};
use crate::rules::sea::{Memory, Squares, Variant};

/// How many past games are listed at a time.
const PAGE: usize = 20;
/// How much of a ranking is shown unasked.
const PLACES: usize = 10;

pub fn statistics(records: &Records, name: &Option<String>) -> String {
    let tallies = records.tallies.iter().filter(|tally| tally.name == *name);
    tallies.fold(
        format!("Results of {}", Records::name(name)),
        |text, tally| {
            format!(
                "{text}\n  {:<28}{}",
                tally.game.against(tally.level),
                tally.words().join(" · ")
            )
        },
    )
}

fn rankings(standings: &Standings, most: usize) -> String {
    Standings::KINDS
        .map(|kind| format!("\n{}", chart::standings(standings, kind, most)))
        .join("\n")
}

pub fn browse(
    records: &Records,
    standings: &Standings,
    lobby: &Lobby,
    console: &mut Console,
) -> Result<Request, Stop> {
    console.say(rankings(standings, PLACES))?;
    let name = records.spelling_of(lobby.profile.name.as_ref());
    let games: Vec<_> = records.games_of(&name).collect();
    let none = if games.is_empty() {
        "  No games yet."
    } else {
        ""
    };
    console.say(format!("\n{}\n{none}", statistics(records, &name)))?;

    let has_more_places = Standings::KINDS
        .iter()
        .any(|&kind| standings.length(kind) > PLACES);
    let offer = if has_more_places {
        " all for the whole rankings,"
    } else {
        ""
    };
    let prompt = format!("A game's number to review it,{offer} or Enter to go on:");
    let choose = |answer: &str| match answer
        .parse()
        .ok()
        .and_then(|number: usize| games.get(number.checked_sub(1)?))
    {
        _ if answer.is_empty() => Ok(None),
        _ if answer == "all" => Err(rankings(standings, usize::MAX)),
        Some(game) if game.has_review() => Ok(Some(game.id.clone())),
        Some(_) => Err("That game has no review.".into()),
        None => Err("Type a number from the list, or press Enter.".into()),
    };
    for page in 0..games.len().div_ceil(PAGE).max(has_more_places.into()) {
        for (game, number) in games.iter().zip(1..).skip(page * PAGE).take(PAGE) {
            let (what, how) = Records::describe(game);
            let lack = if game.has_review() {
                ""
            } else {
                " · no review"
            };
            console.say(format!(
                "{number:>3}. {}  {what:<28}{how}{lack}",
                game.date.date()
            ))?;
        }
        if let Some(id) = console.ask(&prompt, choose)? {
            return Ok(Request::ReviewPast(id));
        }
    }
    Ok(Request::Leave)
}

pub fn habits(learned: &HabitsOnShow, console: &mut Console) -> Result<Request, Stop> {
    console.say("")?;
    console.paragraph(&format!("{} {}", HabitsOnShow::RULE, learned.words()))?;
    let Some(expected) = learned
        .expected
        .as_ref()
        .filter(|_| !learned.memory.is_empty())
    else {
        return Ok(Request::Leave);
    };
    for (title, map) in HabitsOnShow::MAPS
        .into_iter()
        .zip([expected, &learned.earliness()])
    {
        console.say(format!(
            "\n{title}\n{}",
            chart::heat(Variant::Challenge, Squares::board(Memory::SIDE), map).replace('%', " ")
        ))?;
    }
    Ok(if console.confirm("Make it forget you?", false)? {
        Request::Forget
    } else {
        Request::Leave
    })
}
