//! One field of a form, as a question.

use crate::cli::text::columns::{left, widest};
use crate::cli::text::console::{Again, Console, Stop};
use crate::present::setup::{Alternative, Choice, Control, Draft, Field, Number};
use crate::words::{Language, say};

/// The least width of an alternative's label.
const LABEL: usize = 10;

pub fn ask_field(field: &Field, console: &mut Console) -> Result<Draft, Stop> {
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

/// Lists the alternatives, and takes one by its number, its keyword or its label.
pub fn ask_among(
    prompt: &str,
    alternatives: &[Alternative],
    usual: usize,
    console: &mut Console,
) -> Result<usize, Stop> {
    let width = widest(alternatives.iter().map(|each| &each.label), LABEL);
    for (each, number) in alternatives.iter().zip(1..) {
        let label = left(&each.label, width);
        console.hanging(&format!("  {number}  {label}  "), &each.description)?;
    }
    // A keyword is English, and so is not in a translated list.
    let usual = match Language::current() {
        Language::English => alternatives[usual].keyword.into(),
        _ => (usual + 1).to_string(),
    };
    console.ask_or(prompt, usual, |answer| {
        let is_named =
            |each: &Alternative| answer == each.keyword || answer == each.label.to_lowercase();
        let mut numbered = alternatives.iter().zip(1..);
        numbered
            .position(|(each, number)| is_named(each) || answer == number.to_string())
            .ok_or_else(|| Again(say!("terminal-setup-limits", count = alternatives.len())))
    })
}

fn ask_number(prompt: &str, number: &Number, console: &mut Console) -> Result<Draft, Stop> {
    console.ask_or(prompt, number.value, |answer| {
        let draft = answer.parse().ok().and_then(|value| number.set(value));
        draft.ok_or_else(|| Again(number.limits.clone()))
    })
}
