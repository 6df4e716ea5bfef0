//! High contrast, applied to egui's finished shapes so that no screen needs to know of it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::theme::{HAIRLINE, IVORY, MIST, PANEL, SAGE, SHADE, SLATE, TARNISH};
use crate::gui::frame::preferences::Preferences;

pub fn plugin(app: &mut App) {
    let wanted = |preferences: Res<Preferences>| preferences.high_contrast;
    app.add_systems(
        PostUpdate,
        heighten.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput).run_if(wanted),
    );
}

fn heighten(mut outputs: Query<&mut EguiFullOutput>) {
    for mut output in &mut outputs {
        for clipped in output.0.iter_mut().flat_map(|output| &mut output.shapes) {
            match &mut clipped.shape {
                Shape::Text(text)
                    if text.galley.job.sections.iter().all(|part| [SAGE, MIST, IVORY].contains(&part.format.color)) =>
                {
                    text.override_text_color = Some(Color32::WHITE);
                }
                Shape::Rect(rect) => {
                    if [PANEL, SHADE].contains(&rect.fill) {
                        rect.fill = Color32::BLACK;
                    }
                    if [HAIRLINE, SLATE, TARNISH].contains(&rect.stroke.color) {
                        rect.stroke.color = MIST;
                    }
                }
                _ => {}
            }
        }
    }
}
