//! A figure as pixels, and as a PNG.

use std::io::{self, Write};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::Affine;

use super::band::BAND;
use super::painter::Painter;
use crate::error::{Error, Result};
use crate::figure::canvas::Shape;
use crate::figure::export::drawing::Drawing;
use crate::figure::export::fallback::Fonts;
use crate::figure::export::pixels::{Pixel, Pixels, opaque, with_plain_alpha};
use crate::figure::export::surface;
use crate::figure::options::Width;
use crate::text::over_limit;

const MOST_PIXELS: u64 = 100_000_000;
const CSS_DPI: f64 = 96.0;
const PRINT_DPI: f64 = 300.0;

/// The usual level takes three times as long, for files that are about a tenth smaller.
const COMPRESSION: Compression = Compression::new(2);

pub fn png(drawing: &Drawing) -> Result<Vec<u8>> {
    let dots_per_inch = match drawing.options.width {
        Some(Width::Pixels(_)) => CSS_DPI,
        Some(Width::Millimetres(_)) => PRINT_DPI,
        None => 2.0 * CSS_DPI,
    };
    let (width, height) = size_at_scale(drawing, dots_per_inch / CSS_DPI, MOST_PIXELS)?;
    let painter = painter_of(drawing, &drawing.scene.shapes, &Fonts::of(drawing), (width, height));
    encoded(painter, (!drawing.is_transparent()).then(|| paper(drawing)), dots_per_inch)
}

#[cfg(feature = "site")]
pub fn card(drawing: &Drawing, width: u32, height: u32) -> Result<Vec<u8>> {
    let mut painter = Painter::new(width as usize, height as usize);
    let (scene, width, height) = (&drawing.scene, f64::from(width), f64::from(height));
    let scale = (width / scene.width).min(height / scene.height);
    let margins = ((width - scale * scene.width) / 2.0, (height - scale * scene.height) / 2.0);
    let centred = Affine::translate(margins) * Affine::scale(scale);
    let fonts = Fonts::of(drawing);
    surface::draw(drawing, &scene.shapes, &fonts, centred, &mut painter);
    encoded(painter, Some(paper(drawing)), CSS_DPI)
}

/// Its width and height, at `scale` pixels to each CSS pixel.
pub fn size_at_scale(drawing: &Drawing, scale: f64, most_pixels: u64) -> Result<(usize, usize)> {
    let [width, height] = <[f64; 2]>::from(drawing.size()).map(|side| (side * scale).round());
    let (width, height) = (width.max(1.0) as u32, height.max(1.0) as u32);
    if u64::from(width) * u64::from(height) > most_pixels {
        return Err(over_limit(format!("{width} by {height}"), most_pixels, "pixels")
            .with_hint("give a smaller width, or write an SVG or PDF"));
    }
    Ok((width as usize, height as usize))
}

pub fn paper(drawing: &Drawing) -> Pixel {
    opaque(drawing.colour(drawing.options.style.background))
}

/// Draws some `shapes` of the drawing over what is there.
pub fn paint(drawing: &Drawing, shapes: &[Shape], fonts: &Fonts, pixels: &mut Pixels) {
    let mut painter = painter_of(drawing, shapes, fonts, (pixels.width, pixels.height));
    for (number, band) in pixels.data.chunks_mut(BAND * pixels.width).enumerate() {
        painter.paint_band(number, band);
    }
}

/// Ready to paint `shapes`, with the scene as wide as the image.
fn painter_of(
    drawing: &Drawing,
    shapes: &[Shape],
    fonts: &Fonts,
    (width, height): (usize, usize),
) -> Painter {
    let mut painter = Painter::new(width, height);
    let place = Affine::scale(width as f64 / drawing.scene.width);
    surface::draw(drawing, shapes, fonts, place, &mut painter);
    painter
}

