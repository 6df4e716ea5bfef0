//! An online room with no table yet: its code and link, its two seats, and whatever is awaited.

mod qr;
mod sharing;
mod status;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, Ui};
use sharing::Sharing;
use status::Action;

use super::ShareOutcome;
use super::hosting::LocalNetwork;
use super::invite::card::paint_card;
use super::invite::layout::{InviteLayout, Needs};
use super::invite::page::Page;
use super::invite::seats::Seats;
use super::invite::ways::{Meeting, WayCard};
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Button, HasPalette, Kit, Plate, paint};
use crate::gui::sea::Stack;
use crate::play::{CurrentPlayer, Online, Request, Screen};
use crate::present::room::{self, RoomText, Wait};
use crate::present::setup::Title;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let is_here = in_state(Screen::Room).and_then(resource_exists::<Online>);
    let forget_copy = |mut outcome: ResMut<ShareOutcome>| *outcome = ShareOutcome::None;
    app.add_systems(OnEnter(Screen::Room), forget_copy)
        .add_systems(
            EguiPrimaryContextPass,
            show_room.in_set(Pane::Screen).run_if(is_here),
        );
}

fn show_room(
    mut kit: Kit,
    online: Res<Online>,
    player: Res<CurrentPlayer>,
    network: Res<LocalNetwork>,
    mut sharing: Sharing,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let mut text = RoomText::of(&online);
    let network = Some(&*network).filter(|_| online.is_hosted_here());
    if let Some(fault) = network.and_then(|network| network.fault.clone()) {
        text.text = fault;
    }
    let is_sharing = text.wait == Wait::Friend;
    let needs = Needs {
        sheet: if is_sharing {
            sharing::HEIGHT
        } else {
            status::HEIGHT
        },
        is_room: true,
        can_close: text.close.is_some(),
    };
    let layout = InviteLayout::new(&kit.viewport, needs);
    let ui = &mut kit.ui("room");
    // The game is named on its card, where there is room for that.
    let named = online.game().filter(|_| layout.card.is_none());
    let title = named.map_or_else(|| say!("invite-title"), |game| Title::of(game).to_string());
    layout.paint_title(ui, &title);

    let page = Page::lay(ui, layout.sheet);
    let mut request = None;
    if is_sharing {
        let has_page = network.is_none_or(|network| network.has_page);
        sharing.show(ui, page, &text, online.link(), has_page);
    } else {
        match status::show(ui, page, &text) {
            Some(Action::Send(sent)) => request = Some(*sent),
            Some(Action::AskForCode) => sheet.set(Sheet::Join),
            None => {}
        }
    }
    paint_surroundings(ui, &layout, &online, &player, &text);
    if let (Some(close), Some(rect)) = (text.close, layout.close) {
        request = request.or(Button::offer(close).at(ui, rect));
    }
    let leave = Button::new(say!("room-leave"), Request::Leave);
    if let Some(request) = layout.show_back(ui, leave).or(request) {
        kit.request(request);
    }
}

fn paint_surroundings(
    ui: &Ui,
    layout: &InviteLayout,
    online: &Online,
    player: &CurrentPlayer,
    text: &RoomText,
) {
    if let Some(rect) = layout.seats {
        let seats = Seats {
            sitters: room::seats(online, player),
            game: online.game(),
            tally: None,
        };
        seats.paint(ui, rect);
    }
    if let Some(rect) = layout.card {
        paint_card(ui, rect, online.game());
    }
    if let Some([first, second, third]) = layout.ways {
        let card = WayCard {
            meeting: Meeting::Online,
            is_chosen: true,
            game: None,
        };
        card.paint(ui, first, 0.0, true);
        paint_facts(ui, second.union(third), &text.facts);
    }
}

/// A panel of short paragraphs, each under its heading.
fn paint_facts(ui: &Ui, rect: Rect, facts: &[[String; 2]]) {
    let leather = Plate::Leather;
    leather.paint_rounded(ui, rect, 12.0);
    let is_roomy = rect.height() >= 380.0;
    let (large, small, gap) = if is_roomy {
        (23.0, 15.0, 18.0)
    } else {
        (19.0, 13.0, 8.0)
    };
    let mut panel = Stack::new(rect.shrink(gap + 4.0), gap);
    let height = (panel.rest.height() + gap) / facts.len() as f32 - gap;
    for (index, [heading, words]) in facts.iter().enumerate() {
        let mut fact = Stack::new(panel.top(height), 2.0);
        if index > 0 {
            let rule = Stroke::new(1.0, ui.palette().rule);
            ui.painter()
                .hline(fact.rest.x_range(), fact.rest.top() - gap / 2.0, rule);
        }
        paint::text(
            ui,
            fact.top(large + 6.0),
            Align2::LEFT_CENTER,
            heading,
            serif(large),
            leather.title(ui),
        );
        paint::text(
            ui,
            fact.rest,
            Align2::LEFT_TOP,
            words,
            sans(small),
            leather.note(ui),
        );
    }
}
