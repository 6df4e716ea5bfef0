//! What the player is handed at the end. It swings as it arrives.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::Mesh;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Ui, vec2};

use crate::ai::sea::Medal;
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::kit::theme::{GOLD, wash};
use crate::gui::kit::{HasPalette, paint};
use crate::gui::sea::layout::ChartLayout;
use crate::gui::sea::medals;
use crate::play::Screen;
use crate::present::sea::Ending;

/// In seconds.
const SWINGING: f32 = 1.2;
const RAYS: u32 = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Trophy {
    Medal(Medal),
    /// For any other win.
    Laurels,
    /// For a loss.
    Lifebuoy,
}

/// The seconds for which the result has been shown.
#[derive(Resource, Default)]
pub struct Swing(f32);

impl Swing {
    /// In radians.
    pub fn angle(&self) -> f32 {
        let left = 1.0 - self.0 / SWINGING;
        0.3 * left * left * (11.0 * self.0).cos()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Swing>().add_systems(
        Update,
        swing.in_set(Step::Show).run_if(in_state(Screen::Sea)),
    );
}

fn swing(
    layout: Res<ChartLayout>,
    preferences: Res<Preferences>,
    mut swing: ResMut<Swing>,
    mut clock: ResMut<FrameClock>,
) {
    if preferences.is_still() {
        swing.0 = SWINGING;
    } else if layout.result.is_some() {
        clock.run(&mut swing.0, SWINGING);
    } else {
        swing.0 = 0.0;
    }
}

impl Trophy {
    pub fn of(ending: &Ending) -> Self {
        match ending.award.as_ref().and_then(|award| award.medal) {
            Some(medal) => Self::Medal(medal),
            None if ending.is_won => Self::Laurels,
            None => Self::Lifebuoy,
        }
    }

    /// It hangs from the top of `rect` at this `angle`. A winner's is in a burst of light.
    pub fn paint(self, ui: &Ui, rect: Rect, angle: f32) {
        let drawing = match self {
            Self::Medal(medal) => medals::drawing(medal),
            Self::Laurels => Drawing::piece(include_str!("../../../../assets/fleet/laurels.svg")),
            Self::Lifebuoy => Drawing::piece(include_str!("../../../../assets/fleet/lifebuoy.svg")),
        };
        let scale = (0.94 * rect.size() / drawing.size).min_elem();
        if self != Self::Lifebuoy && !ui.palette().is_plain {
            paint_rays(ui, rect.center(), 0.66 * rect.size().min_elem());
        }
        let drop = vec2(0.0, drawing.size.y * scale / 2.0);
        let at = rect.center() - drop + Rot2::from_angle(angle) * drop;
        paint::picture(
            ui,
            &drawing,
            Pose {
                angle,
                ..Pose::new(at, scale)
            },
        );
    }
}

/// They fade to nothing at `radius`.
fn paint_rays(ui: &Ui, centre: Pos2, radius: f32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, wash(GOLD, 0.4));
    for edge in 0..2 * RAYS {
        let way = egui::Vec2::angled(TAU * (edge as f32 + 0.5) / (2 * RAYS) as f32);
        mesh.colored_vertex(centre + radius * way, Color32::TRANSPARENT);
    }
    for ray in 0..RAYS {
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    ui.painter().add(mesh);
}
