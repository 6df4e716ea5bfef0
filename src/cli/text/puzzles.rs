//! The list of puzzles in the terminal.

use super::console::{Again, Console, Stop, index_of};
use crate::play::Request;
use crate::present::puzzles::{Award, Group, Listed, PuzzleList};
use crate::rules::tiles::Target;
use crate::words::say;

const NUMBERS_IN_ROW: usize = 15;

pub fn choose(list: &PuzzleList, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    if fresh {
        console.say_apart(&list.rule)?;
        console.say(say!(
            "terminal-puzzles-tally",
            target = list.target.get(),
            tally = list.tally(),
            stars = list.stars(),
        ))?;
        for group in list.groups() {
            list_group(group, console)?;
        }
        console.say_apart(say!("puzzles-printed-key"))?;
    }
    let count = list.puzzles.len();
    let prompt = say!("terminal-puzzles-prompt");
    console.ask_or(&prompt, list.next().map_or(1, Listed::number), |answer| {
        if let Some(target) = answer.strip_prefix("target") {
            return Ok(Request::Puzzles(Target::read(target)?));
        }
        index_of(answer, count)
            .map(|index| list.puzzles[index].request())
            .ok_or_else(|| Again(say!("terminal-puzzles-limits", count)))
    })
}

/// Its heading, its idea, and its numbers: "20* 21+ 22 23 24".
fn list_group(group: Group, console: &mut Console) -> Result<(), Stop> {
    let idea = group.idea.to_string();
    let heading = say!("puzzles-printed-group", idea, tally = group.tally());
    let numbers: Vec<String> = group.puzzles.iter().map(marked_number).collect();
    console.say_apart(heading)?;
    console.say(format!("  {}", group.lesson()))?;
    for row in numbers.chunks(NUMBERS_IN_ROW) {
        console.say(format!("  {}", row.join("  ")))?;
    }
    Ok(())
}

fn marked_number(puzzle: &Listed) -> String {
    let mark = match puzzle.award {
        Some(Award::Star) => "*",
        Some(Award::Seal) => "+",
        None => "",
    };
    format!("{}{mark}", puzzle.number())
}