/// With the resolution that makes it print at its intended size. With no `paper`, it is see-through.
fn encoded(mut painter: Painter, paper: Option<Pixel>, dots_per_inch: f64) -> Result<Vec<u8>> {
    let (mut file, per_metre) = (Vec::new(), (dots_per_inch / 0.0254).round() as u32);
    let mut encoder = png::Encoder::new(&mut file, painter.width as u32, painter.height as u32);
    encoder.set_color(if paper.is_none() { png::ColorType::Rgba } else { png::ColorType::Rgb });
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    // The encoder offers no level between its fastest, which triples the size, and its usual.
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_chunk(png::chunk::IDAT, &compressed(&mut painter, paper)?)
    });
    written.map_err(|cause| Error::failure(format!("cannot make the PNG: {cause}")))?;
    Ok(file)
}

/// Paints each band, and stores each row as its difference from the one above.
fn compressed(painter: &mut Painter, paper: Option<Pixel>) -> io::Result<Vec<u8>> {
    const UP_FILTER: u8 = 2;
    let (width, height) = (painter.width, painter.height);
    let channels = if paper.is_some() { 3 } else { 4 };
    let line = 1 + channels * width;
    let mut stream = ZlibEncoder::new(Vec::new(), COMPRESSION);
    // The row above the band comes first. Both buffers have room for a last vector to overrun.
    let (mut rows, mut lines) = (vec![[0; 4]; (1 + BAND) * width + 4], vec![0; BAND * line + 32]);
    for top in (0..height).step_by(BAND) {
        let count = BAND.min(height - top);
        let band = &mut rows[width..][..count * width];
        band.fill(paper.unwrap_or_default());
        painter.paint_band(top / BAND, band);
        if paper.is_none() {
            band.iter_mut().for_each(|pixel| *pixel = with_plain_alpha(*pixel));
        }
        let row = |at: usize| rows[at * width..][..width.next_multiple_of(4)].as_flattened();
        for at in 0..count {
            lines[at * line] = UP_FILTER;
            subtract(row(at + 1), row(at), channels, &mut lines[at * line + 1..]);
        }
        stream.write_all(&lines[..count * line])?;
        rows.copy_within(count * width..(count + 1) * width, 0);
    }
    stream.finish()
}

/// Four pixels at a time, keeping the first `channels` of each.
fn subtract(row: &[u8], above: &[u8], channels: usize, differences: &mut [u8]) {
    let kept: [u8; 16] = std::array::from_fn(|at| ((at / channels * 4 + at % channels) % 16) as u8);
    dispatch!(Level::new(), simd => {
        for (at, (&now, &above)) in row.as_chunks().0.iter().zip(above.as_chunks().0).enumerate() {
            let difference = u8x16::load_array(simd, now) - u8x16::load_array(simd, above);
            difference.swizzle_dyn(kept).store_slice(&mut differences[4 * channels * at..][..16]);
        }
    });
}

#[cfg(test)]
mod tests {
    use kurbo::BezPath;

    use super::*;
    use crate::figure::export::surface::Surface;
    use crate::figure::style::Rgb;

    #[test]
    fn a_png_has_every_pixel_whatever_is_left_over_from_its_bands_and_vectors() {
        let inks = [Rgb([250, 3, 90]), Rgb([0, 200, 255]), Rgb([17, 17, 1])];
        let ink_at = |column: usize, row: usize| inks.get((column + 3 * row) % 5).copied();
        for (width, height) in [(1, 1), (2, 31), (7, 32), (8, 33), (13, 97)] {
            let places = || (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
            for paper in [None, Some([9, 8, 7, 255])] {
                let mut painter = Painter::new(width, height);
                for (column, row) in places() {
                    let square = BezPath::from_svg(&format!("M{column} {row}h1v1h-1z")).unwrap();
                    painter.path(Affine::IDENTITY, &square, ink_at(column, row), None);
                }
                let file = encoded(painter, paper, CSS_DPI).unwrap();
                let mut reader = png::Decoder::new(&file[..]).read_info().unwrap();
                let mut decoded = vec![0; reader.output_buffer_size()];
                reader.next_frame(&mut decoded).unwrap();

                let expected = places().flat_map(|(column, row)| {
                    let pixel = ink_at(column, row).map(opaque).or(paper).unwrap_or_default();
                    pixel.into_iter().take(if paper.is_some() { 3 } else { 4 })
                });
                assert!(expected.eq(decoded), "{width} by {height} on {paper:?}");
            }
        }
    }
}
