//! The title plate, and a campaign's lanterns.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::felt::Cloth;
use super::pace::Pace;
use super::study::Study;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Kit, Plate, access, ornament, paint};
use crate::play::primes::Table;
use crate::play::{Activity, Match, Screen};
use crate::present::lesson::LessonBar;
use crate::present::primes::{Heading, Lanterns};
use crate::rules::tiles::campaign::{Campaign, ROUNDS_A_TABLE};
use crate::words::say;

/// The least width of a plate that names the game as well as how it stands.
const NAMING_WIDTH: f32 = 230.0;
/// The room for each lantern, where they share the title's place.
const SMALL_LANTERN: f32 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_title
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Primes).and_then(not(in_state(Activity::Review)))),
    );
}

/// Upright, it is written straight on the wall.
fn show_title(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    study: Study,
    cloth: Cloth,
    pace: Res<Pace>,
) {
    let ui = &kit.ui("title");
    let shape = kit.viewport.shape;
    let layout = &cloth.layout;
    let rect = layout.title;
    let (mut room, align) = match shape {
        Shape::Tall => (rect, Align2::LEFT_CENTER),
        Shape::Low if !cloth.shows(rect) => return,
        Shape::Wide | Shape::Low => {
            Plate::Leather.paint(ui, rect);
            (rect.shrink2(vec2(8.0, 3.0)), Align2::CENTER_CENTER)
        }
    };
    if let Some(campaign) = table.campaign() {
        let lanterns = Lanterns::of(campaign, lit(campaign, pace.is_done()));
        let shelf = if shape == Shape::Wide {
            let beside = rect.right() + 6.0..=layout.felt.right() + layout.rim;
            Rect::from_x_y_ranges(beside, rect.expand(6.0).y_range())
        } else {
            let width = SMALL_LANTERN * f32::from(lanterns.count);
            let shelf = room.with_min_x(room.right() - width);
            room.max.x = shelf.left() - 2.0;
            shelf
        };
        paint_lanterns(ui, shelf, &lanterns);
    }
    let mut heading = Heading::of(&table, &game);
    if let Some(lesson) = study.lesson() {
        let bar = LessonBar::of(lesson, cloth.phase());
        heading.status = bar.status;
        heading.lone_detail.clone_from(&bar.detail);
        heading.detail = bar.detail;
    }
    write(ui, room, align, lines(heading, rect.width()));
}

/// A lost table's lantern burns until the tally is told.
fn lit(campaign: &Campaign, is_told: bool) -> u8 {
    let is_lost = campaign.scores.len() == ROUNDS_A_TABLE && campaign.lead() < 0;
    campaign.lanterns + u8::from(is_lost && !is_told)
}

fn lines(heading: Heading, width: f32) -> [String; 2] {
    if width < NAMING_WIDTH {
        return [heading.status, heading.lone_detail];
    }
    let (status, detail) = (heading.status, heading.detail);
    [heading.way, say!("table-title-status", status, detail)]
}

fn write(ui: &Ui, room: Rect, align: Align2, [title, note]: [String; 2]) {
    let plate = Plate::Leather;
    let line = |y, height| {
        Rect::from_center_size(room.center() + vec2(0.0, y), vec2(room.width(), height))
    };
    let (upper, lower) = (line(-8.0, 24.0), line(11.0, 16.0));
    paint::raised(ui, upper, align, &title, serif(20.0), plate.title(ui));
    paint::text(ui, lower, align, &note, sans(13.0), plate.ink(ui));
}

fn paint_lanterns(ui: &Ui, shelf: Rect, lanterns: &Lanterns) {
    access::label(ui, shelf, &lanterns.caption);
    let pitch = shelf.width() / f32::from(lanterns.count);
    for index in 0..lanterns.count {
        let is_lit = index < lanterns.lit;
        let drawing = ornament::lantern(is_lit);
        // A drawing is wider than its lantern.
        let scale = (vec2(1.15 * pitch, shelf.height()) / drawing.size).min_elem();
        let centre = shelf.left_center() + vec2(pitch * (f32::from(index) + 0.5), 0.0);
        if is_lit {
            let flame = Rect::from_center_size(centre, drawing.size * scale * 0.4);
            ornament::glow(ui, flame, flame.width() / 2.0, (2.0 * scale).min(1.0));
        }
        paint::picture(ui, &drawing, Pose::new(centre, scale));
    }
}
