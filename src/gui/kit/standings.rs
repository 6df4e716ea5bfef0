//! A ranking as a table.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::theme::{CORAL, GOLD, sans};
use super::{HasPalette, access, paint};
use crate::gui::kit;
use crate::play::Standings;
use crate::play::sea::wording;
use crate::rules::Kind;

/// How many places are shown at a time.
pub const PLACES: usize = 10;

/// The first places, and the game just finished wherever it came.
pub fn show_standings(ui: &mut Ui, standings: &Standings, kind: Kind) {
    kit::heading(ui, &wording::list_title(kind));
    show_list(ui, standings, kind, 0);
    if standings.length(kind) > PLACES {
        kit::remark(
            ui,
            &format!("Records has all {}.", standings.length(kind)),
            ui.palette().note,
        );
    }
}

/// One page of places, with no heading.
pub fn show_list(ui: &mut Ui, standings: &Standings, kind: Kind, page: usize) {
    if standings.length(kind) == 0 {
        let none = if kind == Kind::Daily {
            "No tries yet."
        } else {
            "No ranked wins yet. The first place is free."
        };
        kit::remark(ui, none, ui.palette().note);
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for line in standings.lines(kind, page * PLACES..(page + 1) * PLACES) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        if line.is_latest {
            ui.painter().rect_filled(row, 4, ui.palette().highlight);
        }
        access::label(ui, row, &line.sentence(kind));
        let rank = if kind == Kind::Daily {
            String::new()
        } else {
            line.place.to_string()
        };
        let number = rank + if line.is_latest { " →" } else { "" };
        for (text, from, to) in [
            (&number, 0.01, 0.12),
            (&line.result, 0.12, 0.47),
            (&line.name, 0.48, 0.72),
            (&line.date, 0.73, 1.0),
        ] {
            let cell = row
                .with_min_x(row.left() + row.width() * from)
                .with_max_x(row.left() + row.width() * to)
                .shrink2(vec2(0.0, 4.0));
            paint::letters(
                ui,
                cell,
                Align2::LEFT_CENTER,
                text,
                sans(14.0),
                if line.is_latest {
                    GOLD
                } else {
                    ui.palette().text
                },
            );
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
    for complaint in standings
        .complaints
        .iter()
        .filter(|_| kind == Kind::Challenge)
    {
        kit::remark(ui, &complaint.to_string(), CORAL);
    }
}
