//! How an SVG holds a line of text: as letters, or as their outlines.

use svg::Node;
use svg::node::element::Element;

#[cfg(feature = "raster")]
use super::outlines::{EM, Outliner};
use crate::figure::canvas::Text;
use crate::figure::style::Font;
use crate::text::decimal;

/// The width of a halo, in ems.
pub const HALO: f64 = 0.3;

/// Gives a text's element. Its size, anchor and colours are for a group around it to give.
pub type Lettering<'a> = &'a mut dyn FnMut(&Text) -> Element;

/// Calls `write` with the lettering for `font`.
pub fn with_lettering<T>(font: &Font, write: impl FnOnce(Lettering) -> T) -> T {
    match font.is_built_in {
        #[cfg(feature = "raster")]
        false => Outliner::with(font, |mut outliner| {
            write(&mut |text| outlines(text, &mut outliner).unwrap_or_else(|| letters(text)))
        }),
        _ => write(&mut letters),
    }
}

fn turn(text: &Text) -> Option<String> {
    let (x, y) = (decimal(text.at.0, 2), decimal(text.at.1, 2));
    text.is_turned.then(|| format!("rotate(-90 {x} {y})"))
}

fn letters(text: &Text) -> Element {
    let mut placed = Element::new("text");
    placed.assign("x", decimal(text.at.0, 2));
    placed.assign("y", decimal(text.baseline(), 2));
    if let Some(turn) = turn(text) {
        placed.assign("transform", turn);
    }
    placed.append(svg::node::Blob::new(svg::node::Text::new(&text.words).to_string()));
    placed
}

#[cfg(feature = "raster")]
fn outlines(text: &Text, outliner: &mut Outliner) -> Option<Element> {
    let (data, width) = outliner.outline(&text.words, text.style.bold)?;
    let scale = text.style.size / EM;
    let left = decimal(text.at.0 - text.style.anchor.share() * width * scale, 2);
    let place =
        format!("translate({left} {}) scale({})", decimal(text.baseline(), 2), decimal(scale, 6));
    let mut path = Element::new("path");
    path.assign("aria-label", text.words.as_str());
    path.assign("transform", turn(text).unwrap_or_default() + &place);
    if text.style.halo.is_some() {
        path.assign("stroke-width", HALO * EM);
    }
    path.assign("d", data);
    Some(path)
}
