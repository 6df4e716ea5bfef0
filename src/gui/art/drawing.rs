//! An SVG document with blanks to fill, and its pixels.

use std::fmt::Display;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::{Image, error};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::{
    self, Color32, ColorImage, Id, TextureHandle, TextureId, TextureOptions, Vec2,
};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::lettering;

/// The longest side of a texture that every phone accepts.
const MAX_SIDE: f32 = 2048.0;

/// An SVG document and its natural size in points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub(super) svg: String,
    pub size: Vec2,
}

/// Every drawing that egui has painted, by its source. It is kept in egui's own data.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Painted(pub std::collections::HashMap<String, Drawing>);

/// A colour as SVG writes it.
pub fn hex(colour: Color32) -> String {
    colour.to_hex()[..7].to_owned()
}

/// A brace is escaped too, or a later blank could be found inside the text.
fn escape(text: &str) -> String {
    text.chars()
        .map(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' | '{' => format!("&#{};", u32::from(letter)),
            _ => letter.into(),
        })
        .collect()
}

impl Drawing {
    pub fn new(svg: &str, size: Vec2) -> Self {
        Self {
            svg: svg.to_owned(),
            size,
        }
    }

    /// Wraps SVG elements in a document whose origin is its centre.
    pub fn of(elements: &str, size: Vec2) -> Self {
        let view = format!("{} {} {} {}", -size.x / 2.0, -size.y / 2.0, size.x, size.y);
        Self {
            svg: format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{elements}</svg>"#
            ),
            size,
        }
    }

    /// Fills in `{blank}`. The value is markup: words go through [`Self::with_text`].
    pub fn with(self, blank: &str, value: impl Display) -> Self {
        Self {
            svg: self
                .svg
                .replace(&format!("{{{blank}}}"), &value.to_string()),
            ..self
        }
    }

    /// Fills in `{blank}` with words, which are shown as they are whatever they hold.
    pub fn with_text(self, blank: &str, text: &str) -> Self {
        self.with(blank, escape(text))
    }

    /// What its `<text>` elements say.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<String> {
        let Ok(document) = usvg::roxmltree::Document::parse(&self.svg) else {
            return Vec::new();
        };
        let texts = document
            .descendants()
            .filter(|node| node.has_tag_name("text"));
        texts
            .filter_map(|node| node.text().map(String::from))
            .collect()
    }

    /// The pixels to a point at which to rasterise for a screen that shows `density` of them.
    ///
    /// Sprites turn and lie between pixels, so they get up to twice as many; and the result goes in
    /// steps, so that resizing the window seldom redraws anything.
    pub(super) fn resolution(&self, density: f32) -> f32 {
        let stepped = ((density * 1.5).log2() * 3.0).ceil() / 3.0;
        stepped.exp2().min(MAX_SIDE / self.size.max_elem())
    }

    fn rasterise(&self, resolution: f32) -> Result<Pixmap, Box<dyn std::error::Error>> {
        let tree = usvg::Tree::from_str(
            &lettering::outline_text(&self.svg)?,
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )?;
        let pixels = (self.size * resolution).round().max(Vec2::splat(1.0));
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32).ok_or("it has no area")?;
        let fit = Transform::from_scale(
            pixels.x / tree.size().width(),
            pixels.y / tree.size().height(),
        );
        resvg::render(&tree, fit, &mut pixmap.as_mut());
        Ok(pixmap)
    }

    /// Premultiplied pixels. Broken art is our fault, not a reason to end the player's game.
    fn pixels(&self, resolution: f32) -> ColorImage {
        match self.rasterise(resolution) {
            Ok(pixmap) => ColorImage::from_rgba_premultiplied(
                [pixmap.width() as usize, pixmap.height() as usize],
                pixmap.data(),
            ),
            Err(cause) if cfg!(test) => panic!("cannot draw {}: {cause}", self.svg),
            Err(cause) => {
                error!("cannot draw a picture: {cause}");
                ColorImage::filled([1, 1], Color32::TRANSPARENT)
            }
        }
    }

    /// For a sprite, which expects straight alpha.
    pub fn image(&self, resolution: f32) -> Image {
        let ColorImage {
            size: [width, height],
            pixels,
            ..
        } = self.pixels(resolution);
        let straight = |index: usize| {
            if pixels[index].a() > 0 {
                return pixels[index].to_srgba_unmultiplied();
            }
            // A clear pixel borrows a neighbour's colour, or filtering would darken every edge.
            let around = [
                index + 1,
                index.wrapping_sub(1),
                index + width,
                index.wrapping_sub(width),
            ];
            let neighbour = around
                .into_iter()
                .filter_map(|index| pixels.get(index))
                .find(|pixel| pixel.a() > 0);
            let [r, g, b, _] = neighbour.map_or([0; 4], Color32::to_srgba_unmultiplied);
            [r, g, b, 0]
        };
        Image::new(
            Extent3d {
                width: width as u32,
                height: height as u32,
                depth_or_array_layers: 1,
            },
            TextureDimension::D2,
            (0..pixels.len())
                .map(straight)
                .collect::<Vec<_>>()
                .into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        )
    }

    /// For egui, to be shown at `scale` times the natural size. egui keeps one texture a drawing.
    pub fn texture(&self, ctx: &egui::Context, scale: f32) -> TextureId {
        #[cfg(test)]
        ctx.data_mut(|data| {
            let painted = data.get_temp_mut_or_default::<Painted>(Id::NULL);
            painted.0.insert(self.svg.clone(), self.clone());
        });
        let id = Id::new((&self.svg, scale.to_bits()));
        let resolution = self.resolution(scale * ctx.pixels_per_point());
        let kept = ctx
            .data(|data| data.get_temp::<(f32, TextureHandle)>(id))
            .filter(|(kept, _)| *kept == resolution);
        let texture = kept.map_or_else(
            || ctx.load_texture("drawing", self.pixels(resolution), TextureOptions::LINEAR),
            |(_, texture)| texture,
        );
        ctx.data_mut(|data| data.insert_temp(id, (resolution, texture.clone())));
        texture.id()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_never_taken_for_markup_or_for_a_blank() {
        let words = r#"<b> & "{ink}'s""#;
        let badge = r#"<text font-size="9" fill="{ink}">{label}</text>"#;
        let drawing = Drawing::of(badge, Vec2::splat(40.0))
            .with_text("label", words)
            .with("ink", "#fff");
        assert_eq!(drawing.texts(), [words]);
        assert!(drawing.rasterise(1.0).is_ok());
    }
}
