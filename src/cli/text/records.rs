//! Records in the terminal.

use super::chart;
use super::console::{Console, Stop};
use crate::play::sea::Dossier;
use crate::play::{Lobby, Records, Request, Standings};
use crate::rules::sea::{Memory, Squares, Variant};

/// How many past games are listed at a time.
const PAGE: usize = 20;

pub fn statistics(records: &Records, name: &Option<String>) -> String {
    let tallies = records.tallies.iter().filter(|tally| tally.name == *name);
    tallies.fold(format!("Results of {}", Records::name(name)), |text, tally| {
        format!("{text}\n  {:<28}{}", tally.game.against(tally.level), tally.words().join(" · "))
    })
}

pub fn browse(records: &Records, standings: &Standings, lobby: &Lobby, console: &mut Console) -> Result<Request, Stop> {
    for kind in Standings::KINDS {
        console.say(format!("\n{}", chart::standings(standings, kind, 10)))?;
    }
    let name = lobby.profile.name.as_ref().map(ToString::to_string);
    let games: Vec<_> = records.games_of(&name).collect();
    console.say(format!(
        "\n{}\n{}",
        statistics(records, &name),
        if games.is_empty() { "  No games yet." } else { "" }
    ))?;
    for (page, listed) in games.chunks(PAGE).enumerate() {
        for (game, number) in listed.iter().zip(page * PAGE + 1..) {
            let (what, how) = Records::describe(game);
            console.say(format!("{number:>3}. {}  {what:<28}{how}", game.date.date()))?;
        }
        let chosen = console.ask("A game's number to review it, or Enter to go on:", |answer| {
            let game = answer.parse().ok().and_then(|number: usize| games.get(number.checked_sub(1)?));
            if game.is_some() || answer.is_empty() {
                Ok(game)
            } else {
                Err(format!("Choose 1 to {}, or press Enter.", games.len()))
            }
        })?;
        if let Some(game) = chosen {
            return Ok(Request::ReviewPast(game.id.clone()));
        }
    }
    Ok(Request::Leave)
}

pub fn habits(dossier: &Dossier, console: &mut Console) -> Result<Request, Stop> {
    console.say("")?;
    console.paragraph(&format!("{} {}", Dossier::RULE, dossier.words()))?;
    let Some(expected) = dossier.expected.as_ref().filter(|_| !dossier.memory.is_empty()) else {
        return Ok(Request::Leave);
    };
    for (title, map) in Dossier::MAPS.into_iter().zip([expected, &dossier.earliness()]) {
        console.say(format!(
            "\n{title}\n{}",
            chart::heat(Variant::Challenge, Squares::board(Memory::SIDE), map).replace('%', " ")
        ))?;
    }
    Ok(if console.confirm("Make it forget you?", false)? { Request::Forget } else { Request::Leave })
}
