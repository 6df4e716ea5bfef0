//! Breaking text into lines, where egui's own rules fall short.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, FontSelection, Galley, Ui, WidgetText};
use unicode_width::UnicodeWidthChar;

use crate::words::strands_a_mark;

/// How much narrower the text may be set, in points, so that no mark is stranded.
const NARROWINGS: [f32; 5] = [0.0, 8.0, 16.0, 28.0, 44.0];

/// As `Ui::label`, with [`lay_out`]'s lines.
pub fn label(ui: &mut Ui, text: impl Into<WidgetText>) {
    let job = (text.into()).into_layout_job(ui.style(), FontSelection::Default, Align::Min);
    let mut job = Arc::unwrap_or_clone(job);
    job.wrap.max_width = ui.available_width();
    job.halign = ui.layout().horizontal_placement();
    ui.label(lay_out(ui, job));
}

pub fn lay_out(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let narrowed = |points: f32| {
        let mut job = job.clone();
        job.wrap.max_width -= points;
        ui.painter().layout_job(job)
    };
    let mut galleys = NARROWINGS.into_iter().map(narrowed);
    let tidy = galleys.find(|galley| is_tidy(galley));
    tidy.unwrap_or_else(|| narrowed(0.0))
}

fn is_tidy(galley: &Galley) -> bool {
    !breaks(galley).any(|[before, after]| strands_a_mark(before, after))
}

/// Egui breaks a word that is longer than a line. Chinese may break between any two characters.
pub fn splits_a_word(galley: &Galley) -> bool {
    let is_of_a_word = |letter: char| letter.is_alphabetic() && letter.width() == Some(1);
    breaks(galley).any(|[before, after]| is_of_a_word(before) && is_of_a_word(after))
}

/// The letters on either side of each place where a line has wrapped.
fn breaks(galley: &Galley) -> impl Iterator<Item = [char; 2]> {
    let rows = galley.rows.iter().zip(galley.rows.iter().skip(1));
    rows.filter(|(upper, _)| !upper.ends_with_newline)
        .filter_map(|(upper, lower)| Some([upper.glyphs.last()?.chr, lower.glyphs.first()?.chr]))
}

/// Texts that did not fit their place at any size.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Overflows(pub std::collections::BTreeSet<String>);

#[cfg(test)]
impl Overflows {
    pub fn note(ui: &Ui, place: bevy_egui::egui::Rect, text: &str) {
        if ui.is_visible() && place.is_positive() {
            ui.data_mut(|data| {
                let overflows = data.get_temp_mut_or_default::<Self>(bevy_egui::egui::Id::NULL);
                overflows.0.insert(text.into());
            });
        }
    }
}
