//! The help's picture of a game's keys. Their names come from the bindings.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::gui::kit::theme::sans;
use crate::gui::kit::{Command, HasPalette, access, ornament, paint};
use crate::gui::screens::folio::{cells, cut_top};
use crate::present::setup::Title;
use crate::rules::sea::Power;
use crate::words::say;

const CAP: Vec2 = vec2(54.0, 32.0);
/// The least room for a cap with its meaning under it.
const BERTH: Vec2 = vec2(84.0, 58.0);

pub struct KeyCaps {
    keys: Vec<(Command, String)>,
    /// Its columns and rows.
    grid: [usize; 2],
    pub place: Rect,
}

impl KeyCaps {
    /// At the bottom of `room`, in as few rows as fit.
    pub fn new(room: Rect, title: Title) -> Self {
        let keys = main_keys(title);
        let most_columns = ((room.width() / BERTH.x) as usize).max(1);
        let rows = keys.len().div_ceil(most_columns);
        let columns = keys.len().div_ceil(rows);
        let width = room.width().min(1.3 * BERTH.x * columns as f32);
        let size = vec2(width, BERTH.y * rows as f32);
        Self {
            keys,
            grid: [columns, rows],
            place: Align2::CENTER_BOTTOM.align_size_within_rect(size, room),
        }
    }

    pub fn show(&self, ui: &Ui) {
        for (cell, (command, meaning)) in cells(self.place, self.grid, 0.0).zip(&self.keys) {
            let name = command.key_name();
            let (label, value) = (name.as_str(), meaning.as_str());
            access::label(ui, cell, &say!("field-named", label, value));
            let (above, line) = cut_top(cell, CAP.y, 4.0);
            ornament::key_cap(ui, Rect::from_center_size(above.center(), CAP), &name);
            let ink = ui.palette().text;
            paint::embossed(ui, line, Align2::CENTER_TOP, meaning, sans(14.0), ink);
        }
    }
}

fn main_keys(title: Title) -> Vec<(Command, String)> {
    let power = |power| (Command::Power(power), Power::to_string(&power));
    let mut keys = match title {
        Title::Primes => vec![(Command::Undo, say!("undo"))],
        Title::SeaBattle => vec![(Command::Confirm, say!("chart-fire"))],
        Title::Battleboats => vec![
            power(Power::Missile),
            (Command::Power(Power::Drone), say!("chart-drone-row-short")),
            (Command::DroneColumn, say!("chart-drone-column-short")),
            power(Power::Coordinates),
        ],
    };
    keys.extend([
        (Command::Hint, say!("hint")),
        (Command::Pause, say!("menu")),
    ]);
    keys
}
