//! The list of puzzles in the terminal.

use super::console::{Again, Console, Stop, index_of};
use crate::ai::tiles::puzzles::Collection;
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
            name = list.name(),
            tally = list.tally(),
            stars = list.stars(),
        ))?;
        for group in list.groups() {
            list_group(group, console)?;
        }
        console.say_apart(say!("puzzles-printed-key"))?;
    }
    let count = list.puzzles.len();
    let prompt = match list.collection {
        Collection::Classic(_) => say!("terminal-puzzles-prompt"),
        Collection::Dealt(_) => say!("terminal-puzzles-dealt-prompt"),
    };
    console.ask_or(&prompt, list.next().map_or(1, Listed::number), |answer| {
        if let Some(request) = other_list(answer, list)? {
            return Ok(request);
        }
        index_of(answer, count)
            .map(|index| list.puzzles[index].request())
            .ok_or_else(|| Again(say!("terminal-puzzles-limits", count)))
    })
}

/// The list that `answer` asks for, if it asks for one.
fn other_list(answer: &str, list: &PuzzleList) -> Result<Option<Request>, Again> {
    let [(classic, _), (dealt, _)] = list.tabs();
    Ok(if let Some(target) = answer.strip_prefix("target") {
        Some(Request::Puzzles(Collection::Classic(Target::read(target)?)))
    } else if let Some(set) = answer.strip_prefix("set") {
        let no_such_set = |_| Again(say!("terminal-puzzles-no-such-set", most = u32::MAX));
        let set = set.trim().parse().map_err(no_such_set)?;
        Some(Request::Puzzles(Collection::Dealt(set)))
    } else {
        match answer {
            "c" | "classic" => Some(classic.request),
            "d" | "dealt" => Some(dealt.request),
            _ => None,
        }
    })
}

/// Its heading, its topic, and its numbers: "20* 21+ 22 23 24".
fn list_group(group: Group, console: &mut Console) -> Result<(), Stop> {
    let topic = group.topic.to_string();
    let heading = say!("puzzles-printed-group", topic, tally = group.tally());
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
