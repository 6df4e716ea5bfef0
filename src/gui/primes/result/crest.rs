//! The two sides' medallions and names at the end of a game, with the rounds that each has won.

use std::f32::consts::TAU;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Ui, Vec2, vec2};

use crate::gui::kit::theme::{GOLD, serif, wash};
use crate::gui::kit::{Emblem, HasPalette, access, ornament, paint};
use crate::gui::online::Remote;
use crate::present::primes::GameResult;
use crate::present::{BySide, Side};
use crate::words::say;

const RAYS: u32 = 18;
/// The height of a name, under its medallion.
const NAME: f32 = 24.0;
/// From the laurel's ribbon to the name.
const NAME_GAP: f32 = 7.0;

pub struct Crest<'a, 'w> {
    pub result: &'a GameResult,
    pub remote: &'a Remote<'w>,
    pub emblems: BySide<Emblem<'a>>,
    /// How far the winner's laurel has grown, from 0 to 1.
    pub arrival: f32,
}

impl Crest<'_, '_> {
    /// A person's win shines beyond `area`, as far as the edge of `panel`.
    pub fn paint(&self, ui: &Ui, area: Rect, panel: Rect) {
        let names = &self.result.names;
        access::label(ui, area, &self.result.rounds_won);
        let area = area.with_max_y(area.bottom() - NAME - NAME_GAP);
        let diameter = (area.height() / 1.6).min(area.width() / 4.5);
        let reach = (area.width() * 0.325).min(diameter * 1.8);
        for (side, across) in [(Side::Near, -reach), (Side::Far, reach)] {
            let centre = area.center() + vec2(across, 0.0);
            if self.result.winner == Some(side) {
                if self.result.is_cheered && !ui.palette().is_plain {
                    self.paint_rays(ui, centre, diameter * 2.2, panel);
                }
                ornament::laurel(ui, centre, diameter, self.arrival);
            }
            ornament::medallion(ui, centre, diameter, self.emblems[side]);
            if !self.remote.has_bubble(side) {
                paint_name(ui, centre, diameter, &names[side]);
            }
        }
        self.paint_score(ui, area, reach, diameter);
        for (side, across) in [(Side::Near, -reach), (Side::Far, reach)] {
            let centre = area.center() + vec2(across, 0.0);
            let medallion = Rect::from_center_size(centre, Vec2::splat(diameter));
            self.remote.paint_badge(ui, side, medallion.expand(5.0));
            self.remote.paint_bubble(ui, side, medallion);
        }
    }

    /// Between medallions that are this far from the middle of `area`.
    fn paint_score(&self, ui: &Ui, area: Rect, reach: f32, diameter: f32) {
        if self.result.is_resigned {
            let between = area.shrink2(vec2(area.width() / 2.0 - reach + 0.75 * diameter, 0.0));
            let words = say!("table-by-resignation");
            let font = serif((between.width() / 6.5).min(26.0).round());
            return paint::raised(ui, between, Align2::CENTER_CENTER, &words, font, GOLD);
        }
        let won = self.result.won;
        let score = format!("{}–{}", won.near, won.far);
        let font = serif((diameter * 0.72).round());
        paint::embossed(ui, area, Align2::CENTER_CENTER, &score, font, GOLD);
    }

    /// They lengthen and turn a little as they arrive.
    fn paint_rays(&self, ui: &Ui, centre: Pos2, length: f32, panel: Rect) {
        let spread = EaseFunction::CubicOut.sample_clamped(self.arrival);
        let mut rays = Mesh::default();
        rays.colored_vertex(centre, wash(GOLD, 0.3));
        for edge in 0..2 * RAYS {
            let angle = TAU * (edge as f32 + spread) / (2 * RAYS) as f32;
            let tip = centre + Vec2::angled(angle) * length * spread;
            rays.colored_vertex(tip, Color32::TRANSPARENT);
        }
        for ray in 0..RAYS {
            rays.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
        }
        ui.painter().with_clip_rect(panel.shrink(5.0)).add(rays);
    }
}

/// It lies below the laurel of a medallion with this `centre` and `diameter`.
fn paint_name(ui: &Ui, centre: Pos2, diameter: f32, name: &str) {
    let below = centre + vec2(0.0, diameter * 0.8 + NAME_GAP + NAME / 2.0);
    let line = Rect::from_center_size(below, vec2((diameter * 1.5).max(110.0), NAME));
    let font = serif((diameter * 0.24).clamp(17.0, 23.0).round());
    paint::embossed(
        ui,
        line,
        Align2::CENTER_CENTER,
        name,
        font,
        ui.palette().text,
    );
}
