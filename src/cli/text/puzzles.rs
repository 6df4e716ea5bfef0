//! The list of puzzles in the terminal.

use super::console::{Again, Console, Stop, index_of};
use crate::play::Request;
use crate::present::puzzles::PuzzleList;
use crate::rules::tiles::Target;
use crate::words::say;

pub fn choose(list: &PuzzleList, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    if fresh {
        console.say_apart(&list.rule)?;
        console.say(say!(
            "terminal-puzzles-tally",
            target = list.target.get(),
            tally = list.tally()
        ))?;
    }
    let count = list.puzzles.len();
    let prompt = say!("terminal-puzzles-prompt");
    console.ask_or(&prompt, list.next().number(), |answer| {
        if let Some(target) = answer.strip_prefix("target") {
            return Ok(Request::Puzzles(Target::read(target)?));
        }
        index_of(answer, count)
            .map(|index| list.puzzles[index].request())
            .ok_or_else(|| Again(say!("terminal-puzzles-limits", count)))
    })
}
