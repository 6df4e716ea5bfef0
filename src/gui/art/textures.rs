//! Drawings as egui's textures, which are kept while there is room for them.

use std::collections::HashMap;

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::prelude::*;
use bevy_egui::egui::ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use bevy_egui::egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use bevy_egui::{EguiManagedTextures, EguiPostUpdateSet};

use super::Drawing;

/// Past this many bytes, the textures that are no longer painted are let go.
const BUDGET: usize = 2 << 20;

/// It lives in egui's own data.
#[derive(Clone, Default)]
struct Textures(HashMap<Id, Kept>);

#[derive(Clone)]
struct Kept {
    texture: TextureHandle,
    bytes: usize,
    last_frame: u64,
}

/// Every drawing that egui has painted, by its source. It lives in egui's own data.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Painted(pub HashMap<String, Drawing>);

impl Textures {
    fn find(&mut self, id: Id, frame: u64) -> Option<TextureId> {
        let kept = self.0.get_mut(&id)?;
        kept.last_frame = frame;
        Some(kept.texture.id())
    }

    fn keep(&mut self, id: Id, new: Kept) {
        let frame = new.last_frame;
        self.0.insert(id, new);
        if self.0.values().map(|kept| kept.bytes).sum::<usize>() > BUDGET {
            self.0.retain(|_, kept| kept.last_frame + 1 >= frame);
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

fn with_textures<T>(ctx: &Context, act: impl FnOnce(&mut Textures) -> T) -> T {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

impl Drawing {
    /// For egui, to be shown at `scale` times the natural size.
    pub fn texture(&self, ctx: &Context, scale: f32) -> TextureId {
        #[cfg(test)]
        ctx.data_mut(|data| {
            let painted = data.get_temp_mut_or_default::<Painted>(Id::NULL);
            painted.0.insert(self.svg.clone(), self.clone());
        });
        let resolution = self.resolution(scale * ctx.pixels_per_point());
        let id = Id::new((&self.svg, resolution.to_bits()));
        let frame = ctx.cumulative_frame_nr();
        if let Some(texture) = with_textures(ctx, |textures| textures.find(id, frame)) {
            return texture;
        }
        let mut image = self.pixels(resolution);
        for pixel in &mut image.pixels {
            *pixel = for_linear_light(*pixel);
        }
        let texture = ctx.load_texture("drawing", image, TextureOptions::LINEAR);
        let texture_id = texture.id();
        let kept = Kept {
            bytes: texture.byte_size(),
            texture,
            last_frame: frame,
        };
        with_textures(ctx, |textures| textures.keep(id, kept));
        texture_id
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
