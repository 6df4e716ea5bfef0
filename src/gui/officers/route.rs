//! The chart of the campaign: eight medallions, and the course that joins them.

use std::f32::consts::TAU;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, lerp, pos2, vec2};

use crate::gui::art::Drawing;
use crate::gui::kit::theme::{UMBER, serif, wash};
use crate::gui::kit::{Emblem, Plate, access, ornament, paint};
use crate::gui::screens::decor::RED_INK;
use crate::present::officers::{Reach, Route, Stop};
use crate::rules::tiles::campaign::{Campaign, Officer, Stage};

const SEPIA: Color32 = Color32::from_rgb(0x7a, 0x5a, 0x28);
const PAPER: Color32 = Color32::from_rgb(0xf0, 0xdc, 0xa8);
const SEA: Color32 = Color32::from_rgb(0x4f, 0x80, 0x94);
/// A lower chart has no names.
const LOWEST_WITH_NAMES: f32 = 84.0;
/// With less between the stops, the names go over and under them in turn.
const PITCH_FOR_ONE_ROW: f32 = 66.0;
/// How much larger the next officer's medallion is.
const NEXT: f32 = 1.36;
const NAME: f32 = 20.0;

struct Chart {
    paper: Rect,
    pitch: f32,
    /// Of a medallion.
    diameter: f32,
    names: Names,
}

#[derive(Clone, Copy, PartialEq)]
enum Names {
    None,
    Under,
    InTurn,
}

/// Returns the officer that the pointer has come to.
pub fn show(
    ui: &Ui,
    rect: Rect,
    route: &Route,
    campaign: &Campaign,
    entrance: f32,
) -> Option<Officer> {
    let chart = Chart::new(rect);
    chart.paint_paper(ui, rect);
    let beaten = campaign.voyage().beaten;
    let has_just_won = campaign.stage != Stage::Arrival && beaten > campaign.officer.index();
    let fresh = if has_just_won { entrance } else { 1.0 };
    chart.paint_course(ui, beaten as f32 - 1.0 + fresh);

    let mut pointed_at = None;
    for stop in &route.stops {
        let place = chart.place(stop);
        access::piece(ui, stop.officer, place, false, || stop.sentence.clone());
        let stamped = if stop.officer == campaign.officer {
            fresh
        } else {
            1.0
        };
        chart.paint_stop(ui, stop, stamped);
        let is_active = ui.input(|input| input.pointer.is_moving() || input.pointer.any_down());
        if is_active && ui.is_enabled() && ui.rect_contains_pointer(place.expand(4.0)) {
            pointed_at = Some(stop.officer);
        }
    }
    pointed_at
}

fn roller_width(rect: Rect) -> f32 {
    (0.1 * rect.height()).max(8.0)
}

impl Chart {
    fn new(rect: Rect) -> Self {
        let roller = roller_width(rect);
        let paper = rect.shrink2(vec2(roller / 2.0, 0.07 * rect.height()));
        let pitch = (paper.width() - roller) / (Officer::ALL.len() as f32 + 0.3);
        let (names, share) = match rect.height() {
            ..LOWEST_WITH_NAMES => (Names::None, 0.64),
            _ if pitch < PITCH_FOR_ONE_ROW => (Names::InTurn, 0.4),
            _ => (Names::Under, 0.4),
        };
        Self {
            paper,
            pitch,
            diameter: (share * paper.height()).min(0.76 * pitch),
            names,
        }
    }

    /// A point of the course, so many stops along it.
    fn point(&self, along: f32) -> Pos2 {
        let across = along - (Officer::ALL.len() - 1) as f32 / 2.0;
        let swell = (along * TAU / 2.0).cos();
        let down = match self.names {
            Names::None => 0.04 * swell,
            Names::InTurn => 0.05 * swell,
            Names::Under => 0.06 * swell - 0.09,
        };
        self.paper.center() + vec2(across * self.pitch, down * self.paper.height())
    }

    fn place(&self, stop: &Stop) -> Rect {
        let is_current = matches!(stop.reach, Reach::Next | Reach::Last);
        let diameter = self.diameter * if is_current { NEXT } else { 1.0 };
        Rect::from_center_size(
            self.point(stop.officer.index() as f32),
            Vec2::splat(diameter),
        )
    }

