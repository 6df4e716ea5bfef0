//! The fields of a form. Each knows what draft any of its values leads to.

use std::ops::RangeInclusive;

use super::Draft;
use crate::words::say;

/// Finds the value that a field stands for.
type Place<T> = fn(&mut Draft) -> &mut T;

pub struct Field {
    /// How it is asked for in a line.
    pub prompt: String,
    pub control: Control,
}

pub enum Control {
    Choice(Choice),
    Number(Number),
    Switch(Switch),
}

impl Field {
    pub(super) fn choice(prompt: String, choice: Choice) -> Self {
        let control = Control::Choice(choice);
        Self { prompt, control }
    }

    pub(super) fn number(prompt: String, number: Number) -> Self {
        let control = Control::Number(number);
        Self { prompt, control }
    }

    pub(super) fn switch(prompt: String, switch: Switch) -> Self {
        let control = Control::Switch(switch);
        Self { prompt, control }
    }
}

/// One of several.
pub struct Choice {
    pub alternatives: Vec<Alternative>,
    /// An index of `alternatives`.
    pub chosen: usize,
    setter: Box<dyn Fn(usize) -> Draft>,
}

pub struct Alternative {
    pub label: String,
    /// What is typed to choose it, in any language.
    pub keyword: &'static str,
    /// A line to stand beside it in a list.
    pub description: String,
}

impl Choice {
    pub(super) fn among<T: Copy + PartialEq + 'static>(
        values: &[T],
        draft: &Draft,
        place: Place<T>,
        describe: impl Fn(T) -> Alternative,
    ) -> Self {
        let mut draft = draft.clone();
        let values = values.to_vec();
        let current = *place(&mut draft);
        let chosen = values.iter().position(|&value| value == current);
        Self {
            alternatives: values.iter().copied().map(describe).collect(),
            chosen: chosen.unwrap_or_default(),
            setter: Box::new(move |index| draft.changed(|draft| *place(draft) = values[index])),
        }
    }

    /// The chosen alternative, and what it is like.
    pub fn describe_chosen(&self) -> String {
        let chosen = &self.alternatives[self.chosen];
        let label = chosen.label.as_str();
        say!("field-named", label, value = chosen.description.as_str())
    }

    /// Chooses by an index of `alternatives`.
    pub fn set(&self, index: usize) -> Draft {
        (self.setter)(index)
    }
}

/// A whole number within limits.
pub struct Number {
    pub label: String,
    pub note: String,
    /// One from a damaged profile may lie outside the range.
    pub value: i32,
    pub range: RangeInclusive<i32>,
    /// What to say to any other number.
    pub limits: String,
    /// Whether a digit key sets it.
    pub takes_digits: bool,
    pub(super) setter: Box<dyn Fn(i32) -> Option<Draft>>,
}

/// Makes a [`Number`]'s setter. `store` puts a value in a draft, or gives nothing if it cannot.
pub(super) fn setter(
    draft: &Draft,
    store: impl Fn(&mut Draft, i32) -> Option<()> + 'static,
) -> Box<dyn Fn(i32) -> Option<Draft>> {
    let draft = draft.clone();
    Box::new(move |value| {
        let mut draft = draft.clone();
        store(&mut draft, value)?;
        Some(draft)
    })
}

impl Number {
    /// Nothing, if `value` is outside the range.
    pub fn set(&self, value: i32) -> Option<Draft> {
        (self.setter)(value).filter(|_| self.range.contains(&value))
    }
}

/// On or off.
pub struct Switch {
    pub label: String,
    pub note: String,
    pub is_on: bool,
    draft: Draft,
    place: Place<bool>,
}

impl Switch {
    pub(super) fn new(label: String, note: String, draft: &Draft, place: Place<bool>) -> Self {
        let mut draft = draft.clone();
        Self {
            label,
            note,
            is_on: *place(&mut draft),
            draft,
            place,
        }
    }

    pub fn set(&self, is_on: bool) -> Draft {
        self.draft.changed(|draft| *(self.place)(draft) = is_on)
    }
}
