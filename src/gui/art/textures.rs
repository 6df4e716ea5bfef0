//! Drawings as egui's textures, which are kept while there is room for them. All but the smallest
//! are left to the [`studio`](super::studio).

use std::collections::HashMap;

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::prelude::*;
use bevy_egui::egui::ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use bevy_egui::egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use bevy_egui::{EguiManagedTextures, EguiPostUpdateSet};

use super::Drawing;

/// Past this many bytes, the textures that are no longer painted are let go.
const BUDGET: usize = 2 << 20;
/// How many pixels a frame may draw for itself, and how many more each drawing counts for.
const ALLOWANCE: f32 = 8_000.0;
const PARSING: f32 = 2_000.0;

/// A drawing at one resolution.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    source: Id,
    resolution: f32,
}

/// It lives in egui's own data.
#[derive(Clone, Default)]
pub struct Textures {
    /// By source.
    kept: HashMap<Id, Vec<Kept>>,
    has_grown: bool,
    pub pass: Pass,
}

/// How one pass of egui has fared.
#[derive(Clone, Default)]
pub struct Pass {
    /// Whether it will be shown whatever it lacks, and so must draw that itself.
    pub is_urgent: bool,
    /// In pixels.
    spent: f32,
    pub wanted: Vec<(Key, Drawing)>,
    /// Whether it has left out a picture, and must not be shown.
    pub has_gaps: bool,
}

#[derive(Clone)]
struct Kept {
    texture: TextureHandle,
    resolution: f32,
    bytes: usize,
    last_frame: u64,
}

/// Every drawing that egui has painted, by its source. It lives in egui's own data.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Painted(pub HashMap<String, Drawing>);

impl Key {
    pub fn draw(self, drawing: &Drawing) -> ColorImage {
        let mut image = drawing.pixels(self.resolution);
        for pixel in &mut image.pixels {
            *pixel = for_linear_light(*pixel);
        }
        image
    }

    pub fn keep(self, ctx: &Context, image: ColorImage) -> TextureId {
        let texture = ctx.load_texture("drawing", image, TextureOptions::LINEAR);
        let id = texture.id();
        let kept = Kept {
            resolution: self.resolution,
            bytes: texture.byte_size(),
            texture,
            last_frame: ctx.cumulative_frame_nr(),
        };
        Textures::with(ctx, |textures| {
            textures.kept.entry(self.source).or_default().push(kept);
            textures.has_grown = true;
        });
        id
    }
}

impl Textures {
    pub fn with<T>(ctx: &Context, act: impl FnOnce(&mut Self) -> T) -> T {
        ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
    }

    /// Nothing if it should be drawn at once. Another resolution stands in while it is being drawn.
    fn find(&mut self, key: Key, drawing: &Drawing, frame: u64) -> Option<TextureId> {
        let distance = |kept: &Kept| (kept.resolution - key.resolution).abs();
        let nearest = (self.kept.get_mut(&key.source).into_iter().flatten())
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let pass = &mut self.pass;
        let Some(nearest) = nearest else {
            let pixels = drawing.size * key.resolution;
            let cost = PARSING + pixels.x * pixels.y;
            if pass.is_urgent || (!pass.has_gaps && pass.spent + cost <= ALLOWANCE) {
                pass.spent += cost;
                return None;
            }
            pass.has_gaps = true;
            pass.want(key, drawing);
            return Some(TextureId::default());
        };
        if nearest.resolution != key.resolution {
            pass.want(key, drawing);
        }
        nearest.last_frame = frame;
        Some(nearest.texture.id())
    }

    /// It spares what was painted in `frame`.
    pub fn make_room(&mut self, frame: u64) {
        let bytes = || self.kept.values().flatten().map(|kept| kept.bytes);
        if self.has_grown && bytes().sum::<usize>() > BUDGET {
            self.kept.retain(|_, sizes| {
                sizes.retain(|kept| kept.last_frame >= frame);
                !sizes.is_empty()
            });
        }
        self.has_grown = false;
    }
}

impl Pass {
    fn want(&mut self, key: Key, drawing: &Drawing) {
        if self.wanted.iter().all(|(other, _)| *other != key) {
            self.wanted.push((key, drawing.clone()));
        }
    }
}

pub fn plugin(app: &mut App) {
    let upload = EguiPostUpdateSet::PostProcessOutput;
    // Without this order, new letters and pictures reach the screen a frame late.
    app.configure_sets(PostUpdate, upload.clone().before(AssetEventSystems))
        .add_systems(PostUpdate, drop_spare_copies.after(upload));
}

/// bevy_egui keeps two copies of each texture besides the one that is drawn. It never reads the
/// first, and needs the second only to add letters to the font's.
fn drop_spare_copies(mut textures: ResMut<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for (&(_, id), texture) in textures.iter_mut() {
        if texture.color_image.pixels.is_empty() {
            continue;
        }
        texture.color_image = ColorImage::default();
        let is_font = TextureId::Managed(id) == TextureId::default();
        if !is_font && let Some(image) = images.get_mut_untracked(&texture.handle) {
            image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        }
    }
}

/// Bevy blends egui in linear light, where a see-through white that was premultiplied in the usual
/// way would come out dark grey.
fn for_linear_light(pixel: Color32) -> Color32 {
    if matches!(pixel.a(), 0 | u8::MAX) {
        return pixel;
    }
    let opacity = f32::from(pixel.a()) / 255.0;
    let [r, g, b, a] = pixel.to_srgba_unmultiplied();
    let [r, g, b] =
        [r, g, b].map(|level| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(level) * opacity));
    Color32::from_rgba_premultiplied(r, g, b, a)
}

impl Drawing {
    /// For egui, to be shown at `scale` times the natural size.
    pub fn texture(&self, ctx: &Context, scale: f32) -> TextureId {
        #[cfg(test)]
        ctx.data_mut(|data| {
            let painted = data.get_temp_mut_or_default::<Painted>(Id::NULL);
            painted.0.insert(self.svg.clone(), self.clone());
        });
        let key = Key {
            source: Id::new(&self.svg),
            resolution: self.resolution(scale * ctx.pixels_per_point()),
        };
        let frame = ctx.cumulative_frame_nr();
        Textures::with(ctx, |textures| textures.find(key, self, frame))
            .unwrap_or_else(|| key.keep(ctx, key.draw(self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_clear_white_gives_half_the_light() {
        let pixel = for_linear_light(Color32::from_white_alpha(128));
        assert_eq!(pixel.to_array(), [188, 188, 188, 128]);
    }
}
