//! The set-up in the terminal: its form, asked a field at a time.

use super::console::{Again, Console, Stop};
use super::records;
use crate::play::{Request, Standings};
use crate::present::setup::{
    Choice, Circumstances, Control, Draft, Field, Form, Number, Section, Title,
};
use crate::present::standings::{PLACES, complaints};
use crate::words::say;

pub fn fill_in(circumstances: &Circumstances, console: &mut Console) -> Result<Request, Stop> {
    console.say_apart(say!("terminal-setup"))?;
    console.paragraph(&say!("practice-rule"))?;
    let titles = Draft::new(circumstances.player).titles();
    let mut draft = ask_choice(&say!("terminal-setup-game"), &titles, console)?;
    if draft.way().title() == Title::Primes && !circumstances.player.progress.introduced {
        console.paragraph(&say!("terminal-setup-newcomer"))?;
    }
    let mut index = 0;
    while index < draft.form(circumstances).sections.len() {
        let section_of = |draft: &Draft| draft.form(circumstances).sections.swap_remove(index);
        draft = ask_section(draft, section_of, console)?;
        index += 1;
    }
    let form = draft.form(circumstances);
    conclude(&form, circumstances.standings, console)?;
    Ok(form.start.request)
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

/// Lists the alternatives, and takes one by its number or its keyword.
fn ask_choice(prompt: &str, choice: &Choice, console: &mut Console) -> Result<Draft, Stop> {
    let alternatives = &choice.alternatives;
    for (each, number) in alternatives.iter().zip(1..) {
        let line = format!("  {number}  {:<11} {}", each.label, each.description);
        console.say(line.trim_end())?;
    }
    console.ask_or(prompt, alternatives[choice.chosen].keyword, |answer| {
        let mut numbered = alternatives.iter().zip(1..);
        numbered
            .position(|(each, number)| answer == each.keyword || answer == number.to_string())
            .map(|index| choice.set(index))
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
