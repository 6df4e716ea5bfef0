//! `<text>` for resvg, whose own text support would add a whole font stack.

use std::error::Error;
use std::fmt::Write;

use resvg::usvg::roxmltree::{Document, Node};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::SvgPen;

use super::typefaces::{SANS, SERIF, Typeface};

/// Glyphs are set at this size and then scaled, so that their outlines keep their detail.
const EM: f32 = 1000.0;

/// Replaces each `<text>` with the outlines of its glyphs.
///
/// It reads `x`, `y`, `fill`, `opacity`, `stroke`, `stroke-width`, `font-size`, `text-anchor` and
/// `font-family="serif"`. A stroke lies under the fill.
pub fn outline_text(svg: &str) -> Result<String, Box<dyn Error>> {
    let mut outlined = svg.to_owned();
    for text in Document::parse(svg)?
        .descendants()
        .rev()
        .filter(|node| node.has_tag_name("text"))
    {
        outlined.replace_range(text.range(), &outline(text)?);
    }
    Ok(outlined)
}

fn outline(text: Node) -> Result<String, Box<dyn Error>> {
    let number = |name| text.attribute(name).unwrap_or("0").parse::<f32>();
    let is_serif = text.attribute("font-family") == Some("serif");
    let typeface = Typeface::new(if is_serif { SERIF } else { SANS });
    let size = Size::new(EM);
    let location = LocationRef::default();
    let mut paths = String::new();
    let mut width = 0.0;
    for letter in text.text().unwrap_or_default().chars() {
        let (font, glyph) = typeface
            .glyph_or_stand_in(letter)
            .ok_or_else(|| format!("no font has {letter}"))?;
        let mut pen = SvgPen::new();
        if let Some(outline) = font.outline_glyphs().get(glyph) {
            outline
                .draw((size, location), &mut pen)
                .map_err(|error| error.to_string())?;
        }
        write!(paths, r#"<path transform="translate({width})" d="{pen}"/>"#)?;
        width += font
            .glyph_metrics(size, location)
            .advance_width(glyph)
            .unwrap_or_default();
    }
    let scale = number("font-size")? / EM;
    let before_anchor = match text.attribute("text-anchor") {
        Some("middle") => width / 2.0,
        Some("end") => width,
        _ => 0.0,
    };
    let x = number("x")? - before_anchor * scale;
    let y = number("y")?;
    let fill = text.attribute("fill").unwrap_or("#000");
    let opacity = text.attribute("opacity").unwrap_or("1");
    let stroke = text.attribute("stroke").unwrap_or("none");
    let stroke_width = number("stroke-width")? / scale;
    Ok(format!(
        r#"<g transform="translate({x} {y}) scale({scale} -{scale})" fill="{fill}"
        opacity="{opacity}" stroke="{stroke}" stroke-width="{stroke_width}"
        stroke-linejoin="round" paint-order="stroke">{paths}</g>"#
    ))
}
