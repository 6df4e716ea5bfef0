//! Commands, read in the egui pass so that a text field and a shortcut never both get one key.
//!
//! Taking a key removes it, and egui gives a repeated pass no input, so a press acts once.

use bevy_egui::egui::{Event, FocusDirection, Key, Ui};

use super::Command;

pub fn take(ui: &Ui, command: Command) -> bool {
    take_any(ui, [(command, ())]).is_some()
}

/// Takes the first press of any of these commands, and returns what is paired with it.
pub fn take_any<T>(ui: &Ui, meanings: impl IntoIterator<Item = (Command, T)>) -> Option<T> {
    let mut meanings: Vec<_> = meanings.into_iter().collect();
    let index = take_with(ui, |key| {
        meanings
            .iter()
            .position(|(command, _)| command.keys().contains(&key))
    })?;
    Some(meanings.swap_remove(index).1)
}

/// Takes every press of `back` and `on`, since a slow frame may hold several, and adds them up.
pub fn take_steps(ui: &Ui, back: Command, on: Command) -> isize {
    std::iter::from_fn(|| take_any(ui, [(back, -1), (on, 1)])).sum()
}

pub fn take_digit(ui: &Ui) -> Option<i32> {
    take_with(ui, digit)
}

/// Takes a letter or a digit, whichever it is.
pub fn take_character(ui: &Ui) -> bool {
    take_with(ui, |key| (key.name().len() == 1).then_some(())).is_some()
}

/// Takes an arrow as a step across and down, and with it the focus from any button.
pub fn take_arrow(ui: &Ui) -> Option<(i32, i32)> {
    let steps = [
        (Command::Left, (-1, 0)),
        (Command::Right, (1, 0)),
        (Command::Up, (0, -1)),
        (Command::Down, (0, 1)),
    ];
    let step = take_any(ui, steps)?;
    ui.memory_mut(|memory| memory.stop_text_input());
    Some(step)
}

/// Takes [`Command::Confirm`] or [`Command::Select`], unless it is for a focused button.
pub fn take_confirm(ui: &Ui) -> bool {
    nothing_focused(ui) && (take(ui, Command::Confirm) || take(ui, Command::Select))
}

/// Whether the player pressed any key or clicked anywhere, to skip a sequence.
pub fn skipped(ui: &Ui) -> bool {
    take_with(ui, Some).is_some()
        || (ui.is_enabled() && ui.input(|input| input.pointer.any_click()))
}

pub fn nothing_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

pub fn digit(key: Key) -> Option<i32> {
    key.name().parse().ok()
}

/// Takes the command's key if that is an arrow, which would otherwise move the focus.
pub(super) fn discard_arrow(ui: &Ui, command: Command) {
    take_with(ui, |key| {
        (is_arrow(key) && command.keys().contains(&key)).then_some(())
    });
}

/// Takes the first fresh press that `wanted` makes something of. A disabled `ui` gets none.
fn take_with<T>(ui: &Ui, wanted: impl Fn(Key) -> Option<T>) -> Option<T> {
    if !ui.is_enabled() {
        return None;
    }
    let (key, meaning) = ui.input_mut(|input| {
        let mut events = input.events.iter().enumerate();
        let (index, key, meaning) = events.find_map(|(index, event)| {
            let key = fresh_press(event)?;
            Some((index, key, wanted(key)?))
        })?;
        input.events.remove(index);
        Some((key, meaning))
    })?;
    // An arrow that does something else does not also move the focus.
    if is_arrow(key) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    Some(meaning)
}

/// A key pressed by itself or with Shift. Only the arrows repeat.
fn fresh_press(event: &Event) -> Option<Key> {
    let &Event::Key {
        key,
        pressed: true,
        repeat,
        modifiers,
        ..
    } = event
    else {
        return None;
    };
    let is_chord = modifiers.ctrl || modifiers.alt || modifiers.command;
    (!is_chord && (is_arrow(key) || !repeat)).then_some(key)
}

fn is_arrow(key: Key) -> bool {
    matches!(
        key,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
    )
}
