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
    /// Which of Sea Battle's rules it sets, if any.
    pub about: Option<RulePart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulePart {
    /// All of them at once, by name.
    Set,
    Ships,
    Launches,
    Touching,
    Turn,
    Wrecks,
}

pub enum Control {
    Choice(Choice),
    Number(Number),
    Switch(Switch),
}

impl Field {
    fn new(prompt: String, control: Control) -> Self {
        Self {
            prompt,
            control,
            about: None,
        }
    }

    pub(super) fn choice(prompt: String, choice: Choice) -> Self {
        Self::new(prompt, Control::Choice(choice))
    }

    pub(super) fn number(prompt: String, number: Number) -> Self {
        Self::new(prompt, Control::Number(number))
    }

    pub(super) fn switch(prompt: String, switch: Switch) -> Self {
        Self::new(prompt, Control::Switch(switch))
    }

    pub(super) fn setting(self, part: RulePart) -> Self {
        let about = Some(part);
        Self { about, ..self }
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
        let current = *place(&mut draft);
        let set = move |value| draft.changed(|draft| *place(draft) = value);
        Self::leading_to(values, current, set, describe)
    }

    /// For a value that has no one place in a draft.
    pub(super) fn leading_to<T: Copy + PartialEq + 'static>(
        values: &[T],
        current: T,
        set: impl Fn(T) -> Draft + 'static,
        describe: impl Fn(T) -> Alternative,
    ) -> Self {
        let values = values.to_vec();
        let chosen = values.iter().position(|&value| value == current);
        Self {
            alternatives: values.iter().copied().map(describe).collect(),
            chosen: chosen.unwrap_or_default(),
            setter: Box::new(move |index| set(values[index])),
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
    pub(super) setter: Box<dyn Fn(bool) -> Draft>,
}

impl Switch {
    pub(super) fn new(label: String, note: String, draft: &Draft, place: Place<bool>) -> Self {
        let mut draft = draft.clone();
        Self {
            label,
            note,
            is_on: *place(&mut draft),
            setter: Box::new(move |is_on| draft.changed(|draft| *place(draft) = is_on)),
        }
    }

    pub fn set(&self, is_on: bool) -> Draft {
        (self.setter)(is_on)
    }
}
