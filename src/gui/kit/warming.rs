//! Draws the language's commonest letters while the window rests, so that a new screen finds most
//! of its own ready. It takes no frames: egui sends them to the screen with the next one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy_egui::EguiContext;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, Context, FontId};

use super::theme::{sans, serif};
use crate::gui::frame::rest::{FrameClock, request_frame};
use crate::words::Language;

/// The sizes that are used most, the commonest first.
const SANS_SIZES: [f32; 4] = [14.0, 13.0, 15.0, 16.0];
const SERIF_SIZES: [f32; 7] = [19.0, 18.0, 21.0, 17.0, 20.0, 22.0, 28.0];
/// The letters drawn are those that make up this share of the language's text, up to a limit.
const SHARE: f32 = 0.995;
const MOST_LETTERS: usize = 240;
/// It stops when letters cover this many square points of their texture, which costs memory.
const MOST_AREA: f32 = 400_000.0;
/// A waking window waits for one batch at most.
const BATCH: usize = 6;
/// A browser has one thread, and can hear no input until these are done.
const BATCHES_A_REST: usize = if cfg!(target_family = "wasm") {
    8
} else {
    usize::MAX
};

#[derive(Resource, Clone, Default, Deref)]
struct Warming(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_resting: AtomicBool,
    plan: Mutex<Plan>,
}

#[derive(Default)]
struct Plan {
    made_for: Option<Need>,
    /// The last is drawn first.
    batches: Vec<(FontId, String)>,
}

/// When any of these changes, the letters drawn so far are of no use.
#[derive(Clone, Copy, PartialEq)]
struct Need {
    language: Language,
    density: f32,
    typefaces: usize,
}

pub fn plugin(app: &mut App) {
    let is_resting = |clock: Res<FrameClock>| clock.is_resting();
    app.init_resource::<Warming>()
        .add_systems(First, stop)
        .add_systems(Last, start.after(request_frame).run_if(is_resting));
}

/// No letter may be added between a frame's layout and its meshes.
fn stop(warming: Res<Warming>) {
    warming.is_resting.store(false, SeqCst);
    drop(warming.plan());
}

fn start(mut egui: Single<&mut EguiContext>, warming: Res<Warming>) {
    let ctx = egui.get_mut().clone();
    // Egui has no fonts before its first pass.
    if ctx.cumulative_pass_nr() == 0 {
        return;
    }
    let (warming, language) = (warming.clone(), Language::current());
    warming.is_resting.store(true, SeqCst);
    let work = async move {
        (0..BATCHES_A_REST).find(|_| !warming.advance(&ctx, language));
    };
    IoTaskPool::get().spawn(work).detach();
}

impl Shared {
    fn plan(&self) -> MutexGuard<'_, Plan> {
        self.plan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes one step, and says whether to take another.
    fn advance(&self, ctx: &Context, language: Language) -> bool {
        let mut plan = self.plan();
        if !self.is_resting.load(SeqCst) {
            return false;
        }
        let need = Need::of(ctx, language);
        if plan.made_for != Some(need) {
            // Counting takes too long to keep a waking window waiting.
            drop(plan);
            let batches = batches(&commonest_letters(language.file()));
            let made_for = Some(need);
            *self.plan() = Plan { made_for, batches };
            return true;
        }
        let batch = plan.batches.pop().filter(|_| has_room(ctx));
        batch.map(|(font, text)| draw(ctx, font, text)).is_some()
    }
}

impl Need {
    fn of(ctx: &Context, language: Language) -> Self {
        Self {
            language,
            density: ctx.pixels_per_point(),
            typefaces: ctx.fonts(|fonts| fonts.definitions().font_data.len()),
        }
    }
}

/// It leaves out the comments and the keys of a Fluent `file`.
fn commonest_letters(file: &str) -> Vec<char> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let texts = lines.filter_map(|line| line.rsplit('=').next());
    let mut counts = BTreeMap::<char, usize>::new();
    for letter in texts.flat_map(str::chars).filter(|it| !it.is_whitespace()) {
        *counts.entry(letter).or_default() += 1;
    }
    let mut left = (SHARE * counts.values().sum::<usize>() as f32) as usize;
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let mut letters = Vec::new();
    for (letter, count) in counts.into_iter().take(MOST_LETTERS) {
        if left > 0 {
            letters.push(letter);
        }
        left = left.saturating_sub(count);
    }
    letters
}

/// Spaces keep the letters from joining.
fn batches(letters: &[char]) -> Vec<(FontId, String)> {
    let spaced = |letters: &[char]| letters.iter().flat_map(|&letter| [letter, ' ']).collect();
    let fonts = SANS_SIZES
        .map(sans)
        .into_iter()
        .chain(SERIF_SIZES.map(serif));
    let in_font = |font: FontId| (letters.chunks(BATCH)).map(move |it| (font.clone(), spaced(it)));
    fonts.flat_map(in_font).rev().collect()
}

fn has_room(ctx: &Context) -> bool {
    let (side, share) = ctx.fonts(|it| (it.font_image_size()[0], it.font_atlas_fill_ratio()));
    share * (side as f32 / ctx.pixels_per_point()).powi(2) < MOST_AREA
}

/// Egui draws a letter afresh for each quarter of a pixel at which it begins.
fn draw(ctx: &Context, font: FontId, text: String) {
    let mut job = LayoutJob::simple_singleline(text, font, Color32::WHITE);
    for quarter in [0.0, 0.25, 0.5, 0.75] {
        job.sections[0].leading_space = quarter / ctx.pixels_per_point();
        ctx.fonts_mut(|fonts| fonts.layout_job(job.clone()));
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::RawInput;

    use super::*;
    use crate::gui::kit::theme;

    /// Whether laying out `text` adds to the letters' texture.
    fn needs_drawing(ctx: &Context, text: &str) -> bool {
        ctx.fonts_mut(|fonts| {
            let before = fonts.image();
            fonts.layout_no_wrap(text.into(), sans(14.0), Color32::WHITE);
            fonts.image() != before
        })
    }

    #[test]
    fn letters_are_drawn_ahead_for_the_language_in_use_and_only_at_rest() {
        let ctx = Context::default();
        theme::apply(&ctx);
        ctx.run_ui(RawInput::default(), |_| {})
            .textures_delta
            .clear();
        let warming = Warming::default();
        assert!(!warming.advance(&ctx, Language::English));

        warming.is_resting.store(true, SeqCst);
        while warming.advance(&ctx, Language::English) {}
        assert!(!needs_drawing(&ctx, "The computer sinks a ship."));
        assert!(needs_drawing(&ctx, "ход"));
        while warming.advance(&ctx, Language::Russian) {}
        assert!(!needs_drawing(&ctx, "корабль потоплен"));
    }
}
