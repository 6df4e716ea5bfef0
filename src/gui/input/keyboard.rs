//! Makes key presses mean what the player meant, on any layout and however slow the frames.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{Event, ImeEvent, Key};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use crate::gui::frame::rest::FrameClock;
use crate::gui::kit::commands::digit;

/// The frames that egui needs to move the focus, backwards or round the end.
const FRAMES_A_TAB: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            forget_held,
            read_digit_keys,
            spare_input_method,
            keep_shift_with_tab,
            #[cfg(not(target_family = "wasm"))]
            keep_control_with_paste,
            space_out_tabs,
        )
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// A key that needs Shift is let go under another name if Shift goes first. egui would hold it down
/// for ever, and call each later press a repeat.
fn forget_held(
    mut keys: MessageReader<KeyboardInput>,
    mut egui: Single<&mut EguiContext>,
    mut released: Local<bool>,
) {
    if *released {
        egui.get_mut().input_mut(|input| input.keys_down.clear());
    }
    *released = keys
        .read()
        .last()
        .is_some_and(|key| !key.state.is_pressed());
}

/// bevy_egui names a key by its place when it does not know its symbol, and tells no keypad from
/// the digit row.
fn read_digit_keys(mut input: Single<&mut EguiInput>) {
    let mut typed = None;
    input.events.retain_mut(|event| {
        // The text that a key types comes just before it.
        let text = typed.take();
        match event {
            Event::Text(text) => typed = Some(text.clone()),
            Event::Key {
                key,
                physical_key: Some(place),
                pressed: true,
                modifiers,
                ..
            } if digit(*place).is_some() => {
                match meaning_of_digit_key(*key, *place, text.as_deref(), modifiers.shift) {
                    Some(meant) => *key = meant,
                    None => return false,
                }
            }
            _ => {}
        }
        true
    });
}

fn meaning_of_digit_key(named: Key, place: Key, typed: Option<&str>, shift: bool) -> Option<Key> {
    match typed {
        Some(text) if text == "?" || text.parse::<u8>().is_ok() => Some(named),
        // Some layouts need Shift for the digits; there the digit row counts by position.
        Some(_) if !shift => Some(place),
        // A symbol, or the keypad with NumLock off.
        _ => digit(named).is_none().then_some(named),
    }
}

/// While an input method is composing, Enter and Esc are for it.
fn spare_input_method(mut input: Single<&mut EguiInput>, mut is_composing: Local<bool>) {
    let mut has_composed = *is_composing;
    for event in &input.events {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => *is_composing = !text.is_empty(),
            Event::Ime(ImeEvent::Commit(_)) | Event::WindowFocused(false) => *is_composing = false,
            _ => {}
        }
        has_composed |= *is_composing;
    }
    if has_composed {
        input.events.retain(|event| {
            !matches!(
                event,
                Event::Key {
                    key: Key::Enter | Key::Escape,
                    ..
                }
            )
        });
    }
}

/// bevy_egui gives every key of a frame the modifiers that the frame ends with.
fn keep_shift_with_tab(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<LogicalKey>>,
    mut input: Single<&mut EguiInput>,
    mut shift: Local<bool>,
) {
    let mut tabs = input.events.iter_mut().filter_map(|event| match event {
        Event::Key {
            key: Key::Tab,
            pressed: true,
            modifiers,
            ..
        } => Some(modifiers),
        _ => None,
    });
    for key in keys.read() {
        match key.logical_key {
            LogicalKey::Shift => *shift = key.state.is_pressed(),
            LogicalKey::Tab if key.state.is_pressed() => {
                tabs.next().into_iter().for_each(|tab| tab.shift = *shift)
            }
            _ => {}
        }
    }
    // The release may have gone to another window.
    *shift = held.pressed(LogicalKey::Shift);
}

/// For the same reason, a paste that is over within a frame would type its letter.
#[cfg(not(target_family = "wasm"))]
fn keep_control_with_paste(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<LogicalKey>>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    mut control: Local<bool>,
) {
    let controls = [LogicalKey::Control, LogicalKey::Super];
    let letter = Event::Text("v".into());
    for key in keys.read() {
        let is_paste = *control && key.logical_key == LogicalKey::Character("v".into());
        if controls.contains(&key.logical_key) {
            *control = key.state.is_pressed();
        } else if is_paste && let Some(typed) = input.events.iter_mut().rfind(|it| **it == letter) {
            *typed = Event::Text(clipboard.get_text().unwrap_or_default());
        }
    }
    *control = held.any_pressed(controls);
}

/// egui moves the focus once a frame, so the keys that follow a Tab wait their turn.
fn space_out_tabs(
    mut input: Single<&mut EguiInput>,
    mut clock: ResMut<FrameClock>,
    (mut waiting, mut frames_to_wait): (Local<VecDeque<Event>>, Local<u32>),
) {
    *frames_to_wait = frames_to_wait.saturating_sub(1);
    for event in std::mem::take(&mut *waiting)
        .into_iter()
        .chain(std::mem::take(&mut input.events))
    {
        if *frames_to_wait > 0 && matches!(event, Event::Key { .. } | Event::Text(_)) {
            waiting.push_back(event);
            clock.tick();
            continue;
        }
        if matches!(
            event,
            Event::Key {
                key: Key::Tab,
                pressed: true,
                ..
            }
        ) {
            *frames_to_wait = FRAMES_A_TAB;
        }
        input.events.push(event);
    }
}
