//! The small pieces that stand for points and rounds, and how they fly.

use std::f32::consts::PI;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, Ui, lerp, vec2};

use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::paint;
use crate::gui::kit::theme::{UMBER, sans};
use crate::words::number;

/// The natural diameter of a pip.
pub const PIP: f32 = 20.0;

#[derive(Clone, Copy)]
pub enum Token {
    /// One point, on its way to its owner.
    Point,
    /// A coin worth so many points.
    Coin(i32),
    /// The penalty for a 5 in hand.
    Pennant(i32),
    RoundWon,
    RoundOpen,
}

impl Token {
    pub fn paint(self, ui: &Ui, pose: Pose) {
        let drawing = self.drawing();
        paint::picture(ui, &drawing, pose);
        let (figure, size, rise, ink) = match self {
            Self::Coin(points) => (format!("+{}", number(points)), 15.0, 0.0, UMBER),
            Self::Pennant(penalty) => (number(penalty), 13.0, 2.0, Color32::WHITE),
            Self::Point | Self::RoundWon | Self::RoundOpen => return,
        };
        let centre = pose.at - vec2(0.0, rise * pose.scale);
        let face = Rect::from_center_size(centre, drawing.size * pose.scale.max(1.0));
        let font = sans((size * pose.scale).round().max(13.0));
        let ink = ink.gamma_multiply(pose.opacity);
        paint::letters(ui, face, Align2::CENTER_CENTER, &figure, font, ink);
    }

    fn drawing(self) -> Drawing {
        Drawing::piece(match self {
            Self::Point | Self::Coin(_) => include_str!("../../../assets/primes/points-coin.svg"),
            Self::Pennant(_) => include_str!("../../../assets/score/owed-pennant.svg"),
            Self::RoundWon => include_str!("../../../assets/score/round-won.svg"),
            Self::RoundOpen => include_str!("../../../assets/score/round-open.svg"),
        })
    }
}

/// A throw across the table.
#[derive(Clone, Copy)]
pub struct Throw {
    pub from: Pose,
    pub to: Pose,
    /// How much is added to the token's scale at the top of its arc.
    pub swell: f32,
}

impl Throw {
    /// Where the token is when `flight` of the way there, from 0 to 1.
    pub fn pose(self, flight: f32) -> Pose {
        let along = EaseFunction::SmoothStep.sample_clamped(flight);
        let height = (PI * flight).sin();
        let bow = (self.to.at - self.from.at).rot90() * 0.12 * height;
        let scale = lerp(self.from.scale..=self.to.scale, along) + self.swell * height;
        Pose::new(self.from.at.lerp(self.to.at, along) + bow, scale)
    }
}

/// The ring that spreads from where a token has landed, as `settling` goes from 0 to 1.
pub fn paint_ripple(ui: &Ui, centre: Pos2, settling: f32, colour: Color32) {
    if settling > 0.0 && settling < 1.0 {
        let radius = lerp(14.0..=46.0, EaseFunction::CubicOut.sample_clamped(settling));
        let stroke = Stroke::new(5.0 * (1.0 - settling), colour);
        ui.painter().circle_stroke(centre, radius, stroke);
    }
}
