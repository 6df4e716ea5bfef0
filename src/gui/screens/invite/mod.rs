//! Asks how the friend is to play: on this device, online, or in a room of theirs.

pub mod card;
mod code;
mod device;
pub mod layout;
pub mod letters;
mod online;
pub mod page;
pub mod seats;
#[cfg(test)]
mod tests;
pub mod ways;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use code::CodeForm;
use layout::{InviteLayout, Needs};
use online::Places;
use page::Page;
use seats::Seats;
use ways::Meeting;

use super::name_field::{self, NameField};
use crate::gui::effects::Setting;
use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::{Button, Kit};
use crate::play::{CurrentPlayer, HeadToHead, Invitation, MenuEntry, Request, Screen};
use crate::present::BySide;
use crate::present::invite::{Invite, tally};
use crate::present::room::SeatText;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let is_here = || in_state(Screen::Invite).and_then(resource_exists::<Invitation>);
    let begin = |mut meeting: ResMut<Meeting>| *meeting = Meeting::default();
    let is_furnished = in_state(Screen::Invite).or_else(in_state(Screen::Room));
    app.add_plugins(code::plugin)
        .init_resource::<Meeting>()
        .add_systems(OnEnter(Screen::Invite), (name_field::clear, begin))
        .add_systems(Update, furnish.in_set(Step::Arrange).run_if(is_furnished))
        .add_systems(
            EguiPrimaryContextPass,
            show_invitation.in_set(Pane::Screen).run_if(is_here()),
        );
}

fn furnish(viewport: Res<Viewport>, mut setting: ResMut<Setting>) {
    setting.props = InviteLayout::new(&viewport, Needs::default()).props();
}

/// What the sheet holds, for each way to meet.
#[derive(SystemParam)]
struct Forms<'w, 's> {
    meeting: ResMut<'w, Meeting>,
    name: ResMut<'w, NameField>,
    places: Places<'w, 's>,
    code: CodeForm<'w>,
    warning: ResMut<'w, Warning>,
}

impl Forms<'_, '_> {
    fn needs(&self) -> Needs {
        let sheet = match *self.meeting {
            Meeting::OnThisDevice => device::HEIGHT,
            Meeting::Online => self.places.height(),
            Meeting::ByCode => code::HEIGHT,
        };
        Needs { sheet, ..default() }
    }

    fn switch_to(&mut self, meeting: Meeting) {
        *self.meeting = meeting;
        self.name.wants_focus = true;
        self.code.focus();
        self.warning.0 = None;
    }
}

fn show_invitation(
    mut kit: Kit,
    invitation: Res<Invitation>,
    player: Res<CurrentPlayer>,
    tallies: Res<HeadToHead>,
    mut forms: Forms,
) {
    let invite = Invite::of(&invitation, &player);
    let game = invite.game;
    let ui = &mut kit.ui("invite");
    let frame = InviteLayout::new(&kit.viewport, Needs::default());
    frame.paint_title(ui, &invite.title);
    let picked = frame
        .ways
        .and_then(|places| ways::show_ways(ui, places, *forms.meeting, game));
    if let Some(meeting) = picked {
        forms.switch_to(meeting);
    }

    let layout = InviteLayout::new(&kit.viewport, forms.needs());
    let page = Page::lay(ui, layout.sheet);
    let request = match *forms.meeting {
        Meeting::OnThisDevice => {
            device::show(ui, page, &invite, &mut forms.name, &mut forms.warning)
        }
        Meeting::Online => forms.places.show(ui, page, game),
        Meeting::ByCode => forms.code.show(ui, page),
    };
    if let Some(rect) = layout.seats {
        let friend = match *forms.meeting {
            Meeting::OnThisDevice => forms.name.name(invite.suggestion.as_deref()),
            _ => "",
        };
        let seats = Seats {
            sitters: BySide {
                near: sitter(&invite.host),
                far: sitter(friend),
            },
            game: Some(game),
            tally: tally(&invitation, &player, friend, &tallies),
        };
        seats.paint(ui, rect);
    }
    if let Some(rect) = layout.card {
        card::paint_card(
            ui,
            rect,
            Some(game).filter(|_| *forms.meeting != Meeting::ByCode),
        );
    }
    let back = Button::new(say!("back"), Request::Choose(MenuEntry::Play));
    if let Some(request) = layout.show_back(ui, back).or(request) {
        kit.request(request);
    }
}

fn sitter(name: &str) -> SeatText {
    SeatText {
        name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()),
        ..default()
    }
}
