//! A figure as pixels, and as a PNG.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::Affine;

use super::painter::Painter;
use crate::error::{Error, Result};
use crate::figure::canvas::Shape;
use crate::figure::export::drawing::Drawing;
use crate::figure::export::fallback::Fonts;
use crate::figure::export::pixels::{BLOCK, Pixel, Pixels, opaque, with_plain_alpha};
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
    let has_alpha = drawing.is_transparent();
    let mut pixels = Pixels::filled(width, height, if has_alpha { [0; 4] } else { paper(drawing) });
    paint(drawing, &drawing.scene.shapes, &Fonts::of(drawing), &mut pixels);
    encoded(&pixels, has_alpha, dots_per_inch)
}

#[cfg(feature = "site")]
pub fn card(drawing: &Drawing, width: u32, height: u32) -> Result<Vec<u8>> {
    let mut pixels = Pixels::filled(width as usize, height as usize, paper(drawing));
    let (scene, width, height) = (&drawing.scene, f64::from(width), f64::from(height));
    let scale = (width / scene.width).min(height / scene.height);
    let margins = ((width - scale * scene.width) / 2.0, (height - scale * scene.height) / 2.0);
    let centred = Affine::translate(margins) * Affine::scale(scale);
    let fonts = Fonts::of(drawing);
    surface::draw(drawing, &scene.shapes, &fonts, centred, &mut Painter::new(&mut pixels));
    encoded(&pixels, false, CSS_DPI)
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

/// Draws some `shapes` of the drawing over what is there, with the scene as wide as the image.
pub fn paint(drawing: &Drawing, shapes: &[Shape], fonts: &Fonts, pixels: &mut Pixels) {
    let place = Affine::scale(pixels.width as f64 / drawing.scene.width);
    surface::draw(drawing, shapes, fonts, place, &mut Painter::new(pixels));
}

/// With the resolution that makes it print at its intended size.
fn encoded(pixels: &Pixels, has_alpha: bool, dots_per_inch: f64) -> Result<Vec<u8>> {
    let (mut file, per_metre) = (Vec::new(), (dots_per_inch / 0.0254).round() as u32);
    let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height as u32);
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    // The encoder offers no level between its fastest, which triples the size, and its usual.
    let written = encoder.write_header().and_then(|mut writer| {
        let data = if has_alpha {
            compressed(pixels, with_plain_alpha)
        } else {
            compressed(pixels, |[red, green, blue, _]| [red, green, blue])
        };
        writer.write_chunk(png::chunk::IDAT, &data?)
    });
    written.map_err(|cause| Error::failure(format!("cannot make the PNG: {cause}")))?;
    Ok(file)
}

/// Each row is stored as its difference from the one above.
fn compressed<const CHANNELS: usize>(
    pixels: &Pixels,
    stored: impl Fn(Pixel) -> [u8; CHANNELS],
) -> io::Result<Vec<u8>> {
    const UP_FILTER: u8 = 2;
    let mut stream = BufWriter::with_capacity(1 << 16, ZlibEncoder::new(Vec::new(), COMPRESSION));
    let (blank, mut line) = (vec![[0; 4]; pixels.width], vec![[0; CHANNELS]; pixels.width]);
    let mut row_above = &blank[..];
    for row in pixels.data.chunks(pixels.width) {
        let ((blocks, _), (blocks_above, _)) = (row.as_chunks::<BLOCK>(), row_above.as_chunks());
        let subtract = |columns: Range<usize>, line: &mut [[u8; CHANNELS]]| {
            let pairs = row[columns.clone()].iter().zip(&row_above[columns.clone()]);
            for (difference, (&now, &above)) in line[columns].iter_mut().zip(pairs) {
                let (now, above) = (stored(now), stored(above));
                *difference = std::array::from_fn(|at| now[at].wrapping_sub(above[at]));
            }
        };
        line.as_flattened_mut().fill(0);
        // Most of a figure is the same as the row above, which is far quicker to see than to subtract.
        for at in (0..blocks.len()).filter(|&at| blocks[at] != blocks_above[at]) {
            subtract(at * BLOCK..(at + 1) * BLOCK, &mut line);
        }
        subtract(blocks.len() * BLOCK..row.len(), &mut line);
        stream.write_all(&[UP_FILTER])?;
        stream.write_all(line.as_flattened())?;
        row_above = row;
    }
    stream.into_inner()?.finish()
}
