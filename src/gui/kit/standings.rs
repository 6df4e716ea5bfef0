//! A ranking as a table.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::fields::{heading, remark};
use super::theme::{CORAL, GOLD, sans};
use super::{HasPalette, access, paint};
use crate::play::Standings;
use crate::present::standings::{Line, PLACES, complaints, lines, list_title};
use crate::rules::Kind;
use crate::words::say;

/// The first places, and the game just finished wherever it came.
pub fn show_standings(ui: &mut Ui, standings: &Standings, kind: Kind) {
    heading(ui, &list_title(kind));
    show_places(ui, standings, kind, 0);
    let count = standings.length(kind);
    if count > PLACES {
        let more = say!("ranking-more-in-records", count);
        remark(ui, &more, ui.palette().note);
    }
}

/// One page of places, with no heading.
pub fn show_places(ui: &mut Ui, standings: &Standings, kind: Kind, page: usize) {
    if standings.length(kind) == 0 {
        let none = match kind {
            Kind::Daily => say!("ranking-no-tries"),
            _ => say!("ranking-no-wins"),
        };
        remark(ui, &none, ui.palette().note);
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for line in lines(standings, kind, page * PLACES..(page + 1) * PLACES) {
        show_line(ui, &line);
    }
    ui.spacing_mut().item_spacing.y = spacing;
    for complaint in complaints(standings, kind) {
        remark(ui, &complaint, CORAL);
    }
}

fn show_line(ui: &mut Ui, line: &Line) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    access::label(ui, row, &line.sentence());
    let mut ink = ui.palette().text;
    if line.is_latest {
        ui.painter().rect_filled(row, 4, ui.palette().highlight);
        ink = GOLD;
    }
    // Each column's edges are fractions of the row.
    let columns = [
        (&rank(line), 0.01..0.12),
        (&line.score, 0.12..0.47),
        (&line.name, 0.48..0.72),
        (&line.date, 0.73..1.0),
    ];
    for (text, edges) in columns {
        let cell = row
            .with_min_x(row.left() + row.width() * edges.start)
            .with_max_x(row.left() + row.width() * edges.end)
            .shrink2(vec2(0.0, 4.0));
        paint::letters(ui, cell, Align2::LEFT_CENTER, text, sans(14.0), ink);
    }
}

/// The place, and an arrow for the game just finished.
fn rank(line: &Line) -> String {
    let arrow = if line.is_latest { " →" } else { "" };
    if line.is_ranked {
        format!("{}{arrow}", line.place)
    } else {
        arrow.into()
    }
}
