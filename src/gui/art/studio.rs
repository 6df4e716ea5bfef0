//! Draws egui's pictures on other threads. Until they are ready, egui's last whole frame stays on
//! show, so that nothing is seen with a gap in it. Input and the sprites go on meanwhile.

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{ColorImage, Context, Rect, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::Drawing;
use super::textures::{Key, Textures};
use crate::gui::frame::Pane;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;

/// The most seconds for which an old frame stays on show. The next one then draws what it lacks.
const PATIENCE: f64 = 2.0;

#[derive(Resource, Default)]
pub struct Studio {
    jobs: Vec<(Key, Task<ColorImage>)>,
    /// What is on show, in what window, and how full the letters' texture then was.
    shown: Vec<ClippedShape>,
    layout: Option<(Rect, f32)>,
    letters: f32,
    held_since: Option<f64>,
    frame: u64,
}

impl Studio {
    pub(super) fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Shows only `shape`, in place of the last whole frame, if this one has gaps.
    pub fn show_meanwhile(&mut self, shape: Shape) {
        let clip_rect = Rect::EVERYTHING;
        self.shown = vec![ClippedShape { clip_rect, shape }];
    }

    fn order(&mut self, wanted: Vec<(Key, Drawing)>) {
        for (key, drawing) in wanted {
            if self.jobs.iter().all(|(other, _)| *other != key) {
                let job = IoTaskPool::get().spawn(async move { key.draw(&drawing) });
                self.jobs.push((key, job));
            }
        }
    }

    #[cfg(test)]
    pub(super) fn is_drawing(&self) -> bool {
        self.jobs.iter().any(|(_, job)| !job.is_finished())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Studio>()
        .add_systems(EguiPrimaryContextPass, begin_pass.in_set(Pane::Shortcuts))
        .add_systems(
            PostUpdate,
            end_pass
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
}

fn letters_drawn(ctx: &Context) -> f32 {
    ctx.fonts(|fonts| fonts.font_atlas_fill_ratio())
}

fn begin_pass(
    mut egui: Single<&mut EguiContext>,
    (viewport, clock): (Res<Viewport>, Res<FrameClock>),
    mut studio: ResMut<Studio>,
) {
    let ctx = egui.get_mut();
    studio.frame = ctx.cumulative_frame_nr();
    studio.jobs.retain_mut(|(key, job)| {
        let texture = check_ready(job).map(|image| key.keep(ctx, image));
        texture.is_none()
    });

    // An old frame is of no use in another window, or once egui has started its letters again.
    let layout = Some((viewport.rect, ctx.pixels_per_point()));
    let is_stale = studio.layout != layout || letters_drawn(ctx) < studio.letters;
    let is_overdue = (studio.held_since).is_some_and(|since| clock.now() - since > PATIENCE);
    let is_urgent = is_overdue || (is_stale && !studio.shown.is_empty());
    Textures::with(ctx, |textures| textures.pass.is_urgent |= is_urgent);
    studio.layout = layout;
}

fn end_pass(
    egui: Single<(&mut EguiContext, &mut EguiFullOutput)>,
    mut studio: ResMut<Studio>,
    mut clock: ResMut<FrameClock>,
) {
    let (mut context, mut output) = egui.into_inner();
    let (ctx, Some(output)) = (context.get_mut(), &mut output.0) else {
        return;
    };
    let pass = Textures::with(ctx, |textures| std::mem::take(&mut textures.pass));
    if pass.has_gaps {
        output.shapes.clone_from(&studio.shown);
        studio.held_since.get_or_insert(clock.now());
    } else {
        studio.shown.clone_from(&output.shapes);
        studio.held_since = None;
        Textures::with(ctx, |textures| textures.make_room(studio.frame));
    }
    studio.letters = letters_drawn(ctx);
    studio.order(pass.wanted);
    if !studio.is_idle() {
        clock.tick();
    }
}
