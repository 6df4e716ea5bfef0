//! The set-up in the terminal: its form, asked a field at a time.

use super::columns::{left, widest};
use super::console::{Again, Console, Stop};
use super::records;
use crate::play::{Request, Standings};
use crate::present::setup::{
    Alternative, Choice, Circumstances, Control, Draft, Field, Form, Number, PrimesMode, Section,
    Tier, Title, Way,
};
use crate::present::standings::{PLACES, complaints};
use crate::rules::tiles::campaign::HINTS;
use crate::words::say;

/// The least width of an alternative's label.
const LABEL: usize = 11;

/// The ways to play 21 With Primes besides Classic, with their keywords. They are listed as games
/// of their own, so that a script which answers Classic's questions meets no new one.
const OTHER_WAYS: [(PrimesMode, &str); 3] = [
    (PrimesMode::Dealt, "dealt"),
    (PrimesMode::Officers, "officers"),
    (PrimesMode::Daily, "daily"),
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
    let mut index = 0;
    while index < draft.form(circumstances).sections.len() {
        let section_of = |draft: &Draft| draft.form(circumstances).sections.swap_remove(index);
        let is_answered = is_primes && section_of(&draft).tier == Tier::Way;
        if !is_answered {
            draft = ask_section(draft, section_of, console)?;
        }
        index += 1;
    }
    let form = draft.form(circumstances);
    conclude(&form, circumstances.standings, console)?;
    if draft.way() == Way::Primes(PrimesMode::Officers) {
        console.paragraph(&say!("terminal-setup-free-hints", hints = HINTS))?;
    }
    Ok(form.start.request)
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
            label: way.to_string(),
            keyword,
            description: way.tagline(),
        });
    }
    let usual = ways.iter().position(|&way| way == last).unwrap_or_default();
    let chosen = ask_among(&say!("terminal-setup-game"), &games, usual, console)?;
    draft.choose(ways[chosen]);
    Ok(draft)
}

/// Asks each field, and then all of them again for as long as they have a fault.
fn ask_section(
    mut draft: Draft,
    section_of: impl Fn(&Draft) -> Section,
    console: &mut Console,
) -> Result<Draft, Stop> {
    loop {
        for index in 0..section_of(&draft).fields.len() {
            draft = ask_field(&section_of(&draft).fields[index], console)?;
        }
        match section_of(&draft).fault {
            Some(fault) => console.say(fault)?,
            None => return Ok(draft),
        }
    }
}

fn ask_field(field: &Field, console: &mut Console) -> Result<Draft, Stop> {
    let prompt = &field.prompt;
    match &field.control {
        Control::Choice(choice) => ask_choice(prompt, choice, console),
        Control::Number(number) => ask_number(prompt, number, console),
        Control::Switch(switch) => Ok(switch.set(console.confirm(prompt, switch.is_on)?)),
    }
}

fn ask_choice(prompt: &str, choice: &Choice, console: &mut Console) -> Result<Draft, Stop> {
    let index = ask_among(prompt, &choice.alternatives, choice.chosen, console)?;
    Ok(choice.set(index))
}

/// Lists the alternatives, and takes one by its number or its keyword.
fn ask_among(
    prompt: &str,
    alternatives: &[Alternative],
    usual: usize,
    console: &mut Console,
) -> Result<usize, Stop> {
    let width = widest(alternatives.iter().map(|each| &each.label), LABEL);
    for (each, number) in alternatives.iter().zip(1..) {
        let label = left(&each.label, width);
        console.say(format!("  {number}  {label} {}", each.description).trim_end())?;
    }
    console.ask_or(prompt, alternatives[usual].keyword, |answer| {
        let mut numbered = alternatives.iter().zip(1..);
        numbered
            .position(|(each, number)| answer == each.keyword || answer == number.to_string())
            .ok_or_else(|| Again(say!("terminal-setup-limits", count = alternatives.len())))
    })
}

fn ask_number(prompt: &str, number: &Number, console: &mut Console) -> Result<Draft, Stop> {
    console.ask_or(prompt, number.value, |answer| {
        let draft = answer.parse().ok().and_then(|value| number.set(value));
        draft.ok_or_else(|| Again(number.limits.clone()))
    })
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
