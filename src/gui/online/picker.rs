//! Choosing a signal for the friend.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::Remote;
use super::bubbles::paint_flag;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{self, TOUCH, serif};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, Plate, commands, ornament, paint};
use crate::play::{Call, Request};
use crate::present::online::{Trouble, friend_name, may_signal, signal_text};
use crate::protocol::Signal;
use crate::words::say;

/// The room for a key's cap.
const KEY_ROOM: f32 = 34.0;

/// Whoever shows it opens [`Sheet::Signals`] on its `action`.
pub fn signal_button<A>(action: A) -> Button<A> {
    Button::new(say!("signal"), action).on(Command::Signals)
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            open_by_key.in_set(Pane::Shortcuts),
            show_picker
                .in_set(Pane::Sheet)
                .run_if(in_state(Sheet::Signals)),
        ),
    );
}

fn open_by_key(mut kit: Kit, remote: Remote, mut sheet: ResMut<NextState<Sheet>>) {
    let has_friend = remote
        .online()
        .is_some_and(|online| online.friend().is_some());
    if has_friend && commands::take(&kit.game_ui("signal key"), Command::Signals) {
        sheet.set(Sheet::Signals);
    }
}

fn show_picker(mut kit: Kit, remote: Remote, mut sheet: ResMut<NextState<Sheet>>) {
    let Some(online) = remote.online() else {
        return sheet.set(Sheet::None);
    };
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 520.0,
        buttons: vec![Button::new(say!("signal-cancel"), None).on(Command::Back)],
    };
    let shows_keys = kit.viewport.shape == Shape::Wide;
    let chosen = dialog.show_with_actions(&mut kit.sheet_ui("signals"), |ui| {
        kit::title(ui, &say!("signal-title", name = friend_name(online)));
        if let Some(trouble) = Trouble::of(online) {
            kit::label(ui, theme::note(trouble.words));
        }
        show_signals(ui, may_signal(online), shows_keys).map(Some)
    });
    if let Some(signal) = chosen {
        sheet.set(Sheet::None);
        if let Some(signal) = signal {
            kit.request(Request::Online(Call::Signal(signal)));
        }
    }
}

fn show_signals(ui: &mut Ui, is_enabled: bool, shows_keys: bool) -> Option<Signal> {
    let mut chosen = None;
    for pair in Signal::ALL.chunks(2) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
        let (left, right) = row.split_left_right_at_fraction(0.5);
        for (&signal, half) in pair.iter().zip([left, right]) {
            let place = half.shrink2(vec2(theme::GAP / 2.0, 0.0));
            let button = Button::new(signal_text(signal), signal).on(Command::Signal(signal));
            let pressed = match is_enabled {
                true => button.painted(ui, place, |ui, feel| {
                    ornament::glow(ui, place, 10.0, feel.warmth);
                    paint_card(ui, place, signal, shows_keys);
                }),
                false => button.enabled(false).show_key(false).at(ui, place),
            };
            chosen = chosen.or(pressed);
        }
    }
    chosen
}

fn paint_card(ui: &Ui, card: Rect, signal: Signal, shows_key: bool) {
    let paper = Plate::Paper;
    paper.paint(ui, card);
    let mut words = paint_flag(ui, card, signal).shrink2(vec2(0.0, 3.0));
    words.max.x -= if shows_key { KEY_ROOM } else { theme::GAP };
    paint::letters(
        ui,
        words,
        Align2::LEFT_CENTER,
        &signal_text(signal),
        serif(21.0),
        paper.ink(ui),
    );
    if shows_key {
        let key = Command::Signal(signal).key_name();
        ornament::corner_key(ui, card.shrink2(vec2(8.0, 13.0)), &key, paper.note(ui));
    }
}
