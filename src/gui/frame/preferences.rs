//! The settings in force. Systems read them every frame, so a change applies at once.

use bevy::prelude::*;

use crate::play::Storage;
use crate::store::Settings;
use crate::words::Language;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Preferences {
    #[deref]
    settings: Settings,
    /// Whether the browser asks for less motion.
    pub system_is_still: bool,
    /// The language that the command line or the page's address names. It holds until the player
    /// chooses one in Settings, and is not saved.
    pub named_language: Option<Language>,
}

impl Preferences {
    /// Whether motion is reduced.
    pub fn is_still(&self) -> bool {
        self.reduced_motion.unwrap_or(self.system_is_still)
    }

    /// Nothing if the system or the browser is to choose.
    pub fn chosen_language(&self) -> Option<Language> {
        let saved = || self.language.as_ref()?.parse().ok();
        self.named_language.or_else(saved)
    }

    /// From 0 to 1. Squared, so that the steps sound even.
    pub fn gain(&self) -> f32 {
        if self.muted {
            0.0
        } else {
            (self.volume as f32 / 10.0).powi(2)
        }
    }
}

pub fn plugin(app: &mut App) {
    let settings = app.world_mut().resource_mut::<Storage>().load_settings();
    app.insert_resource(Preferences {
        settings,
        ..default()
    });
}

/// A run condition: motion is not reduced.
pub fn lively(preferences: Res<Preferences>) -> bool {
    !preferences.is_still()
}
