//! Choosing a hand from the chest.

use super::chest::{list_chest, list_hand, tile_at};
use crate::cli::text::console::{Again, Console, Stop};
use crate::cli::text::help::explain;
use crate::cli::text::primes::explain_marks;
use crate::play::Request;
use crate::present::help;
use crate::present::officers::choosing::{self, exchange};
use crate::present::setup::Title;
use crate::rules::tiles::campaign::{Campaign, Chest, Opposition};
use crate::rules::tiles::{Hand, Tile};
use crate::words::{say, sentences};

enum Typed {
    Begin,
    Hand(Hand),
    Marks,
    Help,
}

pub fn choose(
    campaign: &Campaign,
    table: Opposition,
    console: &mut Console,
) -> Result<Request, Stop> {
    let chest = &campaign.chest;
    let idle = choosing::idle_tiles(campaign);
    let mut hand = campaign.hand;
    let name = campaign.officer.to_string();
    console.say(say!("terminal-officer-holds", name))?;
    console.say(list_hand(table.hand))?;
    show_chest(chest, hand, &idle, console)?;
    let round = [choosing::next_round(campaign)].into_iter();
    console.paragraph(&sentences(round.chain(choosing::running_sum(campaign))))?;

    let prompt = match choosing::spares(chest, hand).is_empty() {
        true => say!("terminal-begin-prompt"),
        false => say!("terminal-hand-prompt"),
    };
    loop {
        match console.ask(&prompt, |answer| read(answer, chest, hand))? {
            Typed::Begin => break,
            Typed::Hand(chosen) => {
                hand = chosen;
                show_chest(chest, hand, &idle, console)?;
            }
            Typed::Marks => console.say(explain_marks(table.hand.tiles().chain(chest.tiles())))?,
            Typed::Help => explain(&help::topics(Title::Primes), console)?,
        }
    }
    Ok(choosing::begin(campaign, hand).map_or(Request::Ready, |offer| offer.request))
}

/// The marks of the `idle` tiles cannot fire at this table.
fn show_chest(chest: &Chest, hand: Hand, idle: &[Tile], console: &mut Console) -> Result<(), Stop> {
    let note = |tile| match (hand.holds(tile), idle.contains(&tile)) {
        (true, false) => say!("terminal-in-hand"),
        (true, true) => say!("terminal-in-hand-idle"),
        (false, true) => say!("terminal-spare-idle"),
        (false, false) => say!("terminal-spare"),
    };
    console.say(say!("terminal-chest"))?;
    console.say(list_chest(chest, note))
}

fn read(answer: &str, chest: &Chest, hand: Hand) -> Result<Typed, Again> {
    match answer {
        "" => Ok(Typed::Begin),
        "marks" => Ok(Typed::Marks),
        "?" | "help" => Ok(Typed::Help),
        _ if choosing::spares(chest, hand).is_empty() => Err(Again(say!("terminal-begin-again"))),
        letters => changed(hand, &tiles_at(chest, letters)?).map(Typed::Hand),
    }
}

fn tiles_at(chest: &Chest, typed: &str) -> Result<Vec<Tile>, Again> {
    let letters = typed.chars().filter(|letter| !matches!(letter, ' ' | ','));
    letters.map(|letter| tile_at(chest, letter)).collect()
}

/// One tile takes the place of that of its value, two change places, and five are a whole hand.
fn changed(hand: Hand, tiles: &[Tile]) -> Result<Hand, Again> {
    match *tiles {
        [tile] if hand.holds(tile) => Err(Again(say!("terminal-already-in-hand"))),
        [spare] => {
            let held = hand.with_value(spare.value().into());
            let swapped = held.and_then(|held| exchange(hand, held, spare));
            swapped.ok_or_else(|| Again(say!("terminal-swap-for-which", value = spare.value())))
        }
        [held, spare] | [spare, held] if hand.holds(held) && !hand.holds(spare) => {
            let tiles: Vec<_> = hand.without(held).tiles().chain([spare]).collect();
            Ok(Hand::checked(&tiles)?)
        }
        [_, _, _, _, _] => Ok(Hand::checked(tiles)?),
        _ => Err(Again(say!("terminal-hand-again"))),
    }
}
