//! The saved games in the terminal.

use super::console::{Again, Console, Stop, index_of};
use crate::play::Request;
use crate::present::saves::SavedGame;
use crate::words::say;

pub fn choose(games: &[SavedGame], console: &mut Console) -> Result<Request, Stop> {
    console.say_apart(say!("terminal-saves"))?;
    for (game, number) in games.iter().zip(1..) {
        let line = say!(
            "terminal-saves-line",
            title = game.title.as_str(),
            detail = game.detail()
        );
        console.say(format!("  {number}  {line}"))?;
    }
    let numbered = |number: &str| match index_of(number, games.len()) {
        Some(index) => Ok(&games[index]),
        None => Err(Again(say!("terminal-saves-limits", count = games.len()))),
    };
    console.ask(&say!("terminal-saves-prompt"), |answer| {
        match answer.strip_prefix("give up") {
            Some(number) => numbered(number)?
                .give_up()
                .ok_or_else(|| Again(say!("terminal-saves-over"))),
            None => numbered(answer).map(SavedGame::resume),
        }
    })
}
