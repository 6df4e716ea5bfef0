//! The colours that high contrast changes, each named for its role.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{Color32, Id, Ui};

use super::theme::{IVORY, PARCHMENT};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;

#[derive(Clone, Copy)]
pub struct Palette {
    /// Whether surfaces are flat colours, with no grain, glow or shadow.
    pub is_plain: bool,
    pub text: Color32,
    /// Secondary text, on the felt and on the chart.
    pub note: Color32,
    pub sea_note: Color32,
    pub panel: Color32,
    /// Darkens whatever a button or a plaque lies on.
    pub inset: Color32,
    /// A faint line, on leather and on navy.
    pub rule: Color32,
    pub sea_rule: Color32,
    /// Of a button at rest.
    pub outline: Color32,
    /// Behind a row that is picked out.
    pub highlight: Color32,
}

impl Palette {
    pub const USUAL: Self = Self {
        is_plain: false,
        text: IVORY,
        note: PARCHMENT,
        sea_note: Color32::from_rgb(0xb4, 0xcf, 0xe3),
        panel: Color32::from_rgb(0x24, 0x17, 0x0f),
        inset: Color32::from_black_alpha(200),
        rule: Color32::from_rgb(0x5c, 0x45, 0x26),
        sea_rule: Color32::from_rgb(0x33, 0x4f, 0x66),
        outline: Color32::from_rgb(0x7d, 0x6c, 0x3a),
        highlight: Color32::from_rgb(0x20, 0x40, 0x6e),
    };

    pub const HIGH_CONTRAST: Self = Self {
        is_plain: true,
        text: Color32::WHITE,
        note: Color32::WHITE,
        sea_note: Color32::WHITE,
        panel: Color32::BLACK,
        inset: Color32::BLACK,
        rule: Self::USUAL.sea_note,
        sea_rule: Self::USUAL.sea_note,
        outline: Self::USUAL.sea_note,
        highlight: Self::USUAL.highlight,
    };
}

pub trait HasPalette {
    /// The palette in force.
    fn palette(&self) -> Palette;
}

impl HasPalette for Ui {
    fn palette(&self) -> Palette {
        self.data(|data| data.get_temp(Id::NULL))
            .unwrap_or(Palette::USUAL)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose
            .in_set(Step::Show)
            .run_if(resource_changed::<Preferences>),
    );
}

fn choose(preferences: Res<Preferences>, mut egui: Single<&mut EguiContext>) {
    let palette = if preferences.high_contrast {
        Palette::HIGH_CONTRAST
    } else {
        Palette::USUAL
    };
    let context = egui.get_mut();
    context.data_mut(|data| data.insert_temp(Id::NULL, palette));
    context.all_styles_mut(|style| {
        style.visuals.override_text_color = Some(palette.text);
        style.visuals.weak_text_color = Some(palette.note);
    });
}
