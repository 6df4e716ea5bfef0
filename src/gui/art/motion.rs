//! Eased movement. Systems say each frame where a sprite belongs, and it makes its own way there.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{self, Pos2, lerp};

use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;

/// The share of its width that a sprite keeps when it is seen edge on.
const EDGE_ON: f32 = 0.04;

/// How a sprite lies on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Pos2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub scale: f32,
    pub opacity: f32,
    /// How far it is turned over about its upright axis, in radians: face down at π.
    pub flip: f32,
}

impl Pose {
    pub const CENTRED: Self = Self::new(Pos2::ZERO, 1.0);

    pub const fn new(at: Pos2, scale: f32) -> Self {
        Self {
            at,
            angle: 0.0,
            scale,
            opacity: 1.0,
            flip: 0.0,
        }
    }

    pub fn is_face_up(self) -> bool {
        self.flip.cos() >= 0.0
    }

    pub fn shown(self, shown: bool) -> Self {
        Self {
            opacity: if shown { self.opacity } else { 0.0 },
            ..self
        }
    }

    /// Whether something of this natural `size`, lying so, covers `point`.
    pub fn covers(self, size: egui::Vec2, point: Pos2) -> bool {
        let local = Rot2::from_angle(-self.angle) * (point - self.at) / self.scale;
        egui::Rect::from_center_size(Pos2::ZERO, size).contains(local.to_pos2())
    }
}

/// The length and the manner of a movement.
#[derive(Clone, Copy)]
pub struct Easing {
    seconds: f32,
    ease: EaseFunction,
    /// How much larger the sprite grows on the way, as it leaves the table.
    hop: f32,
}

impl Easing {
    pub const INSTANT: Self = Self::new(0.0, EaseFunction::Linear);
    pub const QUICK: Self = Self::new(0.15, EaseFunction::CubicOut);
    pub const FLIGHT: Self = Self::new(0.38, EaseFunction::CubicOut);
    /// Overshoots a little.
    pub const SPRING: Self = Self::new(0.35, EaseFunction::BackOut);

    pub const fn new(seconds: f32, ease: EaseFunction) -> Self {
        Self {
            seconds,
            ease,
            hop: 0.0,
        }
    }

    /// Rises slowly on the way, and comes down hard.
    pub const fn hopping(self, hop: f32) -> Self {
        Self { hop, ..self }
    }
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Motion {
    from: Pose,
    to: Pose,
    easing: Easing,
    /// Negative while it waits to set off.
    elapsed: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self::at(Pose::CENTRED.shown(false))
    }
}

impl Motion {
    pub fn at(pose: Pose) -> Self {
        Self {
            from: pose,
            to: pose,
            easing: Easing::INSTANT,
            elapsed: 0.0,
        }
    }

    /// Sets off for `to`, unless it is already bound there.
    pub fn aim(&mut self, to: Pose, easing: Easing) {
        if self.to != to {
            *self = Self {
                from: self.pose(),
                to,
                easing,
                elapsed: self.elapsed.min(0.0),
            };
        }
    }

    /// Goes to `to` at once, and fades to its opacity.
    pub fn fade(&mut self, to: Pose) {
        self.aim(to, Easing::QUICK);
        self.from = Pose {
            opacity: self.from.opacity,
            ..to
        };
    }

    /// Holds the next movement back.
    pub fn after(self, seconds: f32) -> Self {
        Self {
            elapsed: -seconds,
            ..self
        }
    }

    pub fn finish(&mut self) {
        *self = Self::at(self.to);
    }

    pub fn destination(&self) -> Pose {
        self.to
    }

    pub fn is_moving(&self) -> bool {
        self.elapsed < self.easing.seconds
    }

    pub fn pose(&self) -> Pose {
        let Self {
            from,
            to,
            easing: Easing { seconds, ease, hop },
            elapsed,
        } = *self;
        if !self.is_moving() {
            return to;
        }
        let progress = elapsed.max(0.0) / seconds.max(f32::EPSILON);
        let t = ease.sample_clamped(progress);
        let height = hop * (PI * progress * progress).sin();
        Pose {
            at: from.at.lerp(to.at, t),
            angle: lerp(from.angle..=to.angle, t),
            scale: lerp(from.scale..=to.scale, t) * (1.0 + height),
            opacity: lerp(from.opacity..=to.opacity, t).clamp(0.0, 1.0),
            flip: lerp(from.flip..=to.flip, t),
        }
    }
}

/// What lies over what.
#[derive(Component, Clone, Copy)]
pub enum Layer {
    Wall,
    Table,
    Light,
    /// With its place among them, from the bottom.
    Prop(usize),
    Markings,
    Figures,
    /// With its place in the row, from the bottom.
    Card(usize),
    Lifted(usize),
    /// For a child: just under or over its parent.
    Beneath,
    Above,
    /// For one of several children over their parent, with its place from the bottom.
    Over(usize),
}

impl Layer {
    fn z(self) -> f32 {
        match self {
            Self::Wall => -100.0,
            Self::Table => -99.0,
            Self::Light => -98.0,
            Self::Prop(place) => -90.0 + place as f32,
            Self::Markings => 2.0,
            Self::Figures => 3.0,
            Self::Card(place) => 10.0 + place as f32,
            Self::Lifted(place) => 100.0 + place as f32,
            Self::Beneath => -0.4,
            Self::Above => 0.4,
            Self::Over(place) => 0.1 + 0.03 * place as f32,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_sprites.in_set(Step::Show));
}

fn move_sprites(
    mut sprites: Query<(&mut Motion, &Layer, &mut Transform, &mut Sprite)>,
    mut clock: ResMut<FrameClock>,
    preferences: Res<Preferences>,
) {
    for (mut motion, layer, mut transform, mut sprite) in &mut sprites {
        if motion.is_moving() && preferences.is_still() {
            motion.finish();
        } else if motion.is_moving() {
            motion.elapsed += clock.tick();
        }
        let pose = motion.pose();
        let breadth = pose.flip.cos().abs().max(EDGE_ON);
        transform.set_if_neq(Transform {
            translation: Vec3::new(pose.at.x, -pose.at.y, layer.z()),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: Vec3::new(pose.scale * breadth, pose.scale, 1.0),
        });
        if sprite.color.alpha() != pose.opacity {
            sprite.color.set_alpha(pose.opacity);
        }
    }
}
