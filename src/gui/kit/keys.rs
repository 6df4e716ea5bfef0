//! Keys, read in the egui pass so that a text field and a shortcut never both get the same one.
//!
//! Taking a key removes it, and egui gives a repeated pass no input, so a press acts once.

use bevy_egui::egui::{Event, FocusDirection, Key, Ui};

/// Takes the first fresh press that `wanted` makes something of. A disabled `ui` gets none.
pub fn take_with<T>(ui: &Ui, wanted: impl Fn(Key) -> Option<T>) -> Option<T> {
    let meaning = |event: &Event| match *event {
        Event::Key {
            key,
            pressed: true,
            repeat,
            modifiers,
            ..
        } if !(modifiers.ctrl || modifiers.alt || modifiers.command)
            && (is_arrow(key) || !repeat) =>
        {
            Some((key, wanted(key)?))
        }
        _ => None,
    };
    ui.is_enabled().then_some(())?;
    let (key, found) = ui.input_mut(|input| {
        let (index, found) = input
            .events
            .iter()
            .enumerate()
            .find_map(|(index, event)| Some((index, meaning(event)?)))?;
        input.events.remove(index);
        Some(found)
    })?;
    // An arrow that does something else does not also move the focus.
    if is_arrow(key) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    Some(found)
}

pub fn is_arrow(key: Key) -> bool {
    matches!(
        key,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
    )
}

pub fn take(ui: &Ui, wanted: Key) -> bool {
    take_with(ui, |key| (key == wanted).then_some(())).is_some()
}

pub fn digit(key: Key) -> Option<i32> {
    key.name().parse().ok()
}

/// Whether the player pressed any key or clicked anywhere, to skip a sequence.
pub fn skipped(ui: &Ui) -> bool {
    take_with(ui, Some).is_some()
        || (ui.is_enabled() && ui.input(|input| input.pointer.any_click()))
}

pub fn nothing_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

/// Takes an arrow as a step across and down, and with it the focus from any button.
pub fn take_arrow(ui: &Ui) -> Option<(i32, i32)> {
    let step = take_with(ui, |key| match key {
        Key::ArrowLeft => Some((-1, 0)),
        Key::ArrowRight => Some((1, 0)),
        Key::ArrowUp => Some((0, -1)),
        Key::ArrowDown => Some((0, 1)),
        _ => None,
    })?;
    ui.memory_mut(|memory| memory.stop_text_input());
    Some(step)
}

/// Takes Enter or Space, unless they are for a focused button.
pub fn take_confirm(ui: &Ui) -> bool {
    nothing_focused(ui) && (take(ui, Key::Enter) || take(ui, Key::Space))
}
