//! The things that lie about the room, each with its shadow or its glow.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::backdrop::Setting;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::kit::ornament;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    /// 72 by 118 points, and it lights what is around it.
    Lantern,
    /// 176 points of it, hanging.
    Chain,
    /// 268 by 44.
    Spyglass,
    /// 120 across, with its saucer.
    Cup,
    /// 46 across.
    Coin,
    /// 72 by 142.
    Dividers,
    /// A coil, 144 by 166.
    Rope,
    /// A compass rose, 256 across, to be shown faintly.
    Rose,
}

/// A sprite that shows a prop, or what a prop casts, by its place from the bottom.
#[derive(Component)]
struct Shown(usize);

impl Prop {
    pub fn drawing(self) -> Drawing {
        Drawing::piece(match self {
            Self::Lantern => return ornament::lantern(true),
            Self::Chain => include_str!("../../../assets/room/chain.svg"),
            Self::Spyglass => include_str!("../../../assets/room/spyglass.svg"),
            Self::Cup => include_str!("../../../assets/room/cup.svg"),
            Self::Coin => include_str!("../../../assets/room/coin.svg"),
            Self::Dividers => include_str!("../../../assets/room/dividers.svg"),
            Self::Rope => include_str!("../../../assets/room/rope.svg"),
            Self::Rose => include_str!("../../../assets/room/compass-rose.svg"),
        })
    }

    /// From the bottom up.
    fn sprites(self, pose: Pose) -> impl Iterator<Item = (Picture, Pose)> {
        let itself = (Picture::new(self.drawing()), pose);
        self.cast(pose).into_iter().chain([itself])
    }

    /// Its shadow or its glow, when it lies so.
    fn cast(self, pose: Pose) -> Option<(Picture, Pose)> {
        let (svg, size, offset, opacity) = match self {
            Self::Lantern => {
                let glow = include_str!("../../../assets/room/lamp-glow.svg");
                (glow, vec2(380.0, 380.0), vec2(0.0, 10.0), 0.5)
            }
            Self::Spyglass | Self::Cup | Self::Coin | Self::Rope => {
                let shadow = include_str!("../../../assets/room/shadow.svg");
                let size = self.drawing().size * 1.1;
                (shadow, size, vec2(0.04, 0.1) * size.min_elem(), 1.0)
            }
            Self::Chain | Self::Dividers | Self::Rose => return None,
        };
        let pose = Pose {
            at: pose.at + offset * pose.scale,
            opacity: pose.opacity * opacity,
            ..pose
        };
        Some((Picture::soft(Drawing::new(svg, size)), pose))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_props.in_set(Step::Furnish));
}

/// Makes the sprites match the setting. High contrast has none.
fn place_props(
    setting: Res<Setting>,
    preferences: Res<Preferences>,
    mut sprites: Query<(Entity, &Shown, &Picture, &mut Motion)>,
    mut commands: Commands,
) {
    let props = setting.props.iter().filter(|_| !preferences.high_contrast);
    let mut wanted: Vec<_> = props
        .flat_map(|&(prop, pose)| prop.sprites(pose))
        .map(Some)
        .collect();
    for (entity, &Shown(place), picture, mut motion) in &mut sprites {
        let same = wanted
            .get_mut(place)
            .and_then(|it| it.take_if(|(new, _)| *new == *picture));
        match same {
            Some((_, pose)) => *motion = Motion::at(pose),
            None => commands.entity(entity).despawn(),
        }
    }
    for (place, missing) in wanted.into_iter().enumerate() {
        if let Some((picture, pose)) = missing {
            let sprite = (picture, Layer::Prop(place), Motion::at(pose));
            commands.spawn((Name::new("Prop"), Shown(place), sprite));
        }
    }
}
