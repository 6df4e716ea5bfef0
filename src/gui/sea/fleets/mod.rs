//! Each fleet as pictures on paper. The enemy's shows what is afloat or sunk, and never damage.

mod sheet;
mod ships;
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
use crate::words::say;

/// The ink of what is sunk, on paper.
const RED_INK: Color32 = Color32::from_rgb(0x8f, 0x1a, 0x16);
/// A lower panel is one line of ships.
const SHEET_HEIGHT: f32 = 80.0;

struct Fleet {
    title: String,
    /// Whose it is, in a word.
    owner: String,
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
    let [enemy_place, own_place] = chart.layout.fleets();
    let ui = kit.ui("fleets");
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    let fleet = |seat, title, owner| Fleet {
        title,
        owner,
        classes: classes(sea_game, viewer, seat),
        is_last_ship: is_last_ship(sea_game, seat),
    };
    if let Some(rect) = enemy_place {
        let (title, owner) = (say!("chart-enemy-fleet"), say!("chart-owner-enemy"));
        fleet(viewer.other(), title, owner).paint(&ui, rect);
    }
    if let Some(rect) = own_place {
        let sharer = game.sharer().map(ToString::to_string);
        let title = board_title(Side::Near, sharer.as_deref());
        let owner = sharer.unwrap_or_else(|| say!("chart-owner-you"));
        fleet(viewer, title, owner).paint(&ui, rect);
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

    /// Tells a screen reader of the class that is shown in `rect`.
    fn describe(&self, ui: &Ui, rect: Rect, class: &Class) {
        let words = say!(
            "chart-class-spoken",
            owner = self.owner.as_str(),
            name = class.name.as_str(),
            afloat = class.afloat,
            total = class.total,
        );
        access::label(ui, rect, &words);
    }
}
