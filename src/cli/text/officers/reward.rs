//! Choosing the reward for a table.

use super::chest::{lettered, list_chest, list_hand, tile_at};
use crate::cli::text::console::{Again, Console, Stop};
use crate::cli::text::primes::explain_marks;
use crate::play::Request;
use crate::present::officers::reward::{offer, verdict};
use crate::rules::tiles::Hand;
use crate::rules::tiles::campaign::{Campaign, Chest, Opposition, Reward};
use crate::words::say;

pub fn choose(
    campaign: &Campaign,
    table: Opposition,
    console: &mut Console,
) -> Result<Request, Stop> {
    let (chest, theirs) = (&campaign.chest, table.hand);
    let name = campaign.officer.to_string();
    console.paragraph(&verdict(campaign))?;
    console.say(say!("terminal-officer-holds", name))?;
    console.say(list_hand(theirs))?;
    console.say(say!("terminal-chest"))?;
    console.say(list_chest(chest, |_| String::new()))?;
    let directions = directions(theirs, chest);
    console.paragraph(&directions)?;
    loop {
        let typed = console.ask(&say!("terminal-reward-prompt"), |answer| match answer {
            "marks" => Ok(None),
            _ => read(answer, theirs, chest, &directions).map(Some),
        })?;
        match typed {
            Some(reward) => return Ok(offer(reward).request),
            None => console.say(explain_marks(theirs.tiles().chain(chest.tiles())))?,
        }
    }
}

/// What can be typed, with an example that is allowed.
fn directions(theirs: Hand, chest: &Chest) -> String {
    let bare = lettered(chest).find(|(_, tile)| tile.mark().is_none());
    match theirs.marked().next().zip(bare) {
        Some((marked, (letter, _))) => {
            let example = format!("{marked} {letter}");
            say!("terminal-reward-take-or-move", example)
        }
        None => say!("terminal-reward-take"),
    }
}

/// The value of one of `theirs`, and after it the letter of any tile that is to have its mark.
fn read(answer: &str, theirs: Hand, chest: &Chest, directions: &str) -> Result<Reward, Again> {
    let letter = answer.chars().last().filter(char::is_ascii_alphabetic);
    let number = &answer[..answer.len() - letter.map_or(0, char::len_utf8)];
    let value = number.trim_end_matches([' ', ',']).parse();
    let value = value.map_err(|_| Again(directions.into()))?;
    let Some(tile) = theirs.with_value(value) else {
        let tiles = theirs.to_string();
        return Err(Again(say!("terminal-reward-no-tile", tiles)));
    };
    let Some(letter) = letter else {
        return Ok(Reward::Take(tile));
    };
    let onto = tile_at(chest, letter)?;
    match (tile.mark(), onto.mark()) {
        (None, _) => Err(Again(say!(
            "terminal-reward-unmarked",
            value = tile.value()
        ))),
        (_, Some(_)) => Err(Again(say!("terminal-reward-marked", value = onto.value()))),
        (Some(mark), None) => Ok(Reward::MoveMark { mark, onto }),
    }
}
