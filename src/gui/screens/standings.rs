//! A ranking as a table.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::gui::kit::theme::{self, CORAL, GOLD, IVORY, SAGE, sans};
use crate::gui::kit::{self, paint};
use crate::play::Standings;
use crate::play::sea::wording;
use crate::rules::Kind;

const PLACES: usize = 10;

/// The first places, and the game just finished wherever it came.
pub fn show_standings(ui: &mut Ui, standings: &Standings, kind: Kind) {
    kit::heading(ui, &wording::list_title(kind));
    show_list(ui, standings, kind);
}

/// As [`show_standings`], with no heading.
pub fn show_list(ui: &mut Ui, standings: &Standings, kind: Kind) {
    let list = standings.list(kind);
    if list.is_empty() {
        kit::remark(
            ui,
            if kind == Kind::Daily { "No tries yet." } else { "No ranked wins yet. The first place is free." },
            SAGE,
        );
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for (place, line) in list.iter().enumerate().filter(|&(place, _)| place < PLACES || Some(place) == standings.latest)
    {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        let latest = Some(place) == standings.latest;
        if latest {
            ui.painter().rect_filled(row, 4, theme::HAIRLINE);
        }
        let rank = if kind == Kind::Daily { String::new() } else { (place + 1).to_string() };
        let number = rank + if latest { " →" } else { "" };
        for (text, from, to) in
            [(&number, 0.01, 0.1), (&line.result, 0.1, 0.47), (&line.name, 0.48, 0.72), (&line.date, 0.73, 1.0)]
        {
            let cell = row
                .with_min_x(row.left() + row.width() * from)
                .with_max_x(row.left() + row.width() * to)
                .shrink2(vec2(0.0, 4.0));
            paint::text(ui, cell, Align2::LEFT_CENTER, text, sans(14.0), if latest { GOLD } else { IVORY });
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
    if let Some(complaint) = standings.complaint.as_ref().filter(|_| kind == Kind::Challenge) {
        kit::remark(ui, complaint, CORAL);
    }
}
