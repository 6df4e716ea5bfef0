//! The rules, beside the board on which a fleet is placed, where there is room for them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui};

use super::Setup;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{GOLD, TOUCH, sans, serif};
use crate::gui::kit::{Button, Emblem, Kit, Plate, ornament, paint};
use crate::gui::screens::decor::RuleCard;
use crate::gui::sea::{PlacementLayout, Stack};
use crate::play::sea::Placement;
use crate::play::{MenuEntry, Request, Screen};
use crate::present::curtain::Curtain;
use crate::rules::Game;
use crate::rules::sea::{Log, RuleSet, Rules};
use crate::words::say;

const BETWEEN: f32 = 14.0;
const HIGHEST_CARD: f32 = 132.0;

pub fn plugin(app: &mut App) {
    // After the board's own buttons, so that Tab reaches those first.
    app.add_systems(
        EguiPrimaryContextPass,
        show_rules
            .in_set(Pane::Dialog)
            .run_if(in_state(Screen::Placement)),
    );
}

fn show_rules(mut kit: Kit, placement: Res<Placement>, mut setup: ResMut<Setup>) {
    let Some(column) = PlacementLayout::new(&kit.viewport, &placement).rules else {
        return;
    };
    let ui = &mut kit.ui("rules");
    let mut column = Stack::new(column, BETWEEN);
    let heading = say!("setup-rules");
    paint::raised(
        ui,
        column.top(TOUCH),
        Align2::LEFT_BOTTOM,
        &heading,
        serif(28.0),
        GOLD,
    );
    let curtain = Curtain::of(&placement);
    if curtain.is_some() || placement.rival.is_some() {
        return paint_agreed(ui, column, placement.rules, curtain);
    }
    let change = column.bottom(TOUCH);
    if let Some(rules) = show_sets(ui, column.rest, placement.rules) {
        kit.request(Request::NewGame(
            Game::Sea(Log::new(rules)),
            placement.level,
        ));
    }
    if Button::new(say!("placing-change-rules"), ())
        .at(ui, change)
        .is_some()
    {
        setup.shows_options = true;
        kit.request(Request::Choose(MenuEntry::Play));
    }
}

/// Returns any other rules that are picked.
fn show_sets(ui: &mut Ui, room: Rect, current: Rules) -> Option<Rules> {
    let step = (room.height() + BETWEEN) / RuleSet::ALL.len() as f32;
    let mut places = Stack::new(room, BETWEEN);
    let mut picked = None;
    for rules in RuleSet::ALL.map(RuleSet::rules) {
        let card = RuleCard {
            rules,
            is_chosen: rules == current,
            place: places.top((step - BETWEEN).min(HIGHEST_CARD)),
        };
        picked = card.show(ui).or(picked);
    }
    picked.filter(|&rules| rules != current)
}

/// Two people have agreed on their rules, so at one device there is room to say whose fleet this is.
fn paint_agreed(ui: &Ui, mut column: Stack, rules: Rules, curtain: Option<Curtain>) {
    let card = RuleCard {
        rules,
        is_chosen: true,
        place: column.top(HIGHEST_CARD),
    };
    card.paint(ui);
    let Some(curtain) = curtain else { return };

    let leather = Plate::Leather;
    let plate = column.top(250.0);
    leather.paint(ui, plate);
    let mut page = Stack::new(plate.shrink(18.0), 6.0);
    let emblem = Emblem::person(curtain.placer, &curtain.name);
    ornament::medallion(ui, page.top(116.0).center(), 112.0, emblem);
    let centred = Align2::CENTER_CENTER;
    paint::letters(
        ui,
        page.top(38.0),
        centred,
        &curtain.name,
        serif(32.0),
        GOLD,
    );
    paint::text(
        ui,
        page.rest,
        centred,
        &curtain.start,
        sans(15.0),
        leather.ink(ui),
    );
}
