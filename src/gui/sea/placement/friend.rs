//! The friend who is placing their own fleet elsewhere.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::layout::PlacementLayout;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{Emblem, Kit};
use crate::gui::online::{Remote, signal_button};
use crate::gui::sea::online::{on_frame, on_nameplate, paint_seats};
use crate::gui::sea::plates::paint_nameplate;
use crate::play::Screen;
use crate::play::sea::Placement;
use crate::present::BySide;
use crate::present::online::{Trouble, friend_name};
use crate::present::sea::{friend_placing, placing_title};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_friend
            .in_set(Pane::Bar)
            .run_if(in_state(Screen::Placement)),
    );
}

/// While the player has no connection nothing is known of the friend, so the banner has their place.
fn show_friend(
    mut kit: Kit,
    placement: Res<Placement>,
    remote: Remote,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let layout = PlacementLayout::new(&kit.viewport, &placement);
    let Some((online, places)) = remote.online().zip(layout.friend) else {
        return;
    };
    let mut ui = kit.ui("friend");
    if Trouble::of(online).is_some_and(|trouble| trouble.is_own) {
        if let Some(remedy) = remote.show_banner(&mut ui, places.nameplate | places.signal) {
            kit.request(remedy);
        }
        return;
    }
    let (name, is_wide) = (friend_name(online), layout.headings.is_some());
    let title = if is_wide {
        name.clone()
    } else {
        placing_title(&placement)
    };
    let (emblem, note) = (Emblem::Friend(&name), friend_placing(online));
    paint_nameplate(&ui, places.nameplate, emblem, &title, &note);
    let signal = signal_button(Sheet::Signals).show_key(layout.rules.is_some());
    if let Some(signals) = signal.at(&mut ui, places.signal) {
        sheet.set(signals);
    }
    let seats = BySide {
        near: on_frame(layout.board),
        far: on_nameplate(places.nameplate),
    };
    paint_seats(&ui, &remote, seats);
}