    fn paint_paper(&self, ui: &Ui, rect: Rect) {
        const STEPS: u8 = 24;
        let paper = self.paper;
        let edge = |y: f32| {
            (0..=STEPS).map(move |step| {
                let share = f32::from(step) / f32::from(STEPS);
                let ripple = 0.014 * paper.height() * (share * TAU + y).sin();
                pos2(lerp(paper.x_range(), share), y + ripple)
            })
        };
        let outline: Vec<_> = edge(paper.top())
            .chain(edge(paper.bottom()).rev())
            .collect();
        let face = Drawing::piece(include_str!("../../../assets/officers/chart.svg"));
        paint::polygon(ui, &outline, Some(&face), Color32::WHITE);
        ui.painter()
            .add(Shape::closed_line(outline, Stroke::new(1.2, SEPIA)));
        self.paint_bearings(ui);

        let roller = Drawing::piece(include_str!("../../../assets/officers/roller.svg"));
        for end in [paper.left_center(), paper.right_center()] {
            let place = Rect::from_center_size(end, vec2(roller_width(rect), rect.height()));
            paint::surface(ui, place, 0, &roller, Color32::WHITE);
        }
    }

    /// Faint meridians, and on a large chart a few waves.
    fn paint_bearings(&self, ui: &Ui) {
        let faint = Stroke::new(1.0, PAPER.lerp_to_gamma(SEPIA, 0.2));
        let ruled = self.paper.shrink(0.03 * self.paper.height());
        ui.painter().hline(ruled.x_range(), ruled.center().y, faint);
        for stop in 1..Officer::ALL.len() {
            let x = self.point(stop as f32 - 0.5).x;
            ui.painter().vline(x, ruled.y_range(), faint);
            if self.names == Names::Under {
                let y = lerp(ruled.y_range(), [0.92, 0.07][stop % 2]);
                let ripple =
                    |step: i8| pos2(x + f32::from(step), y + 2.0 * (0.5 * f32::from(step)).sin());
                ui.painter()
                    .line((-12..=12).map(ripple).collect(), Stroke::new(1.3, SEA));
            }
        }
    }

    /// In red ink for the stops that are `sailed`, and dotted from there.
    fn paint_course(&self, ui: &Ui, sailed: f32) {
        const STEPS: u8 = 96;
        let last = (Officer::ALL.len() - 1) as f32;
        let sailed = sailed.clamp(0.0, last);
        let between = |from: f32, to: f32| -> Vec<Pos2> {
            let along = |step| lerp(from..=to, f32::from(step) / f32::from(STEPS));
            (0..=STEPS).map(|step| self.point(along(step))).collect()
        };
        let width = (self.diameter / 14.0).max(2.5);
        let dots = Shape::dotted_line(&between(0.0, last), UMBER, 1.8 * width, 0.33 * width);
        ui.painter().extend(dots);
        if sailed > 0.0 {
            ui.painter()
                .line(between(0.0, sailed), Stroke::new(width, RED_INK));
        }
    }

    /// A beaten officer's seal comes down as it is `stamped`.
    fn paint_stop(&self, ui: &Ui, stop: &Stop, stamped: f32) {
        let place = self.place(stop);
        let (centre, diameter) = (place.center(), place.width());
        ornament::medallion(ui, centre, diameter, Emblem::Officer(stop.officer));
        match stop.reach {
            Reach::Ahead => {
                _ = ui
                    .painter()
                    .circle_filled(centre, 0.47 * diameter, wash(PAPER, 0.08))
            }
            Reach::Next | Reach::Last => {
                let ring = Stroke::new((diameter / 30.0).max(1.5), RED_INK);
                ui.painter().circle_stroke(centre, 0.56 * diameter, ring);
            }
            Reach::Beaten => {
                let growth = EaseFunction::BackOut.sample_clamped(2.0 * stamped);
                let corner = centre + Vec2::splat(0.32 * diameter);
                ornament::seal(ui, corner, 0.48 * diameter * growth);
            }
        }
        self.paint_name(ui, stop, place);
    }

    fn paint_name(&self, ui: &Ui, stop: &Stop, place: Rect) {
        let is_current = matches!(stop.reach, Reach::Next | Reach::Last);
        let (side, size, width) = match self.names {
            Names::None => return,
            Names::InTurn => (
                [1.0, -1.0][stop.officer.index() % 2],
                14.0,
                1.7 * self.pitch,
            ),
            Names::Under => (1.0, (0.19 * self.pitch).round().max(15.0), self.pitch),
        };
        let clear = if is_current && self.names == Names::Under {
            0.6
        } else {
            0.5
        };
        let centre = place.center() + vec2(0.0, side * (clear * place.height() + NAME / 2.0 + 1.0));
        let line = Rect::from_center_size(centre, vec2(width, NAME));
        let line = line.intersect(self.paper.expand2(vec2(-4.0, NAME)));
        let name = stop.officer.to_string();
        if is_current && self.names == Names::Under {
            return ornament::pill(ui, line.expand2(vec2(-3.0, 3.0)), &name, Plate::Red);
        }
        let ink = if is_current { RED_INK } else { UMBER };
        paint::letters(ui, line, Align2::CENTER_CENTER, &name, serif(size), ink);
    }
}
