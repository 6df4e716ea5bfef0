//! The set-up in the terminal: its form, asked a field at a time.

mod battle;
mod fields;

use fields::{ask_among, ask_field};

use super::console::{Console, Stop};
use super::records;
use crate::play::{Request, Standings};
use crate::present::setup::{
    Alternative, Circumstances, Draft, Form, PrimesMode, SeaMode, Section, Tier, Title, Way,
};
use crate::present::standings::{PLACES, complaints};
use crate::rules::tiles::campaign::HINTS;
use crate::rules::{Game, Kind};
use crate::words::say;

/// The ways to play 21 With Primes besides Classic, with their keywords. They are listed as games
/// of their own, so that a script which answers Classic's questions meets no new one.
const OTHER_WAYS: [(PrimesMode, &str); 4] = [
    (PrimesMode::Dealt, "dealt"),
    (PrimesMode::Officers, "officers"),
    (PrimesMode::Daily, "daily"),
    (PrimesMode::Two, "two"),
];

pub fn fill_in(circumstances: &Circumstances, console: &mut Console) -> Result<Request, Stop> {
    console.say_apart(say!("terminal-setup"))?;
    console.paragraph(&say!("practice-rule"))?;
    let mut draft = ask_game(Draft::new(circumstances.player), console)?;
    let is_primes = draft.way().title() == Title::Primes;
    if is_primes && !circumstances.player.progress.introduced {
        console.paragraph(&match draft.way() {
            Way::Primes(PrimesMode::Classic) => say!("terminal-setup-newcomer"),
            _ => say!("terminal-setup-newcomer-dealt"),
        })?;
    }
    draft = match draft.way().title() {
        Title::SeaBattle => battle::ask(draft, circumstances, console)?,
        _ => ask_sections(draft, circumstances, console)?,
    };
    let form = draft.form(circumstances);
    conclude(&form, circumstances.standings, console)?;
    if draft.way() == Way::Primes(PrimesMode::Officers) {
        console.paragraph(&say!("terminal-setup-free-hints", hints = HINTS))?;
    }
    Ok(form.start.request)
}

/// The questions of `two`, for either game.
pub fn ask_game_for_two(
    circumstances: &Circumstances,
    console: &mut Console,
) -> Result<Game, Stop> {
    const WAYS: [Way; 2] = [Way::Primes(PrimesMode::Two), Way::SeaBattle(SeaMode::Two)];
    console.say_apart(say!("terminal-setup"))?;
    let mut draft = Draft::new(circumstances.player);
    let games = &draft.titles().alternatives[..WAYS.len()];
    let usual = usize::from(draft.way().title() == Title::SeaBattle);
    draft.choose(WAYS[ask_among(&say!("terminal-setup-game"), games, usual, console)?]);
    let draft = match draft.way().title() {
        Title::SeaBattle => battle::ask_only_rules(draft, circumstances, console)?,
        _ => ask_sections(draft, circumstances, console)?,
    };
    Ok(draft.game())
}

/// The list has the three games, and then [`OTHER_WAYS`].
fn ask_game(mut draft: Draft, console: &mut Console) -> Result<Draft, Stop> {
    let mut games = draft.titles().alternatives;
    let last = draft.way();
    let mut ways: Vec<Way> = Title::ALL.map(|title| draft.way_of(title)).into();
    ways[0] = Way::Primes(PrimesMode::Classic);
    for (mode, keyword) in OTHER_WAYS {
        let way = Way::Primes(mode);
        ways.push(way);
        games.push(Alternative {
            label: match mode {
                PrimesMode::Two => Kind::PrimesForTwo.to_string(),
                _ => way.to_string(),
            },
            keyword,
            description: way.tagline(),
        });
    }
    let usual = ways.iter().position(|&way| way == last).unwrap_or_default();
    let chosen = ask_among(&say!("terminal-setup-game"), &games, usual, console)?;
    draft.choose(ways[chosen]);
    Ok(draft)
}

/// The way to play 21 With Primes came with the game, and is not asked again.
fn ask_sections(
    mut draft: Draft,
    circumstances: &Circumstances,
    console: &mut Console,
) -> Result<Draft, Stop> {
    let is_primes = draft.way().title() == Title::Primes;
    let mut index = 0;
    while index < draft.form(circumstances).sections.len() {
        let section_of = |draft: &Draft| draft.form(circumstances).sections.swap_remove(index);
        let Section { tier, fields, .. } = section_of(&draft);
        if !(is_primes && tier == Tier::Way) {
            for place in 0..fields.len() {
                draft = ask_field(&section_of(&draft).fields[place], console)?;
            }
        }
        index += 1;
    }
    Ok(draft)
}

/// Says what is to be known before the game. A save that it would replace gets a question instead.
fn conclude(form: &Form, standings: &Standings, console: &mut Console) -> Result<(), Stop> {
    if let Some(terms) = &form.terms {
        console.paragraph(terms)?;
    }
    if let Some(kind) = form.ranking {
        console.say(records::standings(standings, kind, PLACES))?;
        for complaint in complaints(standings, kind) {
            console.say(complaint)?;
        }
    }
    if let Some(warning) = &form.practice {
        console.say(warning)?;
    }
    Ok(())
}
