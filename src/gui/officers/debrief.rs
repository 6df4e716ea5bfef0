//! After a setback: the coach's note, and the captions of the cards that it speaks of.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::bench::Bench;
use super::layout::Layout;
use super::tableau::{Laid, Tableau};
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Kit, Plate, ornament, paint};
use crate::gui::primes::gauge::paint_gauge;
use crate::gui::screens::decor::RED_INK;
use crate::gui::screens::folio::cut_top;
use crate::play::primes::Coaching;
use crate::present::officers::{Role, TurningPoint};
use crate::words::say;

/// The height of a caption, with the space above it.
pub const CAPTION: f32 = 28.0;

pub fn show(mut kit: Kit, bench: Res<Bench>, coaching: Res<Coaching>, tableau: Res<Tableau>) {
    let layout = Layout::of(&kit.viewport);
    let ui = &kit.game_ui("campaign-debrief");
    let Some(debrief) = coaching.debrief else {
        return show_sheet(ui, layout.sheet, &say!("campaign-coach-thinks"), "");
    };
    let point = TurningPoint::of(&bench.campaign, debrief);
    show_sheet(ui, layout.sheet, &point.title, &point.text);
    for laid in tableau.iter() {
        show_caption(
            ui,
            laid,
            layout.exhibits.width() / tableau.len() as f32 - 2.0,
        );
    }
    if let Some(position) = point.position.filter(|_| layout.shape == Shape::Wide) {
        let room = layout.floor.with_min_x(layout.exhibits.right());
        let room = room.with_max_y(layout.exhibits.bottom());
        let diameter = 0.94 * room.size().min_elem();
        paint_gauge(ui, room.center(), diameter, position.target, position.total);
    }
}

fn show_sheet(ui: &Ui, rect: egui::Rect, title: &str, text: &str) {
    ornament::sheet(ui, rect);
    let is_roomy = rect.area() > 80_000.0;
    let (margin, title_size, size) = match is_roomy {
        true => (vec2(0.07 * rect.width(), 18.0), 27.0, 18.0),
        false => (vec2(14.0, 11.0), 20.0, 15.0),
    };
    let lines = if rect.height() > 200.0 { 2.5 } else { 1.2 };
    let (heading, body) = cut_top(rect.shrink2(margin), lines * title_size, 0.0);
    let centred = Align2::CENTER_CENTER;
    paint::text(ui, heading, centred, title, serif(title_size), RED_INK);
    paint::text(ui, body, centred, text, sans(size), Plate::Paper.ink(ui));
}

fn show_caption(ui: &Ui, laid: &Laid, widest: f32) {
    let Some(caption) = laid.role.and_then(Role::caption) else {
        return;
    };
    let plate = match laid.role {
        Some(Role::Played) => Plate::Red,
        Some(Role::Better) => Plate::Brass,
        _ => Plate::Leather,
    };
    let centre = laid.place.center_bottom() + vec2(0.0, 4.0 + CAPTION / 2.0);
    let size = vec2(laid.place.width().max(84.0).min(widest), CAPTION - 4.0);
    ornament::pill(
        ui,
        egui::Rect::from_center_size(centre, size),
        &caption,
        plate,
    );
}
