//! The three medals and their lines. Each medal has its own outline, device and ribbon.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::chart::Chart;
use crate::ai::sea::Medal;
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{GOLD, sans, serif, wash};
use crate::gui::kit::{HasPalette, Kit, Plate, access, paint};
use crate::present::sea::MedalLine;
use crate::words::say;

/// From this height the lines lie one under another.
const THREE_ROWS: f32 = 100.0;
/// The width that a medal's name and its measure need. In less there is only a figure.
const WORDS_WIDTH: f32 = 56.0;
/// The width of the tag that says how many are left. With no room for it, they replace the measure.
const TAG_WIDTH: f32 = 72.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_par.in_set(Pane::Screen).run_if(super::under_way),
    );
}

pub fn drawing(medal: Medal) -> Drawing {
    Drawing::piece(match medal {
        Medal::Gold => include_str!("../../../assets/fleet/medal-gold.svg"),
        Medal::Silver => include_str!("../../../assets/fleet/medal-silver.svg"),
        Medal::Bronze => include_str!("../../../assets/fleet/medal-bronze.svg"),
    })
}

fn show_par(mut kit: Kit, chart: Chart) {
    if let Some(rect) = chart.layout.par.filter(|_| chart.layout.result.is_none())
        && let Some(lines) = MedalLine::all(chart.sea_game())
    {
        let ui = kit.game_ui("par");
        Plate::Leather.paint(&ui, rect);
        paint_lines(
            &ui,
            rect.shrink(rect.height().min(THREE_ROWS) / 15.0),
            &lines,
        );
    }
}

/// Side by side, or in a list if `rect` is high enough.
pub fn paint_lines(ui: &Ui, rect: Rect, lines: &[MedalLine; 3]) {
    let is_list = rect.height() >= THREE_ROWS;
    let step = rect.size() / 3.0
        * if is_list {
            vec2(0.0, 1.0)
        } else {
            vec2(1.0, 0.0)
        };
    let first = Rect::from_min_size(rect.min, rect.size() - 2.0 * step);
    for (place, line) in lines.iter().enumerate() {
        paint_line(ui, first.translate(step * place as f32), line);
    }
}

/// The one within reach is framed, and those missed are struck out.
fn paint_line(ui: &Ui, rect: Rect, line: &MedalLine) {
    access::label(ui, rect, &line.sentence());
    if line.is_within_reach {
        let frame = Stroke::new(1.2, GOLD);
        ui.painter()
            .rect(rect, 6, wash(GOLD, 0.035), frame, StrokeKind::Inside);
    }
    let medal = drawing(line.medal);
    let scale = ((rect.height() - 6.0) / medal.size.y).min(0.34 * rect.width() / medal.size.x);
    let width = medal.size.x * scale + 6.0;
    let pose = Pose {
        opacity: if line.is_missed { 0.5 } else { 1.0 },
        ..Pose::new(rect.left_center() + vec2(width / 2.0 + 1.0, 0.0), scale)
    };
    paint::picture(ui, &medal, pose);

    let palette = ui.palette();
    let ink = if line.is_missed {
        palette.note
    } else {
        palette.text
    };
    let room = rect.with_min_x(rect.left() + width + 1.0);
    let mut measure = &line.measure;
    match &line.left {
        Some(left) if room.width() >= WORDS_WIDTH + TAG_WIDTH + 12.0 => paint_tag(ui, room, left),
        Some(left) => measure = left,
        None => {}
    }
    let longest = paint::width(ui, &say!("shots", count = 88), sans(11.0));
    let (place, words, font) = if room.width() >= WORDS_WIDTH.max(longest) && room.height() >= 34.0
    {
        let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
        let title = if line.is_missed { ink } else { GOLD };
        paint::letters(
            ui,
            upper,
            Align2::LEFT_BOTTOM,
            &line.name,
            serif(17.0),
            title,
        );
        (
            lower.with_max_y(lower.top() + 18.0),
            measure.clone(),
            sans(13.0),
        )
    } else {
        (room, line.most.to_string(), serif(21.0))
    };
    paint::letters(ui, place, Align2::LEFT_CENTER, &words, font.clone(), ink);
    if line.is_missed {
        let length = paint::width(ui, &words, font).min(place.width());
        let across = place.left()..=place.left() + length;
        ui.painter()
            .hline(across, place.center().y, Stroke::new(1.0, ink));
    }
}

/// At the right of `room`.
fn paint_tag(ui: &Ui, room: Rect, words: &str) {
    let tag = Align2::RIGHT_CENTER.align_size_within_rect(vec2(TAG_WIDTH, 24.0), room.shrink(6.0));
    Plate::Brass.paint_rounded(ui, tag, 12.0);
    let ink = Plate::Brass.ink(ui);
    paint::letters(
        ui,
        tag.shrink(3.0),
        Align2::CENTER_CENTER,
        words,
        sans(13.0),
        ink,
    );
}
