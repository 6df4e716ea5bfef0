//! Each fleet as pictures on paper. The enemy's shows what is afloat or sunk, and never damage.

mod sheet;
mod ships;
mod stamp;
mod strip;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Rect, Ui};

use super::chart::Chart;
use crate::gui::frame::Pane;
use crate::gui::kit::{Kit, access};
use crate::play::Match;
use crate::present::Side;
use crate::present::sea::{Class, board_title, classes, is_last_ship};
use crate::rules::sea::Rules;
use crate::words::say;

/// The ink of what is sunk, on paper.
const RED_INK: Color32 = Color32::from_rgb(0x8f, 0x1a, 0x16);
/// A lower panel is one line of ships.
const SHEET_HEIGHT: f32 = 80.0;

struct Fleet {
    title: String,
    /// Whose it is, in a word.
    owner: String,
    rules: Rules,
    classes: Vec<Class>,
    is_last_ship: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_fleets.in_set(Pane::Screen).run_if(super::under_way),
    );
}

fn show_fleets(mut kit: Kit, chart: Chart, game: Res<Match>) {
    let ui = kit.ui("fleets");
    let (sea_game, viewer, audience) = (chart.sea_game(), chart.viewer(), chart.audience());
    for (side, place) in [Side::Far, Side::Near]
        .into_iter()
        .zip(chart.layout.fleets())
    {
        let Some(rect) = place else { continue };
        let seat = side.seat(viewer);
        let name = match audience.is_on_one_screen() || (audience.is_online() && seat != viewer) {
            true => Some(audience.name(seat).to_owned()),
            false => game
                .sharer()
                .filter(|_| seat == viewer)
                .map(ToString::to_string),
        };
        let (title, owner) = match (name, side) {
            (Some(name), _) => (board_title(Side::Near, Some(&name)), name),
            (None, Side::Near) => (board_title(side, None), say!("chart-owner-you")),
            (None, Side::Far) => (say!("chart-enemy-fleet"), say!("chart-owner-enemy")),
        };
        let fleet = Fleet {
            title,
            owner,
            rules: sea_game.rules,
            classes: classes(sea_game, viewer, seat),
            is_last_ship: is_last_ship(sea_game, seat),
        };
        fleet.paint(&ui, rect);
    }
}

impl Fleet {
    fn paint(&self, ui: &Ui, rect: Rect) {
        if rect.height() < SHEET_HEIGHT {
            strip::paint(ui, rect, self);
        } else {
            sheet::paint(ui, rect, self);
        }
    }

    fn afloat(&self) -> usize {
        self.classes.iter().map(|class| class.afloat).sum()
    }

    /// Tells a screen reader of the class that is shown in `rect`.
    fn describe(&self, ui: &Ui, rect: Rect, class: &Class) {
        let words = say!(
            "chart-class-spoken",
            owner = self.owner.as_str(),
            name = class.label.as_str(),
            afloat = class.afloat,
            total = class.total,
        );
        access::label(ui, rect, &words);
    }
}
