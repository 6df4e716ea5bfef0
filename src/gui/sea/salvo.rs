//! A salvo as it is aimed: numbered reticles on the board, and the list of their squares.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::aim::Aim;
use super::art::Piece;
use super::board::Board;
use super::chart::Chart;
use super::water::SHEEN;
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{GOLD, sans, wash};
use crate::gui::kit::{HasPalette, Kit, Plate, access, paint};
use crate::present::sea::last_shot;
use crate::rules::sea::Square;
use crate::words::{self, say};

const RED: Color32 = Color32::from_rgb(0xa3, 0x1c, 0x18);
/// The least room for one entry of the list.
const ENTRY: egui::Vec2 = vec2(45.0, 26.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_list.in_set(Pane::Screen).run_if(super::under_way),
    );
}

/// "Aimed at F3, H8.", if anything is.
pub fn aimed_squares(aim: &Aim) -> Option<String> {
    let squares = words::commas(&aim.salvo);
    (!aim.salvo.is_empty()).then(|| say!("salvo-aimed", squares))
}

/// A shot keeps its reticle until it lands.
pub fn paint_reticles(ui: &Ui, chart: &Chart, aim: &Aim) {
    let volleys = chart.shown.volleys.iter();
    let in_flight = volleys
        .filter(|volley| volley.shooter == chart.viewer() && volley.is_in_flight())
        .filter_map(|volley| Some((volley.place?, volley.action.squares().first()?)));
    let board = chart.layout.target;
    for (place, &square) in in_flight.chain(aim.salvo.iter().enumerate()) {
        let pose = board.on(square);
        ui.painter()
            .rect_filled(board.rect(square), 2, wash(SHEEN, 0.12));
        paint::picture(ui, &Piece::Reticle.drawing(), pose);
        paint_number(ui, pose.at, (board.cell() * 0.32).max(9.0), place);
    }
}

/// On the corner of a square whose mark has to stay in sight.
pub fn paint_order(ui: &Ui, board: Board, square: Square, place: usize) {
    paint_number(
        ui,
        board.rect(square).left_top() + vec2(2.0, 2.0),
        8.0,
        place,
    );
}

fn paint_number(ui: &Ui, centre: Pos2, radius: f32, place: usize) {
    let (painter, font) = (ui.painter(), sans((radius * 1.2).round().max(13.0)));
    painter.circle(centre, radius, RED, Stroke::new(radius / 7.0, GOLD));
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        place + 1,
        font,
        Color32::WHITE,
    );
}

/// Until the first shot is aimed, the list's place sums up the last salvo, if nothing else does.
fn show_list(mut kit: Kit, chart: Chart, aim: Res<Aim>) {
    let Some(rect) = chart.layout.panels.and_then(|panels| panels.salvo) else {
        return;
    };
    let ui = kit.ui("salvo");
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    Plate::Well.paint_rounded(&ui, rect, 6.0);
    let room = rect.shrink(4.0);
    let stands_in = aim.salvo.is_empty() && chart.layout.target.caption().is_none();
    if let Some(last) = last_shot(sea_game, viewer, None).filter(|_| stands_in) {
        let ink = ui.palette().text;
        paint::text(&ui, room, Align2::CENTER_CENTER, &last, sans(14.0), ink);
    } else {
        access::label(&ui, rect, &aimed_squares(&aim).unwrap_or_default());
        paint_entries(&ui, room, &aim.salvo, sea_game.salvo_size(viewer));
    }
}

/// Of more shots than there is room for, it lists the next and those just before it.
fn paint_entries(ui: &Ui, room: Rect, aimed: &[Square], size: usize) {
    let most = (room.size() / ENTRY).floor().max(egui::Vec2::splat(1.0));
    let count = size.clamp(1, (most.x * most.y) as usize);
    let rows = count.div_ceil(most.x as usize);
    let columns = count.div_ceil(rows);
    let step = room.size() / vec2(columns as f32, rows as f32);
    let first = (aimed.len() + 1).min(size).saturating_sub(count);
    for (index, place) in (first..size).take(count).enumerate() {
        let across_and_down = vec2((index % columns) as f32, (index / columns) as f32);
        let centre = room.min + (across_and_down + vec2(0.5, 0.5)) * step;
        let entry = Rect::from_center_size(centre, step.min(vec2(54.0, 28.0)));
        paint_entry(ui, entry, place, aimed.get(place));
    }
}

fn paint_entry(ui: &Ui, rect: Rect, place: usize, square: Option<&Square>) {
    let radius = rect.width() * 0.2;
    let centre = rect.left_center() + vec2(radius + 1.0, 0.0);
    let name = rect.with_min_x(centre.x + radius + 3.0);
    let (painter, palette) = (ui.painter(), ui.palette());
    let (label, ink) = if let Some(square) = square {
        paint_number(ui, centre, radius, place);
        (square.to_string(), palette.text)
    } else {
        let rim = |step: u8| centre + radius * egui::Vec2::angled(TAU * f32::from(step) / 24.0);
        let ring: Vec<_> = (0..=24).map(rim).collect();
        painter.extend(Shape::dashed_line(
            &ring,
            Stroke::new(1.2, palette.note),
            4.0,
            3.0,
        ));
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            place + 1,
            sans(13.0),
            palette.note,
        );
        ("?".into(), palette.note)
    };
    paint::letters(ui, name, Align2::LEFT_CENTER, &label, sans(14.0), ink);
}
