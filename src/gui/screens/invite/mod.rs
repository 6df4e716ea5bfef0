//! Asks who the second person is, before a game for two.

mod card;
mod layout;
mod seats;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use layout::InviteLayout;
use seats::Seats;

use super::decor::{RED_INK, RULED, Vignette, turned};
use super::name_field::{self, NameField};
use crate::gui::effects::{Prop, Setting};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Button, Command, Kit, Plate, ornament, paint};
use crate::gui::sea::Stack;
use crate::play::{CurrentPlayer, HeadToHead, Invitation, MenuEntry, Request, Screen};
use crate::present::invite::{Invite, tally};
use crate::present::setup::{PrimesMode, Way};
use crate::rules::{BySeat, Game};
use crate::words::say;

const FIELD: egui::Vec2 = vec2(440.0, 56.0);

pub fn plugin(app: &mut App) {
    let is_here = || in_state(Screen::Invite).and_then(resource_exists::<Invitation>);
    app.add_systems(OnEnter(Screen::Invite), name_field::clear)
        .add_systems(Update, furnish.in_set(Step::Arrange).run_if(is_here()))
        .add_systems(
            EguiPrimaryContextPass,
            show_invitation.in_set(Pane::Screen).run_if(is_here()),
        );
}

fn furnish(viewport: Res<Viewport>, mut setting: ResMut<Setting>) {
    if viewport.shape == Shape::Wide {
        let beside_back = InviteLayout::new(&viewport).title.right_center();
        setting.props = vec![
            (
                Prop::Spyglass,
                turned(beside_back - vec2(170.0, 0.0), 0.9, -3.0),
            ),
            (
                Prop::Coin,
                turned(beside_back - vec2(330.0, 0.0), 0.75, 0.0),
            ),
        ];
    }
}

fn show_invitation(
    mut kit: Kit,
    invitation: Res<Invitation>,
    player: Res<CurrentPlayer>,
    tallies: Res<HeadToHead>,
    mut field: ResMut<NameField>,
    mut warning: ResMut<Warning>,
) {
    let invite = Invite::of(&invitation, &player);
    let layout = InviteLayout::new(&kit.viewport);
    let is_wide = kit.viewport.shape == Shape::Wide;
    let ui = &mut kit.ui("invite");
    let font = serif(if is_wide { 38.0 } else { 28.0 });
    paint::raised(
        ui,
        layout.title,
        Align2::LEFT_CENTER,
        &invite.title,
        font,
        GOLD,
    );
    let is_entered = show_sheet(ui, layout.sheet, &invite, &mut field, &mut warning);

    let friend = field.name(invite.suggestion.as_deref()).to_owned();
    let seats = Seats {
        names: BySeat::new(&invite.host, friend.trim()),
        is_at_sea: matches!(invitation.game, Game::Sea(_)),
        tally: tally(&invitation, &player, &friend, &tallies),
    };
    seats.paint(ui, layout.seats);
    card::paint_card(ui, layout.card, &invite, &picture_of(&invitation.game));

    let start = Button::new(&invite.start, ()).primary().large();
    let is_started = start.show_key(is_wide).at(ui, layout.start).is_some();
    let back = Button::new(say!("back"), Request::Choose(MenuEntry::Play)).on(Command::Back);
    if let Some(request) = back.show_key(is_wide).at(ui, layout.back) {
        kit.request(request);
    } else if is_entered || is_started {
        field.wants_focus = true;
        kit.request(Request::NameFriend(friend));
    }
}

/// Says whether Enter was pressed in the field.
fn show_sheet(
    ui: &mut Ui,
    rect: Rect,
    invite: &Invite,
    field: &mut NameField,
    warning: &mut Warning,
) -> bool {
    let paper = Plate::Paper;
    ornament::sheet(ui, rect);
    let is_roomy = rect.height() >= 180.0;
    let (size, gap) = if is_roomy { (32.0, 10.0) } else { (23.0, 3.0) };
    let block = vec2(rect.width() - 32.0, size + FIELD.y + 38.0 + 2.0 * gap);
    let mut page = Stack::new(
        Rect::from_center_size(rect.center() + vec2(0.0, 4.0), block),
        gap,
    );
    let centred = Align2::CENTER_CENTER;
    let heading = page.top(size + 6.0);
    paint::text(
        ui,
        heading,
        centred,
        &invite.question,
        serif(size),
        paper.ink(ui),
    );

    let row = page.top(FIELD.y);
    let place = Rect::from_center_size(row.center(), row.size().min(FIELD));
    let suggestion = invite.suggestion.as_deref();
    let mut within = ui.new_child(UiBuilder::new().max_rect(place));
    let is_entered = field.show(&mut within, suggestion, warning);
    let edge = Stroke::new(2.0, RULED);
    ui.painter()
        .rect_stroke(within.min_rect(), 8, edge, StrokeKind::Middle);

    let note = field.note(suggestion, warning);
    let ink = if note.is_fault {
        RED_INK
    } else {
        paper.note(ui)
    };
    paint::text(ui, page.rest, centred, &note.words, sans(14.0), ink);
    is_entered
}

fn picture_of(game: &Game) -> Vignette {
    let mode = match game {
        Game::Sea(log) => return Vignette::of_rules(log.rules),
        Game::Primes(log) if log.setup.variant.is_classic() => PrimesMode::Classic,
        Game::Primes(_) => PrimesMode::Dealt,
    };
    Vignette::of_way(Way::Primes(mode), default())
}
