//! How an SVG holds a line of text: as letters, or as their outlines.

#[cfg(feature = "raster")]
use super::outlines::{EM, Outliner};
use super::xml::{Element, XmlWriter};
use crate::figure::canvas::Text;
use crate::figure::style::Font;
use crate::text::decimal;

/// The width of a halo, in ems.
pub const HALO: f64 = 0.3;

/// Writes a text's element. Its size, anchor and colours are for a group around it to give.
pub type Lettering<'a> = &'a mut dyn FnMut(&Text, &mut XmlWriter);

/// Calls `write` with the lettering for `font`.
pub fn with_lettering<T>(font: &Font, write: impl FnOnce(Lettering) -> T) -> T {
    match font.is_built_in {
        #[cfg(feature = "raster")]
        false => Outliner::with(font, |mut outliner| {
            write(&mut |text, out| match outlines(text, &mut outliner) {
                Some(path) => out.empty(path),
                None => letters(text, out),
            })
        }),
        _ => write(&mut letters),
    }
}

fn turn(text: &Text) -> Option<String> {
    let (x, y) = text.at;
    text.is_turned.then(|| format!("rotate(-90 {} {})", decimal(x, 2), decimal(y, 2)))
}

fn letters(text: &Text, out: &mut XmlWriter) {
    let mut placed = Element::new("text");
    placed.set("x", decimal(text.at.0, 2));
    placed.set("y", decimal(text.baseline(), 2));
    if let Some(turn) = turn(text) {
        placed.set("transform", turn);
    }
    out.text(placed, &text.words);
}

#[cfg(feature = "raster")]
fn outlines(text: &Text, outliner: &mut Outliner) -> Option<Element> {
    let (data, width) = outliner.outline(&text.words, text.style.bold)?;
    let scale = text.style.size / EM;
    let left = decimal(text.at.0 - text.style.anchor.share() * width * scale, 2);
    let place =
        format!("translate({left} {}) scale({})", decimal(text.baseline(), 2), decimal(scale, 6));
    let mut path = Element::new("path");
    path.set("aria-label", &text.words);
    path.set("transform", turn(text).unwrap_or_default() + &place);
    if text.style.halo.is_some() {
        path.set("stroke-width", decimal(HALO * EM, 2));
    }
    Some(path.with_unescaped("d", &data))
}
