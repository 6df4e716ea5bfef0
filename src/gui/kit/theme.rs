//! Green felt, walnut and brass, ivory cards.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, RichText, Stroke,
    TextStyle, Theme, vec2,
};

use super::palette::Palette;
use crate::gui::art::{SANS, SERIF};
use crate::present::Side;

pub const IVORY: Color32 = Color32::from_rgb(0xff, 0xf6, 0xdc);
pub const PARCHMENT: Color32 = Color32::from_rgb(0xe6, 0xd5, 0xae);
pub const BRASS: Color32 = Color32::from_rgb(0xe9, 0xc4, 0x6e);
/// The near side's colour.
pub const GOLD: Color32 = Color32::from_rgb(0xf6, 0xd5, 0x84);
/// The far side's colour.
pub const SKY: Color32 = Color32::from_rgb(0x8c, 0xc2, 0xe8);
/// Warnings and losses.
pub const CORAL: Color32 = Color32::from_rgb(0xff, 0xa5, 0x96);
/// Text on brass.
pub const UMBER: Color32 = Color32::from_rgb(0x2a, 0x1a, 0x08);

/// The height of a control: enough for a finger.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;

pub fn colour_of(side: Side) -> Color32 {
    match side {
        Side::Near => GOLD,
        Side::Far => SKY,
    }
}

/// A see-through wash of a light colour. Bevy blends egui in linear light, where egui's own
/// `gamma_multiply` would darken what lies beneath.
pub fn wash(colour: Color32, opacity: f32) -> Color32 {
    let [r, g, b, _] = colour.gamma_multiply(opacity.powf(1.0 / 2.2)).to_array();
    Color32::from_rgba_premultiplied(r, g, b, (opacity * 255.0) as u8)
}

/// As [`wash`], but it only adds to what lies beneath, so it fades out with no grey fringe.
pub fn light(colour: Color32, strength: f32) -> Color32 {
    wash(colour, strength).additive()
}

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(serif(size)).color(BRASS)
}

pub fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).font(sans(14.0)).weak()
}

pub(super) fn apply(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    // Each large letter would otherwise take four places in the fonts' texture.
    let on_whole_pixels = FontTweak {
        subpixel_binning: Some(false),
        ..FontTweak::default()
    };
    for (name, data) in [
        ("sans", FontData::from_static(SANS)),
        ("serif", FontData::from_static(SERIF).tweak(on_whole_pixels)),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts
            .families
            .insert(family, vec!["sans".into(), "serif".into()]);
    }
    fonts
        .families
        .insert(serif(0.0).family, vec!["serif".into(), "sans".into()]);
    ctx.set_fonts(fonts);

    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow finger, or a slow frame, must still press a button.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, sans(16.0));
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.disabled_alpha = 1.0;
        visuals.extreme_bg_color = Color32::from_rgb(0x10, 0x09, 0x04);
        visuals.selection.bg_fill = Color32::from_rgb(0x20, 0x40, 0x6e);
        visuals.selection.stroke = Stroke::new(1.5, GOLD);
        visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
        // A blinking cursor would keep the window awake.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, colour) in [
            (&mut widgets.inactive, Palette::USUAL.outline),
            (&mut widgets.hovered, BRASS),
            (&mut widgets.active, GOLD),
        ] {
            widget.bg_fill = colour;
            widget.bg_stroke = Stroke::new(1.0, colour);
            widget.corner_radius = 8.into();
        }
    });
}

#[cfg(test)]
mod tests {
    use bevy::color::{Luminance, Srgba};

    use super::*;

    #[test]
    fn text_has_a_contrast_of_4_5_to_1() {
        let luminance =
            |colour: Color32| Srgba::rgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05;
        let felt = Color32::from_rgb(0x18, 0x52, 0x3e);
        let dark_brass = Color32::from_rgb(0xc7, 0x9a, 0x42);
        for ink in [
            IVORY,
            PARCHMENT,
            Palette::USUAL.sea_note,
            BRASS,
            GOLD,
            SKY,
            CORAL,
        ] {
            for ground in [Palette::USUAL.panel, Palette::HIGH_CONTRAST.panel, felt] {
                assert!(
                    luminance(ink) / luminance(ground) >= 4.5,
                    "{ink:?} on {ground:?}"
                );
            }
        }
        assert!(luminance(dark_brass) / luminance(UMBER) >= 4.5);
    }
}
