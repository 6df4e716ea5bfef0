//! An SVG document with blanks to fill, and its pixels.

use std::fmt::Display;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::{Image, error};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::{Color32, ColorImage, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::lettering;
use super::motion::Pose;

/// The longest side of a texture that every phone accepts.
const MAX_SIDE: f32 = 2048.0;
/// How many pixels a picture has at least, for each that it covers on the screen.
const HEADROOM: f32 = 1.2;
/// How many resolutions lie between one and its double.
const STEPS: f32 = 4.0;

/// An SVG document and its natural size in points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub(super) svg: String,
    pub size: Vec2,
}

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

fn view_box(svg: &str) -> &str {
    let (_, rest) = svg.split_once(r#"viewBox=""#).unwrap_or_default();
    rest.split('"').next().unwrap_or_default()
}

/// Undoes premultiplication. A clear pixel borrows a neighbour's colour, or filtering would darken
/// every edge.
fn straighten(pixels: &mut [[u8; 4]], width: usize) {
    for pixel in pixels.iter_mut() {
        let [r, g, b, a] = *pixel;
        if !matches!(a, 0 | u8::MAX) {
            *pixel = Color32::from_rgba_premultiplied(r, g, b, a).to_srgba_unmultiplied();
        }
    }
    for index in 0..pixels.len() {
        if pixels[index][3] > 0 {
            continue;
        }
        let around = [
            index + 1,
            index.wrapping_sub(1),
            index + width,
            index.wrapping_sub(width),
        ];
        let mut neighbours = around.into_iter().filter_map(|index| pixels.get(index));
        if let Some(&[r, g, b, _]) = neighbours.find(|pixel| pixel[3] > 0) {
            pixels[index] = [r, g, b, 0];
        }
    }
}

impl Drawing {
    pub fn new(svg: &str, size: Vec2) -> Self {
        Self {
            svg: svg.to_owned(),
            size,
        }
    }

    /// A document whose natural size is that of its `viewBox`.
    pub fn piece(svg: &str) -> Self {
        let mut lengths = view_box(svg).split(' ').skip(2).flat_map(str::parse);
        let mut next = || lengths.next().unwrap_or(1.0);
        Self::new(svg, Vec2::new(next(), next()))
    }

    /// Lays `other` over this drawing, at a pose that is measured from its centre.
    pub fn under(self, other: &Self, pose: Pose) -> Self {
        let lower = self.placed(Pose::CENTRED);
        // Two documents may give the same name to different gradients.
        let prefix = format!("p{}-", lower.len());
        let upper = [r#" id=""#, "url(#", r##"href="#"##]
            .into_iter()
            .fold(other.placed(pose), |svg, mention| {
                svg.replace(mention, &format!("{mention}{prefix}"))
            });
        Self::of(&(lower + &upper), self.size)
    }

    /// The drawing as an element of another.
    fn placed(&self, pose: Pose) -> String {
        let Pose {
            at, scale, opacity, ..
        } = pose;
        let degrees = pose.angle.to_degrees();
        let Vec2 {
            x: width,
            y: height,
        } = self.size;
        let Vec2 { x, y } = -self.size / 2.0;
        let view = view_box(&self.svg);
        let (_, content_and_end) = self.svg.split_once('>').unwrap_or_default();
        format!(
            r#"<g transform="translate({} {}) rotate({degrees}) scale({scale})" opacity="{opacity}">
            <svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{view}"
            preserveAspectRatio="none">{content_and_end}</g>"#,
            at.x, at.y
        )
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
        let (name, value) = (format!("{blank}}}"), value.to_string());
        // Many drawings are made in every frame, and one letter is far quicker to find than a word.
        let mut parts = self.svg.split('{');
        let mut svg = String::with_capacity(self.svg.len() + value.len());
        svg.extend(parts.next());
        for part in parts {
            match part.strip_prefix(&name) {
                Some(rest) => svg.extend([&value, rest]),
                None => svg.extend(["{", part]),
            }
        }
        Self { svg, ..self }
    }

    /// Fills in `{blank}` with words, which are shown as they are whatever they hold.
    pub fn with_text(self, blank: &str, text: &str) -> Self {
        self.with(blank, escape(text))
    }

    /// What its `<text>` elements say.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<String> {
        if !self.svg.contains("<text") {
            return Vec::new();
        }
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
    /// Sprites turn and lie between pixels, so they get some more; and the
    /// result goes in steps, so that resizing the window seldom redraws anything.
    pub(super) fn resolution(&self, density: f32) -> f32 {
        let wanted = density * HEADROOM;
        let stepped = (wanted.log2() * STEPS).ceil() / STEPS;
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
    pub(super) fn pixels(&self, resolution: f32) -> ColorImage {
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
        let mut image = self.pixels(resolution);
        let [width, height] = image.size;
        straighten(image.as_raw_mut().as_chunks_mut().0, width);
        Image::new(
            Extent3d {
                width: width as u32,
                height: height as u32,
                depth_or_array_layers: 1,
            },
            TextureDimension::D2,
            image.as_raw().into(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        )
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

    #[test]
    fn a_sprites_edge_keeps_its_colour_as_it_fades() {
        let mut row = [[0, 0, 255, 255], [0, 0, 128, 128], [0; 4], [0; 4]];
        straighten(&mut row, 4);
        assert_eq!(row[1..], [[0, 0, 255, 128], [0, 0, 255, 0], [0; 4]]);
    }

    #[test]
    fn a_drawing_laid_over_another_keeps_its_own_gradients() {
        let square = |colour: &str| {
            Drawing::piece(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
                <linearGradient id="ink"><stop stop-color="{colour}"/></linearGradient>
                <rect width="8" height="8" fill="url(#ink)"/></svg>"##,
            )
            .with("colour", colour)
        };
        let corner = Pose::new([2.0, 2.0].into(), 0.5);
        let pixels = square("#f00").under(&square("#00f"), corner).pixels(1.0);
        assert_eq!(pixels.size, [8, 8]);
        assert_eq!(
            [pixels[(1, 1)], pixels[(6, 6)]],
            [Color32::RED, Color32::BLUE]
        );
    }
}
