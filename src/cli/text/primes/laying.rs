//! Lay it out: trying both sides' tiles without playing any.

use super::worths::{self, coin};
use crate::cli::text::console::{Again, Console, Stop};
use crate::play::Activity;
use crate::play::primes::Table;
use crate::present::primes::{Laid, Reply, Tableau, total_stands};
use crate::rules::BySeat;
use crate::words::{commas, say, sentences};

/// `tableau` with the tiles that are `typed` laid out, all or none.
pub fn with_tiles(tableau: &Tableau, typed: &str) -> Result<Tableau, Again> {
    let mut tableau = tableau.clone();
    tableau.lay_out();
    for word in typed.split([' ', ',']).filter(|word| !word.is_empty()) {
        let value = word.parse();
        tableau.lay(value.map_err(|_| Again(say!("terminal-laying-again")))?)?;
    }
    Ok(tableau)
}

/// Goes on until the player is done.
pub fn lay_out(
    mut tableau: Tableau,
    table: &Table,
    names: &BySeat<String>,
    activity: Activity,
    console: &mut Console,
) -> Result<(), Stop> {
    loop {
        console.say("")?;
        console.paragraph(&line_of_play(&tableau, names))?;
        if let Some(hands) = worths::of_hands(&tableau, names, activity) {
            console.say(hands)?;
        }
        if let Some(reply) = Reply::in_position(tableau.position(), &tableau, table) {
            console.say(reply.sentence(&names[tableau.position().mover]))?;
        }
        console.say(tableau.prompt(names))?;
        match console.ask(&say!("terminal-laying-prompt"), |answer| {
            next(&tableau, answer)
        })? {
            Some(next) => tableau = next,
            None => return console.say(say!("laying-ended")),
        }
    }
}

/// Nothing when the player is done.
fn next(tableau: &Tableau, answer: &str) -> Result<Option<Tableau>, Again> {
    match answer {
        "" | "d" | "done" => Ok(None),
        "b" | "back" | "u" | "undo" => {
            let mut shorter = tableau.clone();
            match shorter.take_back() {
                true => Ok(Some(shorter)),
                false => Err(Again(say!("terminal-laying-nothing"))),
            }
        }
        tiles => with_tiles(tableau, tiles.strip_prefix("lay").unwrap_or(tiles)).map(Some),
    }
}

/// "Laid out: Ann 5 (+5*), Cook 2 (+4). Total 7: 16 to go. You lead by 4."
fn line_of_play(tableau: &Tableau, names: &BySeat<String>) -> String {
    let ghost = |laid: &Laid| {
        let (name, tile) = (names[laid.seat].as_str(), laid.tile.value());
        say!("terminal-laid-tile", name, tile, worth = coin(laid.worth))
    };
    let ghosts = tableau.row().iter().filter(|laid| laid.is_ghost);
    let position = tableau.position();
    let total = total_stands(position.total, position.target);
    if !tableau.has_ghosts() {
        return total;
    }
    let lead = say!(
        "terminal-laid-lead",
        lead = tableau.lead().caption(&tableau.audience(names))
    );
    let tiles = commas(ghosts.map(ghost));
    sentences([say!("terminal-laid-out", tiles), total, lead])
}
